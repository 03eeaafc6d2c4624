//! Names the idea of a line of chess, from what happens on the board.

use super::{Idea, judge::Moment};
use crate::engine::{
    chess::{Action, Change, Effect, Piece, Position, Role, Ruleset, usual_value},
    game::Replay,
};

/// So many actions of a line are trusted, unless it ends the game.
const HORIZON: usize = 6;

pub fn takes_king(now: &Moment, action: Action) -> bool {
    let Replay { rules, position, .. } = &now.game;
    let is_theirs =
        |(piece, _): (Piece, _)| piece.side != position.turn && rules.setup.is_royal(piece);
    !rules.setup.has_check && rules.applied(position, action).fallen().any(is_theirs)
}

/// Whether it only takes a piece that cannot be avenged.
pub fn is_free_capture(now: &Moment, action: Action) -> bool {
    let (rules, position) = (&now.game.rules, &now.game.position);
    let change = rules.applied(position, action);
    let is_safe = change.mover().is_none_or(|(_, _, to)| {
        !rules.setup.movement.is_attacked(&change.position.board, to, !position.turn)
    });
    let is_prize =
        |(piece, _): (Piece, _)| piece.side != position.turn && is_safe && piece.role != Role::Pawn;
    !rules.setup.wins_by_losing_all && change.fallen().any(is_prize)
}

/// `line` is the solution, and then what the search expects.
pub fn idea(start: &Moment, line: &[Action]) -> Idea {
    let (rules, before) = (&*start.game.rules, &start.game.position);
    let (us, mut end, mut changes) = (before.actor(), start.clone(), Vec::new());
    for &action in line {
        if !end.is_choice() || !end.game.choices.actions.contains(&action) {
            break;
        }
        changes.push(rules.applied(&end.game.position, action));
        end.play(action);
    }
    let Some(first) = changes.first() else { return Idea::Quiet };
    let wins = end.game.outcome().is_some_and(|outcome| outcome.winner == Some(us));
    let worth = |(piece, _): (Piece, _)| {
        usual_value(piece.role) as i32 * if piece.side == us { -1 } else { 1 }
    };
    let gain =
        |actions| changes.iter().take(actions).flat_map(Change::fallen).map(worth).sum::<i32>();
    let is_promotion = |effect: &Effect| matches!(effect, Effect::Became { piece, .. } if piece.side == us && piece.role == Role::Pawn);
    let promotes = changes.iter().take(HORIZON).flat_map(Change::effects).any(is_promotion);
    let is_danger = |position| rules.is_threatened(position, us);
    let threatens_king = rules.is_threatened(&first.position, !us);
    let was_attacked = |(piece, from, _): (Piece, _, _)| {
        piece.role != Role::Pawn && rules.setup.movement.is_attacked(&before.board, from, !us)
    };
    let has_mated = wins && rules.in_check(&end.game.position, !us);
    match () {
        _ if rules.setup.wins_by_losing_all => Idea::Giveaway,
        _ if has_mated && gain(2) < -1 => Idea::MatingSacrifice,
        _ if has_mated => Idea::Mate,
        _ if wins && changes.len() == 1 => Idea::WinAtOnce,
        _ if wins => Idea::ForcedWin,
        _ if gain(1) >= 3 && is_free_capture(start, first.action) => Idea::LoosePiece,
        _ if is_danger(before) && !is_danger(&first.position) && gain(1) < 3 => Idea::Defence,
        _ if gain(2) < -1 => Idea::Sacrifice,
        _ if gain(1) < 3 && prizes_attacked(rules, first) > 1 => Idea::Fork,
        _ if threatens_king && is_discovery(rules, first) => Idea::Discovery,
        _ if promotes => Idea::Promotion,
        _ if threatens_king && !rules.setup.has_check => Idea::KingHunt,
        _ if threatens_king && gain(1) < 3 => Idea::Check,
        _ if gain(1) > 0 => Idea::Capture,
        _ if gain(HORIZON) >= 2 || prizes_attacked(rules, first) > 0 => Idea::Threat,
        _ if first.mover().is_some_and(was_attacked) => Idea::Rescue,
        _ => Idea::Quiet,
    }
}

/// How many pieces the one that has moved attacks, of those that are worth more or are unguarded.
fn prizes_attacked(rules: &Ruleset, change: &Change) -> usize {
    let Position { board, .. } = &change.position;
    let square = match change.action {
        Action::Place(_, square) => Some(square),
        action => action.endpoints().map(|step| step.to),
    };
    let Some((at, own)) = square.and_then(|at| Some((at, board.piece_at(at)?))) else {
        return 0;
    };
    let movement = &rules.setup.movement;
    let is_prize = |&(square, piece): &(_, Piece)| {
        rules.setup.is_royal(piece)
            || usual_value(piece.role) > usual_value(own.role).max(1)
            || piece.role != Role::Pawn && !movement.is_attacked(board, square, piece.side)
    };
    board.pieces_on(movement.targets(board, own.side, own.role, at)).filter(is_prize).count()
}

/// Whether a piece that has not moved attacks the king.
fn is_discovery(rules: &Ruleset, change: &Change) -> bool {
    let (Some((piece, _, to)), board) = (change.mover(), &change.position.board) else {
        return false;
    };
    board.kings(!piece.side).into_iter().any(|king| {
        let attackers = |role| rules.setup.movement.attackers(board, king, piece.side, role);
        Role::ALL.into_iter().flat_map(attackers).any(|square| square != to)
    })
}
