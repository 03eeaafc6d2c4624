//! Progress reports from a running search, for UCI and the game review.

use super::{
    search::SearchContext,
    transpositions::{ActionCode, Bound},
};
use crate::engine::{
    chess::{Action, Choices, Position, Standing},
    game::Game,
};

/// Which root actions to search, and how to report on them.
pub struct AnalysisRequest<'a> {
    /// The root actions. There is at least one.
    pub actions: Vec<Action>,
    /// How many of the best actions get an exact score (MultiPV).
    pub lines: usize,
    /// Called after each depth, and once more at the end.
    pub report: Option<&'a (dyn Fn(Analysis) + Sync)>,
}

impl AnalysisRequest<'_> {
    /// For the best action alone, with no reports.
    pub fn best_of(actions: Vec<Action>) -> Self {
        Self { actions, lines: 1, report: None }
    }
}

pub struct Analysis {
    pub depth: u8,
    pub nodes: u64,
    /// The best first, each with its score.
    pub lines: Vec<(i32, Vec<Action>)>,
}

/// `first`, followed by the best moves stored in the transposition table.
pub fn principal_variation(context: SearchContext, root: &Position, first: Action) -> Vec<Action> {
    let SearchContext { rules, table, .. } = context;
    let (mut line, mut position) = (vec![first], rules.after(root, first));
    let (mut seen, mut choices) = (vec![rules.position_hash(root)], Choices::default());
    loop {
        let key = rules.position_hash(&position);
        rules.list(&position, &mut choices);
        let is_over = rules.judge(&Standing { position: &position, choices: &choices }).is_some();
        let best = table.get(key).filter(|entry| entry.bound != Bound::Upper).map(|it| it.best);
        match choices.actions.iter().find(|&&action| Some(ActionCode::of(action)) == best) {
            Some(&action) if !is_over && !seen.contains(&key) => {
                seen.push(key);
                line.push(action);
                position = rules.after(&position, action);
            }
            _ => return line,
        }
    }
}
