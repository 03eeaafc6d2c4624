//! How many play a game, and for how long.

use std::{collections::HashMap, sync::LazyLock};

use crate::app::session::prelude::*;

/// What people take over a round of chess, and over a hand of bridge.
const MINUTES_A_ROUND: f32 = 0.5;
const MINUTES_A_HAND: f32 = 7.0;

/// Like "2 players · 20 min". A game with no length of its own has that of its base.
pub(super) fn of(game: &Variant, players: usize) -> Text {
    Text::join(" · ", [say!("menu-player-count", count = players), duration(game)])
}

pub(super) fn duration(game: &Variant) -> Text {
    minutes(game).map(|minutes| say!("minutes-short", minutes)).unwrap_or_default()
}

fn minutes(game: &Variant) -> Option<u32> {
    static LENGTHS: LazyLock<HashMap<String, f32>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lengths.ron"))
            .expect("the tests load the lengths")
    });
    let length = game.lineage.iter().find_map(|id| LENGTHS.get(id))?;
    let minutes = length * if game.is_bridge() { MINUTES_A_HAND } else { MINUTES_A_ROUND };
    Some(5 * ((minutes / 5.0).round() as u32).max(1))
}

#[test]
fn every_game_says_how_long_it_takes() {
    for game in crate::engine::variants::Catalogue::built_in().games() {
        assert!(minutes(&game).is_some_and(|minutes| (5..=120).contains(&minutes)), "{}", game.id);
    }
}
