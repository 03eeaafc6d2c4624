use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Sitting, bridge::Party};
use crate::engine::matches::{LiveGame, bridge::LiveRubber};

/// How the game on the table stands, whichever its family.
#[derive(SystemParam)]
pub struct Standstill<'w> {
    sitting: Option<Res<'w, Sitting>>,
    party: Option<Res<'w, Party>>,
    game: Option<Res<'w, LiveGame>>,
    rubber: Option<Res<'w, LiveRubber>>,
}

impl Standstill<'_> {
    pub fn is_held(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.is_held)
            || self.party.as_ref().is_some_and(|party| party.is_held)
    }

    /// The players who have won, and nobody after a draw. Nothing, while the game goes on.
    pub fn winners(&self) -> Option<Vec<usize>> {
        let of_chess = self
            .game
            .as_ref()
            .and_then(|game| game.outcome())
            .map(|outcome| Vec::from_iter(outcome.winner.map(|side| side as usize)));
        let score = self
            .rubber
            .as_ref()
            .map(|rubber| &rubber.position().rubber)
            .filter(|score| score.end.is_some());
        of_chess.or(score.map(|score| {
            Some(score.leaders())
                .filter(|leaders| leaders.len() < score.accounts.len())
                .unwrap_or_default()
        }))
    }

    /// The player whose turn it is.
    pub fn actor(&self) -> Option<usize> {
        let of_bridge = self.rubber.as_ref().zip(self.party.as_ref());
        let of_bridge =
            of_bridge.map(|(rubber, party)| party.actor(&rubber.rules().setup, rubber.position()));
        self.game.as_ref().map(|game| game.position().actor() as usize).or(of_bridge)
    }
}
