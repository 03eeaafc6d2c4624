//! Which actions are tried first.

use super::{
    search::{DEEPEST, Scope, SearchContext},
    shortlist,
    transpositions::ActionCode,
};
use crate::engine::chess::{Action, BitBoard, Move, Piece, Position, Role, Ruleset, Side, Square};

const HINTED: i32 = 4_000_000;
const WINNING: i32 = 2_000_000;
const REFUTING: i32 = 1_000_000;
const FORCING: i32 = 500_000;
const LOSING: i32 = -100_000;
pub const MOST_MERIT: i32 = 8192;
const SLOTS: usize = Side::NUM * Square::NUM * Square::NUM;

/// What the search has learnt about quiet moves. Each is known by its side and its two squares.
pub struct Ordering {
    /// The last two that refuted a line at each ply.
    killers: [[u16; 2]; DEEPEST],
    /// The last that refuted each move.
    answers: Vec<u16>,
    merits: Vec<i16>,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub action: Action,
    pub is_quiet: bool,
    /// It has nothing to speak for it.
    pub is_dull: bool,
    pub merit: i16,
    promise: i32,
}

impl Candidate {
    pub fn hinted(mind: SearchContext, position: &Position, action: Action) -> Self {
        let is_quiet = action.as_move().is_some() && !is_loud(mind.rules, position, action);
        Self { action, is_quiet, is_dull: false, merit: 0, promise: HINTED }
    }
}

pub struct Queue(Vec<Candidate>);

impl Queue {
    /// Most nodes need only their first few, so the rest are never sorted.
    pub fn pop(&mut self) -> Option<Candidate> {
        let (best, _) = self.0.iter().enumerate().max_by_key(|(_, candidate)| candidate.promise)?;
        Some(self.0.swap_remove(best))
    }

    pub fn retain(&mut self, keeps: impl Fn(&Candidate) -> bool) {
        self.0.retain(keeps);
    }
}

impl Default for Ordering {
    fn default() -> Self {
        Self { killers: [[0; 2]; _], answers: vec![0; SLOTS], merits: vec![0; SLOTS] }
    }
}

fn slot(side: Side, step: Move) -> u16 {
    ((side as usize * Square::NUM + step.from as usize) * Square::NUM + step.to as usize) as u16
}

impl Ordering {
    pub fn queue(
        &self,
        mind: SearchContext,
        position: &Position,
        actions: &mut Vec<Action>,
        forcing: &[Action],
        hint: ActionCode,
        scope: Scope,
    ) -> Queue {
        let (board, us, mut queue) =
            (&position.board, position.turn, Queue(Vec::with_capacity(actions.len())));
        shortlist::thin_out(mind, position, actions, forcing, scope.ply == 0);
        let answer =
            scope.last.course().map_or(0, |last| self.answers[usize::from(slot(!us, last))]);
        let ([killer, older_killer], pawns) =
            (self.killers[scope.ply], &mind.rules.setup.movement.gait(!us, Role::Pawn).capture);
        let guarded = board
            .squares_of(!us, Role::Pawn)
            .into_iter()
            .fold(BitBoard::EMPTY, |all, from| all | pawns.leaps(from));
        let is_afterthought = position.has_moved && actions.contains(&Action::Pass);

        for (&action, rank) in actions.iter().zip(0..) {
            let (mut merit, mut is_quiet) = (0, false);
            let promise = match (gain(mind, position, action), action.course()) {
                _ if !hint.is_none() && ActionCode::of(action) == hint => HINTED,
                (Some(gain), _) => {
                    (if gain.is_sound || forcing.contains(&action) { WINNING } else { LOSING })
                        + 16 * gain.prize
                        - gain.stake / 16
                }
                (_, Some(step)) => {
                    let slot = slot(us, step);
                    (merit, is_quiet) = (self.merits[usize::from(slot)], true);
                    match slot {
                        _ if slot == killer => REFUTING + 2,
                        _ if slot == older_killer || slot == answer => REFUTING,
                        _ if forcing.contains(&action) => FORCING + i32::from(merit),
                        _ => i32::from(merit) + improvement(mind, position, step, guarded),
                    }
                }
                _ if forcing.contains(&action) => WINNING,
                _ if is_afterthought && action != Action::Pass => LOSING,
                _ => {
                    is_quiet = matches!(action, Action::Place(..));
                    (if is_quiet { 0 } else { REFUTING }) - rank
                }
            };
            queue.0.push(Candidate {
                action,
                is_quiet,
                is_dull: promise < FORCING / 2,
                merit,
                promise,
            });
        }
        queue
    }

