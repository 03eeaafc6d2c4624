//! Puzzles, which the computer finds in its own games.

mod bridge;
mod chess;
mod finder;
mod idea;
mod judge;
mod orders;
mod shipped;
mod tactics;
#[cfg(test)]
mod tests;
mod turning_point;
mod wording;

pub use finder::{Finder, Found};
pub use idea::Idea;
use serde::{Deserialize, Serialize};
pub use shipped::{daily, daily_deal, shipped};
pub use turning_point::{may_be_retried, turning_point};

use crate::engine::{
    game::{Level, Seat},
    storage::Record,
};

/// A puzzle follows a turn that has raised the solver's chances by so much.
const LEAST_SWING: f32 = 0.30;
/// Each move of a solution beats the next best by so much.
const LEAST_MARGIN: f32 = 0.35;
/// How many of the best choices an answer gives the odds of.
const ODDS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// They lead to it from the start.
    pub actions: Vec<String>,
    /// The actions of both sides from there. The first and the last are the solver's.
    pub solution: Vec<String>,
    /// Other actions that are as good as a solution of one, such as the same move by another card.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    pub seat: Seat,
    pub rating: u16,
    pub idea: Idea,
    /// The best first actions, each with the solver's chances in percent.
    pub odds: Vec<(String, u8)>,
}

impl Puzzle {
    /// Whether each of its answers can be played in this game.
    pub fn fits(&self, game: &Record) -> bool {
        let others = self.also.iter().map(std::slice::from_ref);
        let is_legal = |line: &[String]| {
            let record = game.clone().with_actions(self.actions.iter().chain(line));
            !line.is_empty() && record.replayed().is_ok()
        };
        self.seat < game.terms.seats.len() && others.chain([&self.solution[..]]).all(is_legal)
    }

    /// It tells this puzzle from the others of its game, and is the same in every release.
    pub fn key(&self) -> u32 {
        // FNV-1a.
        let bytes = self.actions.iter().flat_map(|action| action.bytes());
        bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

fn written<A: ToString>(actions: impl IntoIterator<Item = A>) -> Vec<String> {
    actions.into_iter().map(|action| action.to_string()).collect()
}

fn in_percent<A: ToString>(odds: impl IntoIterator<Item = (A, f32)>) -> Vec<(String, u8)> {
    let entry = |(action, chance): (A, f32)| (action.to_string(), (100.0 * chance).round() as u8);
    odds.into_iter().take(ODDS_SHOWN).map(entry).collect()
}

/// It rises with each of the lower skills that fails to solve it, and with each move to be found.
fn rating(moves: usize, mut solves: impl FnMut(Level) -> bool) -> u16 {
    const TESTED_SKILLS: u8 = 9;
    let failures = (1..=TESTED_SKILLS).filter_map(Level::of_skill).filter(|&it| !solves(it));
    (500 + 170 * failures.count() + 200 * moves.saturating_sub(1)) as u16
}
