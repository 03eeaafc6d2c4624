//! Where cards, dice or secret orders decide whether a capture happens, captures are weighted by
//! their probability. This replaces quiescence search.

use smallvec::SmallVec;

use super::{
    Evaluation,
    terms::{Tally, Term},
};
use crate::engine::{
    chess::{BitBoard, Mechanic, Move, Piece, Position, Role, Ruleset, Side, Square},
    computer::chess::beliefs::{Beliefs, Faces, TurnOdds},
};

/// The probability that an attack on the king is met by a block or a counter-threat.
const OTHER_ESCAPES: f32 = 0.15;

/// The odds that the game ends within a round, by the capture of a king.
#[derive(Clone, Copy, Debug, Default)]
pub struct KingCaptureOdds {
    pub by_white: f32,
    pub by_black: f32,
}

impl KingCaptureOdds {
    /// White's overall winning chance, given its `chance` if no king is captured.
    pub fn over(self, chance: f32) -> f32 {
        self.by_white + (1.0 - self.by_white - self.by_black) * chance
    }
}

struct CaptureOdds<'a> {
    rules: &'a Ruleset,
    evaluation: &'a Evaluation,
    position: &'a Position,
    turn_odds: [TurnOdds<'a>; Side::NUM],
}

/// The odds that a side takes the king, and from where.
#[derive(Default)]
struct Attack {
    odds: f32,
    from: BitBoard,
}

#[inline(always)]
pub fn count(
    rules: &Ruleset,
    evaluation: &Evaluation,
    position: &Position,
    beliefs: &Beliefs,
    tally: &mut impl Tally,
) -> KingCaptureOdds {
    let turn_odds = Side::ALL.map(|side| beliefs.turn_odds(rules, position, side));
    let (capture_odds, us) =
        (CaptureOdds { rules, evaluation, position, turn_odds }, position.turn);
    let (ours, theirs) = (capture_odds.count(us, tally), capture_odds.count(!us, tally));
    let loses = theirs.odds * (1.0 - ours.odds) * (1.0 - capture_odds.odds_of_escape(&theirs));
    let wins =
        if rules.setup.is_simultaneous { ours.odds * (1.0 - theirs.odds) } else { ours.odds };
    let (by_white, by_black) = if us == Side::White { (wins, loses) } else { (loses, wins) };
    KingCaptureOdds { by_white, by_black }
}

