//! A position as `trace` and `replay` print it.

use std::{collections::BTreeMap, fmt::Display};

use serde::Serialize;

use crate::engine::{
    bridge::{self, write_hands},
    chess::{self, Outcome},
    game::{Choices, Draw, Named},
    matches::Referee,
    storage::{LastPosition, Replayed},
};

#[derive(Default, Serialize)]
pub struct State {
    to_act: Option<String>,
    actions: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    odds: BTreeMap<String, f64>,
    outcome: Option<String>,
    /// Why the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// The grounds on which a draw may be claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<u32>>,
    /// The cards that are still in the hands, as PBN writes a deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<String>,
}

impl State {
    pub fn of(referee: &Referee) -> Self {
        let Some(rubber) = referee.rubber() else {
            let game = referee.game();
            return Self::of_chess(game.position(), game.choices(), game.outcome(), game.claim());
        };
        Self::of_bridge(rubber.position(), rubber.choices())
    }

    pub fn at_end_of(game: &Replayed) -> Self {
        match &game.last {
            LastPosition::Bridge(last) => Self::of_bridge(&last.position, &last.choices),
            LastPosition::Chess(last) => {
                let claim = last.draw().and_then(Draw::claimable);
                Self::of_chess(&last.position, &last.choices, game.chess_outcome(), claim)
            }
        }
    }

    fn of_chess(
        position: &chess::Position,
        choices: &chess::Choices,
        outcome: Option<Outcome>,
        claim: Option<&'static str>,
    ) -> Self {
        let state = match outcome {
            Some(Outcome { winner, reason }) => Self {
                outcome: Some(winner.map_or("draw".into(), |side| side.name().to_lowercase())),
                reason: Some(reason),
                ..Self::default()
            },
            None => Self { claim, ..Self::of_turn(position.actor(), choices) },
        };
        Self { board: Some(position.board.to_string()), ..state }
    }

    fn of_bridge(
        bridge::Position { rubber, deal }: &bridge::Position,
        choices: &bridge::Choices,
    ) -> Self {
        let state = match rubber.end {
            Some(_) => Self { outcome: Some("over".into()), reason: rubber.end, ..Self::default() },
            None => Self::of_turn(deal.actor(), choices),
        };
        Self {
            scores: Some(rubber.accounts.iter().map(|account| account.total).collect()),
            hands: Some(write_hands(deal.hands, Default::default())),
            ..state
        }
    }

    fn of_turn<A: Copy + Eq + Display>(seat: impl Named, choices: &Choices<A>) -> Self {
        Self {
            to_act: Some(if choices.is_chance() {
                "chance".into()
            } else {
                seat.name().to_lowercase()
            }),
            actions: choices.actions.iter().map(A::to_string).collect(),
            odds: choices.odds().map(|(action, odds)| (action.to_string(), odds)).collect(),
            ..Self::default()
        }
    }
}
