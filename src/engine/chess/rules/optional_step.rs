//! A step that some rules add to the end of a turn, such as naming a spy or swapping a card.

use super::prelude::*;

const DUE: u8 = 1;
const ASKED: u8 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct OptionalStep(Cell);

impl OptionalStep {
    pub fn new(setup: &mut Setup) -> Self {
        Self(setup.cells.one())
    }

    pub fn make_due(self, change: &mut Change) {
        change.position.memory[self.0] = DUE;
    }

    /// For the `extend_turn` phase: keeps the turn open if the step is due and still useful.
    pub fn ask_if(self, change: &mut Change, is_useful: impl FnOnce(&Position) -> bool) {
        if change.position.memory.take(self.0) && is_useful(&change.position) {
            (change.position.memory[self.0], change.ends_turn) = (ASKED, false);
        }
    }

    pub fn is_asked(self, position: &Position) -> bool {
        position.memory[self.0] == ASKED
    }

    /// For the resolve phase: whether this action is the player's answer.
    pub fn is_answered_by(self, change: &mut Change) -> bool {
        self.is_asked(&change.position)
            && !change.action.is_chance()
            && change.position.memory.take(self.0)
    }
}
