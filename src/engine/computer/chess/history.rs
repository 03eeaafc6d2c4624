//! What a search learns as it goes: which quiet moves cause cutoffs, and where the static evaluation
//! errs.

use super::search::{MAX_PLY, SearchWindow, mix_bits};
use crate::engine::chess::{Action, Position, Role, Side, Square};

pub const MAX_HISTORY: i32 = 8192;
/// A move comes from a square, and a placement from the rack of its kind.
const ORIGINS: usize = Square::NUM + Role::NUM;
const SLOTS: usize = Side::NUM * ORIGINS * Square::NUM;
const ARRIVALS: usize = Side::NUM * Role::NUM * Square::NUM;
const CORRECTION_KEYS: usize = 1 << 12;
/// A correction is stored in these parts of a centipawn.
const CORRECTION_GRAIN: i32 = 160;

/// A quiet move or a placement, as the tables know it.
#[derive(Clone, Copy, PartialEq)]
pub struct Quiet {
    /// Its side, origin and destination.
    pub slot: u16,
    /// Its side, kind and destination.
    pub arrival: u16,
}

impl Quiet {
    #[inline]
    pub fn of(position: &Position, action: Action) -> Option<Self> {
        let (role, to) = match action {
            Action::Place(piece, to) => (piece.role, to),
            _ => {
                let step = action.endpoints()?;
                (position.board.piece_at(step.from)?.role, step.to)
            }
        };
        let arrival =
            (position.turn as usize * Role::NUM + role as usize) * Square::NUM + to as usize;
        Some(Self { slot: slot(position.turn, action)?, arrival: arrival as u16 })
    }
}

/// Numbers an action by its side, its origin and its destination.
#[inline]
pub fn slot(side: Side, action: Action) -> Option<u16> {
    let (origin, to) = match action {
        Action::Place(piece, to) => (Square::NUM + piece.role as usize, to),
        _ => action.endpoints().map(|step| (step.from as usize, step.to))?,
    };
    Some(((side as usize * ORIGINS + origin) * Square::NUM + to as usize) as u16)
}

pub struct History {
    /// The slots of the last two moves that caused a beta cutoff at each ply.
    pub killers: [[u16; 2]; MAX_PLY],
    /// For each move's slot, that of the last reply that caused a beta cutoff.
    counter_moves: Vec<u16>,
    by_slot: Vec<i16>,
    /// By the arrival of each side's last move, and then by that of this one.
    continuations: Vec<i16>,
    /// By how much searches have beaten the static evaluation, under each of [`correction_keys`].
    corrections: Vec<i16>,
}

impl History {
    /// For searches of so many nodes. A short one fills little, and should not have to clear much.
    pub fn new(nodes: u64) -> Self {
        let continuations =
            (nodes.min(ARRIVALS.pow(2) as u64 / 16) as usize * 16).next_power_of_two();
        Self {
            killers: [[0; 2]; _],
            counter_moves: vec![0; SLOTS],
            by_slot: vec![0; SLOTS],
            continuations: vec![0; continuations],
            corrections: vec![0; CORRECTION_KEYS],
        }
    }

    pub fn counter_move(&self, us: Side, window: SearchWindow) -> u16 {
        slot(!us, window.last_action).map_or(0, |last| self.counter_moves[usize::from(last)])
    }

    /// From about minus to plus twice [`MAX_HISTORY`].
    #[inline]
    pub fn score(&self, quiet: Quiet, window: SearchWindow) -> i32 {
        let [one, other] =
            self.continuation_keys(quiet, window).map(|at| i32::from(self.continuations[at]));
        i32::from(self.by_slot[usize::from(quiet.slot)]) + (one + other) / 2
    }

    /// `best` caused a cutoff, and the `failed` ones did not.
    pub fn record_cutoff(&mut self, us: Side, best: Quiet, failed: &[Quiet], window: SearchWindow) {
        let bonus = (150 * window.depth - 80).clamp(40, 1400);
        for (&quiet, change) in failed.iter().map(|it| (it, -bonus)).chain([(&best, bonus)]) {
            nudge(&mut self.by_slot[usize::from(quiet.slot)], change);
            for at in self.continuation_keys(quiet, window) {
                nudge(&mut self.continuations[at], 2 * change);
            }
        }
        let killers = &mut self.killers[window.ply];
        if killers[0] != best.slot {
            *killers = [best.slot, killers[0]];
        }
        if let Some(last) = slot(!us, window.last_action) {
            self.counter_moves[usize::from(last)] = best.slot;
        }
    }

    /// What to add to the static evaluation.
    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        let parts = correction_keys(position).map(|key| i32::from(self.corrections[key]));
        parts.iter().sum::<i32>() / CORRECTION_GRAIN
    }

    /// A search of this depth has beaten the corrected static evaluation by `error`.
    pub fn record_error(&mut self, position: &Position, error: i32, depth: i32) {
        for key in correction_keys(position) {
            nudge(&mut self.corrections[key], (error * depth).clamp(-2000, 2000));
        }
    }

    #[inline]
    fn continuation_keys(&self, quiet: Quiet, window: SearchWindow) -> [usize; Side::NUM] {
        let key = |earlier| usize::from(earlier) * (ARRIVALS + 1) + usize::from(quiet.arrival);
        window.arrivals.map(|earlier| key(earlier) & (self.continuations.len() - 1))
    }
}

/// For the pawns, and for each side's other pieces.
#[inline]
fn correction_keys(Position { board, turn, .. }: &Position) -> [usize; 3] {
    let [white, black] = Side::ALL.map(|side| board.squares_of(side, Role::Pawn));
    let parts = [
        white.0 ^ black.0.rotate_left(29),
        (board.side(Side::White) - white).0,
        !(board.side(Side::Black) - black).0,
    ];
    parts.map(|part| (mix_bits(part) as usize ^ *turn as usize) % CORRECTION_KEYS)
}

/// The nearer an entry is to [`MAX_HISTORY`], the less it moves on.
fn nudge(entry: &mut i16, change: i32) {
    *entry += (change - i32::from(*entry) * change.abs() / MAX_HISTORY) as i16;
}