    /// `action` has refuted a line, and the `failed` ones have not.
    pub fn learn(&mut self, side: Side, action: Action, failed: &[Action], scope: Scope) {
        let Some(best) = action.course().map(|step| slot(side, step)) else { return };
        let size = (150 * scope.depth - 80).clamp(40, 1400);
        let failed = failed.iter().filter_map(|action| Some((slot(side, action.course()?), -size)));
        for (slot, change) in failed.chain([(best, size)]) {
            let merit = &mut self.merits[usize::from(slot)];
            *merit += (change - i32::from(*merit) * size / MOST_MERIT) as i16;
        }
        let killers = &mut self.killers[scope.ply];
        if killers[0] != best {
            *killers = [best, killers[0]];
        }
        if let Some(last) = scope.last.course() {
            self.answers[usize::from(slot(!side, last))] = best;
        }
    }
}

pub struct Gain {
    /// What the action brings at once.
    pub prize: i32,
    /// What it leaves on the square.
    pub stake: i32,
    /// Whether the exchange that follows loses nothing.
    pub is_sound: bool,
}

/// Whether it is a capture or a promotion.
#[inline]
pub fn is_loud(rules: &Ruleset, position: &Position, action: Action) -> bool {
    action.as_move().is_some_and(|step| step.promotion.is_some())
        || rules.is_capture(position, action)
}

/// Nothing, for a quiet action.
#[inline]
pub fn gain(mind: SearchContext, position: &Position, action: Action) -> Option<Gain> {
    if is_loud(mind.rules, position, action) { gain_by_loud(mind, position, action) } else { None }
}

fn gain_by_loud(mind: SearchContext, position: &Position, action: Action) -> Option<Gain> {
    let step = action.course()?;
    let (prize, survivor) = spoils(mind, position, action)?;
    let stake = survivor.map_or(0, |piece| mind.evaluation.worth(piece));
    let is_sound = mind.evaluation.appraisal.is_reversed
        || (step.promotion.is_none_or(|role| role == Role::Queen)
            && (prize >= stake || loss_on(mind, position, action) <= 40));
    Some(Gain { prize, stake, is_sound })
}

/// What a move brings at once, and what the piece then is.
fn spoils(
    mind: SearchContext,
    position: &Position,
    action: Action,
) -> Option<(i32, Option<Piece>)> {
    let (evaluation, board, step) = (mind.evaluation, &position.board, action.course()?);
    let piece = position.mover(step)?;
    let (mut prize, mut role) = (0, Some(piece.role));
    let prey = match action {
        Action::Hop(route) => route.jumped().collect(),
        _ => mind.rules.setup.movement.passed_pawn(position, step).unwrap_or(step.to).bitboard(),
    };
    for (at, victim) in board
        .pieces_on(prey & board.side(!piece.side))
        .filter(|(_, victim)| victim.side != piece.side)
    {
        let trade = evaluation.trades.of(piece.side, piece.role, victim.role);
        let is_usual = !step.spends_token && !victim.is_sick();
        prize += evaluation.place_worth(victim.side, victim.role, at).max(0)
            + if is_usual { trade.gain } else { evaluation.worth(victim) };
        role = if is_usual { trade.survivor } else { role };
    }
    if let Some(promotion) = step.promotion {
        prize += evaluation.worth(Piece { role: promotion, ..piece }) - evaluation.worth(piece);
    }
    Some((prize, step.promotion.or(role).map(|role| Piece { role, ..piece })))
}

/// What a move loses, if all captures on its square are played out.
pub fn loss_on(mind: SearchContext, position: &Position, action: Action) -> i32 {
    let (SearchContext { rules, evaluation, .. }, board, us) =
        (mind, &position.board, position.turn);
    let Some((step, (prize, survivor))) = action.course().zip(spoils(mind, position, action))
    else {
        return 0;
    };
    let gets_away = evaluation.appraisal.raids[us as usize] && !position.has_moved;
    let revenge = |piece: Piece| {
        evaluation.trades.exchange(
            rules,
            board,
            board.blockers() - step.from.bitboard(),
            step.to,
            !us,
            piece.role,
        )
    };
    survivor.filter(|_| !gets_away).map_or(0, revenge) - prize
}

/// How much better the piece stands after a quiet move. Enemy pawns attack the `guarded` squares.
#[inline]
fn improvement(mind: SearchContext, position: &Position, step: Move, guarded: BitBoard) -> i32 {
    let Some(Piece { side, role, .. }) = position.board.piece_at(step.from) else { return 0 };
    let worth = |square| {
        let is_chased =
            role != Role::Pawn && guarded.has(square) && !mind.evaluation.appraisal.is_reversed;
        8 * mind.evaluation.place_worth(side, role, square) - 2500 * i32::from(is_chased)
    };
    worth(step.to) - worth(step.from)
}
