//! Of the actions that move no piece, which are worth trying at all. There may be hundreds.

use std::cmp::Reverse;

use super::search::SearchContext;
use crate::engine::chess::{
    Action, BitBoard, Face, Piece, Position, RackPiece, Role, Ruleset, Side, Square,
};

/// How many placements are tried. The root tries three times as many.
const PLACEMENTS: usize = 10;

/// Keeps every move, every `forcing` action, and the likeliest of each other kind. The likelier
/// come first.
pub fn thin_out(
    mind: SearchContext,
    position: &Position,
    actions: &mut Vec<Action>,
    forcing: &[Action],
    is_root: bool,
) {
    if actions.iter().all(|action| action.course().is_some()) {
        return;
    }
    let has_no_way_but_swaps = actions.iter().all(|action| matches!(action, Action::Swap(_)));
    let mut places = if is_root { 3 * PLACEMENTS } else { PLACEMENTS };
    let mut names = if is_root { usize::MAX } else { 1 };
    let (mut discards, mut swaps) = (1, usize::from(is_root || has_no_way_but_swaps));
    let mut placer = Placer::new(mind, position);
    actions.sort_by_cached_key(|&action| Reverse(promise(&mut placer, action)));
    actions.retain(|action| {
        let left = match action {
            _ if forcing.contains(action) => return true,
            Action::Place(..) => &mut places,
            Action::Name(..) => &mut names,
            Action::Discard(_) => &mut discards,
            Action::Swap(_) => &mut swaps,
            _ => return true,
        };
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    });
}

fn promise(placer: &mut Placer, action: Action) -> i32 {
    let Placer { mind, position, .. } = *placer;
    match action {
        Action::Place(recruit, square) => placer.promise(recruit, square),
        Action::Name(_, square) => {
            position.board.piece_at(square).map_or(0, |piece| mind.evaluation.worth(piece))
        }
        Action::Discard(card) | Action::Swap(card) => {
            let copies = position.cards[card.place(position.turn)].count(card.face);
            -card_worth(mind.rules, position, card.face) / i32::from(copies.max(1))
        }
        _ => 0,
    }
}

/// A card is worth more, the stronger the piece that it moves.
fn card_worth(rules: &Ruleset, position: &Position, face: Face) -> i32 {
    if face == Face::Joker {
        return 60;
    }
    let mut own = position
        .board
        .pieces_of(position.turn)
        .filter(|&(_, piece)| rules.setup.names(face, piece));
    own.next().map_or(0, |(_, piece)| [10, 18, 18, 18, 26, 24][piece.role as usize])
}

/// What is the same for all placements in a position.
struct Placer<'a> {
    mind: SearchContext<'a>,
    position: &'a Position,
    /// What each side attacks.
    attacks: [BitBoard; Side::NUM],
    /// The last piece that was looked up in the rack.
    last: Option<(RackPiece, Piece)>,
}

impl<'a> Placer<'a> {
    fn new(mind: SearchContext<'a>, position: &'a Position) -> Self {
        let (board, movement) = (&position.board, &mind.rules.setup.movement);
        let attacks = match position.racked.is_empty() {
            true => [BitBoard::EMPTY; _],
            false => Side::ALL.map(|side| movement.covered(board, side, board.blockers())),
        };
        Self { mind, position, attacks, last: None }
    }

    /// A piece should stand well, out of reach, guarded, and with an enemy in its sights.
    fn promise(&mut self, recruit: RackPiece, square: Square) -> i32 {
        let (SearchContext { rules, evaluation, .. }, board, us) =
            (self.mind, &self.position.board, self.position.turn);
        let look_up = || Some((recruit, rules.recruited(self.position, recruit)?));
        self.last = self.last.filter(|&(last, _)| last == recruit).or_else(look_up);
        let Some((_, piece)) = self.last else { return 0 };
        let reach =
            rules.setup.movement.gait(us, piece.role).capture.from(square, board.blockers());
        let worth = evaluation.worth(piece).min(1200);
        let prey = (reach & board.side(!us)).into_iter().filter_map(|at| board.piece_at(at));
        let threat: i32 =
            prey.map(|enemy| (evaluation.worth(enemy).min(1000) - worth / 2).max(0)).sum();
        let shelters =
            !cozy_chess::get_king_moves(square).is_disjoint(board.squares_of(us, Role::King));
        // The dearest pieces go down last, when there is least left to attack them.
        evaluation.place_worth(us, piece.role, square) + threat / 6
            - worth / 24
            - worth / 2 * i32::from(self.attacks[!us as usize].has(square))
            + 12 * i32::from(self.attacks[us as usize].has(square))
            + 20 * i32::from(shelters)
    }
}
