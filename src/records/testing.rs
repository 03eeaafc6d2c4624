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
