//! Turns a pick of a piece, a square or a card into a selection, an action or a refusal.

use bevy_ecs::event::Event;

use super::{MoveOption, Options, Selection};
use crate::{
    engine::{
        chess::{
            Action, Face, HeldCard, Move, Piece, PieceId, Plan, Position, Route, Ruleset, Side,
            Square, Word,
        },
        game::{Named, Purpose, Seed},
        matches::{MatchCommand, Snapshot},
    },
    language::{Message, Text, ToText},
};

/// What the player has pointed out, with whichever device.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Picks up the piece on a square, or sends the picked piece there.
    Square(Square),
    /// The same for one piece, which may share its square or be in the rack.
    Piece(PieceId),
    Card(HeldCard),
    /// One that was offered by name, on a button.
    Action(Action),
    Token(Word),
    /// A whole layout, in the place of the draft.
    Suggestion,
    StartOver,
    TakeBack,
    /// Puts back whatever has been picked up.
    Nothing,
}

pub enum Reply {
    Hold(Selection),
    Act(Action),
    /// With what is picked afterwards.
    Submit(MatchCommand<Action>, Selection),
    /// A token goes on or off.
    Switch(Word),
    /// With what stays picked.
    Refuse(Selection, Text),
}

#[derive(Clone, Copy)]
pub struct Warning {
    /// The danger in which the action leaves the king.
    pub peril: Option<Message>,
    /// Whether it takes a joker that the player has not picked.
    pub spends_joker: bool,
}

impl Warning {
    pub fn text(self) -> Text {
        let joker = self.spends_joker.then_some(say!("chess-warning-costs-joker"));
        Text::join(" ", [joker, self.peril])
    }

    /// What the button says that plays the action all the same.
    pub fn consent(self) -> Message {
        if self.peril.is_some() {
            say!("chess-button-play-anyway")
        } else {
            say!("chess-button-spend-joker")
        }
    }
}

/// A player, with what they have picked so far.
pub struct Picker<'a> {
    pub game: &'a Snapshot<Ruleset>,
    pub options: Options<'a>,
    pub selection: Selection,
    /// The tokens that are switched on.
    pub armed: &'a [Word],
    /// Whether they want to be told of a king in danger.
    pub warns: bool,
}

