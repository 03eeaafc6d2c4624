//! A position as `trace` and `replay` print it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::prelude::*;
use crate::engine::{game::Reason, matches::Description};

#[derive(Default, Serialize)]
pub struct State {
    to_act: Option<&'static str>,
    actions: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    odds: BTreeMap<String, f64>,
    outcome: Option<&'static str>,
    /// Why the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    /// The grounds on which a draw may be claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<u32>>,
    /// The cards that are still in the hands, as PBN writes a deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<String>,
}

impl State {
    pub fn of<G: Family>(referee: &Referee<G>) -> Self {
        let Description { to_act, outcome, board, scores, hands } = referee.description();
        let state = Self { outcome, board, scores, hands, ..Self::default() };
        let Some(choices) = referee.choices() else {
            return Self { reason: referee.result().map(|result| result.reason), ..state };
        };
        Self {
            to_act: Some(if choices.is_chance() { "chance" } else { to_act }),
            actions: choices.actions.iter().map(ToString::to_string).collect(),
            odds: choices.odds().map(|(action, odds)| (action.to_string(), odds)).collect(),
            claim: referee.draw_claim(),
            ..state
        }
    }
}
