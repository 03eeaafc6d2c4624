//! Glicko-2 ratings, and the skill that gives a player an even game.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::engine::game::Level;

const LOWEST_SKILL: f64 = 500.0;
/// From one skill to the next. The true steps are larger in chess and smaller in games of chance, so
/// a rating tells which skill is one's equal, and not the odds against another.
const STEP: f64 = 190.0;
const NEWCOMER: f64 = LOWEST_SKILL + 2.0 * STEP;
const FIRST_DEVIATION: f64 = 600.0;
/// A first miss should not take half of it away.
const MOST_PUZZLE_DEVIATION: f64 = 200.0;
const LOWEST_RATING: f64 = 300.0;
/// That of the computer's skills and of puzzles.
const FIXED_DEVIATION: f64 = 60.0;
/// Above this, a rating is still a guess.
const PROVISIONAL_DEVIATION: f64 = 150.0;
/// The share of a player's form that outlasts a game.
const FORM_KEPT: f64 = 0.9;

pub fn rating_of(level: Level) -> f64 {
    LOWEST_SKILL + STEP * f64::from(level.skill() - 1)
}

/// In one family of games, or at puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    glicko: Glicko2Rating,
    /// By how many points the latest matched games have been won. The nearest skill may still be
    /// half a step too weak or too strong, and this makes the two neighbours take turns.
    form: f64,
}

impl Default for Standing {
    fn default() -> Self {
        Self::starting_at(NEWCOMER)
    }
}

impl Standing {
    pub(super) fn starting_at(rating: f64) -> Self {
        let glicko = Glicko2Rating { rating, deviation: FIRST_DEVIATION, ..Default::default() };
        Self { wins: 0, draws: 0, losses: 0, glicko, form: 0.0 }
    }

    /// Of a player whose strength is known.
    pub(super) fn fixed(rating: f64) -> Self {
        let mut standing = Self::starting_at(rating);
        standing.glicko.deviation = FIXED_DEVIATION;
        standing
    }

    pub fn rating(&self) -> f64 {
        self.glicko.rating
    }

    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    pub fn matched_level(&self) -> Level {
        let aim = self.rating() + STEP * self.form;
        let distance = |level: &Level| (rating_of(*level) - aim).abs();
        Level::all().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Level::BEST)
    }

    pub(super) fn count(&mut self, outcome: Outcomes) {
        let tally = match outcome {
            Outcomes::WIN => &mut self.wins,
            Outcomes::DRAW => &mut self.draws,
            Outcomes::LOSS => &mut self.losses,
        };
        *tally = tally.saturating_add(1);
    }

    /// Several opponents count as one, of their mean.
    pub(super) fn rate(&mut self, opponents: &[Self], outcome: Outcomes) {
        if opponents.is_empty() {
            return;
        }
        let mean = |part: fn(&Glicko2Rating) -> f64| {
            opponents.iter().map(|it| part(&it.glicko)).sum::<f64>() / opponents.len() as f64
        };
        let (rating, deviation) = (mean(|it| it.rating), mean(|it| it.deviation));
        let other = Glicko2Rating { rating, deviation, ..Default::default() };
        (self.glicko, _) = glicko2(&self.glicko, &other, &outcome, &Glicko2Config::new());
        self.glicko.rating = self.glicko.rating.max(LOWEST_RATING);
    }

    pub(super) fn rate_puzzle(&mut self, rating: u16, outcome: Outcomes) {
        self.glicko.deviation = self.glicko.deviation.min(MOST_PUZZLE_DEVIATION);
        self.rate(&[Self::fixed(rating.into())], outcome);
    }

    pub(super) fn note_form(&mut self, outcome: Outcomes) {
        self.form = FORM_KEPT * self.form + outcome.to_chess_points() - 0.5;
    }

    /// Glicko-2 iterates, and might never settle on the figures of an edited file.
    pub(super) fn is_sound(&self) -> bool {
        let Glicko2Rating { rating, deviation, volatility } = self.glicko;
        (-5000.0..9000.0).contains(&rating)
            && (1.0..2000.0).contains(&deviation)
            && (0.001..1.0).contains(&volatility)
            && self.form.abs() < 100.0
    }
}
