//! The computer player. It knows a game only by its rule functions, and a position only by its
//! own seat's view.

mod analysis;
mod bot;
mod budget;
mod chance;
mod evaluation;
mod features;
mod order_generator;
mod ordering;
mod orders;
mod pruning;
mod quiescence;
mod root;
mod search;
#[cfg(test)]
mod tests;
mod threats;
mod transpositions;
mod trial;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use std::sync::{Arc, atomic::AtomicBool};

pub use analysis::{Analysis, AnalysisRequest};
pub use budget::Limits;
use evaluation::Evaluation;
use search::SURELY_WON;
pub use search::WON;
use transpositions::TranspositionTable;

use super::{Action, Choices, Position, Ruleset, Side, View};
use crate::engine::game::{Game, GameRng, PlayerSeed, Playout, Seed};

/// All that a seat may base its choice on.
#[derive(Clone)]
pub struct Situation {
    pub view: View,
    /// The keys of the positions so far, for avoiding or seeking a repetition.
    pub history: Vec<u64>,
    /// The same luck and view make the same choice, unless time is the limit.
    pub seed: PlayerSeed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// One action, or all of a secret plan. Empty if the seat has nothing to do.
    pub actions: Vec<Action>,
    /// For the seat, in hundredths of a pawn.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

pub struct Computer {
    rules: Arc<Ruleset>,
    evaluation: Evaluation,
    table: TranspositionTable,
    has_searched: bool,
    pub limits: Limits,
}

impl Computer {
    pub fn new(rules: Arc<Ruleset>, limits: Limits) -> Self {
        Self {
            evaluation: Evaluation::new(&rules),
            table: TranspositionTable::new(limits.table_size()),
            has_searched: false,
            rules,
            limits,
        }
    }

    /// How things stand for a seat at a glance, in hundredths of a pawn.
    pub fn outlook(rules: &Ruleset, view: &View, seat: Side) -> i32 {
        let score = Evaluation::new(rules).of(rules, &view.position);
        if seat == view.position.turn { score } else { -score }
    }

    /// Thinks until its limits are reached, or `stop` is set.
    pub fn decide(&mut self, situation: &Situation, stop: &AtomicBool) -> Decision {
        let (rules, view) = (&*self.rules, &situation.view);
        // Not by the count of actions, which would tell how many orders the other side gave.
        let mut rng = situation.seed.stream(moment(&view.position));
        let mut choices = Choices::default();
        rules.list(&view.position, &mut choices);
        let layout = rules.suggestion(view, &mut rng);
        let only = |actions| Decision { actions, ..Decision::default() };

        if choices.is_chance() || choices.is_empty() {
            Decision::default()
        } else if !layout.is_empty() {
            only([layout, vec![Action::DONE]].concat())
        } else if orders::are_due(rules, &choices) {
            only(orders::choose(
                rules,
                &self.evaluation,
                &view.position,
                &self.limits,
                &mut rng,
                stop,
            ))
        } else if choices.actions.len() == 1 {
            only(choices.actions)
        } else {
            let inquiry = AnalysisRequest { actions: choices.actions, lines: 1, report: None };
            self.search(situation, inquiry, &mut rng, stop)
        }
    }

    /// As [`Self::decide`] in a game without secrets, but it searches even a forced move.
    pub fn analyse(
        &mut self,
        situation: &Situation,
        inquiry: AnalysisRequest,
        stop: &AtomicBool,
    ) -> Decision {
        let mut rng = situation.seed.stream(moment(&situation.view.position));
        self.search(situation, inquiry, &mut rng, stop)
    }

    fn search(
        &mut self,
        situation: &Situation,
        inquiry: AnalysisRequest,
        rng: &mut GameRng,
        stop: &AtomicBool,
    ) -> Decision {
        // What an earlier search left behind would make a seed depend on more than the game.
        if self.limits.time.is_none() {
            self.forget();
        }
        self.has_searched = true;
        let mind = search::SearchContext {
            rules: &self.rules,
            evaluation: &self.evaluation,
            table: &self.table,
            stop,
        };
        root::decide(mind, situation, inquiry, &self.limits, rng)
    }

    pub fn forget(&mut self) {
        if std::mem::take(&mut self.has_searched) {
            self.table.clear();
        }
    }

    /// For the same game from another start. The table stays, since it is slow to make.
    pub fn set_rules(&mut self, rules: Arc<Ruleset>) {
        (self.evaluation, self.rules) = (Evaluation::new(&rules), rules);
    }
}

/// The side that wins by force within the first turns, in a game that is all in the open.
pub fn quick_winner(rules: &Arc<Ruleset>) -> Option<Side> {
    let (position, setup) = (rules.start(), &rules.setup);
    if setup.has_chance() || setup.is_simultaneous || setup.starts_racked {
        return None;
    }
    let situation = Situation {
        view: View::new(&position, Some(position.actor())),
        history: Vec::new(),
        seed: Seed(0).for_player(),
    };
    let mut computer =
        Computer::new(rules.clone(), Limits { nodes: 30_000, depth: 4, ..Limits::NONE });
    let actions = Playout::new(&**rules).choices.actions;
    actions.first()?;
    let inquiry = AnalysisRequest { actions, lines: 1, report: None };
    match computer.analyse(&situation, inquiry, &AtomicBool::new(false)).score {
        SURELY_WON.. => Some(position.actor()),
        score if score <= -SURELY_WON => Some(!position.actor()),
        _ => None,
    }
}

/// Tells one choice of a game from the next.
fn moment(position: &Position) -> u64 {
    search::scrambled(position.board.occupied().0)
        ^ (u64::from(position.round) << 1 | position.turn as u64)
}
