//! Putting an action together from a piece, a square, a card and a kind of move.

use bevy::prelude::*;

use super::{
    ChessTable,
    drafting::Withdraw,
    options::Options,
    selection::{MoveOption, Selection},
    table::ChessState,
    tokens,
};
use crate::{
    app::{
        art::sounds::Sound,
        session::{Control, Cue, CurrentGame, Notice, Session, Shown, Stage, is_playing},
    },
    engine::{
        chess::{Action, HeldCard, Move, Piece, PieceId, Route, Ruleset, Square, Word},
        game::{Named, Seat, capitalised},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose.run_if(is_playing::<Ruleset>))
        .add_observer(arm.run_if(is_playing::<Ruleset>))
        .add_observer(put_back);
}

/// What the player has pointed out, with whichever device.
#[derive(Event, Clone, Copy, Debug)]
pub enum Pick {
    /// Picks up the piece on a square, or sends the picked piece there.
    Square(Square),
    /// The same for one piece, which may share its square or be in the rack.
    Piece(PieceId),
    Card(HeldCard),
    /// One that was offered by name, on a button.
    Action(Action),
    /// Puts back whatever has been picked up.
    Nothing,
}

/// Switches one of the player's tokens on or off.
#[derive(Event, Clone, Copy)]
pub struct Arm(pub Word);

enum Reply {
    Hold(Selection),
    Act(Action),
    /// Takes back a piece's secret plan, and picks the piece up.
    Withdraw(Piece),
    /// With what stays picked.
    Refuse(Selection, String),
}

struct Chooser<'a> {
    table: &'a ChessTable<'a>,
    options: Options<'a>,
    selection: Selection,
    warns: bool,
}

fn put_back(control: On<Control>, mut commands: Commands) {
    if *control == Control::Cancel {
        commands.trigger(Pick::Nothing);
    }
}

fn arm(
    request: On<Arm>,
    (game, current): (Res<Shown<Ruleset>>, Res<CurrentGame>),
    mut state: ResMut<ChessState>,
) {
    let is_own = || tokens(&game).iter().any(|token| token.word == request.0);
    if state.armed.contains(&request.0) {
        state.armed.retain(|&other| other != request.0);
    } else if current.is_person(game.view.position.turn as Seat) && is_own() {
        state.armed.push(request.0);
    }
}

fn choose(
    pick: On<Pick>,
    mut all: ParamSet<(ChessTable, ResMut<ChessState>, ResMut<Session>)>,
    mut commands: Commands,
) {
    let table = all.p0();
    let (selection, warns) = (table.state.selection, table.settings.warns_of_peril);
    let chooser = Chooser { table: &table, options: table.options(), selection, warns };
    let reply = match (*pick, table.stage()) {
        (Pick::Nothing, _) => Reply::Hold(Selection::default()),
        (Pick::Square(square), Stage::Choose) => chooser.touch_square(square),
        (Pick::Piece(id), Stage::Choose) => chooser.touch_piece(id),
        (Pick::Card(card), Stage::Choose) => chooser.pick_card(card),
        (Pick::Action(action), Stage::Choose) => chooser.take(action),
        (Pick::Piece(_), _) if let Some(reason) = why_not_now(&table) => {
            Reply::Refuse(selection, reason)
        }
        _ => return,
    };
    match reply {
        Reply::Act(action) => commands.trigger(table.act(action)),
        Reply::Withdraw(piece) => commands.trigger(Withdraw(piece)),
        Reply::Hold(selection) => {
            all.p1().selection = selection;
            // A hint stays while the player follows it.
            all.p2().notice.take_if(|notice| !matches!(notice, Notice::Hint(_)));
        }
        Reply::Refuse(selection, reason) => {
            all.p1().selection = selection;
            all.p2().notice = Some(Notice::Refusal(reason));
            commands.write_message(Cue::from(Sound::Refusal));
        }
    }
}