impl Picker<'_> {
    pub fn reply(&self, pick: Pick) -> Reply {
        let submit = |command| Reply::Submit(command, Selection::default());
        match pick {
            Pick::Square(square) => self.touch_square(square),
            Pick::Piece(id) => self.touch_piece(id),
            Pick::Card(card) => self.pick_card(card),
            Pick::Action(action) => self.take(action),
            Pick::Token(word) => Reply::Switch(word),
            Pick::Suggestion => submit(MatchCommand::Redraft(self.suggestion())),
            Pick::StartOver => submit(MatchCommand::Redraft(Vec::new())),
            Pick::TakeBack => submit(MatchCommand::TakeBack),
            Pick::Nothing => Reply::Hold(Selection::default()),
        }
    }

    /// Why the player is asked before this action is played.
    pub fn warning(&self, action: Action) -> Option<Warning> {
        let peril = || self.rules().warning(self.position(), &self.game.choices, action);
        let peril = self.warns.then(peril).flatten();
        let plays_joker = matches!(action, Action::Play(card, _) if card.face == Face::Joker);
        let warning = Warning { peril, spends_joker: plays_joker && self.selection.card.is_none() };
        (warning.peril.is_some() || warning.spends_joker).then_some(warning)
    }

    pub(super) fn rules(&self) -> &Ruleset {
        &self.game.rules
    }

    pub(super) fn position(&self) -> &Position {
        &self.game.view.position
    }

    /// A suggested replacement for the player's draft. It differs at each call.
    fn suggestion(&self) -> Vec<Action> {
        let mut blank = self.game.view;
        blank.position.plans.forget(blank.position.turn);
        self.rules().suggestion(&blank, &mut Seed::or_random(None).stream(Purpose::Player, 0))
    }

    /// Takes back a piece's secret plan, and picks the piece up.
    fn withdraw(&self, piece: Piece) -> Reply {
        let position = self.position();
        let is_its_plan = |action: &Action| match *action {
            Action::Place(_, to) => position.plans.of(piece.id).map(Plan::square) == Some(to),
            _ => action.endpoints().and_then(|step| position.mover(step)) == Some(piece),
        };
        let (withdrawn, kept): (Vec<_>, Vec<_>) =
            self.game.draft.iter().copied().partition(is_its_plan);
        // Pieces of one kind leave the rack in their order, so the last of them will be the free one.
        let held = match withdrawn.first() {
            Some(Action::Place(rack_piece, _)) => self
                .rules()
                .rack(position, position.turn)
                .filter(|&other| rack_piece.fits(other) && position.plans.of(other.id).is_some())
                .last(),
            _ => Some(piece),
        };
        let selection = Selection { piece: held.map(|piece| piece.id), ..Selection::default() };
        Reply::Submit(MatchCommand::Redraft(kept), selection)
    }

    /// Plays an action, unless it needs another hop or a confirmation.
    fn take(&self, action: Action) -> Reply {
        let selection = self.selection;
        if let Action::Hop(route) = action
            && let Some(stop) = selection.next_stop(action)
            && let Some(so_far) =
                selection.route.unwrap_or(Route::new(route.from, route.nth)).then(stop)
            && so_far != route
        {
            return Reply::Hold(Selection { route: Some(so_far), choosing_on: None, ..selection });
        }
        if selection.unconfirmed_move == Some(action) || self.warning(action).is_none() {
            return Reply::Act(action);
        }
        Reply::Hold(Selection { unconfirmed_move: Some(action), choosing_on: None, ..selection })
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
        let (rules, position) = (self.rules(), self.position());
        let planned = rules
            .rack(position, position.turn)
            .find(|piece| position.plans.of(piece.id).is_some_and(|plan| plan.square() == square));
        let own = position.board.movers(square, position.turn).next().map(|(piece, _)| piece);
        self.touch(square, own.or(planned).or(position.board.piece_at(square)))
    }

    fn touch_piece(&self, id: PieceId) -> Reply {
        let (rules, position) = (self.rules(), self.position());
        let mut racks = Side::ALL.into_iter().flat_map(|side| rules.rack(position, side));
        match (position.board.find(id), racks.find(|piece| piece.id == id)) {
            _ if self.selection.piece == Some(id) => Reply::Hold(self.selection),
            (Some((square, piece)), _) => self.touch(square, Some(piece)),
            (None, Some(piece)) => self.pick_up(piece, None),
            _ => Reply::Hold(self.selection),
        }
    }

    fn touch(&self, square: Square, piece: Option<Piece>) -> Reply {
        let (rules, position, selection) = (self.rules(), self.position(), self.selection);
        let naming = self.options.naming(square).filter(|_| selection.piece.is_none());
        if let Some(reply) = self.send(square).or(naming.map(Reply::Act)) {
            return reply;
        }
        let refuse = |reason| Reply::Refuse(selection.released(), reason);
        let only_names = self.options.ways(Selection::default()).next().is_none()
            && self.options.actions.iter().any(|action| action.named_square().is_some());
        match (piece, selection.piece) {
            _ if selection.route.is_some() => {
                Reply::Refuse(selection, say!("chess-refusal-unfinished-jump").into())
            }
            (Some(_), _) if only_names => refuse(say!("chess-refusal-unlit-piece").into()),
            (Some(piece), _) if piece.side == position.turn => self.pick_up(piece, Some(square)),
            (_, Some(held)) => refuse(self.why_not(held, square)),
            (Some(piece), None) => refuse(rules.refusal_of_piece(position, square, piece)),
            (None, None) => Reply::Hold(Selection::default()),
        }
    }

    fn pick_up(&self, piece: Piece, square: Option<Square>) -> Reply {
        let (rules, position) = (self.rules(), self.position());
        if piece.side == position.turn && position.plans.of(piece.id).is_some() {
            return self.withdraw(piece);
        }
        // In a rack, any piece of the kind will do.
        let is_it = |way: &MoveOption| match way.action {
            Action::Place(rack_piece, _) => {
                square.is_none() && piece.side == position.turn && rack_piece.fits(piece)
            }
            _ => way.piece == piece.id,
        };
        let hold = |selection: Selection| {
            let way = self.options.ways(selection).find(is_it)?;
            Some(Selection { piece: Some(way.piece), ..selection })
        };
        let held = hold(self.selection.released()).or_else(|| hold(Selection::default()));
        let reason = || match square {
            _ if self.options.ways(Selection::default()).next().is_none() => {
                rules.prompt(&self.game.view, &self.game.choices)
            }
            Some(square) => rules.refusal_of_piece(position, square, piece),
            None if piece.side != position.turn => {
                say!("chess-refusal-other-rack", side = piece.side.name())
            }
            None => say!("chess-refusal-no-square-free", piece = rules.setup.name_of(piece.role)),
        };
        held.map_or_else(|| Reply::Refuse(self.selection.released(), reason()), Reply::Hold)
    }

    fn why_not(&self, held: PieceId, to: Square) -> Text {
        let (rules, position) = (self.rules(), self.position());
        let placing =
            self.options.ways(self.selection).find(|way| way.piece == held).map(|way| way.action);
        match (position.board.find(held), placing) {
            (Some((from, _)), _) => {
                let mut movers = position.board.movers(from, position.turn);
                let nth = movers.find(|(piece, _)| piece.id == held).map_or(0, |(_, nth)| nth);
                rules.refusal_of_step(position, Move { nth, ..Move::new(from, to) })
            }
            (None, Some(Action::Place(rack_piece, _))) => {
                rules.refusal(position, &self.game.choices, Action::Place(rack_piece, to))
            }
            (None, _) => say!("chess-refusal-unreachable").into(),
        }
    }

    fn pick_card(&self, card: HeldCard) -> Reply {
        let (rules, position, selection) = (self.rules(), self.position(), self.selection);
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
        let refuse = |reason| Reply::Refuse(selection, reason);
        let hold = |piece| Reply::Hold(Selection { piece, ..with_card });
        match pieces.first() {
            None if free.any(|piece| rules.setup.names(card.face, piece)) => {
                refuse(say!("chess-refusal-card-not-needed").into())
            }
            None if self.options.actions.iter().all(|action| action.as_move().is_none()) => {
                refuse(say!("chess-refusal-no-card-playable").into())
            }
            None => refuse(rules.why_face_cannot_move(position, card.face).as_sentence()),
            Some(&only) if pieces.iter().all(|&piece| piece == only) => hold(Some(only)),
            Some(_) => hold(selection.piece.filter(|id| pieces.contains(id))),
        }
    }
}
