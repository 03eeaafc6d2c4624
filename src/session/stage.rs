//! What the table is waiting for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Sitting, Throwing};
use crate::{
    chess::{Action, Effect, Place},
    play::LiveGame,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Cards go to the hands, with nobody asked.
    Dealing,
    /// A player is to throw the dice.
    Throw,
    /// The dice are in the hand, or tumbling.
    Rolling,
    /// A player is to turn up a card.
    TurnUp,
    /// The last player's secrets are about to be hidden.
    HandOver,
    /// Until the next player says that they are ready.
    Curtain,
    /// The player can do nothing, and is given a moment to see why.
    Lost,
    Computer,
    Choose,
    Over,
}

impl Stage {
    pub(super) fn of(game: &LiveGame, sitting: &Sitting, throwing: &Throwing) -> Self {
        let (position, actions) = (game.position(), &game.choices().actions[..]);
        let is_dealt = |action| {
            let to_hand =
                |effect: &Effect| matches!(effect, Effect::CardMoved { to: Place::Hand(_), .. });
            game.rules().applied(position, action).effects().iter().any(to_hand)
        };
        match *actions {
            [] => Self::Over,
            _ if !throwing.is_resting() => Self::Rolling,
            [draw @ Action::Draw(_), ..] if is_dealt(draw) => Self::Dealing,
            [Action::Pass] => Self::Lost,
            _ if !sitting.is_human(position.turn) => Self::Computer,
            [Action::Roll(_), ..] => Self::Throw,
            [Action::Draw(_), ..] => Self::TurnUp,
            _ if sitting.is_curtain_down => Self::Curtain,
            _ if game.rules().setup.has_secrets && sitting.viewer != Some(position.turn) => {
                Self::HandOver
            }
            _ => Self::Choose,
        }
    }
}

/// All that a system needs in order to show the game.
#[derive(SystemParam)]
pub struct Scene<'w> {
    pub game: Res<'w, LiveGame>,
    pub sitting: Res<'w, Sitting>,
    pub throwing: Res<'w, Throwing>,
}

impl Scene<'_> {
    pub fn stage(&self) -> Stage {
        Stage::of(&self.game, &self.sitting, &self.throwing)
    }

    /// What the player may do, or nothing while that would give away a hidden hand.
    pub fn actions(&self) -> &[Action] {
        if self.stage() == Stage::Choose { &self.game.choices().actions } else { &[] }
    }

    pub fn is_changed(&self) -> bool {
        self.game.is_changed() || self.sitting.is_changed() || self.throwing.is_changed()
    }
}