impl Chooser<'_> {
    /// Goes as far with an action as the player has said.
    fn take(&self, action: Action) -> Reply {
        let (table, selection) = (self.table, self.selection);
        if let Action::Hop(route) = action
            && let Some(stop) = selection.next_stop(action)
            && let Some(so_far) =
                selection.route.unwrap_or(Route::new(route.from, route.nth)).then(stop)
            && so_far != route
        {
            return Reply::Hold(Selection { route: Some(so_far), choosing_on: None, ..selection });
        }
        let is_daring =
            || table.rules().warning(table.position(), table.choices(), action).is_some();
        match self.warns && selection.daring != Some(action) && is_daring() {
            true => Reply::Hold(Selection { daring: Some(action), choosing_on: None, ..selection }),
            false => Reply::Act(action),
        }
    }

    /// Sends the picked piece to a square, if it has a way there.
    fn send(&self, to: Square) -> Option<Reply> {
        match self.options.ways_to(self.selection, to)[..] {
            [] => None,
            [only] => Some(self.take(only.action)),
            _ => Some(Reply::Hold(Selection { choosing_on: Some(to), ..self.selection })),
        }
    }

    fn touch_square(&self, square: Square) -> Reply {
        let (rules, position) = (self.table.rules(), self.table.position());
        let planned = rules
            .rack(position, position.turn)
            .find(|piece| position.plans.of(piece.id).is_some_and(|plan| plan.square() == square));
        let own = position.board.movers(square, position.turn).next().map(|(piece, _)| piece);
        self.touch(square, own.or(planned).or(position.board.piece_at(square)))
    }

    fn touch_piece(&self, id: PieceId) -> Reply {
        let (rules, position) = (self.table.rules(), self.table.position());
        match (position.board.find(id), rules.roster.find(id)) {
            _ if self.selection.piece == Some(id) => Reply::Hold(self.selection),
            (Some((square, piece)), _) => self.touch(square, Some(piece)),
            (None, Some((_, piece))) if position.racked.has(id.home()) => self.pick_up(piece, None),
            _ => Reply::Hold(self.selection),
        }
    }

    fn touch(&self, square: Square, piece: Option<Piece>) -> Reply {
        let (rules, position, selection) =
            (self.table.rules(), self.table.position(), self.selection);
        let naming = self.options.naming(square).filter(|_| selection.piece.is_none());
        if let Some(reply) = self.send(square).or(naming.map(Reply::Act)) {
            return reply;
        }
        let refuse = |reason| Reply::Refuse(selection.released(), reason);
        let only_names = self.options.ways(Selection::default()).next().is_none()
            && self.options.actions.iter().any(|action| action.named_square().is_some());
        match (piece, selection.piece) {
            _ if selection.route.is_some() => Reply::Refuse(
                selection,
                "The jump must go on: {click} the next ring, or press {cancel}.".into(),
            ),
            (Some(_), _) if only_names => refuse("{Click} one of the lit pieces.".into()),
            (Some(piece), _) if piece.side == position.turn => self.pick_up(piece, Some(square)),
            (_, Some(held)) => refuse(self.why_not(held, square)),
            (Some(piece), None) => refuse(rules.refusal_of_piece(position, square, piece)),
            (None, None) => Reply::Hold(Selection::default()),
        }
    }

    fn pick_up(&self, piece: Piece, square: Option<Square>) -> Reply {
        let (rules, position) = (self.table.rules(), self.table.position());
        if piece.side == position.turn && position.plans.of(piece.id).is_some() {
            return Reply::Withdraw(piece);
        }
        // In a rack, any piece of the kind will do.
        let is_it = |way: &MoveOption| match way.action {
            Action::Place(recruit, _) => {
                square.is_none() && piece.side == position.turn && recruit.fits(piece)
            }
            _ => way.piece == piece.id,
        };
        let hold = |selection: Selection| {
            Some(Selection {
                piece: Some(self.options.ways(selection).find(is_it)?.piece),
                ..selection
            })
        };
        let held = hold(self.selection.released()).or_else(|| hold(Selection::default()));
        let reason = || match square {
            _ if self.options.ways(Selection::default()).next().is_none() => {
                rules.prompt(self.table.view(), self.table.choices())
            }
            Some(square) => rules.refusal_of_piece(position, square, piece),
            None if piece.side != position.turn => format!("That is {}'s rack.", piece.side.name()),
            None => format!("There is nowhere to put a {} now.", piece.role.name()),
        };
        held.map_or_else(|| Reply::Refuse(self.selection.released(), reason()), Reply::Hold)
    }

    fn why_not(&self, held: PieceId, to: Square) -> String {
        let (rules, position) = (self.table.rules(), self.table.position());
        let placing =
            self.options.ways(self.selection).find(|way| way.piece == held).map(|way| way.action);
        match (position.board.find(held), placing) {
            (Some((from, _)), _) => {
                let mut movers = position.board.movers(from, position.turn);
                let nth = movers.find(|(piece, _)| piece.id == held).map_or(0, |(_, nth)| nth);
                rules.refusal_of_step(position, Move { nth, ..Move::new(from, to) })
            }
            (None, Some(Action::Place(recruit, _))) => {
                rules.refusal(position, self.table.choices(), Action::Place(recruit, to))
            }
            (None, _) => "That piece cannot go there.".into(),
        }
    }

    fn pick_card(&self, card: HeldCard) -> Reply {
        let (rules, position, selection) =
            (self.table.rules(), self.table.position(), self.selection);
        let mut giving_up = [Action::Swap(card), Action::Discard(card)].into_iter();
        if let Some(action) = giving_up.find(|action| self.options.actions.contains(action)) {
            return Reply::Act(action);
        }
        if selection.card == Some(card) {
            return Reply::Hold(Selection::default());
        }
        let with_card = Selection { card: Some(card), ..Selection::default() };
        let pieces: Vec<_> = self.options.ways(with_card).map(|way| way.piece).collect();
        let mut free =
            self.options.actions.iter().filter_map(|action| position.mover(action.as_move()?));
        match pieces.first() {
            None if free.any(|piece| rules.setup.names(card.face, piece)) => {
                Reply::Refuse(selection, "That piece needs no card just now: just move it.".into())
            }
            None if self.options.actions.iter().all(|action| action.as_move().is_none()) => {
                Reply::Refuse(selection, "No card can be played just now.".into())
            }
            None => Reply::Refuse(
                selection,
                format!("{}.", capitalised(&rules.excuse(position, card.face))),
            ),
            Some(&only) if pieces.iter().all(|&piece| piece == only) => {
                Reply::Hold(Selection { piece: Some(only), ..with_card })
            }
            Some(_) => Reply::Hold(Selection {
                piece: selection.piece.filter(|id| pieces.contains(id)),
                ..with_card
            }),
        }
    }
}

fn why_not_now(table: &ChessTable) -> Option<String> {
    let side = table.position().actor().name();
    match table.stage() {
        Stage::Held => Some("The game stands still. Press the gold button to play on.".into()),
        Stage::Throw => Some("Throw first: the dice say which piece may move.".into()),
        Stage::TurnUp => Some("Turn up a card first: it says which piece may move.".into()),
        Stage::Curtain => Some(format!("Raise the curtain first, when only {side} can see.")),
        Stage::Review => Some("This is how the round went. Press Next round to play on.".into()),
        Stage::Computer => Some(format!("The computer is playing {side}.")),
        _ => None,
    }
}
