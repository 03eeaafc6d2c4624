//! Putting an action together from a piece, a square, a card and a manner.

use bevy::prelude::*;

use super::{
    Cue, Intent, MoveOption, Notice, Options, Screen, Selection, Settings, Sitting, Stage,
    Throwing, acting::Act, drafting,
};
use crate::{
    app::art::sounds::Sound,
    engine::{
        chess::{Action, HeldCard, Move, Piece, PieceId, Route, Square},
        game::{Named, capitalised},
        matches::LiveGame,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose.run_if(in_state(Screen::Game)));
}

enum Reply {
    Hold(Selection),
    Act(Action),
    /// Takes back a piece's secret plan, and picks the piece up.
    Withdraw(Piece),
    /// With what stays picked.
    Refuse(Selection, String),
}

struct Chooser<'a> {
    game: &'a LiveGame,
    options: Options<'a>,
    selection: Selection,
    warns: bool,
}

fn choose(
    intent: On<Intent>,
    game: Res<LiveGame>,
    mut sitting: ResMut<Sitting>,
    throwing: Res<Throwing>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (selection, stage) = (sitting.selection, Stage::of(&game, &sitting, &throwing));
    let chooser = Chooser {
        game: &game,
        options: Options::new(&game, &sitting),
        selection,
        warns: settings.warns_of_peril,
    };
    let reply = match (*intent, stage) {
        (Intent::Cancel, _) => Reply::Hold(Selection::default()),
        (Intent::Touch(square), Stage::Choose) => chooser.touch_square(square),
        (Intent::TouchPiece(id), Stage::Choose) => chooser.touch_piece(id),
        (Intent::PickCard(card), Stage::Choose) => chooser.pick_card(card),
        (Intent::Choose(action), Stage::Choose) => chooser.take(action),
        (Intent::TouchPiece(_), _) if let Some(reason) = why_not_now(&game, stage) => {
            Reply::Refuse(selection, reason)
        }
        _ => return,
    };
    match reply {
        Reply::Act(action) => commands.queue(Act(action)),
        Reply::Hold(selection) => {
            sitting.selection = selection;
            // A hint stays while the player follows it.
            sitting.notice.take_if(|notice| !matches!(notice, Notice::Hint(..)));
        }
        Reply::Withdraw(piece) => {
            sitting.selection = default();
            commands.queue(drafting::Withdraw(piece));
        }
        Reply::Refuse(selection, reason) => {
            (sitting.selection, sitting.notice) = (selection, Some(Notice::Refusal(reason)));
            commands.write_message(Cue::from(Sound::Refusal));
        }
    }
}

impl Chooser<'_> {
    /// Goes as far with an action as the player has said.
    fn take(&self, action: Action) -> Reply {
        let (game, selection) = (self.game, self.selection);
        if let Action::Hop(route) = action
            && let Some(stop) = selection.next_stop(action)
            && let Some(so_far) =
                selection.route.unwrap_or(Route::new(route.from, route.nth)).then(stop)
            && so_far != route
        {
            return Reply::Hold(Selection { route: Some(so_far), choosing_on: None, ..selection });
        }
        let is_daring = || game.rules().warning(game.position(), game.choices(), action).is_some();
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
        let (rules, position) = (self.game.rules(), self.game.position());
        let planned = rules
            .rack(position, position.turn)
            .find(|piece| position.plans.of(piece.id).is_some_and(|plan| plan.square() == square));
        let own = position.board.movers(square, position.turn).next().map(|(piece, _)| piece);
        self.touch(square, own.or(planned).or(position.board.piece_at(square)))
    }

    fn touch_piece(&self, id: PieceId) -> Reply {
        let (rules, position) = (self.game.rules(), self.game.position());
        match (position.board.find(id), rules.roster.find(id)) {
            _ if self.selection.piece == Some(id) => Reply::Hold(self.selection),
            (Some((square, piece)), _) => self.touch(square, Some(piece)),
            (None, Some((_, piece))) if position.racked.has(id.home()) => self.pick_up(piece, None),
            _ => Reply::Hold(self.selection),
        }
    }

    fn touch(&self, square: Square, piece: Option<Piece>) -> Reply {
        let (rules, position, selection) =
            (self.game.rules(), self.game.position(), self.selection);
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
                "The jump must go on: click the next ring, or press Esc.".into(),
            ),
            (Some(_), _) if only_names => refuse("Click one of the lit pieces.".into()),
            (Some(piece), _) if piece.side == position.turn => self.pick_up(piece, Some(square)),
            (_, Some(held)) => refuse(self.why_not(held, square)),
            (Some(piece), None) => refuse(rules.refusal_of_piece(position, square, piece)),
            (None, None) => Reply::Hold(Selection::default()),
        }
    }

    fn pick_up(&self, piece: Piece, square: Option<Square>) -> Reply {
        let (rules, position) = (self.game.rules(), self.game.position());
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
                rules.prompt(&self.game.view(Some(position.actor())), self.game.choices())
            }
            Some(square) => rules.refusal_of_piece(position, square, piece),
            None if piece.side != position.turn => format!("That is {}'s rack.", piece.side.name()),
            None => format!("There is nowhere to put a {} now.", piece.role.name()),
        };
        held.map_or_else(|| Reply::Refuse(self.selection.released(), reason()), Reply::Hold)
    }

    fn why_not(&self, held: PieceId, to: Square) -> String {
        let (rules, position) = (self.game.rules(), self.game.position());
        let placing =
            self.options.ways(self.selection).find(|way| way.piece == held).map(|way| way.action);
        match (position.board.find(held), placing) {
            (Some((from, _)), _) => {
                let mut movers = position.board.movers(from, position.turn);
                let nth = movers.find(|(piece, _)| piece.id == held).map_or(0, |(_, nth)| nth);
                rules.refusal_of_step(position, Move { nth, ..Move::new(from, to) })
            }
            (None, Some(Action::Place(recruit, _))) => {
                rules.refusal(position, self.game.choices(), Action::Place(recruit, to))
            }
            (None, _) => "That piece cannot go there.".into(),
        }
    }

    fn pick_card(&self, card: HeldCard) -> Reply {
        let (rules, position, selection) =
            (self.game.rules(), self.game.position(), self.selection);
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

fn why_not_now(game: &LiveGame, stage: Stage) -> Option<String> {
    let side = game.position().actor().name();
    match stage {
        Stage::Held => Some("The game stands still. Press the gold button to play on.".into()),
        Stage::Throw => Some("Throw first: the dice say which piece may move.".into()),
        Stage::TurnUp => Some("Turn up a card first: it says which piece may move.".into()),
        Stage::Curtain => Some(format!("Raise the curtain first, when only {side} can see.")),
        Stage::Review => Some("This is how the round went. Press Next round to play on.".into()),
        Stage::Computer => Some(format!("The computer is playing {side}.")),
        _ => None,
    }
}
