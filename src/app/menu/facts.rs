//! How many play a game, and for how long.

use crate::{engine::variants::Variant, language::Text};

/// Like "2 players · 20 min".
pub(super) fn of(game: &Variant, players: usize) -> Text {
    Text::join(" · ", [say!("menu-player-count", count = players), duration(game)])
}

pub(super) fn duration(game: &Variant) -> Text {
    game.minutes().map(|minutes| say!("minutes-short", minutes)).unwrap_or_default()
}
