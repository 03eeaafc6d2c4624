//! Where cards, dice or secret orders decide whether a capture happens, it is not played out but
//! weighed by its odds.

use smallvec::SmallVec;

use super::evaluation::Evaluation;
use crate::engine::chess::{
    Face, Move, Piece, Position, Role, Routine, Ruleset, Side, Square, Zone,
};

/// What a win is worth when it is averaged with other results.
pub const CERTAINTY: i32 = 3000;
/// The odds that a card which is not in the hand yet gets there in time.
const LATE_CARD: f32 = 0.1;
/// The share of the waiting side's threats that outlast the mover's turn.
const LASTING: f32 = 0.5;

/// Brings a lead within [`CERTAINTY`], so that a great one is not worth risking the king for more.
fn squashed(score: f32) -> f32 {
    let most = 0.85 * CERTAINTY as f32;
    score * most / (score * score + most * most).sqrt()
}

/// For the player whose turn it is.
pub fn expectation(rules: &Ruleset, evaluation: &Evaluation, position: &Position) -> i32 {
    let us = position.turn;
    let mut score = evaluation.of(rules, position) as f32;
    if rules.setup.has_hands {
        score += hand_worth(rules, position, us) - hand_worth(rules, position, !us);
    }
    let [ours, theirs] = [us, !us].map(|side| prospects(rules, evaluation, position, side));
    let share = if rules.setup.is_simultaneous { 1.0 } else { LASTING };
    let score = squashed(score + ours.gain - share * theirs.gain);
    let (wins, loses, certainty) =
        (ours.regicide, share * theirs.regicide, CERTAINTY as f32 - 100.0);
    ((wins - (1.0 - wins) * loses) * certainty + (1.0 - wins) * (1.0 - loses) * score) as i32
}

#[derive(Default)]
struct Prospects {
    /// What the side's best capture will bring, on average.
    gain: f32,
    /// The odds that it takes the king.
    regicide: f32,
}

fn prospects(rules: &Ruleset, evaluation: &Evaluation, position: &Position, us: Side) -> Prospects {
    let (board, movement) = (&position.board, &rules.setup.movement);
    let mut captures = SmallVec::<[(i32, f32); 8]>::new();
    let mut spared = 1.0;
    for (from, piece) in board.pieces_of(us) {
        let targets =
            movement.gait(us, piece.role).capture.from(from, board.blockers()) & board.side(!us);
        if targets.is_empty() {
            continue;
        }
        let (odds, mut best) = (odds_of_capturing(rules, position, from, piece), 0);
        for (at, victim) in board.pieces_on(targets).filter(|(_, victim)| victim.side != us) {
            if !rules.setup.is_royal(victim) {
                let revenge = odds_of_revenge(rules, position, at, !us);
                best = best.max(
                    evaluation.worth(victim) - (revenge * evaluation.worth(piece) as f32) as i32,
                );
            } else if !piece.is_sick() {
                spared *= 1.0 - odds;
            }
        }
        captures.push((best, odds));
    }
    captures.sort_unstable_by_key(|&(gain, _)| gain);
    let gain = captures
        .iter()
        .fold(0.0, |lesser, &(gain, odds)| odds * gain as f32 + (1.0 - odds) * lesser);
    Prospects { gain, regicide: 1.0 - spared }
}

fn odds_of_revenge(rules: &Ruleset, position: &Position, at: Square, side: Side) -> f32 {
    let guards = Role::ALL
        .into_iter()
        .flat_map(|role| rules.setup.movement.attackers(&position.board, at, side, role));
    let guards = guards.filter_map(|from| Some((from, position.board.piece_at(from)?)));
    1.0 - guards
        .map(|(from, guard)| 1.0 - odds_of_capturing(rules, position, from, guard))
        .product::<f32>()
}

/// The odds that a piece may capture in its side's next turn.
fn odds_of_capturing(rules: &Ruleset, position: &Position, from: Square, piece: Piece) -> f32 {
    let (setup, is_mover) = (&rules.setup, piece.side == position.turn);
    if setup.is_simultaneous {
        // Its prey may be gone.
        return 0.3;
    }
    let names = |face: &Face| setup.names(*face, piece);
    if let Some(roll) = position.roll.filter(|_| is_mover) {
        return roll.faces().any(|face| names(&face)).into();
    }
    let is_released = || {
        let prey = position.board.side(!piece.side).next_square().unwrap_or(from);
        rules.is_exempt(&Position { turn: piece.side, ..*position }, Move::new(from, prey))
    };
    if !setup.has_chance() || (!rules.hooks.exempt.is_empty() && is_released()) {
        return 1.0;
    }
    let missed_by =
        |die: &Vec<Face>| die.iter().filter(|face| !names(face)).count() as f32 / die.len() as f32;
    let by_dice = 1.0 - setup.dice.iter().map(missed_by).product::<f32>();
    let by_cards = if setup.has_hands {
        let holds = position.cards.holdings(piece.side).any(|card| names(&card.face));
        if holds { 1.0 } else { LATE_CARD }
    } else {
        let pile = position.cards.drawable();
        let fitting: u8 = pile.faces().filter(names).map(|face| pile.count(face)).sum();
        f32::from(fitting) / pile.len().max(1) as f32
    };
    let ruled = by_dice.max(by_cards);
    match (setup.has_plain_die, rules.is_waived(position, Routine::Ruling)) {
        (true, _) => f32::midpoint(ruled, 1.0),
        (false, true) => 1.0,
        (false, false) => ruled,
    }
}

fn hand_worth(rules: &Ruleset, position: &Position, side: Side) -> f32 {
    let (hand, half_used) =
        (&position.cards[Zone::Hand(side)], &position.cards[Zone::HalfUsed(side)]);
    let held = Face::all().filter(|&face| hand.has(face) || half_used.has(face));
    let worth = |face| {
        card_worth(rules, position, side, face)
            * f32::from(hand.count(face) + half_used.count(face)).sqrt()
    };
    // A card that is still to be drawn is as good as most.
    held.map(worth).sum::<f32>() + 14.0 * f32::from(position.cards.owed[side as usize])
}

/// A card is worth more, the stronger and freer the piece that it moves.
pub fn card_worth(rules: &Ruleset, position: &Position, side: Side, face: Face) -> f32 {
    let Face::Piece(identity) = face else { return 60.0 };
    let board = &position.board;
    let homes = if rules.setup.is_plain {
        board.squares_of(side, identity.role())
    } else {
        board.side(side)
    };
    let mut own = board
        .pieces_on(homes)
        .filter(|&(_, piece)| piece.side == side && rules.setup.names(face, piece));
    own.next().map_or(0.0, |(_, piece)| [10.0, 18.0, 18.0, 18.0, 26.0, 24.0][piece.role as usize])
}
