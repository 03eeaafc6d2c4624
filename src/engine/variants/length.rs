//! How long people take over a game.

use std::{collections::HashMap, sync::LazyLock};

use super::Variant;

const MINUTES_A_ROUND: f32 = 0.5;
const MINUTES_A_HAND: f32 = 7.0;

impl Variant {
    /// To the nearest five. A game with no length of its own has that of its base.
    pub fn minutes(&self) -> Option<u32> {
        static LENGTHS: LazyLock<HashMap<String, f32>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/lengths.ron"))
                .expect("the tests load the lengths")
        });
        let length = self.lineage.iter().find_map(|id| LENGTHS.get(id))?;
        let minutes = length * if self.is_bridge() { MINUTES_A_HAND } else { MINUTES_A_ROUND };
        Some(5 * ((minutes / 5.0).round() as u32).max(1))
    }
}

#[test]
fn every_game_says_how_long_it_takes() {
    for game in super::Catalogue::built_in().games() {
        assert!(game.minutes().is_some_and(|minutes| (5..=120).contains(&minutes)), "{}", game.id);
    }
}
