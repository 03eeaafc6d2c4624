//! Which actions are tried first, and which are not worth trying at all.

use smallvec::SmallVec;

use super::{
    search::{DEEPEST, Scope, SearchContext},
    threats::card_worth,
};
use crate::engine::chess::{Action, BitBoard, Piece, Position, RackPiece, Role, Side, Square};

const HINTED: i32 = 4_000_000;
const WINNING: i32 = 2_000_000;
const REFUTING: i32 = 1_000_000;
const LOSING: i32 = -100_000;
const MOST_MERIT: i32 = 16_384;
/// How many placements are tried, of the hundreds that there may be.
const PLACEMENTS: usize = 10;

/// What the search has learnt about quiet moves.
pub struct Ordering {
    /// The last two that refuted a line at each ply.
    killers: Vec<[Option<Action>; 2]>,
    /// By side, and by the squares left and reached.
    merits: Vec<i32>,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    /// Its place in the list.
    pub index: u16,
    pub is_quiet: bool,
    /// A quiet move with nothing to speak for it.
    pub is_dull: bool,
    promise: i32,
}

pub struct Queue(SmallVec<[Candidate; 64]>);

impl Queue {
    /// Most nodes need only their first few, so the rest are never sorted.
    pub fn pop(&mut self) -> Option<Candidate> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].promise)?;
        Some(self.0.swap_remove(best))
    }
}

impl Default for Ordering {
    fn default() -> Self {
        Self {
            killers: vec![[None; 2]; DEEPEST],
            merits: vec![0; Side::NUM * Square::NUM * Square::NUM],
        }
    }
}

fn slot(side: Side, action: Action) -> Option<usize> {
    action.course().map(|step| {
        (side as usize * Square::NUM + step.from as usize) * Square::NUM + step.to as usize
    })
}

impl Ordering {
    pub fn queue(
        &self,
        mind: SearchContext,
        position: &Position,
        actions: &[Action],
        hint: Option<u16>,
        ply: usize,
    ) -> Queue {
        let (mut queue, mut has_others) = (SmallVec::new(), false);
        for (&action, index) in actions.iter().zip(0..) {
            let (slot, gain) = (slot(position.turn, action), gain(mind, position, action));
            let promise = match (gain, slot) {
                (Some((prize, risk)), _) => {
                    (if prize >= risk { WINNING } else { LOSING }) + 16 * prize - risk
                }
                (_, Some(_)) if self.killers[ply].contains(&Some(action)) => REFUTING,
                (_, Some(slot)) => self.merits[slot] + improvement(mind, position, action),
                (_, None) => side_promise(mind, position, action),
            };
            has_others |= slot.is_none();
            let promise = if hint == Some(index) { HINTED } else { promise };
            let is_quiet = gain.is_none() && slot.is_some();
            queue.push(Candidate {
                index,
                is_quiet,
                is_dull: slot.is_some() && promise < REFUTING,
                promise,
            });
        }
        if has_others {
            thin_out(&mut queue, actions, ply);
        }
        Queue(queue)
    }

    pub fn learn(&mut self, side: Side, action: Action, refuted: bool, scope: Scope) {
        let Some(slot) = slot(side, action) else { return };
        let (size, merit) = ((32 * scope.depth * scope.depth).min(1500), &mut self.merits[slot]);
        let lesson = if refuted { size } else { -size / 4 };
        *merit += lesson - *merit * lesson.abs() / MOST_MERIT;
        let killers = &mut self.killers[scope.ply];
        if refuted && killers[0] != Some(action) {
            *killers = [Some(action), killers[0]];
        }
    }
}

