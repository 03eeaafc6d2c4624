//! Static exchange evaluation. Rules can change what a capture gains, so each pair of pieces is
//! tried once on an empty board.

use super::Evaluation;
use crate::engine::{
    chess::{
        Action, BitBoard, Board, Identity, Move, Piece, Position, Role, Ruleset, Side, Square,
    },
    game::Game,
};

/// By the captor's side and kind, and by the victim's kind.
#[derive(Default)]
pub struct Exchanges([[[Capture; Role::NUM]; Role::NUM]; Side::NUM]);

#[derive(Clone, Copy, Debug, Default)]
pub struct Capture {
    /// For the captor's side.
    pub gain: i32,
    /// What then stands on the square, to be taken in its turn.
    pub survivor: Option<Role>,
}

impl Exchanges {
    pub(super) fn new(rules: &Ruleset, evaluation: &Evaluation) -> Self {
        let trade =
            |side, captor, victim| simulate_capture(rules, evaluation, side, captor, victim);
        Self(Side::ALL.map(|side| {
            Role::ALL.map(|captor| Role::ALL.map(|victim| trade(side, captor, victim)))
        }))
    }

    pub fn of(&self, side: Side, captor: Role, victim: Role) -> Capture {
        self.0[side as usize][captor as usize][victim as usize]
    }

    /// The most that `side` gains by capturing on `square`, if each side in turn may stop, or go on
    /// with its least piece. Only those among `blockers` are left.
    pub fn exchange(
        &self,
        rules: &Ruleset,
        board: &Board,
        blockers: BitBoard,
        square: Square,
        side: Side,
        victim: Role,
    ) -> i32 {
        let least = Role::ALL.into_iter().find_map(|role| {
            let own = board.squares_of(side, role) & blockers;
            let reach = &rules.setup.movement.move_pattern(side, role).capture;
            let from = if own.is_empty() { own } else { own & reach.onto(square, blockers) };
            Some((role, (from - square.bitboard()).next_square()?))
        });
        let Some((captor, from)) = least else { return 0 };
        let Capture { gain, survivor } = self.of(side, captor, victim);
        let recapture = |survivor| {
            self.exchange(rules, board, blockers - from.bitboard(), square, !side, survivor)
        };
        (gain - survivor.map_or(0, recapture)).max(0)
    }
}

fn simulate_capture(
    rules: &Ruleset,
    evaluation: &Evaluation,
    side: Side,
    captor: Role,
    victim: Role,
) -> Capture {
    let (from, to) = (Square::D4, Square::E5);
    let captor = Piece::new(from, Identity::default(), side, captor);
    let victim = Piece::new(to, Identity::default(), !side, victim);
    if rules.setup.is_simultaneous || rules.setup.is_royal(victim) {
        let survivor = Some(captor.role).filter(|_| !rules.setup.is_royal(victim));
        return Capture { gain: evaluation.piece_value(victim), survivor };
    }
    let mut position =
        Position { board: Board::EMPTY, turn: side, en_passant: BitBoard::EMPTY, ..rules.start() };
    position.board.put(from, captor);
    position.board.put(to, victim);
    let after = rules.resolved(&position, Action::Move(Move::new(from, to))).position.board;
    let worth = |it: Piece| evaluation.piece_value(it) * if it.side == side { 1 } else { -1 };
    let lead = |board: &Board| board.pieces().map(|(_, piece)| worth(piece)).sum::<i32>();
    Capture {
        gain: lead(&after) - lead(&position.board),
        survivor: after.find(captor.id).map(|(_, piece)| piece.role),
    }
}
