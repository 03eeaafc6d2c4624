//! A diagram of the rule book, read as chess.

use super::{Board, Move, Position};
use crate::engine::game::Diagram;

impl Diagram {
    pub fn board(&self) -> (Board, Vec<Move>) {
        const CHECKED: &str = "the tests open every rule book";
        let arrows = self.actions.split_whitespace().map(|step| step.parse().expect(CHECKED));
        (self.position.parse::<Position>().expect(CHECKED).board, arrows.collect())
    }
}
