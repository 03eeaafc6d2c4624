//! Turning points that a player has missed come back after a day, and then at longer intervals.

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::engine::{puzzles::Puzzle, storage::Record, variants::Definition};

/// In days: after a miss, and after each success since. One more success puts it away.
const INTERVALS: [i32; 3] = [1, 3, 7];
/// The oldest make way.
const MOST_FLASHCARDS: usize = 100;

/// It holds its own rules, since the player's variant may change or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flashcard {
    variant: Definition,
    start: Option<String>,
    pub puzzle: Puzzle,
    due: Date,
    successes: usize,
}

impl Flashcard {
    /// Its game before the first action. Nothing, if the puzzle cannot be played in it.
    pub fn game(&self) -> Option<Record> {
        let record = Record::new(self.variant.variant().ok()?, self.start.clone()).ok()?;
        self.puzzle.fits(&record).then_some(record)
    }
}

impl Profile {
    pub fn flashcards(&self) -> &[Flashcard] {
        &self.flashcards
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &Flashcard> {
        self.flashcards.iter().filter(move |card| card.due <= today)
    }

    pub fn note_miss(&mut self, game: &Record, puzzle: &Puzzle, today: Date) {
        let (variant, start) = (game.variant.definition(), game.start.clone());
        self.flashcards.retain(|card| !card.is_of(game, puzzle));
        let due = today.saturating_add(INTERVALS[0].days());
        self.flashcards.push(Flashcard {
            variant,
            start,
            puzzle: puzzle.clone(),
            due,
            successes: 0,
        });
        self.flashcards.drain(..self.flashcards.len().saturating_sub(MOST_FLASHCARDS));
    }

    /// It counts only on a day when it is due.
    pub fn note_recall(&mut self, game: &Record, puzzle: &Puzzle, today: Date) {
        self.flashcards.retain_mut(|card| {
            if !card.is_of(game, puzzle) || card.due > today {
                return true;
            }
            card.successes = card.successes.saturating_add(1);
            let days = INTERVALS.get(card.successes);
            days.inspect(|days| card.due = today.saturating_add(days.days())).is_some()
        });
    }
}

impl Flashcard {
    fn is_of(&self, game: &Record, puzzle: &Puzzle) -> bool {
        (&self.variant.id, &self.start) == (&game.variant.id, &game.start)
            && self.puzzle.actions == puzzle.actions
    }
}
