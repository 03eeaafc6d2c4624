//! A position as `trace` and `replay` print it.

use std::{collections::BTreeMap, fmt::Display};

use serde::Serialize;

use crate::{
    bridge::write_hands,
    game::{Actor, Choices, Named},
    play::{LiveGame, Referee, bridge::LiveRubber},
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
        referee.rubber().map_or_else(|| Self::of_chess(referee.game()), Self::of_bridge)
    }

    fn of_chess(game: &LiveGame) -> Self {
        Self {
            outcome: game.outcome().map(|outcome| {
                outcome.winner.map_or("draw".into(), |side| side.name().to_lowercase())
            }),
            reason: game.outcome().map(|outcome| outcome.reason),
            claim: game.claim(),
            board: Some(game.position().board.to_string()),
            ..Self::of_turn(game.to_act(), game.choices())
        }
    }

    fn of_bridge(live: &LiveRubber) -> Self {
        let (rubber, deal) = (&live.position().rubber, &live.position().deal);
        Self {
            outcome: rubber.end.map(|_| "over".into()),
            reason: rubber.end,
            scores: Some(rubber.accounts.iter().map(|account| account.total).collect()),
            hands: Some(write_hands(deal.hands, Default::default())),
            ..Self::of_turn(live.to_act(), live.choices())
        }
    }

    fn of_turn<A: Copy + Eq + Display>(
        to_act: Option<Actor<impl Named>>,
        choices: &Choices<A>,
    ) -> Self {
        Self {
            to_act: to_act.map(|actor| match actor {
                Actor::Seat(seat) => seat.name().to_lowercase(),
                Actor::Chance => "chance".into(),
            }),
            actions: choices.actions.iter().map(A::to_string).collect(),
            odds: choices.odds().map(|(action, odds)| (action.to_string(), odds)).collect(),
            ..Self::default()
        }
    }
}
