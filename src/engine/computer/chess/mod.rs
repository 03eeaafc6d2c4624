//! The computer player. It knows a game only by its rule functions, and a position only by its
//! own seat's view.

mod analysis;
mod beliefs;
mod bot;
mod budget;
mod candidates;
mod evaluation;
mod expectimax;
mod history;
mod layouts;
pub mod learning;
#[cfg(feature = "tuning")]
pub mod measuring;
mod move_generation;
mod observer;
mod onlooker;
mod order_generator;
mod ordering;
mod orders;
mod pruning;
mod quiescence;
mod review;
mod root;
mod search;
mod shortlist;
mod skill;
mod style;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tuning"))]
#[cfg_attr(not(feature = "tuning"), expect(dead_code))]
pub mod training;
mod transpositions;
mod trial;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

pub use analysis::{Analysis, AnalysisRequest};
use beliefs::Beliefs;
use budget::Budget;
pub use budget::Limits;
pub use candidates::Candidate;
use evaluation::{Evaluation, winning_chance};
use history::History;
use learning::Experience;
pub use onlooker::{odds_of_capturing_king, turning_point, white_winning_chance};
use rand::Rng;
pub use review::{Mistake, Review};
pub use search::WIN_SCORE;
use search::{MIN_WIN_SCORE, Search, SearchContext};
use transpositions::TranspositionTable;

use crate::engine::{
    chess::{Action, Choices, Position, Ruleset, Side, Tells, View},
    game::{Game, GameRng, PlayerSeed, Playout, Seed},
    matches::Snapshot,
};

/// All that a seat may base its choice on.
#[derive(Clone)]
pub struct Situation {
    pub view: View,
    /// The keys of the positions so far, for avoiding or seeking a repetition.
    pub history: Vec<u64>,
    pub tells: Tells,
    /// The same seed and view give the same choice, unless the search is limited by time.
    pub seed: PlayerSeed,
}

impl Situation {
    pub fn of(snapshot: &Snapshot<Ruleset>, seed: PlayerSeed) -> Self {
        let (history, tells) = (snapshot.keys.clone(), snapshot.log.tells);
        Self { view: snapshot.view, history, tells, seed }
    }

    /// For the seat to act, with no history.
    pub fn at(position: &Position, seed: PlayerSeed) -> Self {
        let view = View::new(position, Some(position.actor()));
        Self { view, history: Vec::new(), tells: Tells::default(), seed }
    }

    fn beliefs(&self, rules: &Ruleset) -> Beliefs {
        Beliefs::new(rules, &self.view, &self.tells)
    }

