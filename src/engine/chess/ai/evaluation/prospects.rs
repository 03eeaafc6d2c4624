//! Where cards, dice or secret orders decide whether a capture happens, it is not played out but
//! weighed by its odds.

use smallvec::SmallVec;

use super::{
    Evaluation,
    terms::{Tally, Term},
};
use crate::engine::chess::{
    BitBoard, Move, Piece, Position, Role, Routine, Ruleset, Side, Square,
    ai::beliefs::{Beliefs, Faces, Picker},
};

/// That an attack on the king is met by a piece in the way, or by a worse threat.
const OTHER_ESCAPES: f32 = 0.15;

/// The odds that the game ends within a round, by the capture of a king.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regicide {
    pub by_white: f32,
    pub by_black: f32,
}

impl Regicide {
    /// White's chance, given the one that it has if the game goes on.
    pub fn over(self, chance: f32) -> f32 {
        self.by_white + (1.0 - self.by_white - self.by_black) * chance
    }
}

struct Outlook<'a> {
    rules: &'a Ruleset,
    evaluation: &'a Evaluation,
    position: &'a Position,
    pickers: [Picker<'a>; Side::NUM],
}

/// The odds that a side takes the king, and from where.
#[derive(Default)]
struct Attack {
    odds: f32,
    from: BitBoard,
}

pub fn count(
    rules: &Ruleset,
    evaluation: &Evaluation,
    position: &Position,
    beliefs: &Beliefs,
    tally: &mut impl Tally,
) -> Regicide {
    let pickers = Side::ALL.map(|side| beliefs.picker(rules, position, side));
    let (outlook, us) = (Outlook { rules, evaluation, position, pickers }, position.turn);
    let (ours, theirs) = (outlook.count(us, tally), outlook.count(!us, tally));
    let loses = theirs.odds * (1.0 - ours.odds) * (1.0 - outlook.odds_of_escape(&theirs));
    let wins =
        if rules.setup.is_simultaneous { ours.odds * (1.0 - theirs.odds) } else { ours.odds };
    let (by_white, by_black) = if us == Side::White { (wins, loses) } else { (loses, wins) };
    Regicide { by_white, by_black }
}

impl Outlook<'_> {
    fn count(&self, us: Side, tally: &mut impl Tally) -> Attack {
        let Self { rules, evaluation, position, .. } = *self;
        let (board, picker) = (&position.board, &self.pickers[us as usize]);
        let king = board
            .squares_of(!us, Role::King)
            .next_square()
            .filter(|_| !rules.setup.has_common_kings);
        let (mut captures, mut attack) = (SmallVec::<[(i32, f32); 8]>::new(), Attack::default());
        let (mut assassins, mut stalkers, mut alive, mut room) =
            (Faces::NONE, Faces::NONE, Faces::NONE, 0.0);

        for role in Role::ALL.into_iter().filter(|&role| !board.squares_of(us, role).is_empty()) {
            let gait = &rules.setup.movement.gait(us, role).capture;
            let posts = king.map_or(BitBoard::EMPTY, |king| gait.onto(king, board.blockers()));
            for from in board.squares_of(us, role) {
                let Some(piece) = board.piece_at(from).filter(|piece| piece.side == us) else {
                    continue;
                };
                let (faces, reach) = (
                    Faces::naming(&rules.setup, piece),
                    gait.from(from, board.blockers()) - board.side(us),
                );
                let odds = picker.odds(faces);
                alive |= faces;
                if rules.setup.has_hands {
                    tally.add_part(us, Term::Ready.at(role as usize), odds);
                }
                if role != Role::Pawn {
                    room += odds * reach.len() as f32;
                    stalkers |= if reach.is_disjoint(posts) { Faces::NONE } else { faces };
                }
                let prey = reach & board.side(!us);
                if prey.is_empty() {
                    continue;
                }
                let faces = self.faces_for(from, piece, prey);
                if posts.has(from) && !piece.is_sick() {
                    (assassins, attack.from) = (assassins | faces, attack.from | from.bitboard());
                }
                let victims = board
                    .pieces_on(prey)
                    .filter(|&(_, victim)| victim.side != us && !rules.setup.is_royal(victim));
                let gains = victims.map(|(at, victim)| {
                    let trade = evaluation.trades.of(us, role, victim.role);
                    let stake = trade
                        .survivor
                        .map_or(0, |role| evaluation.worth(Piece { role, ..piece }).min(1500));
                    trade.gain - (self.odds_of_capture_on(at, !us) * stake as f32) as i32
                });
                captures.extend(
                    gains
                        .max()
                        .filter(|&gain| gain > 0)
                        .map(|gain| (gain, picker.odds(faces | Faces::JOKER))),
                );
            }
        }
        captures.sort_unstable_by_key(|&(gain, _)| gain);
        let gain = captures
            .iter()
            .fold(0.0, |lesser, &(gain, odds)| odds * gain as f32 + (1.0 - odds) * lesser);
        attack.odds = picker.odds_with_joker(assassins);

        let slot = usize::from(us != position.turn && !rules.setup.is_simultaneous);
        tally.add_part(us, Term::Prospects.at(slot), gain / 100.0);
        tally.add_part(us, Term::Prospects.at(2 + slot), attack.odds);
        tally.add_part(us, Term::Prospects.at(4 + slot), picker.odds_with_joker(stalkers));
        tally.add_part(us, Term::Prospects.at(6 + slot), room);
        if rules.setup.has_hands {
            tally.add_part(us, Term::Ready.at(6), picker.expected(Faces::JOKER));
            tally.add_part(us, Term::Ready.at(7), picker.expected(alive));
        }
        attack
    }

    /// The faces that let this piece go to such squares. It may need none.
    fn faces_for(&self, from: Square, piece: Piece, goals: BitBoard) -> Faces {
        let is_exempt = |to| {
            self.rules.is_exempt(
                &Position { turn: piece.side, ..*self.position },
                Move::new(from, to),
                Routine::Dice,
            )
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
        self.pickers[side as usize].odds_with_joker(self.captors(at, side))
    }

    /// That the side to move gets its king away, or takes the attacker.
    fn odds_of_escape(&self, attack: &Attack) -> f32 {
        let (board, us) = (&self.position.board, self.position.turn);
        let Some(attacker) =
            attack.from.next_square().filter(|_| !self.rules.setup.is_simultaneous)
        else {
            return 0.0;
        };
        let kings =
            board.pieces_on(board.squares_of(us, Role::King)).filter(|(_, king)| king.side == us);
        let king = kings.fold(Faces::NONE, |all, (from, king)| {
            all | self.faces_for(from, king, !board.occupied())
        });
        let captors = if attack.from.len() == 1 { self.captors(attacker, us) } else { Faces::NONE };
        OTHER_ESCAPES
            + (0.97 - OTHER_ESCAPES) * self.pickers[us as usize].odds_with_joker(king | captors)
    }
}
