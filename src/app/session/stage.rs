//! What the table is waiting for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Notice, Options, Sitting, Throwing, options::afterthought};
use crate::engine::{
    chess::{Action, Choices, Sign, View},
    matches::LiveGame,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Paused, or looking back.
    Held,
    Shuffling,
    /// Cards go to the hands, with nobody asked.
    Dealing,
    /// A player is to throw the dice.
    Throw,
    /// The dice are in the hand, or tumbling.
    Rolling,
    /// A player is to turn up a card.
    TurnUp,
    /// Both players look at what has been revealed.
    Review,
    /// The player's tokens answer for them.
    Answering,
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
        let position = game.position();
        match game.choices().actions[..] {
            _ if sitting.is_held => Self::Held,
            [] => Self::Over,
            _ if sitting.shuffle.is_some() => Self::Shuffling,
            _ if !throwing.is_resting() => Self::Rolling,
            _ if position.cards.owed != [0, 0] => Self::Dealing,
            _ if !game.revealed().is_empty() && !sitting.has_reviewed => Self::Review,
            [Action::Pass] => Self::Lost,
            _ if !sitting.is_human(position.actor()) => Self::Computer,
            _ if afterthought(game, sitting).is_some() => Self::Answering,
            // An opponent who is asked something answers aloud, and sees nothing new.
            _ if position.asks_opponent => Self::Choose,
            _ if sitting.is_curtain_down => Self::Curtain,
            _ if sitting.viewer != Some(position.turn) && game.rules().has_secrets(position) => {
                Self::HandOver
            }
            [Action::Roll(_) | Action::Pips(_), ..] => Self::Throw,
            [Action::DrawCard(_), ..] => Self::TurnUp,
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

    /// The game as whoever is at the screen may know it.
    pub fn view(&self) -> View {
        self.game.view(self.sitting.viewer)
    }

    /// What the player may do, or nothing while that would give away a hidden hand.
    pub fn options(&self) -> Options<'_> {
        match self.stage() {
            Stage::Choose => Options::new(&self.game, &self.sitting),
            _ => Options::none(&self.game),
        }
    }

    /// What the rules want drawn on the board.
    pub fn signs(&self) -> Vec<Sign> {
        let (game, stage, none) = (&self.game, self.stage(), Choices::default());
        let is_private = stage != Stage::Choose && game.rules().has_secrets(game.position());
        let mut signs =
            game.rules().signs(&self.view(), if is_private { &none } else { game.choices() });
        if matches!(stage, Stage::Review | Stage::Over | Stage::Held) {
            signs.extend(game.revealed());
        }
        if let Some(Notice::Hint(_, actions)) = &self.sitting.notice {
            signs.extend(actions.iter().filter_map(|action| action.course()).map(Sign::Opening));
        }
        signs
    }

    pub fn is_changed(&self) -> bool {
        self.game.is_changed() || self.sitting.is_changed() || self.throwing.is_changed()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        app::session::NewGame,
        engine::{computer::Player, game::Seed, matches, variants::Catalogue},
    };

    #[test]
    fn a_person_whom_the_computer_asks_is_not_handed_its_cards() {
        let file = r#"(version: 1, variants: [(id: "a", base: "cards-exchange", rules: [Exchange(when: Agreed)])])"#;
        let variant = Catalogue::built_in().with(file).unwrap().variant("a").unwrap();
        let (mut world, rules) = (World::new(), Arc::new(variant.ruleset(None).unwrap()));
        let players = [Player::Level1, Player::Human];
        NewGame { rules, players, secrecy: default(), seed: Seed(0) }.apply(&mut world);
        world.resource_mut::<Sitting>().shuffle = None;
        while world.resource::<LiveGame>().choices().is_chance() {
            let card = world.resource::<LiveGame>().next_card().unwrap();
            matches::act(&mut world, card).unwrap();
        }
        matches::act(&mut world, "ask".parse().unwrap()).unwrap();
        assert_eq!(Stage::of(world.resource(), world.resource(), world.resource()), Stage::Choose);
    }
}
