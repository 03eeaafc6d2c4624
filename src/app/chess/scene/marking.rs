//! The marks of the rules, with those that only this table has: a hint's, and the pointer's.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        chess::{picking::Hovered, table::ChessTable},
        session::Stage,
    },
    engine::chess::{Action, Face, Sign},
    presenter::chess::picking::{Mark, Marking, Options, Selection},
};

#[derive(SystemParam)]
pub(super) struct MarkSources<'w> {
    pub table: ChessTable<'w>,
    hovered: Res<'w, Hovered>,
}

impl MarkSources<'_> {
    pub fn is_changed(&self) -> bool {
        self.table.is_changed() || self.hovered.is_changed()
    }

    pub fn marking(&self, signs: &[Sign]) -> Marking {
        let (table, mut picker) = (&self.table, self.table.picker());
        // The room sees which pieces the dice have named, though a phone moves them.
        if table.stage() == Stage::Elsewhere {
            picker.options = Options::new(&table.game, &[]);
        }
        let mut marking = picker.marking(signs, table.view().seat.unwrap_or(table.facing()));
        let goal =
            |&action: &Action| Selection::default().next_stop(action).or(action.named_square());
        marking.add(Mark::Hinted, table.advice().iter().filter_map(goal));
        self.mark_pointed(&mut marking);
        marking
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
