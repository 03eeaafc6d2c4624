//! Plays a game against itself, and labels its quiet positions by how the game went on.

use std::sync::{Arc, atomic::AtomicBool};

use derive_more::Deref;
use rand::RngExt;

use super::super::{
    Computer, Limits,
    beliefs::Beliefs,
    evaluation::Evaluation,
    ordering,
    trial::{Event, SelfPlayGame},
};
use crate::engine::{
    chess::{Position, Ruleset, Side, View},
    game::{Purpose, Seed},
};

const LIMITS: Limits = Limits { nodes: 600, eval_noise: 12, ..Limits::NONE };
/// A longer game teaches little more.
const MOST_ACTIONS: u64 = 500;
/// TD(λ): the share of a label that comes from the next label, and not from its own turn's search.
const TD_LAMBDA: f32 = 0.85;
/// With cards or dice, what happens later is mostly luck.
const TD_LAMBDA_WITH_CHANCE: f32 = 0.7;

#[derive(Deref)]
pub struct Labelled<T> {
    #[deref]
    pub sample: T,
    /// The share of the points that White could expect, by the searches that followed.
    pub forecast: f32,
    /// And the share that White got.
    pub result: f32,
}

/// For each side, the most choices that it makes at random, beyond those for variety. A game that
/// one side always wins teaches nothing, so that side gets a worse start.
#[derive(Clone, Copy, Default)]
pub struct Handicap(pub [u32; Side::NUM]);

impl Handicap {
    /// After games of which White got this share.
    pub fn adjust(&mut self, whites_share: f32) {
        let (ahead, lead) = (usize::from(whites_share < 0.5), (whites_share - 0.5).abs());
        if lead > 0.15 {
            let step = (30.0 * lead) as u32;
            let relief = step.min(self.0[1 - ahead]);
            self.0[1 - ahead] -= relief;
            self.0[ahead] += step - relief;
        }
    }
}

impl SelfPlayGame {
    /// One game at the speed of practice, each side by its own evaluation.
    pub fn for_practice(
        rules: &Arc<Ruleset>,
        evaluations: [&Arc<Evaluation>; Side::NUM],
        handicap: Handicap,
        seed: Seed,
    ) -> Self {
        let is_varied = rules.setup.has_uncertain_captures() || rules.setup.starts_racked;
        // A round of orders is far slower to try than a move.
        let [white, black] = evaluations[0].hints.effort;
        let effort = if rules.setup.is_simultaneous { 6 } else { white.max(black).min(2) };
        let limits = Limits { nodes: LIMITS.nodes * u64::from(effort), ..LIMITS };
        let mut rng = seed.stream(Purpose::Game, 0);
        let computers = evaluations
            .map(|it| Some(Computer::with_evaluation(rules.clone(), limits, it.clone())));
        let random_choices =
            handicap.0.map(|most| if is_varied { 0 } else { rng.random_range(2..=3 + most) });
        Self { random_choices, most_actions: MOST_ACTIONS, ..Self::new(computers, seed) }
    }

    /// Plays it, and has `describe` make a sample of each position that a search would evaluate.
    pub fn label<T>(
        self,
        rules: &Ruleset,
        stop: &AtomicBool,
        describe: impl Fn(&Position, Option<&Beliefs>) -> T,
    ) -> Option<Vec<Labelled<T>>> {
        let (has_uncertain_captures, seed) = (rules.setup.has_uncertain_captures(), self.seed);
        // Each turn's sample, and what its search made of White's chances.
        let mut turns: Vec<(Option<T>, Option<f32>)> = Vec::new();
        let mut begun = None;
        let watch = |event: Event| match event {
            Event::TurnBegins(position, tells) => {
                let viewer = Side::ALL[(seed.0 as usize % 2 + turns.len() / 2) % 2];
                let beliefs = has_uncertain_captures
                    .then(|| Beliefs::new(rules, &View::new(position, Some(viewer)), tells));
                let is_usable =
                    position.plans.is_empty() && !rules.in_check(position, position.turn);
                turns.push((is_usable.then(|| describe(position, beliefs.as_ref())), None));
                begun = Some(*position);
            }
            Event::Chanced(..) => {}
            Event::Decided(situation, decision) => {
                let Some((sample, chance)) = turns.last_mut() else { return };
                if decision.depth > 0 {
                    let (own, seat) = (decision.winning_chance(), situation.view.position.actor());
                    chance.get_or_insert(if seat == Side::White { own } else { 1.0 - own });
                }
                let is_quiet = |position: Position| {
                    decision
                        .actions
                        .iter()
                        .all(|&action| ordering::is_quiet(rules, &position, action))
                };
                if !has_uncertain_captures && !begun.is_some_and(is_quiet) {
                    *sample = None;
                }
            }
        };
        let game = self.play(rules, stop, watch)?;

        let result = match game.unfinished {
            0 => game.whites_share(),
            _ => turns.iter().rev().find_map(|&(_, chance)| chance).unwrap_or(0.5),
        };
        let (mut forecast, mut samples) = (result, Vec::new());
        let lambda = if rules.setup.has_chance() { TD_LAMBDA_WITH_CHANCE } else { TD_LAMBDA };
        for (sample, chance) in turns.into_iter().rev() {
            forecast += (1.0 - lambda) * (chance.unwrap_or(forecast) - forecast);
            samples.extend(sample.map(|sample| Labelled { sample, forecast, result }));
        }
        Some(samples)
    }
}