impl CaptureOdds<'_> {
    #[inline(always)]
    fn count(&self, us: Side, tally: &mut impl Tally) -> Attack {
        let Self { rules, evaluation, position, .. } = *self;
        let (board, turn_odds) = (&position.board, &self.turn_odds[us as usize]);
        let king = board.squares_of(!us, Role::King).next_square();
        let king = king.filter(|_| !rules.setup.has_non_royal_kings);
        let (mut captures, mut attack) = (SmallVec::<[(i32, f32); 8]>::new(), Attack::default());
        let (mut king_attackers, mut checkers, mut alive, mut mobility) =
            (Faces::NONE, Faces::NONE, Faces::NONE, 0.0);

        for role in Role::ALL.into_iter().filter(|&role| !board.squares_of(us, role).is_empty()) {
            let move_pattern = &rules.setup.movement.move_pattern(us, role).capture;
            let check_squares =
                king.map_or(BitBoard::EMPTY, |king| move_pattern.onto(king, board.blockers()));
            for from in board.squares_of(us, role) {
                let Some(piece) = board.piece_at(from).filter(|piece| piece.side == us) else {
                    continue;
                };
                let faces = Faces::naming(&rules.setup, piece);
                let reach = move_pattern.from(from, board.blockers()) - board.side(us);
                let odds = turn_odds.odds(faces);
                alive |= faces;
                if rules.setup.has_hands {
                    tally.add_part(us, Term::Ready.at(role as usize), odds);
                    if odds == 1.0 {
                        tally.mark_ready(us, from);
                    }
                }
                if role != Role::Pawn {
                    mobility += odds * reach.len() as f32;
                    checkers |= if reach.is_disjoint(check_squares) { Faces::NONE } else { faces };
                }
                let targets = reach & board.side(!us);
                if targets.is_empty() {
                    continue;
                }
                let faces = self.faces_for(from, piece, targets);
                if check_squares.has(from) && !piece.is_sick() {
                    (king_attackers, attack.from) =
                        (king_attackers | faces, attack.from | from.bitboard());
                }
                let victims = board
                    .pieces_on(targets)
                    .filter(|&(_, victim)| victim.side != us && !rules.setup.is_royal(victim));
                let gains = victims.map(|(at, victim)| {
                    let trade = evaluation.exchanges.of(us, role, victim.role);
                    let at_risk = trade.survivor.map_or(0, |role| {
                        evaluation.piece_value(Piece { role, ..piece }).min(1500)
                    });
                    trade.gain - (self.odds_of_capture_on(at, !us) * at_risk as f32) as i32
                });
                if let Some(gain @ 1..) = gains.max() {
                    captures.push((gain, turn_odds.odds(faces | Faces::JOKER)));
                }
            }
        }
        captures.sort_unstable_by_key(|&(gain, _)| gain);
        let gain = captures
            .iter()
            .fold(0.0, |lesser, &(gain, odds)| odds * gain as f32 + (1.0 - odds) * lesser);
        attack.odds = turn_odds.odds_with_joker(king_attackers);

        let slot = usize::from(us != position.turn && !rules.setup.is_simultaneous);
        tally.add_part(us, Term::Prospects.at(slot), gain / 100.0);
        tally.add_part(us, Term::Prospects.at(2 + slot), attack.odds);
        tally.add_part(us, Term::Prospects.at(4 + slot), turn_odds.odds_with_joker(checkers));
        tally.add_part(us, Term::Prospects.at(6 + slot), mobility);
        if rules.setup.has_hands {
            tally.add_part(us, Term::Ready.at(6), turn_odds.expected(Faces::JOKER));
            tally.add_part(us, Term::Ready.at(7), turn_odds.expected(alive));
        }
        attack
    }

    /// The faces that let this piece go to such squares. It may need none.
    fn faces_for(&self, from: Square, piece: Piece, goals: BitBoard) -> Faces {
        let is_exempt = |to| {
            let position = Position { turn: piece.side, ..*self.position };
            self.rules.is_exempt(&position, Move::new(from, to), Mechanic::Dice)
        };
        match !self.rules.hooks.exempt.is_empty() && goals.next_square().is_some_and(is_exempt) {
            true => Faces::FREE,
            false => Faces::naming(&self.rules.setup, piece),
        }
    }

    fn captors(&self, at: Square, side: Side) -> Faces {
        let (board, movement) = (&self.position.board, &self.rules.setup.movement);
        let guards =
            Role::ALL.into_iter().flat_map(|role| movement.attackers(board, at, side, role));
        let faces =
            guards.filter_map(|from| Some(Faces::naming(&self.rules.setup, board.piece_at(from)?)));
        faces.fold(Faces::NONE, |all, more| all | more)
    }

    fn odds_of_capture_on(&self, at: Square, side: Side) -> f32 {
        self.turn_odds[side as usize].odds_with_joker(self.captors(at, side))
    }

    /// The probability that the side to move gets its king away, or captures the attacker.
    fn odds_of_escape(&self, attack: &Attack) -> f32 {
        let (board, us) = (&self.position.board, self.position.turn);
        let attacker = attack.from.next_square().filter(|_| !self.rules.setup.is_simultaneous);
        let Some(attacker) = attacker else { return 0.0 };
        let kings =
            board.pieces_on(board.squares_of(us, Role::King)).filter(|(_, king)| king.side == us);
        let king = kings.fold(Faces::NONE, |all, (from, king)| {
            all | self.faces_for(from, king, !board.occupied())
        });
        let captors = if attack.from.len() == 1 { self.captors(attacker, us) } else { Faces::NONE };
        OTHER_ESCAPES
            + (0.97 - OTHER_ESCAPES) * self.turn_odds[us as usize].odds_with_joker(king | captors)
    }
}
