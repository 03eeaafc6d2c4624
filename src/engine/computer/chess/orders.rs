//! Chooses orders in games with simultaneous moves, where any pure strategy can be exploited.
//!
//! This is the double oracle method. Each side in turn adds a best response to a payoff matrix,
//! regret matching solves the matrix, and the orders are drawn from the resulting mixed strategy.
//! The payoffs are biased toward punishing a careless opponent.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Decision, Limits,
    beliefs::Beliefs,
    budget::SearchAborted,
    evaluation::score_of,
    expectimax::{WIN_VALUE, chance_of},
    order_generator::{OrderGenerator, Orders},
    search::Search,
};
use crate::engine::{
    chess::{Action, Choices, Plan, Plans, Position, Role, Ruleset, Side},
    game::GameRng,
};

/// What resolving one round costs, in nodes.
const NODES_PER_ROUND: u64 = 6;
const MOST_SETS: usize = 64;
/// How often the opponent is assumed to give unsearched orders, or none.
const CARELESS_SHARE: f32 = 0.3;

pub fn are_due(rules: &Ruleset, choices: &Choices) -> bool {
    rules.setup.is_simultaneous
        && choices.actions.contains(&Action::DONE)
        && choices.actions.iter().any(|action| action.course().is_some())
        && choices.actions.iter().all(|action| !matches!(action, Action::Place(..)))
}

pub fn choose(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    limits: &Limits,
    rng: &mut GameRng,
) -> Decision {
    let (rules, evaluation) = (search.context.rules, search.context.evaluation);
    let (us, blank) = (position.turn, Position { plans: Plans::NONE, ..*position });
    let generators = Side::ALL
        .map(|side| OrderGenerator::new(rules, evaluation, Position { turn: side, ..blank }));
    let mut game = MatrixGame {
        search,
        beliefs,
        position: blank,
        sets: generators.each_ref().map(|generator| vec![generator.draft(limits.eval_noise, rng)]),
        careless: [Vec::new(), generators[!us as usize].draft(limits.eval_noise, rng)],
        payoffs: Vec::new(),
        careless_payoffs: Vec::new(),
    };
    if !rng.random_bool(limits.blunder_rate) {
        // This runs until the budget is spent. The matrix is left with complete rows only.
        let _ = game.add_best_responses(&generators, limits, rng);
    }
    let (strategies, sets) = (game.solve(), &game.sets[us as usize]);
    let weighted: Vec<_> = sets.iter().zip(&strategies[us as usize]).collect();
    let chosen = weighted.choose_weighted(rng, |(_, odds)| **odds).map_or(&sets[0], |(set, _)| set);
    let mean = |values: &[f32], strategy: &[f32]| {
        values.iter().zip(strategy).map(|(value, odds)| value * odds).sum::<f32>()
    };
    let rows: Vec<_> = game.payoffs.iter().map(|row| mean(row, &strategies[1])).collect();
    let score = score_of(chance_of(mean(&rows, &strategies[0]) as i32)) as i32;
    Decision {
        actions: generators[us as usize].legal(chosen, position),
        score: if us == Side::White { score } else { -score },
        depth: 1,
        nodes: game.search.budget.nodes,
    }
}

struct MatrixGame<'a, 'b> {
    search: &'b mut Search<'a>,
    beliefs: &'b Beliefs,
    /// With the searching side to move.
    position: Position,
    sets: [Vec<Orders>; Side::NUM],
    /// What a careless opponent might order.
    careless: [Orders; 2],
    /// For White, by White's set and then by Black's.
    payoffs: Vec<Vec<f32>>,
    /// The payoff of each of the searching side's sets against a careless opponent.
    careless_payoffs: Vec<f32>,
}

impl MatrixGame<'_, '_> {
    /// Each side in turn adds the best response that it can find to the other's mixed strategy.
    fn add_best_responses(
        &mut self,
        order_generator: &[OrderGenerator; Side::NUM],
        limits: &Limits,
        rng: &mut GameRng,
    ) -> Result<(), SearchAborted> {
        let tries = (limits.expected_nodes() / 100).isqrt().clamp(2, 60) * 2;
        let first = self.sets.clone().map(|mut sets| sets.remove(0));
        self.careless_payoffs =
            vec![self.payoff_against_careless(&first[self.position.turn as usize])?];
        self.payoffs = vec![vec![self.payoff(Side::White, &first[0], &first[1])?]];
        for side in
            [self.position.turn, !self.position.turn].into_iter().cycle().take(2 * MOST_SETS)
        {
            let (strategies, order_generator) = (self.solve(), &order_generator[side as usize]);
            let weighted: Vec<_> = self.sets[!side as usize]
                .iter()
                .cloned()
                .zip(&strategies[!side as usize])
                .collect();
            let replies: Vec<_> = (0..4)
                .filter_map(|_| weighted.choose_weighted(rng, |entry| *entry.1).ok())
                .collect();
            let mut best = (f32::MIN, Vec::new());
            for attempt in 0..tries {
                let set = if attempt < tries / 3 + 1 {
                    order_generator.draft(limits.eval_noise, rng)
                } else {
                    order_generator.vary(&best.1, rng)
                };
                let payoff = replies
                    .iter()
                    .map(|(reply, _)| self.payoff(side, &set, reply))
                    .sum::<Result<f32, _>>()?
                    / replies.len() as f32;
                let is_promising =
                    side == self.position.turn && payoff > best.0 - WIN_VALUE as f32 / 4.0;
                let payoff = if is_promising {
                    payoff + CARELESS_SHARE * (self.payoff_against_careless(&set)? - payoff)
                } else {
                    payoff
                };
                if payoff > best.0 {
                    best = (payoff, set);
                }
            }
            self.add(side, best.1)?;
        }
        Ok(())
    }

