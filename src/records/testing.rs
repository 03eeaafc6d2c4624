//! Games to try the readers and writers on.

use super::Record;
use crate::{
    game::{Game, Luck, Playout, Purpose},
    variants::{Catalogue, Rules},
};

pub fn random_actions(rules: &Rules, count: usize) -> Vec<String> {
    fn play<G: Game>(rules: &G, count: usize) -> Vec<String> {
        let (mut game, mut rng) = (Playout::new(rules), Luck(7).stream(Purpose::Player, 0));
        let step = || game.choices.sample(&mut rng).inspect(|&action| game.play(action));
        std::iter::from_fn(step).take(count).map(|action| action.to_string()).collect()
    }
    match rules {
        Rules::Chess(rules) => play(&**rules, count),
        Rules::Bridge(rules) => play(&**rules, count),
    }
}

pub fn random_game(id: &str) -> Record {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
    let count = if record.variant.is_bridge() { 330 } else { 150 };
    Record { actions: random_actions(&record.rules, count), ..record }
}

#[cfg(test)]
pub use helpers::*;

#[cfg(test)]
mod helpers {
    use super::{Catalogue, Record};
    use crate::records::Format;

    pub fn read(format: Format, text: &str) -> Result<Vec<Record>, String> {
        format.read(text.as_bytes(), &Catalogue::built_in()).map(|game| Ok(game?.record)).collect()
    }

    pub fn written(format: Format, record: &Record) -> String {
        format.write(&record.clone().replayed().unwrap(), true).unwrap()
    }

    /// The actions of each game, or its fault.
    pub fn actions(format: Format, text: &str) -> String {
        let catalogue = Catalogue::built_in();
        let games = format.read(text.as_bytes(), &catalogue);
        let each =
            games.map(|game| game.map_or_else(|fault| fault, |game| game.record.actions.join(" ")));
        each.collect::<Vec<_>>().join(" | ")
    }

    /// The first game of a text, after it has been a saved game, in the format `to`.
    pub fn by_way_of_a_saved_game(from: Format, text: &str, to: Format) -> String {
        let saved = written(Format::Saved, &read(from, text).unwrap()[0]);
        written(to, &read(Format::Saved, &saved).unwrap()[0])
    }
}
