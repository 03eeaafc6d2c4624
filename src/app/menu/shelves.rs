//! Games that are grouped by what one wants of them, and those that the player has kept or played.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::Menu;
use crate::app::session::{MenuMemory, Recipe, prelude::*};

const MOST_RECENT: usize = 8;
const SHORT_MINUTES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Shelf {
    Start,
    Short,
    Children,
    Crowd,
    Favourites,
    Recent,
}

/// What a row of the list chooses, and the game that that makes.
pub type Entry = (Recipe, Variant);

impl Shelf {
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Short, Self::Children, Self::Crowd, Self::Favourites, Self::Recent];

    /// Its name, and the line that introduces it.
    pub fn wording(self) -> [Message; 2] {
        match self {
            Self::Start => [say!("shelf-start"), say!("shelf-start-note")],
            Self::Short => [say!("shelf-short"), say!("shelf-short-note")],
            Self::Children => [say!("shelf-children"), say!("shelf-children-note")],
            Self::Crowd => [say!("shelf-crowd"), say!("shelf-crowd-note")],
            Self::Favourites => [say!("shelf-favourites"), say!("shelf-favourites-note")],
            Self::Recent => [say!("shelf-recent"), say!("shelf-recent-note")],
        }
    }

    /// By which the search finds its games.
    pub fn keywords(self) -> Message {
        match self {
            Self::Start => say!("shelf-start-keywords"),
            Self::Short => say!("shelf-short-keywords"),
            Self::Children => say!("shelf-children-keywords"),
            Self::Crowd => say!("shelf-crowd-keywords"),
            Self::Favourites | Self::Recent => Message::EMPTY,
        }
    }

    /// Without any that can no longer be played.
    pub(super) fn entries(self, menu: &Menu, memory: &MenuMemory) -> Vec<Entry> {
        static PICKED: LazyLock<HashMap<Shelf, Vec<String>>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/shelves.ron")).expect("the tests load it")
        });
        let is_short = |game: &&Variant| game.minutes().is_some_and(|it| it <= SHORT_MINUTES);
        let recipes = match self {
            Self::Favourites => memory.favourites.clone(),
            Self::Recent => memory.recent.clone(),
            Self::Short => {
                menu.listed().filter(is_short).filter_map(|it| menu.recipe_of(&it.id)).collect()
            }
            _ => PICKED[&self].iter().filter_map(|id| menu.recipe_of(id)).collect(),
        };
        recipes.into_iter().filter_map(|it| Some((it.clone(), menu.variant_of(&it)?))).collect()
    }
}

impl MenuMemory {
    pub(super) fn toggle_favourite(&mut self, recipe: Recipe) {
        match self.favourites.iter().position(|own| *own == recipe) {
            Some(index) => _ = self.favourites.remove(index),
            None => self.favourites.push(recipe),
        }
    }

    pub(super) fn note_choice(&mut self, recipe: Recipe) {
        if !recipe.mixed_in.is_empty() {
            self.last_mix = Some(recipe.clone());
        }
        self.last_choice = Some(recipe);
    }
}

/// However it was begun. A lesson or a file that is only read does not count.
pub(super) fn note_game(
    current: Res<CurrentGame>,
    menu: Res<Menu>,
    mut settings: ResMut<Settings>,
) {
    let id = &current.record.variant.id;
    let recipe = match menu.game.as_ref().is_ok_and(|game| game.variant.id == *id) {
        true => Some(menu.choice.recipe()),
        false => menu.recipe_of(id),
    };
    if let Some(recipe) = recipe.filter(|_| current.slot.is_some()) {
        let recent = &mut settings.menu.recent;
        recent.retain(|other| other.ids() != recipe.ids());
        recent.insert(0, recipe);
        recent.truncate(MOST_RECENT);
    }
}

#[test]
fn each_of_our_shelves_has_its_games_and_a_favourite_that_has_gone_is_left_out() {
    let menu = Menu::new(crate::engine::variants::Catalogue::built_in());
    let gone = Recipe { game: "gone".into(), ..default() };
    let favourites = vec![gone, menu.recipe_of("cards-twice+cannibal").unwrap()];
    let memory = MenuMemory { favourites, ..default() };
    let ids =
        |shelf: Shelf| Vec::from_iter(shelf.entries(&menu, &memory).into_iter().map(|it| it.1.id));
    assert_eq!([Shelf::Start, Shelf::Children, Shelf::Crowd].map(|it| ids(it).len()), [6; 3]);
    assert!(
        ids(Shelf::Short).contains(&"blitz".into()) && !ids(Shelf::Short).contains(&"chess".into())
    );
    assert_eq!(ids(Shelf::Favourites), ["cards-twice+cannibal"]);
}