    /// A different random stream for each decision in a game. It must not depend on the number of
    /// actions played, which would leak how many secret orders the other side gave.
    fn rng(&self) -> GameRng {
        let Position { board, round, turn, .. } = &self.view.position;
        let moment = u64::from(*round) << 1 | *turn as u64;
        self.seed.stream(search::mix_bits(board.occupied().0) ^ moment)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// One action, or all of a secret plan. Empty if the seat has nothing to do.
    pub actions: Vec<Action>,
    /// For the seat, in centipawns. See [`Self::winning_chance`].
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

impl Decision {
    pub fn winning_chance(&self) -> f32 {
        winning_chance(self.score as f32)
    }
}

pub struct Computer {
    rules: Arc<Ruleset>,
    evaluation: Arc<Evaluation>,
    table: TranspositionTable,
    /// One for each thread. Like the table, they outlast a search that is limited by time.
    histories: Vec<History>,
    has_searched: bool,
    observer: Option<Arc<observer::Observer>>,
    pub limits: Limits,
}

impl Computer {
    pub fn new(rules: Arc<Ruleset>, limits: Limits, experience: &Experience) -> Self {
        let evaluation = Self::evaluation(&rules, limits, experience);
        Self::with_evaluation(rules, limits, evaluation)
    }

    fn with_evaluation(rules: Arc<Ruleset>, limits: Limits, evaluation: Arc<Evaluation>) -> Self {
        let table = TranspositionTable::new(limits.table_size());
        Self {
            rules,
            evaluation,
            table,
            histories: Vec::new(),
            has_searched: false,
            observer: None,
            limits,
        }
    }

    fn evaluation(rules: &Ruleset, limits: Limits, experience: &Experience) -> Arc<Evaluation> {
        let none = Experience::NONE;
        let experience = if limits.uses_knowledge { experience } else { &none };
        Arc::new(match limits.uses_network {
            true => Evaluation::new(rules, experience),
            false => Evaluation::without_network(rules, experience),
        })
    }

    /// The seat's expected score from 0 to 1, by static evaluation.
    pub fn outlook(&self, situation: &Situation) -> f32 {
        let (rules, view) = (&*self.rules, &situation.view);
        let beliefs = rules.setup.has_uncertain_captures().then(|| situation.beliefs(rules));
        let for_white = self
            .evaluation
            .evaluate(rules, &view.position, beliefs.as_ref(), &mut Default::default())
            .white_winning_chance();
        if view.seat == Some(Side::Black) { 1.0 - for_white } else { for_white }
    }

    /// Thinks until its limits are reached, or `stop` is set.
    pub fn decide(&mut self, situation: &Situation, stop: &AtomicBool) -> Decision {
        let (rules, position) = (self.rules.clone(), &situation.view.position);
        let (mut rng, mut choices) = (situation.rng(), Choices::default());
        rules.list(position, &mut choices);
        if choices.is_chance() || choices.is_empty() {
            return Decision::default();
        }
        let sets_out = !rules.suggestion(&situation.view, &mut rng).is_empty();
        if !sets_out && !orders::are_due(&rules, &choices) {
            return match choices.actions.len() {
                1 => Decision { actions: choices.actions, ..Decision::default() },
                _ => self.analyse(situation, AnalysisRequest::best_of(choices.actions), stop),
            };
        }
        let moves = if sets_out { layouts::BUDGET_IN_MOVES } else { 1 };
        let limits = Limits { nodes: self.limits.nodes.saturating_mul(moves), ..self.limits };
        let (beliefs, (context, histories)) = (situation.beliefs(&rules), self.prepare());
        let budget = Budget::new(&limits, Instant::now(), [stop; 2]);
        let mut search = Search::new(context, limits, budget, &mut histories[0], rng.next_u64());
        match sets_out {
            true => layouts::choose(&mut search, position, &beliefs, &mut rng),
            false => orders::choose(&mut search, position, &beliefs, &mut rng),
        }
    }

    fn prepare(&mut self) -> (SearchContext<'_>, &mut [History]) {
        // Table entries from an earlier search would make seeded results irreproducible.
        if self.limits.time.is_none() {
            self.forget();
        }
        self.has_searched = true;
        let nodes = self.limits.expected_nodes();
        self.histories.resize_with(self.limits.threads.max(1), || History::new(nodes));
        let Self { rules, evaluation, table, histories, .. } = self;
        (SearchContext { rules, evaluation, table }, histories)
    }

    pub fn forget(&mut self) {
        if std::mem::take(&mut self.has_searched) {
            self.table.clear();
            self.histories.clear();
        }
    }

    /// Keeps the transposition table, which is slow to allocate.
    pub fn set_rules(&mut self, rules: Arc<Ruleset>, experience: &Experience) {
        (self.evaluation, self.rules) = (Self::evaluation(&rules, self.limits, experience), rules);
    }
}

/// The side with a forced win in the first few turns, in a game of perfect information.
pub fn quick_winner(rules: &Arc<Ruleset>) -> Option<Side> {
    let (position, setup) = (rules.start(), &rules.setup);
    if setup.has_uncertain_captures() || setup.starts_racked {
        return None;
    }
    let situation = Situation::at(&position, Seed(0).for_player());
    let limits = Limits { nodes: 30_000, depth: 4, ..Limits::NONE };
    let mut computer = Computer::new(rules.clone(), limits, &Experience::NONE);
    let actions = Playout::new(&**rules).choices.actions;
    actions.first().filter(|action| !action.is_chance())?;
    match computer
        .analyse(&situation, AnalysisRequest::best_of(actions), &AtomicBool::new(false))
        .score
    {
        MIN_WIN_SCORE.. => Some(position.actor()),
        score if score <= -MIN_WIN_SCORE => Some(!position.actor()),
        _ => None,
    }
}
