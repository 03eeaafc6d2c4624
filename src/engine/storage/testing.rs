//! Games to try the readers and writers on.

use super::{Record, StorageError};
use crate::engine::{
    game::{Game, Playout, Purpose, Seed},
    variants::{Catalogue, Rules, for_family},
};

pub fn random_actions(rules: &Rules, count: usize) -> Vec<String> {
    fn play<G: Game>(rules: &G, count: usize) -> Vec<String> {
        let (mut game, mut rng) = (Playout::new(rules), Seed(7).stream(Purpose::Player, 0));
        let step = || game.choices.sample(&mut rng).inspect(|&action| game.play(action));
        std::iter::from_fn(step).take(count).map(|action| action.to_string()).collect()
    }
    for_family!(Rules, rules, rules => play(&**rules, count))
}

pub fn random_game(id: &str) -> Record {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
    let count = if record.variant.is_bridge() { 330 } else { 150 };
    Record { actions: random_actions(&record.rules, count), ..record }
}

#[cfg(test)]
pub fn read(format: super::Format, text: &str) -> Result<Vec<Record>, StorageError> {
    format.read(text.as_bytes(), &Catalogue::built_in()).map(|game| Ok(game?.record)).collect()
}

#[cfg(test)]
pub fn written(format: super::Format, record: &Record) -> String {
    format.write(&record.clone().replayed().unwrap(), true).unwrap()
}

/// The actions of each game, or its fault.
#[cfg(test)]
pub fn actions(format: super::Format, text: &str) -> String {
    let catalogue = Catalogue::built_in();
    let games = format.read(text.as_bytes(), &catalogue);
    let each = games.map(|game| {
        game.map_or_else(|fault| fault.to_string(), |game| game.record.actions.join(" "))
    });
    each.collect::<Vec<_>>().join(" | ")
}

/// The first game of a text, after it has been a saved game, in the format `to`.
#[cfg(test)]
pub fn by_way_of_a_saved_game(from: super::Format, text: &str, to: super::Format) -> String {
    let saved = written(super::Format::Saved, &read(from, text).unwrap()[0]);
    written(to, &read(super::Format::Saved, &saved).unwrap()[0])
}
