//! All that is remembered of one player.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::{Flashcard, Standing};
use crate::{
    engine::{puzzles::Puzzle, storage::Record},
    language::{Text, ToText},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// Empty for one who has not given any.
    pub name: String,
    /// By the heading that their games stand under in the menu.
    pub families: BTreeMap<String, Standing>,
    /// A win is a puzzle that was solved at the first try.
    pub puzzles: Standing,
    /// By the id of each game, the keys of the puzzles that have been tried, and of those, how
    /// many were played to their end.
    pub(super) tried: BTreeMap<String, BTreeSet<u32>>,
    pub(super) finished: BTreeMap<String, usize>,
    /// By the ids of their titles.
    pub lessons: BTreeSet<String>,
    /// The id of each game that has been won, and after it the start, if that was not its own.
    pub(super) won: BTreeSet<String>,
    pub(super) flashcards: Vec<Flashcard>,
    /// The last day whose puzzle was done, and for how many days on end.
    pub(super) streak: Option<(Date, u32)>,
    /// The last day whose deal was played.
    pub daily_deal: Option<Date>,
}

impl Profile {
    pub fn title(&self) -> Text {
        if self.name.is_empty() { say!("evening-you").into() } else { self.name.to_text() }
    }

    /// In a new family, a player starts from their mean in the others.
    pub fn standing(&self, family: &str) -> Standing {
        let sum: f64 = self.families.values().map(Standing::rating).sum();
        match self.families.get(family) {
            Some(&standing) => standing,
            None if self.families.is_empty() => Standing::default(),
            None => Standing::starting_at(sum / self.families.len() as f64),
        }
    }

    pub fn has_won(&self, game: &str, start: Option<&str>) -> bool {
        self.won.contains(&win_key(game, start))
    }

    pub(super) fn note_win(&mut self, record: &Record) {
        self.won.insert(win_key(&record.variant.id, record.start.as_deref()));
    }

    pub fn has_tried(&self, game: &str, puzzle: &Puzzle) -> bool {
        self.tried.get(game).is_some_and(|keys| keys.contains(&puzzle.key()))
    }

    /// Only the first try at a puzzle is rated.
    pub fn note_try(&mut self, game: &str, puzzle: &Puzzle, is_solved: bool) {
        if self.tried.entry(game.into()).or_default().insert(puzzle.key()) {
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            self.puzzles.count(outcome);
            self.puzzles.rate_puzzle(puzzle.rating, outcome);
        }
    }

    pub fn puzzles_finished(&self, game: &str) -> usize {
        self.finished.get(game).copied().unwrap_or_default()
    }

    pub fn note_finished(&mut self, game: &str) {
        let count = self.puzzles_finished(game).saturating_add(1);
        self.finished.insert(game.into(), count);
    }

    pub fn has_done_daily_puzzle(&self, today: Date) -> bool {
        self.streak.is_some_and(|(last, _)| last == today)
    }

    /// The days on end whose puzzles were done, up to today or yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        let is_alive =
            |&(last, _): &(Date, u32)| last == today || last.tomorrow().ok() == Some(today);
        self.streak.filter(is_alive).map_or(0, |(_, days)| days)
    }

    pub fn note_daily_puzzle(&mut self, today: Date) {
        if !self.has_done_daily_puzzle(today) {
            self.streak = Some((today, self.streak(today).saturating_add(1)));
        }
    }

    /// An impossible rating starts again.
    pub(super) fn mend(&mut self) {
        let standings = self.families.values_mut().chain([&mut self.puzzles]);
        for standing in standings.filter(|standing| !standing.is_sound()) {
            let Standing { wins, draws, losses, .. } = std::mem::take(standing);
            (standing.wins, standing.draws, standing.losses) = (wins, draws, losses);
        }
    }
}

fn win_key(game: &str, start: Option<&str>) -> String {
    start.map_or_else(|| game.into(), |start| format!("{game} {start}"))
}
