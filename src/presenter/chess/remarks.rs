//! When the computer's character speaks.

use crate::engine::{
    chess::{Role, Ruleset, Side, Turn, usual_value},
    game::{Remark, Seat},
    matches::Snapshot,
};

/// It is pleased only with the first piece that it takes, and with a queen.
pub(super) fn remark(game: &Snapshot<Ruleset>, seat: Seat) -> Option<Remark> {
    if let Some(result) = &game.status.result {
        let has_won = result.winners.contains(&seat);
        return result.winners.first().map(|_| if has_won { Remark::Win } else { Remark::Loss });
    }
    let side = *Side::ALL.get(seat)?;
    let turns = Vec::from_iter(game.log.turns.iter().filter(|turn| turn.is_over));
    let prize = |turn: &&Turn| {
        let taken = turn.captured.iter().filter(|piece| turn.side == side && piece.side != side);
        taken.map(|piece| usual_value(piece.role)).max().unwrap_or_default()
    };
    let (last, earlier) = match turns.split_last() {
        Some(turns) if !turns.1.is_empty() => turns,
        _ => return Some(Remark::Greeting),
    };
    let is_first = prize(last) > 1 && earlier.iter().all(|turn| prize(turn) <= 1);
    (is_first || prize(last) == usual_value(Role::Queen)).then_some(Remark::Capture)
}
