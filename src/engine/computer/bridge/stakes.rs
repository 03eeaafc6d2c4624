//! What a result is worth to one player, who may not want what their partner wants.

use crate::engine::bridge::{Account, BoardResult, Direction, Position, Rubber, Ruleset, Scoring};

/// The value of winning the rubber, in points.
const WINNING: f32 = 1500.0;
const FIRST_GAME: f32 = 350.0;

/// For a seat, in points, should the declarer end with so many tricks.
pub fn utility(rules: &Ruleset, position: &Position, tricks: usize, seat: Direction) -> f32 {
    if rules.setup.scoring.has_line() {
        let game = if rules.setup.scoring == Scoring::Rubber { FIRST_GAME } else { 0.0 };
        return lead(&rules.supposing(position, tricks), position.rubber.seating[seat], game);
    }
    let result = BoardResult(position.deal.contract().map(|contract| (contract, tricks as u8)));
    let score = result.duplicate_score(&position.rubber) as f32;
    if seat.is_with(Direction::North) { score } else { -score }
}

/// A player's lead over the others, including the future value of games and part scores.
fn lead(rubber: &Rubber, player: usize, game: f32) -> f32 {
    let leaders = rubber.leaders();
    let prospects = |player: usize, account: &Account| match rubber.end {
        Some(_) if leaders.contains(&player) => WINNING,
        Some(_) => 0.0,
        None => game * f32::from(account.games) + account.part_score as f32,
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
