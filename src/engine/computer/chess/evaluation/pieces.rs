//! Mobility, threats and king safety. How the pieces move comes from the variant's tables.

use cozy_chess::get_king_moves;

use super::terms::{BEING_THIS_SIDE, Tally, Term::*};
use crate::engine::chess::{BitBoard, Board, Movement, Position, Rank, Role, Side, distance};

const PIECE_ROLES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
/// The usual number of safe squares of each kind.
const USUAL_MOBILITY: [i32; Role::NUM] = [0, 4, 6, 6, 12, 0];

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    pub by_role: [BitBoard; Role::NUM],
    /// By any piece but the king.
    pub by_men: BitBoard,
    pub all: BitBoard,
    /// Attacks on the enemy king's zone by knights, bishops, rooks and queens.
    pub on_king: i32,
    pub pawns: i32,
}

impl Attacks {
    #[inline(always)]
    pub fn of_pawns(movement: &Movement, board: &Board, side: Side) -> Self {
        let (mut attacks, pawns) = (Self::default(), board.squares_of(side, Role::Pawn));
        attacks.by_role[Role::Pawn as usize] = movement.pawn_attacks(side, pawns);
        attacks.pawns = pawns.len() as i32;
        attacks
    }
}

/// Counts the features of each knight, bishop, rook and queen, and adds its attacks to `ours`.
#[inline(always)]
pub fn count_activity(
    movement: &Movement,
    position: &Position,
    us: Side,
    ours: &mut Attacks,
    theirs: &Attacks,
    tally: &mut impl Tally,
) {
    let board = &position.board;
    let [own_king, their_king] =
        [us, !us].map(|side| board.squares_of(side, Role::King).next_square());
    let zone = their_king.map_or(BitBoard::EMPTY, |king| get_king_moves(king) | king.bitboard());
    let (safe, mut attackers) = (!board.side(us) - theirs.by_role[Role::Pawn as usize], 0);
    ours.by_men = ours.by_role[Role::Pawn as usize];
    tally.add(us, Mobility.at(0), ours.by_men.len() as i32);

    for role in PIECE_ROLES {
        let (slot, move_pattern) = (role as usize, movement.move_pattern(us, role));
        for from in board.squares_of(us, role) {
            let reach = move_pattern.capture.from(from, board.blockers());
            ours.by_role[slot] |= reach;
            let mobility = (reach & safe).len() as i32;
            let nearness = |king: Option<_>| king.map_or(0, |king| 4 - distance(from, king));
            tally.add(us, Mobility.at(slot), mobility - USUAL_MOBILITY[slot]);
            tally.add(us, Cramped.at(slot), (mobility <= 2).into());
            tally.add(us, WithPawns.at(slot), ours.pawns - 5);
            tally.add(us, AgainstPawns.at(slot), theirs.pawns - 5);
            tally.add(us, Nearness.at(slot), nearness(their_king));
            tally.add(us, Nearness.at(6), nearness(own_king));
            if !reach.is_disjoint(zone) {
                let squares = (reach & zone).len() as i32;
                (attackers, ours.on_king) = (attackers + 1, ours.on_king + squares);
                tally.add(us, KingAttack.at(slot), squares);
            }
        }
        ours.by_men |= ours.by_role[slot];
    }
    for from in board.squares_of(us, Role::King) {
        ours.by_role[Role::King as usize] |=
            movement.move_pattern(us, Role::King).capture.from(from, board.blockers());
    }
    ours.all = ours.by_men | ours.by_role[Role::King as usize];

    let (bishops, men) = (board.squares_of(us, Role::Bishop).0, board.side(us).len() as usize);
    tally.add(us, KingAttackers.at(attackers.min(5)), 1);
    tally.add(us, Few.at(men.clamp(1, 8) - 1), (men <= 8).into());
    tally.add(us, Placement.at(0), (bishops & bishops.wrapping_sub(1) != 0).into());
    tally.add(us, Placement.at(4), (position.turn == us).into());
    let may_castle = !position.castling.is_disjoint(Rank::First.relative_to(us).bitboard());
    tally.add(us, Placement.at(5), may_castle.into());
    tally.add(us, BEING_THIS_SIDE, 1);
}

#[inline(always)]
pub fn count_threats(
    board: &Board,
    us: Side,
    ours: &Attacks,
    theirs: &Attacks,
    tally: &mut impl Tally,
) {
    let by = |role: Role| ours.by_role[role as usize];
    let (minors, majors) = (by(Role::Knight) | by(Role::Bishop), by(Role::Rook) | by(Role::Queen));
    for role in Role::ALL {
        for at in board.squares_of(!us, role) & ours.all {
            let slot = role as usize;
            // A queen is no threat to a queen.
            let majors = if role == Role::Queen { by(Role::Rook) } else { majors };
            tally.add(us, PawnThreat.at(slot), by(Role::Pawn).has(at).into());
            tally.add(us, MinorThreat.at(slot), minors.has(at).into());
            tally.add(us, MajorThreat.at(slot), majors.has(at).into());
            tally.add(us, Hanging.at(slot), (!theirs.all.has(at)).into());
        }
    }
}

/// Counts the attack by `us` on the enemy king.
#[inline(always)]
pub fn count_king_attack(
    movement: &Movement,
    position: &Position,
    us: Side,
    [ours, theirs]: [&Attacks; 2],
    urgency: u32,
    tally: &mut impl Tally,
) {
    let board = &position.board;
    let Some(king) = board.squares_of(!us, Role::King).next_square() else { return };
    let steps = get_king_moves(king);
    let room = (steps - board.side(!us) - ours.all).len() as usize;
    tally.add(!us, KingRoom.at(room.min(7)), 1);

    let weak = ((steps & ours.all) - theirs.by_men).len() as i32;
    let (mut safe_checks, mut unsafe_checks) = (0, 0);
    for role in PIECE_ROLES.into_iter().filter(|&role| !ours.by_role[role as usize].is_empty()) {
        let check_squares = movement.move_pattern(us, role).capture.onto(king, board.blockers())
            & ours.by_role[role as usize];
        let check_squares = check_squares - board.side(us);
        if !check_squares.is_subset(theirs.all) {
            safe_checks += 1;
            tally.add(us, SafeCheck.at(role as usize), 1);
        } else if !check_squares.is_empty() {
            unsafe_checks += 1;
        }
    }
    tally.add(us, SafeCheck.at(6), unsafe_checks);
    tally.add(us, KingAttack.at(0), weak);
    let danger = (ours.on_king + 2 * weak + 2 * safe_checks).min(20).pow(2) / 10;
    let has_queen = !board.squares_of(us, Role::Queen).is_empty();
    if has_queen {
        tally.add(us, KingAttack.at(5), danger);
    }
    if urgency > 0 {
        let lines = movement.captures(us, Role::Queen).onto(king, board.blockers());
        let counts = [
            ours.on_king,
            weak,
            safe_checks,
            unsafe_checks,
            (position.turn == us && safe_checks > 0).into(),
            (lines - board.side(!us)).len() as i32 - 3,
            (steps - board.side(!us) - theirs.by_men).len() as i32,
            has_queen.into(),
        ];
        for (slot, count) in counts.into_iter().enumerate() {
            tally.add(us, Urgency.at(slot), count * urgency as i32);
        }
    }
}
