//! Chooses orders in games with simultaneous moves, where any pure strategy can be exploited.
//!
//! This is the double oracle method. Each side in turn adds a best response to a payoff matrix,
//! regret matching solves the matrix, and the orders are drawn from the resulting mixed strategy.
//! The payoffs are biased toward punishing a careless opponent.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Decision,
    beliefs::Beliefs,
    budget::SearchResult,
    evaluation::score_of,
    expectimax::{WIN_VALUE, chance_of},
    order_generator::{OrderGenerator, Orders},
    search::{Search, SearchContext},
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
        && choices.actions.iter().any(|action| action.endpoints().is_some())
        && choices.actions.iter().all(|action| !matches!(action, Action::Place(..)))
}

pub fn choose(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    rng: &mut GameRng,
) -> Decision {
    let (SearchContext { rules, evaluation, .. }, limits) = (search.context, search.limits);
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
        let _ = game.add_best_responses(&generators, rng);
    }
    let (strategies, sets) = (game.solve(), &game.sets[us as usize]);
    let chosen = draw(sets, &strategies[us as usize], rng).unwrap_or(&sets[0]);
    let rows: Vec<_> = game.payoffs.iter().map(|row| expected(row, &strategies[1])).collect();
    let score = score_of(chance_of(expected(&rows, &strategies[0]) as i32)) as i32;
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
        generators: &[OrderGenerator],
        rng: &mut GameRng,
    ) -> SearchResult<()> {
        let (us, limits) = (self.position.turn, self.search.limits);
        let tries = (limits.expected_nodes() / 100).isqrt().clamp(2, 60) * 2;
        let first = self.sets.clone().map(|mut sets| sets.remove(0));
        self.careless_payoffs = vec![self.payoff_against_careless(&first[us as usize])?];
        self.payoffs = vec![vec![self.payoff(Side::White, &first[0], &first[1])?]];
        for side in [us, !us].into_iter().cycle().take(2 * MOST_SETS) {
            let (sets, strategy) = (&self.sets[!side as usize], &self.solve()[!side as usize]);
            let replies: Vec<_> =
                (0..4).filter_map(|_| draw(sets, strategy, rng).cloned()).collect();
            let mut best = (f32::MIN, Vec::new());
            for attempt in 0..tries {
                let set = match attempt <= tries / 3 {
                    true => generators[side as usize].draft(limits.eval_noise, rng),
                    false => generators[side as usize].vary(&best.1, rng),
                };
                let payoffs = replies.iter().map(|reply| self.payoff(side, &set, reply));
                let mut payoff = payoffs.sum::<SearchResult<f32>>()? / replies.len() as f32;
                if side == us && payoff > best.0 - WIN_VALUE as f32 / 4.0 {
                    payoff += CARELESS_SHARE * (self.payoff_against_careless(&set)? - payoff);
                }
                if payoff > best.0 {
                    best = (payoff, set);
                }
            }
            self.add(side, best.1)?;
        }
        Ok(())
    }

    fn add(&mut self, side: Side, set: Orders) -> SearchResult<()> {
        let replies = self.sets[!side as usize].clone();
        let payoffs = replies.iter().map(|reply| self.payoff(side, &set, reply));
        let payoffs = payoffs.collect::<SearchResult<Vec<_>>>()?;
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

    fn payoff_against_careless(&mut self, own: &Orders) -> SearchResult<f32> {
        let (us, [idle, hasty]) = (self.position.turn, self.careless.clone());
        Ok(0.3 * self.payoff(us, own, &idle)? + 0.7 * self.payoff(us, own, &hasty)?)
    }

    /// For `side`, when its orders meet the other's.
    fn payoff(&mut self, side: Side, own: &Orders, theirs: &Orders) -> SearchResult<f32> {
        let rules = self.search.context.rules;
        self.search.budget.spend(NODES_PER_ROUND)?;
        let mut position = Position { turn: Side::Black, ..self.position };
        for (side, orders) in [(side, own), (!side, theirs)] {
            for &order in orders {
                let Some(step) = order.endpoints() else { continue };
                let Some(piece) = position.board.mover(side, step) else { continue };
                let go = Plan::Go { to: step.to, promotion: step.promotion, spends_token: false };
                let is_support = matches!(order, Action::Support(_));
                position.plans.make(piece, if is_support { Plan::Support(step.to) } else { go });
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
                    let payoffs =
                        theirs.iter().enumerate().map(|(other, odds)| odds * payoff(own, other));
                    let mut worth: f32 = payoffs.sum();
                    if us == self.position.turn as usize {
                        worth += CARELESS_SHARE * (self.careless_payoffs[own] - worth);
                    }
                    worth
                };
                let worths: Vec<f32> = (0..ours.len()).map(worth).collect();
                let mean = expected(&worths, &ours);
                for own in 0..ours.len() {
                    regrets[us][own] = (regrets[us][own] + worths[own] - mean).max(0.0);
                    totals[us][own] += ours[own] * (step * step) as f32;
                }
            }
        }
        totals.map(|totals| normalised(&totals))
    }
}

fn draw<'a>(sets: &'a [Orders], strategy: &[f32], rng: &mut GameRng) -> Option<&'a Orders> {
    let weighted: Vec<_> = sets.iter().zip(strategy).collect();
    weighted.choose_weighted(rng, |(_, odds)| **odds).ok().map(|&(set, _)| set)
}

fn expected(payoffs: &[f32], strategy: &[f32]) -> f32 {
    payoffs.iter().zip(strategy).map(|(payoff, odds)| payoff * odds).sum()
}

fn normalised(amounts: &[f32]) -> Vec<f32> {
    let sum: f32 = amounts.iter().sum();
    let share = |amount| if sum > 0.0 { amount / sum } else { 1.0 / amounts.len() as f32 };
    amounts.iter().copied().map(share).collect()
}
