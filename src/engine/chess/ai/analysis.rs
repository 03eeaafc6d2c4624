//! What a search tells of itself while it runs, for those who analyse with it.

use super::{
    search::SearchContext,
    transpositions::{ActionCode, Bound},
};
use crate::engine::{
    chess::{Action, Choices, Position, Standing},
    game::Game,
};

/// What is asked of a search.
pub struct AnalysisRequest<'a> {
    /// Those that it may choose from. There is at least one.
    pub actions: Vec<Action>,
    /// For how many of the best it finds a score.
    pub lines: usize,
    /// Called after each depth, and once more at the end.
    pub report: Option<&'a (dyn Fn(Analysis) + Sync)>,
}

pub struct Analysis {
    pub depth: u8,
    pub nodes: u64,
    /// The best first, each with its score.
    pub lines: Vec<(i32, Vec<Action>)>,
}

/// `first`, and the best play after it, for as long as the table remembers that.
pub(super) fn principal_variation(
    mind: SearchContext,
    root: &Position,
    first: Action,
) -> Vec<Action> {
    let SearchContext { rules, table, .. } = mind;
    let (mut line, mut position) = (vec![first], rules.after(root, first));
    let (mut seen, mut choices) = (vec![rules.fingerprint(root)], Choices::default());
    loop {
        let key = rules.fingerprint(&position);
        rules.list(&position, &mut choices);
        let is_over = rules.judge(&Standing { position: &position, choices: &choices }).is_some();
        let entry = table.get(key).filter(|entry| entry.bound != Bound::AtMost);
        match entry.and_then(|entry| {
            choices.actions.iter().find(|&&action| ActionCode::of(action) == entry.best)
        }) {
            Some(&action) if !is_over && !seen.contains(&key) => {
                seen.push(key);
                line.push(action);
                position = rules.after(&position, action);
            }
            _ => return line,
        }
    }
}
