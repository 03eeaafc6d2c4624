//! Game phase, mop-up evaluation, and scaling of drawish endings.

use crate::engine::chess::{Position, Role, Ruleset, Side, distance};

/// What each kind of piece adds to the game phase, out of [`MAX_PHASE`].
pub const PHASE_WEIGHTS: [i32; Role::NUM] = [0, 1, 1, 2, 4, 0];
pub const MAX_PHASE: i32 = 24;
/// The [`scale_factor`] that leaves a score unchanged.
pub const FULL_SCALE: i32 = 256;

/// A side that is far ahead should drive the other king to the edge, and close in on it.
pub fn mop_up(position: &Position, score: i32) -> i32 {
    let (board, leader) = (&position.board, if score > 0 { Side::White } else { Side::Black });
    let is_bare = || (board.side(!leader) - board.role(Role::Pawn)).len() <= 2;
    let losing_king = board.squares_of(!leader, Role::King).next_square();
    let Some(losing_king) = losing_king.filter(|_| score.abs() > 350 && is_bare()) else {
        return 0;
    };
    let off_centre =
        (2 * losing_king.file() as i32 - 7).abs() + (2 * losing_king.rank() as i32 - 7).abs();
    let king = board.squares_of(leader, Role::King).next_square();
    score.signum() * (6 * off_centre + 12 * king.map_or(0, |king| 7 - distance(king, losing_king)))
}

/// How much of White's `score` counts. Without pawns a small lead seldom gives mate, and a lead that
/// makes no progress fades.
pub fn scale_factor(
    rules: &Ruleset,
    position: &Position,
    phase_material: [i32; Side::NUM],
    score: i32,
) -> i32 {
    let leader = if score > 0 { Side::White } else { Side::Black };
    let is_drawish = rules.setup.has_check
        && position.board.squares_of(leader, Role::Pawn).is_empty()
        && position.racked.is_empty()
        // A rule with features of its own may have other ways to win.
        && rules.hooks.count.is_empty()
        && phase_material[leader as usize] - phase_material[!leader as usize] <= 1;
    let scale = match phase_material[leader as usize] {
        _ if !is_drawish => FULL_SCALE,
        0 | 1 => FULL_SCALE / 16,
        2..=4 => FULL_SCALE / 5,
        _ => FULL_SCALE * 2 / 3,
    };
    scale * (240 - i32::from(position.quiet_turns.min(160))) / 240
}
