//! What a result is worth to one player, who may not want what their partner wants.

use crate::engine::bridge::{Account, Rubber};

/// The value of winning the rubber, in points.
const WINNING: f32 = 1500.0;
const FIRST_GAME: f32 = 350.0;

/// A player's lead over the others, including the future value of games and part scores.
pub fn utility(rubber: &Rubber, player: usize) -> f32 {
    let leaders = rubber.leaders();
    let prospects = |player: usize, account: &Account| match rubber.end {
        Some(_) if leaders.contains(&player) => WINNING,
        Some(_) => 0.0,
        None => FIRST_GAME * f32::from(account.games) + account.part_score as f32,
    };
    let worth =
        |(player, account): (_, &Account)| account.total as f32 + prospects(player, account);
    let all: Vec<_> = rubber.accounts.iter().enumerate().map(worth).collect();
    let mean = all.iter().sum::<f32>() / all.len() as f32;
    // Doubled, so that a point won for one of two sides counts as one.
    2.0 * (all[player] - mean)
}

pub fn is_lost(rubber: &Rubber, player: usize) -> bool {
    rubber.end.is_some() && !rubber.leaders().contains(&player)
}
