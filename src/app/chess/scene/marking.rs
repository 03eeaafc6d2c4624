//! Decides which squares are lit, and how: the pieces that may move, their targets, the last move,
//! check, and what the rules point to.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::marks::Mark;
use crate::{
    app::{
        chess::{
            picking::Hovered,
            selection::{MoveKind, MoveOption, Selection},
            table::ChessTable,
        },
        session::Stage,
    },
    engine::chess::{Action, BitBoard, Face, PieceId, Rank, Role, Sign, Square, Zone},
};

#[derive(SystemParam)]
pub(super) struct MarkSources<'w> {
    pub table: ChessTable<'w>,
    hovered: Res<'w, Hovered>,
}

#[derive(Default)]
pub(super) struct Marking {
    pub squares: Vec<(Mark, Square)>,
    pub glowing: Vec<PieceId>,
}

impl Marking {
    fn add(&mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            if !self.squares.contains(&(mark, square)) {
                self.squares.push((mark, square));
            }
        }
    }
}

impl MarkSources<'_> {
    pub fn is_changed(&self) -> bool {
        self.table.is_changed() || self.hovered.is_changed()
    }

    pub fn marking(&self, signs: &[Sign]) -> Marking {
        let mut marking = Marking::default();
        self.mark_state(&mut marking, signs);
        self.mark_options(&mut marking);
        self.mark_pointed(&mut marking);
        marking
    }

    fn mark_state(&self, marking: &mut Marking, signs: &[Sign]) {
        let table = &self.table;
        let (rules, position, us) = (table.rules(), table.position(), table.position().turn);
        // Arrows tell a whole round better than its squares can.
        if !rules.setup.is_simultaneous {
            let last_move = table.game.log.turns.iter().rev().find(|turn| !turn.squares.is_empty());
            marking.add(Mark::LastMove, last_move.iter().flat_map(|turn| turn.squares.clone()));
        }
        if rules.in_check(position, us) {
            marking.add(Mark::Check, position.board.squares_of(us, Role::King));
        } else if table.settings.warns_of_peril && rules.peril(position, us).is_some() {
            marking.add(Mark::Peril, position.board.squares_of(us, Role::King));
        }
        let goal =
            |&action: &Action| Selection::default().next_stop(action).or(action.named_square());
        marking.add(Mark::Hinted, table.advice().iter().filter_map(goal));
        for &sign in signs {
            let near = table.view().seat.unwrap_or(table.facing());
            let is_beyond = |square: &Square| square.rank().relative_to(near) > Rank::Fourth;
            match sign {
                Sign::Promotion(square) => marking.add(Mark::Promotion, [square]),
                Sign::Screen => {
                    marking.add(Mark::Unseen, BitBoard::FULL.into_iter().filter(is_beyond))
                }
                _ => {}
            }
        }
    }

    fn mark_options(&self, marking: &mut Marking) {
        let (table, selection, options) =
            (&self.table, self.table.state.selection, self.table.options());
        let position = table.position();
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
        let named = options.actions.iter().filter_map(|action| action.named_square());
        let lit: BitBoard =
            called.iter().filter_map(|way| square_of(way.piece)).chain(named).collect();
        marking.add(Mark::MayMove, lit);
        marking.add(
            Mark::Free,
            free.iter().filter_map(|way| square_of(way.piece)).collect::<BitBoard>() - lit,
        );
    }

    /// Whether a card or a die singles this piece out.
    fn is_called(&self, way: &MoveOption) -> bool {
        let (position, setup) = (self.table.position(), &self.table.rules().setup);
        let Some((_, piece)) = position.board.find(way.piece) else { return false };
        match way.action.card() {
            Some(card) => card.face != Face::Joker || self.table.state.selection.card.is_some(),
            None => {
                let turned_up = position.cards[Zone::TurnedUp].faces();
                let mut shown =
                    position.roll.into_iter().flat_map(|roll| roll.faces()).chain(turned_up);
                shown.any(|face| setup.names(face, piece))
            }
        }
    }

    fn target_mark(&self, way: &MoveOption) -> Mark {
        let (rules, position) = (self.table.rules(), self.table.position());
        match way.kind() {
            MoveKind::Hop => Mark::Hop,
            MoveKind::Support => Mark::Support,
            _ if rules.is_capture(position, way.action) => Mark::Capture,
            _ if position.board.occupied().has(way.to) => Mark::Visit,
            _ => Mark::Target,
        }
    }

    fn mark_pointed(&self, marking: &mut Marking) {
        let (table, stage) = (&self.table, self.table.stage());
        let Some((owner, card)) = self.hovered.card.filter(|_| stage != Stage::Over) else {
            return;
        };
        for (square, piece) in table.position().board.pieces_of(owner) {
            if card.face != Face::Joker && table.rules().setup.names(card.face, piece) {
                marking.add(Mark::Pointed, [square]);
                marking.glowing.push(piece.id);
            }
        }
    }
}
