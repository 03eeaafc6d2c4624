//! The twelve skills: how far each looks, and how the weaker ones err.

use std::{num::NonZero, thread, time::Duration};

use super::{
    Limits, history,
    search::{Search, SearchWindow, mix_bits},
};
use crate::engine::{
    chess::{Action, Position, distance},
    game::Level,
};

/// Each skill's nodes, and its [`Limits::eval_noise`], [`Limits::oversight`] and
/// [`Limits::blunder_rate`].
const SKILLS: [(u64, i32, f32, f64); Level::SKILLS as usize] = [
    (400, 200, 2.0, 0.55),
    (400, 150, 1.3, 0.3),
    (400, 100, 0.8, 0.2),
    (500, 85, 0.78, 0.12),
    (720, 59, 0.44, 0.06),
    (900, 45, 0.12, 0.03),
    (2_100, 21, 0.065, 0.0),
    (4_500, 8, 0.0, 0.0),
    (12_000, 6, 0.0, 0.0),
    (45_000, 4, 0.0, 0.0),
    (220_000, 3, 0.0, 0.0),
    (u64::MAX, 2, 0.0, 0.0),
];
/// Levels 1 to 3 are meant to be beaten, and do without it.
const FIRST_WITH_NETWORK: u8 = 9;

impl Level {
    /// The limits of the chess search at this level.
    pub fn limits(self) -> Limits {
        let (nodes, eval_noise, oversight, blunder_rate) = SKILLS[usize::from(self.skill() - 1)];
        let uses_network = self.skill() >= FIRST_WITH_NETWORK;
        let limits =
            Limits { nodes, eval_noise, oversight, blunder_rate, uses_network, ..Limits::NONE };
        match self.skill() {
            ..=2 => Limits { depth: 1, uses_knowledge: false, ..limits },

            3 => Limits { depth: 1, ..limits },
            Self::SKILLS => Limits {
                time: Some(Duration::from_secs(2)),
                threads: thread::available_parallelism().map_or(1, NonZero::get),
                ..limits
            },
            _ => limits,
        }
    }
}

impl Search<'_> {
    /// Whether a move of either side goes unseen. One that does stays unseen for the whole search,
    /// and more are missed the further ahead they lie.
    #[inline]
    pub fn overlooks(&self, position: &Position, window: SearchWindow, action: Action) -> bool {
        let Some(slot) =
            history::slot(position.turn, action).filter(|_| self.limits.oversight > 0.0)
        else {
            return false;
        };
        let ticket = (mix_bits(self.noise_seed ^ u64::from(slot)) >> 40) as f32 / (1 << 24) as f32;
        let remoteness = 1.0 + 0.25 * window.ply as f32;
        let odds = self.limits.oversight * remoteness * self.obscurity(position, window, action);
        ticket < odds.min(0.9)
    }

    /// Removes the actions that go unseen, unless none would be left.
    pub fn overlook(&self, position: &Position, window: SearchWindow, actions: &mut Vec<Action>) {
        let is_seen = |&action: &Action| !self.overlooks(position, window, action);
        if self.limits.oversight > 0.0 && actions.iter().any(is_seen) {
            actions.retain(is_seen);
        }
    }

    /// From 0 to about 1. People miss long, backward and quiet moves. They seldom miss a great prize,
    /// or a piece that has just moved.
    fn obscurity(&self, position: &Position, window: SearchWindow, action: Action) -> f32 {
        let Some(step) = action.endpoints() else { return 0.3 };
        let [from, to] = [step.from, step.to].map(|it| it.rank().relative_to(position.turn));
        let shape =
            0.04 + 0.1 * (distance(step.from, step.to) - 1) as f32 + 0.2 * f32::from(to < from);
        match self.context.gain(position, action) {
            None => shape + 0.2,
            Some(gain) => {
                let has_just_moved =
                    window.last_action.endpoints().is_some_and(|it| it.to == step.to);
                let prize = (gain.material as f32 / 350.0).max(1.0);
                shape / (prize * prize) * if has_just_moved { 0.6 } else { 1.0 }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::engine::{
        chess::testing::TestGame,
        computer::{
            Experience,
            chess::{Computer, Situation},
        },
        game::Seed,
    };

    /// For how many of a hundred seeds it chooses this move.
    fn percent(skill: u8, fen: &str, action: &str) -> usize {
        let (table, limits) =
            (TestGame::from_fen("chess", fen), Level::of_skill(skill).unwrap().limits());
        let mut computer = Computer::new(table.rules().clone(), limits, &Experience::default());
        let mut choice = |seed| {
            let situation = Situation { seed: Seed(seed).for_player(), ..table.situation() };
            computer.decide(&situation, &AtomicBool::new(false)).actions[0]
        };
        (0..100).filter(|&seed| choice(seed).to_string() == action).count()
    }

    #[test]
    fn a_beginner_misses_a_long_backward_capture_and_seldom_a_short_one() {
        let near = percent(2, "k7/p7/8/4n3/3B4/8/P7/7K w", "d4e5");
        let [far, by_club_player] =
            [2, 7].map(|skill| percent(skill, "k7/p5B1/8/8/8/8/Pn6/7K w", "g7b2"));
        assert!(near > 85 && (10..60).contains(&far) && by_club_player > 90, "{near} {far}");
    }

    #[test]
    fn no_skill_makes_a_habit_of_giving_its_queen_for_a_pawn() {
        for skill in 1..=5 {
            let percent = percent(skill, "4k3/8/2p5/3p4/8/8/8/3QK3 w", "d1d5");
            assert!(percent <= 2, "skill {skill}: {percent}");
        }
    }

    #[test]
    fn each_skill_thinks_no_less_and_errs_less_than_the_one_below() {
        for pair in SKILLS.windows(2) {
            let (low, high) = (pair[0], pair[1]);
            assert!(low.0 <= high.0 && low.1 > high.1 && low.2 >= high.2 && low.3 >= high.3);
        }
    }
}
