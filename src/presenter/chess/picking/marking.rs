//! Decides which squares are lit, and how: the pieces that may move, their targets, the last move,
//! check, and what the rules point to.

use itertools::iproduct;
use serde::Serialize;

use super::{MoveKind, MoveOption, Picker};
use crate::engine::chess::{
    Action, BitBoard, Face, Piece, PieceId, Rank, Role, Side, Sign, Square, Zone,
};

/// From the lowest to the one that lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Behind a screen.
    Unseen,
    Promotion,
    Goal,
    LastMove,
    /// Where a hint would send a piece.
    Hinted,
    Check,
    /// Named by the card or the dice, and unable to move.
    Stuck,
    /// May move, as most pieces may: in a game with no cards or dice, or for a joker from the hand.
    Free,
    MayMove,
    /// A king that is attacked where there is no check. That it may move matters less.
    Peril,
    /// The piece of the card under the pointer.
    Pointed,
    Picked,
    Hop,
    Support,
    Target,
    Capture,
    /// A square that is entered for the sake of a friend.
    Visit,
}

#[derive(Default)]
pub struct Marking {
    pub squares: Vec<(Mark, Square)>,
    pub glowing: Vec<PieceId>,
}

impl Marking {
    pub fn add(&mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            if !self.squares.contains(&(mark, square)) {
                self.squares.push((mark, square));
            }
        }
    }
}

impl Picker<'_> {
    /// For somebody who looks from the side `near`.
    pub fn marking(&self, signs: &[Sign], near: Side) -> Marking {
        let mut marking = Marking::default();
        self.mark_state(&mut marking, signs, near);
        self.mark_options(&mut marking);
        marking
    }

    /// An arrow from each piece that could take the king: now, or after the move that is asked about.
    pub fn attacks(&self) -> Vec<Sign> {
        let (rules, us) = (self.rules(), self.position().turn);
        let after = |action| rules.applied(self.position(), action).position;
        let position = self.selection.unconfirmed_move.map_or(*self.position(), after);
        let is_told = self.warns && self.game.status.result.is_none();
        if !is_told || rules.peril(&position, us).is_none() {
            return Vec::new();
        }
        let (board, movement) = (&position.board, &rules.setup.movement);
        let attack = |(king, role)| movement.steps_onto(board, king, !us, role).map(Sign::Threat);
        iproduct!(board.kings(us), Role::ALL).flat_map(attack).collect()
    }

    fn mark_state(&self, marking: &mut Marking, signs: &[Sign], near: Side) {
        let (rules, position, us) = (self.rules(), self.position(), self.position().turn);
        // Arrows tell a whole round better than its squares can.
        if !rules.setup.is_simultaneous {
            let last_move = self.game.log.turns.iter().rev().find(|turn| !turn.squares.is_empty());
            marking.add(Mark::LastMove, last_move.iter().flat_map(|turn| turn.squares.clone()));
        }
        if rules.in_check(position, us) {
            marking.add(Mark::Check, position.board.squares_of(us, Role::King));
        } else if self.warns && rules.peril(position, us).is_some() {
            marking.add(Mark::Peril, position.board.squares_of(us, Role::King));
        }
        if self.game.choices.actions == [Action::Pass] && !position.has_moved {
            let named = position.board.pieces_of(us).filter(|&(_, piece)| self.is_named(piece));
            marking.add(Mark::Stuck, named.map(|(square, _)| square));
        }
        for &sign in signs {
            let is_beyond = |square: &Square| square.rank().relative_to(near) > Rank::Fourth;
            match sign {
                Sign::Promotion(square) => marking.add(Mark::Promotion, [square]),
                Sign::Goal(square) => marking.add(Mark::Goal, [square]),
                Sign::Screen => {
                    marking.add(Mark::Unseen, BitBoard::FULL.into_iter().filter(is_beyond))
                }
                _ => {}
            }
        }
    }

    fn mark_options(&self, marking: &mut Marking) {
        let (position, selection, options) = (self.position(), self.selection, &self.options);
        let square_of = |id| position.board.find(id).map(|(square, _)| square);
        let (called, free): (Vec<_>, Vec<_>) =
            options.ways(selection).partition(|way| self.is_called(way));

        if let Some(held) = selection.piece {
            marking.add(Mark::Picked, selection.route.map(|route| route.end()).or(square_of(held)));
            for way in called.iter().chain(&free).filter(|way| way.piece == held) {
                marking.add(self.target_mark(way), [way.to]);
                if let Action::Hop(route) = way.action {
                    let next = selection.route.map_or(0, |so_far| so_far.stops().count());
                    marking.add(Mark::Capture, route.jumped().nth(next));
                }
            }
            return;
        }
        marking.glowing.extend(called.iter().map(|way| way.piece));
        let squares = |ways: &[MoveOption]| -> BitBoard {
            ways.iter().filter_map(|way| square_of(way.piece)).collect()
        };
        let named = options.actions.iter().filter_map(|action| action.named_square());
        let lit = squares(&called) | named.collect::<BitBoard>();
        marking.add(Mark::MayMove, lit);
        marking.add(Mark::Free, squares(&free) - lit);
    }

    /// Whether a card or a die singles this piece out.
    fn is_called(&self, way: &MoveOption) -> bool {
        match way.action.card() {
            Some(card) => card.face != Face::Joker || self.selection.card.is_some(),
            None => {
                self.position().board.find(way.piece).is_some_and(|(_, piece)| self.is_named(piece))
            }
        }
    }

    /// By the dice, or by the card that is turned up.
    fn is_named(&self, piece: Piece) -> bool {
        let position = self.position();
        let thrown = position.roll.into_iter().flat_map(|roll| roll.faces());
        thrown
            .chain(position.cards[Zone::TurnedUp].faces())
            .any(|face| self.rules().setup.names(face, piece))
    }

    fn target_mark(&self, way: &MoveOption) -> Mark {
        let (rules, position) = (self.rules(), self.position());
        match way.kind() {
            MoveKind::Hop => Mark::Hop,
            MoveKind::Support => Mark::Support,
            _ if rules.is_capture(position, way.action) => Mark::Capture,
            _ if position.board.occupied().has(way.to) => Mark::Visit,
            _ => Mark::Target,
        }
    }
}
