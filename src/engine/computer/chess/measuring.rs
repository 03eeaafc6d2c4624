//! Measurements that need to see inside the computer's games.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

use rayon::prelude::*;

use super::{
    Computer, Limits, Situation,
    budget::Budget,
    expectimax::{Expectimax, Node, chance_of},
    learning::Experience,
    search::Search,
    trial::{Event, SelfPlayGame},
};
use crate::engine::{
    chess::{Action, Choices, Position, Ruleset, Side},
    game::{Level, Seed},
};

/// For each pair of games, the share of the points that the first level got, less its luck. As in
/// backgammon, that leaves the mean as it is, and needs a tenth of the games.
pub fn duel(rules: &Arc<Ruleset>, levels: [Level; 2], pairs: u64, seed: Seed) -> Vec<f32> {
    let for_white = |levels: [Level; 2], seed| {
        let (mut judge, mut luck) = (computer(rules, Level::ADVISER), 0.0);
        let result = play(rules, levels, seed, |event| {
            if let Event::Chanced(position, choices, action) = event {
                luck += judge.whites_luck(position, choices, action).unwrap_or_default();
            }
        });
        result - luck
    };
    let pair =
        |seed| (for_white(levels, seed) + 1.0 - for_white([levels[1], levels[0]], seed)) / 2.0;
    (0..pairs).into_par_iter().map(|index| pair(seed.for_game(index))).collect()
}

/// Each chance that a level states for itself in games against itself, with what it then got.
pub fn forecasts(rules: &Arc<Ruleset>, level: Level, games: u64, seed: Seed) -> Vec<(f32, f32)> {
    let of_game = |index| {
        let mut stated = Vec::new();
        let result = play(rules, [level; 2], seed.for_game(index), |event| match event {
            Event::Decided(situation, decision) if decision.depth > 0 => {
                stated.push((situation.view.position.actor(), decision.winning_chance()));
            }
            _ => {}
        });
        let got = move |side| if side == Side::White { result } else { 1.0 - result };
        stated.into_iter().map(move |(side, chance)| (chance, got(side)))
    };
    (0..games).into_par_iter().flat_map_iter(of_game).collect()
}

fn computer(rules: &Arc<Ruleset>, level: Level) -> Computer {
    Computer::new(rules.clone(), Limits { threads: 1, ..level.limits() }, &Experience::default())
}

/// White's share of the point.
fn play(rules: &Arc<Ruleset>, levels: [Level; 2], seed: Seed, watch: impl FnMut(Event)) -> f32 {
    let game = SelfPlayGame::new(levels.map(|level| Some(computer(rules, level))), seed);
    game.play(rules, &AtomicBool::new(false), watch).map_or(0.5, |game| game.whites_share())
}

impl Computer {
    /// How much better for White an outcome is than the average one. The worth of a card that goes
    /// into a hand shows too late to be counted.
    fn whites_luck(
        &mut self,
        position: &Position,
        choices: &Choices,
        outcome: Action,
    ) -> Option<f32> {
        let (stop, limits) = (AtomicBool::new(false), Limits::NONE);
        let beliefs = &Situation::at(position, Seed(0).for_player()).beliefs(&self.rules);
        let (context, histories) = self.prepare();
        if context.rules.setup.has_hands || !context.rules.setup.has_chance() {
            return None;
        }
        let budget = Budget::new(&limits, Instant::now(), [&stop; 2]);
        let search = &mut Search::new(context, limits, budget, &mut histories[0], 0);
        let mut expectimax = Expectimax { search, own: beliefs, public: beliefs, thread: 0 };
        let mut luck = 0.0;
        for (action, odds) in choices.odds() {
            let value =
                expectimax.action_value(Node { position, depth: 1, ply: 0 }, action).ok()?;
            luck += chance_of(value) * (f32::from(action == outcome) - odds as f32);
        }
        Some(if position.actor() == Side::White { luck } else { -luck })
    }
}