/// For a capture or a promotion: what it wins, and what it may lose in return.
pub fn gain(mind: SearchContext, position: &Position, action: Action) -> Option<(i32, i32)> {
    let (SearchContext { rules, evaluation, .. }, board) = (mind, &position.board);
    let step = action.course()?;
    if step.promotion.is_none() && !rules.is_capture(position, action) {
        return None;
    }
    let piece = position.mover(step)?;
    let worth = |piece: Piece| evaluation.worth(piece).abs();
    let prey = match action {
        Action::Hop(route) => route.jumped().collect(),
        _ => step.to.bitboard(),
    };
    let victims = board.pieces_on(prey).filter(|(_, victim)| victim.side != piece.side);
    let promoted = step.promotion.map_or(0, |role| worth(Piece { role, ..piece }) - worth(piece));
    let prize = (victims.map(|(_, victim)| worth(victim)).sum::<i32>() + promoted)
        .max(worth(piece).min(100));
    if step.promotion.is_some_and(|role| role != Role::Queen) {
        return Some((prize, prize + 1));
    }
    // A king with check about it never goes where it can be taken.
    let stake = if piece.role == Role::King && rules.setup.has_check { 0 } else { worth(piece) };
    let is_at_risk =
        stake > prize + 40 && rules.setup.movement.is_attacked(board, step.to, !piece.side);
    Some((prize, if is_at_risk { stake } else { (stake / 16).min(prize) }))
}

/// How much better the piece stands after a quiet move.
fn improvement(mind: SearchContext, position: &Position, action: Action) -> i32 {
    let moved = action.course().and_then(|step| Some((step, position.board.piece_at(step.from)?)));
    moved.map_or(0, |(step, Piece { side, role, .. })| {
        mind.evaluation.place_worth(side, role, step.to)
            - mind.evaluation.place_worth(side, role, step.from)
    })
}

/// For an action that moves no piece.
fn side_promise(mind: SearchContext, position: &Position, action: Action) -> i32 {
    match action {
        Action::Place(recruit, square) => placing_promise(mind, position, recruit, square),
        Action::Name(_, square) => {
            position.board.piece_at(square).map_or(0, |piece| mind.evaluation.worth(piece))
        }
        Action::Discard(card) | Action::Swap(card) => {
            let copies = position.cards[card.place(position.turn)].count(card.face);
            -(card_worth(mind.rules, position, position.turn, card.face) / f32::from(copies.max(1)))
                as i32
        }
        _ => 0,
    }
}

/// A piece should stand well, out of reach, guarded, and with an enemy in its sights.
fn placing_promise(
    mind: SearchContext,
    position: &Position,
    recruit: RackPiece,
    square: Square,
) -> i32 {
    let (SearchContext { rules, evaluation, .. }, board, us) =
        (mind, &position.board, position.turn);
    let movement = &rules.setup.movement;
    let Some(piece) = rules.recruited(position, recruit) else { return 0 };
    let reach = movement.gait(us, piece.role).capture.from(square, board.blockers());
    let worth = evaluation.worth(piece).min(1200);
    let prey = board
        .pieces_on(reach & board.side(!us))
        .map(|(_, enemy)| evaluation.worth(enemy).min(1000));
    let danger = if movement.is_attacked(board, square, !us) { worth / 2 } else { 0 };
    let own_king = board.squares_of(us, Role::King).next_square();
    let shelter = own_king.map_or(BitBoard::EMPTY, cozy_chess::get_king_moves);
    // The dearest pieces go down last, when there is least left to attack them.
    evaluation.place_worth(us, piece.role, square)
        + prey.map(|prey| (prey - worth / 2).max(0)).sum::<i32>() / 6
        - danger
        - worth / 24
        + 12 * i32::from(movement.is_attacked(board, square, us))
        + 20 * i32::from(shelter.has(square))
}

/// Of the actions that move no piece, keeps only the likeliest of each kind.
fn thin_out(queue: &mut SmallVec<[Candidate; 64]>, actions: &[Action], ply: usize) {
    let is_root = ply == 0;
    let has_no_way_but_swaps = actions.iter().all(|action| matches!(action, Action::Swap(_)));
    let mut places = if is_root { 3 * PLACEMENTS } else { PLACEMENTS };
    let mut names = if is_root { usize::MAX } else { 1 };
    let (mut discards, mut swaps) = (1, usize::from(is_root || has_no_way_but_swaps));
    queue.sort_by_key(|candidate| -candidate.promise);
    queue.retain(|candidate| {
        let left = match actions[usize::from(candidate.index)] {
            Action::Place(..) => &mut places,
            Action::Name(..) => &mut names,
            Action::Discard(_) => &mut discards,
            Action::Swap(_) => &mut swaps,
            _ => return true,
        };
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    });
}
