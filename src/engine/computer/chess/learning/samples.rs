//! Plays a game against itself, and labels its quiet positions by how the game went on.

use std::sync::{Arc, atomic::AtomicBool};

use rand::RngExt;

use super::super::{
    Computer, Limits,
    beliefs::Beliefs,
    evaluation::{
        Evaluated, Evaluation, KingCaptureOdds,
        terms::{FEATURES, Tally},
    },
    ordering,
    trial::{Event, SelfPlayGame},
};
use crate::engine::{
    chess::{Mechanic, Position, Ruleset, Side, Tells, View},
    computer::TrialResults,
    game::{Purpose, Seed},
};

const LIMITS: Limits = Limits { nodes: 600, eval_noise: 12, ..Limits::NONE };
/// A longer game teaches little more.
const MOST_ACTIONS: u64 = 500;
/// TD(λ): the share of a label that comes from the next label, and not from its own turn's search.
const TD_LAMBDA: f32 = 0.85;
/// With cards or dice, what happens later is mostly luck.
const TD_LAMBDA_WITH_CHANCE: f32 = 0.7;

/// A position as the fit needs it.
pub struct Sample {
    /// For White, under the weights that the fit starts from.
    pub score: f32,
    /// Each feature's count: White's less Black's, or where the sides differ, each on its own.
    pub counts: Vec<(u16, f32)>,
    /// How much the early and the late weights count.
    pub shares: [f32; 2],
    pub king_capture: KingCaptureOdds,
    /// The share of the points that White could expect, by the searches that followed.
    pub forecast: f32,
    /// And the share that White got.
    pub result: f32,
}

struct Counts([[f32; FEATURES]; Side::NUM]);

impl Tally for Counts {
    fn add(&mut self, side: Side, feature: usize, count: i32) {
        self.add_part(side, feature, count as f32);
    }

    fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        self.0[side as usize][feature] += part;
    }
}

/// For each side, the most choices that it makes at random, beyond those for variety. A game that
/// one side always wins teaches nothing, so that side gets a worse start.
#[derive(Clone, Copy, Default)]
pub struct Handicap([u32; Side::NUM]);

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

/// One game, each side by its own evaluation.
pub fn self_play(
    rules: &Arc<Ruleset>,
    evaluations: [&Arc<Evaluation>; Side::NUM],
    handicap: Handicap,
    seed: Seed,
) -> SelfPlayGame {
    let is_varied = rules.setup.has_uncertain_captures() || rules.setup.starts_racked;
    // A round of orders is far slower to try than a move.
    let [white, black] = evaluations[0].hints.effort;
    let effort = if rules.setup.is_simultaneous { 6 } else { white.max(black).min(2) };
    let limits = Limits { nodes: LIMITS.nodes * u64::from(effort), ..LIMITS };
    let mut rng = seed.stream(Purpose::Game, 0);
    let computers =
        evaluations.map(|it| Some(Computer::with_evaluation(rules.clone(), limits, it.clone())));
    let random_choices =
        handicap.0.map(|most| if is_varied { 0 } else { rng.random_range(2..=3 + most) });
    SelfPlayGame { computers, seed, random_choices, most_actions: MOST_ACTIONS }
}

fn whites_share(game: &TrialResults) -> f32 {
    (1 + game.wins[0] - game.wins[1]) as f32 / 2.0
}

/// `player` plays both sides, and the samples are scored by `start`.
pub fn play(
    rules: &Arc<Ruleset>,
    player: &Arc<Evaluation>,
    start: &Evaluation,
    handicap: Handicap,
    seed: Seed,
    stop: &AtomicBool,
) -> Option<Vec<Sample>> {
    let has_uncertain_captures = rules.setup.has_uncertain_captures();
    // Each turn's sample, and what its search made of White's chances.
    let mut turns: Vec<(Option<Sample>, Option<f32>)> = Vec::new();
    let mut begun = None;
    let watch = |event: Event| match event {
        Event::TurnBegins(position, tells) => {
            let viewer = Side::ALL[(seed.0 as usize + turns.len() / 2) % 2];
            let is_usable =
                !rules.is_suspended(position, Mechanic::Check) || rules.setup.has_chance();
            let is_usable =
                is_usable && position.plans.is_empty() && !rules.in_check(position, position.turn);
            let seen = has_uncertain_captures.then_some((tells, viewer));
            turns.push((is_usable.then(|| sample(rules, start, position, seen)), None));
            begun = Some(*position);
        }
        Event::Decided(situation, decision) => {
            let Some((sample, chance)) = turns.last_mut() else { return };
            if decision.depth > 0 {
                let (own, seat) = (decision.winning_chance(), situation.view.position.actor());
                chance.get_or_insert(if seat == Side::White { own } else { 1.0 - own });
            }
            // Quiescence search never evaluates a position with a capture pending, so skip it.
            let is_noisy = |position: Position| {
                decision.actions.iter().any(|&action| {
                    ordering::is_noisy(rules, &position, action) || action.named_square().is_some()
                })
            };
            if !has_uncertain_captures && begun.is_some_and(is_noisy) {
                *sample = None;
            }
        }
    };
    let game = self_play(rules, [player; 2], handicap, seed).play(rules, stop, watch)?;

    let last_chance = turns.iter().rev().find_map(|&(_, chance)| chance).unwrap_or(0.5);
    let result = if game.unfinished > 0 { last_chance } else { whites_share(&game) };
    let (mut forecast, mut samples) = (result, Vec::new());
    let lambda = if rules.setup.has_chance() { TD_LAMBDA_WITH_CHANCE } else { TD_LAMBDA };
    for (sample, chance) in turns.into_iter().rev() {
        forecast += (1.0 - lambda) * (chance.unwrap_or(forecast) - forecast);
        samples.extend(sample.map(|sample| Sample { forecast, result, ..sample }));
    }
    Some(samples)
}

fn sample(
    rules: &Ruleset,
    evaluation: &Evaluation,
    position: &Position,
    seen: Option<(&Tells, Side)>,
) -> Sample {
    let view = seen.map(|(tells, viewer)| (View::new(position, Some(viewer)), tells));
    let beliefs = view.as_ref().map(|(view, tells)| Beliefs::new(rules, view, tells));
    let mut counts = Counts([[0.0; _]; _]);
    let (Evaluated { score, shares }, king_capture) =
        evaluation.explain(rules, position, beliefs.as_ref(), &mut counts);
    let [white, black] = counts.0;
    let counts: Vec<f32> = match evaluation.hints.asymmetric_side {
        Some(_) => white.into_iter().chain(black.map(|count| -count)).collect(),
        None => white.iter().zip(black).map(|(white, black)| white - black).collect(),
    };
    let counts = (0..).zip(counts).filter(|&(_, count)| count != 0.0).collect();
    Sample { score: score as f32, counts, shares, king_capture, forecast: 0.5, result: 0.5 }
}
