//! What has been chosen in the menu, and the game that it makes.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    chess::Side,
    computer::Player,
    game::Luck,
    session::{NewGame, Secrecy},
    variants::{Catalogue, Tweak, Variant},
};

const FIRST_SHOWN: &str = "dice-d20";

#[derive(Resource)]
pub struct Menu {
    catalogue: Catalogue,
    pub(super) games: Vec<Variant>,
    pub(super) choice: Choice,
    /// Or why it cannot be played.
    pub(super) game: Result<NewGame, String>,
    /// Why each of these cannot be mixed in.
    pub(super) clashes: HashMap<String, String>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Choice {
    pub game: String,
    pub variations: Vec<String>,
    /// Stronger pieces, quick starts and other games.
    pub mixed_in: Vec<String>,
    pub tweaks: Vec<Tweak>,
    pub players: [Player; Side::NUM],
    pub secrecy: Secrecy,
}

impl Choice {
    pub fn switched_to(&self, game: &str) -> Self {
        Self { game: game.into(), players: self.players, secrecy: self.secrecy, ..default() }
    }

    fn ids(&self) -> String {
        let own = if self.variations.is_empty() {
            std::slice::from_ref(&self.game)
        } else {
            &self.variations
        };
        [own, &self.mixed_in].concat().join("+")
    }
}

impl Menu {
    pub fn new(catalogue: Catalogue) -> Self {
        let games = catalogue.games().collect();
        let mut menu = Self {
            catalogue,
            games,
            choice: default(),
            game: Err(String::new()),
            clashes: default(),
        };
        menu.choose(Choice::default().switched_to(FIRST_SHOWN));
        menu
    }

    pub(super) fn choose(&mut self, mut choice: Choice) {
        // The variation ticked last puts out whatever it clashes with.
        while self.catalogue.variant(&choice.ids()).is_err() {
            if choice.variations.len() > 1 {
                choice.variations.remove(0);
            } else if choice.mixed_in.pop().is_none() {
                break;
            }
        }
        let ids = choice.ids();
        let clash = |game: &Variant| {
            let error = self.catalogue.variant(&format!("{ids}+{}", game.id)).err()?;
            Some((game.id.clone(), format!("{error}.")))
        };
        self.clashes = self.games.iter().filter_map(clash).collect();
        self.game = self.set_out(&choice);
        self.choice = choice;
    }

    fn set_out(&self, choice: &Choice) -> Result<NewGame, String> {
        let variant = self
            .catalogue
            .tweaked(&choice.ids(), &choice.tweaks)
            .map_err(|error| error.to_string())?;
        let rules = Arc::new(variant.ruleset(None).map_err(|error| error.to_string())?);
        Ok(NewGame {
            variant,
            rules,
            players: choice.players,
            secrecy: choice.secrecy,
            luck: Luck(0),
        })
    }

    /// The games that have a row of their own. A variation whose game is missing has one too.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Variant> {
        self.games.iter().filter(|game| !game.is_extra && !self.is_reached_by_ticks(game))
    }

    /// Whether it is a variation of a game with a row, or just several such variations together.
    fn is_reached_by_ticks(&self, game: &Variant) -> bool {
        let find = |id: &str| self.games.iter().find(|game| game.id == id.trim());
        let is_tick = |game: &Variant| {
            game.variation_of
                .as_deref()
                .and_then(find)
                .is_some_and(|base| base.variation_of.is_none())
        };
        let bases = game.variation_of.as_deref().unwrap_or_default();
        is_tick(game)
            || (!game.has_own_rules && bases.split('+').all(|id| find(id).is_some_and(is_tick)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::Dial, variants::Setting};

    #[test]
    fn every_game_can_be_reached_by_a_row_or_by_ticks() {
        let menu = Menu::new(Catalogue::built_in());
        let has_row = |id: &str| menu.listed().any(|game| game.id == id);
        let is_tick =
            |game: &Variant| game.is_extra || game.variation_of.as_deref().is_some_and(has_row);
        let others = menu.games.iter().filter(|game| !has_row(&game.id) && !is_tick(game));
        assert_eq!(others.map(|game| &game.id).collect::<Vec<_>>(), ["cards-twice-run-out"]);
    }

    #[test]
    fn every_value_of_every_option_makes_a_game_that_has_it() {
        let mut menu = Menu::new(Catalogue::built_in());
        for game in menu.games.clone() {
            for (rule, knob) in game.knobs(&game.ruleset(None).unwrap()) {
                let values = match &knob.dial {
                    Dial::Flag(_) => vec!["true".into(), "false".into()],
                    Dial::Count { least, most, .. } => vec![least.to_string(), most.to_string()],
                    Dial::Choice { all, .. } => {
                        all.iter().map(|(value, _)| value.clone()).collect()
                    }
                };
                for value in values {
                    let tweaks = vec![Tweak {
                        rule,
                        setting: Setting { option: knob.option.into(), value: value.clone() },
                    }];
                    menu.choice = Choice { tweaks, ..menu.choice.switched_to(&game.id) };
                    let NewGame { variant, rules, .. } = menu.set_out(&menu.choice).unwrap();
                    let mut knobs = variant.knobs(&rules).into_iter();
                    let (_, turned) = knobs
                        .find(|(its, other)| (*its, other.option) == (rule, knob.option))
                        .unwrap();
                    assert_eq!(turned.dial.value(), value, "{}", game.id);
                }
            }
        }
    }
}