    fn add(&mut self, side: Side, set: Orders) -> Result<(), SearchAborted> {
        let replies = self.sets[!side as usize].clone();
        let payoffs = replies
            .iter()
            .map(|reply| self.payoff(side, &set, reply))
            .collect::<Result<Vec<_>, _>>()?;
        if side == self.position.turn {
            let payoff_against_careless = self.payoff_against_careless(&set)?;
            self.careless_payoffs.push(payoff_against_careless);
        }
        match side {
            Side::White => self.payoffs.push(payoffs),
            Side::Black => {
                self.payoffs.iter_mut().zip(payoffs).for_each(|(row, payoff)| row.push(-payoff))
            }
        }
        self.sets[side as usize].push(set);
        Ok(())
    }

    fn payoff_against_careless(&mut self, own: &Orders) -> Result<f32, SearchAborted> {
        let (us, [idle, hasty]) = (self.position.turn, self.careless.clone());
        Ok(0.3 * self.payoff(us, own, &idle)? + 0.7 * self.payoff(us, own, &hasty)?)
    }

    /// For `side`, when its orders meet the other's.
    fn payoff(&mut self, side: Side, own: &Orders, theirs: &Orders) -> Result<f32, SearchAborted> {
        let rules = self.search.context.rules;
        self.search.budget.spend(NODES_PER_ROUND)?;
        let mut position = Position { turn: Side::Black, ..self.position };
        for (side, orders) in [(side, own), (!side, theirs)] {
            for &order in orders {
                let Some((step, piece)) =
                    order.course().and_then(|step| Some((step, position.board.mover(side, step)?)))
                else {
                    continue;
                };
                let go = Plan::Go { to: step.to, promotion: step.promotion, spends_token: false };
                position.plans.make(
                    piece,
                    if matches!(order, Action::Support(_)) { Plan::Support(step.to) } else { go },
                );
            }
        }
        let after = rules.ended(&position, Action::DONE).position;
        let has_king = |side| {
            rules.setup.kingless == Some(side)
                || !after.board.squares_of(side, Role::King).is_empty()
        };
        let score = match (has_king(side), has_king(!side)) {
            (true, true) => {
                let score = self.search.expected_value(&after, self.beliefs);
                if after.turn == side { score } else { -score }
            }
            (ours, theirs) => WIN_VALUE * (i32::from(ours) - i32::from(theirs)),
        };
        Ok(score as f32)
    }

    /// Each side's mixed strategy, by regret matching.
    fn solve(&self) -> [Vec<f32>; Side::NUM] {
        if self.payoffs.is_empty() {
            return [vec![1.0], vec![1.0]];
        }
        let mut regrets = self.sets.each_ref().map(|sets| vec![0.0_f32; sets.len()]);
        let mut totals = regrets.clone();
        for step in 1..=40 {
            for us in [0, 1] {
                let (ours, theirs) = (normalised(&regrets[us]), normalised(&regrets[1 - us]));
                let payoff = |own: usize, other: usize| {
                    if us == 0 { self.payoffs[own][other] } else { -self.payoffs[other][own] }
                };
                let worth = |own| {
                    let worth: f32 = theirs
                        .iter()
                        .enumerate()
                        .map(|(other, odds)| odds * payoff(own, other))
                        .sum();
                    if us == self.position.turn as usize {
                        worth + CARELESS_SHARE * (self.careless_payoffs[own] - worth)
                    } else {
                        worth
                    }
                };
                let worths: Vec<f32> = (0..ours.len()).map(worth).collect();
                let mean: f32 = worths.iter().zip(&ours).map(|(worth, odds)| worth * odds).sum();
                for own in 0..ours.len() {
                    regrets[us][own] = (regrets[us][own] + worths[own] - mean).max(0.0);
                    totals[us][own] += ours[own] * (step * step) as f32;
                }
            }
        }
        totals.map(|totals| normalised(&totals))
    }
}

fn normalised(amounts: &[f32]) -> Vec<f32> {
    let sum: f32 = amounts.iter().sum();
    amounts
        .iter()
        .map(|amount| if sum > 0.0 { amount / sum } else { 1.0 / amounts.len() as f32 })
        .collect()
}
