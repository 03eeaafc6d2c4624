//! What no sum of weights can say: how far the game has come, and whether a lead can be made to tell.

use crate::engine::chess::{Position, Role, Ruleset, Side, movement::distance};

/// How much of the opening each kind stands for, out of [`OPENING`].
pub const PRESENCE: [i32; Role::NUM] = [0, 1, 1, 2, 4, 0];
pub const OPENING: i32 = 24;
/// The whole of a lead, for [`conversion`].
pub const WHOLE: i32 = 256;

/// A side that is far ahead should drive the other king to the edge, and close in on it.
pub fn chase(position: &Position, score: i32) -> i32 {
    let (board, hunter) = (&position.board, if score > 0 { Side::White } else { Side::Black });
    let is_bare = || (board.side(!hunter) - board.role(Role::Pawn)).len() <= 2;
    let prey = board.squares_of(!hunter, Role::King).next_square();
    let Some(prey) = prey.filter(|_| score.abs() > 350 && is_bare()) else { return 0 };
    let off_centre = (2 * prey.file() as i32 - 7).abs() + (2 * prey.rank() as i32 - 7).abs();
    let king = board.squares_of(hunter, Role::King).next_square();
    score.signum() * (6 * off_centre + 12 * king.map_or(0, |king| 7 - distance(king, prey)))
}

/// How much of White's `score` counts. Without pawns a small lead seldom gives mate, and a lead that
/// makes no progress fades.
pub fn conversion(
    rules: &Ruleset,
    position: &Position,
    presence: [i32; Side::NUM],
    score: i32,
) -> i32 {
    let leader = if score > 0 { Side::White } else { Side::Black };
    let is_barren = rules.setup.has_check
        && position.board.squares_of(leader, Role::Pawn).is_empty()
        && position.racked.is_empty()
        // A rule with features of its own may have other ways to win.
        && rules.hooks.count.is_empty()
        && presence[leader as usize] - presence[!leader as usize] <= 1;
    let whole = match presence[leader as usize] {
        _ if !is_barren => WHOLE,
        0 | 1 => WHOLE / 16,
        2..=4 => WHOLE / 5,
        _ => WHOLE * 2 / 3,
    };
    whole * (240 - i32::from(position.quiet_turns.min(160))) / 240
}
