//! Generates plausible sets of orders for one side, in games with simultaneous moves.

use itertools::Itertools;
use rand::{RngExt, seq::IndexedRandom};

use super::evaluation::Evaluation;
use crate::engine::{
    chess::{Action, BitBoard, Move, Piece, Position, Role, Ruleset},
    game::GameRng,
};

pub type Orders = Vec<Action>;

pub struct OrderGenerator<'a> {
    rules: &'a Ruleset,
    position: Position,
    /// Each move, with a heuristic score.
    moves: Vec<(Move, i32)>,
    /// The squares for which there may be a contest.
    contested: BitBoard,
}

impl<'a> OrderGenerator<'a> {
    pub fn new(rules: &'a Ruleset, evaluation: &Evaluation, position: Position) -> Self {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let score = |step: Move| {
            let piece = position.mover(step)?;
            let at_risk = evaluation.piece_value(piece).min(1500);
            let danger =
                |square| if movement.is_attacked(board, square, !us) { at_risk / 4 } else { 0 };
            let victim = board.piece_at(step.to);
            let material = victim.map_or(0, |victim| evaluation.piece_value(victim).min(2000) / 2);
            let place = |square| evaluation.square_value(us, piece.role, square) - danger(square);
            let promotion = if step.promotion.is_some() { 600 } else { 0 };
            Some((step, material + promotion + place(step.to) - place(step.from)))
        };
        let steps = rules.allowed(&position).actions.into_iter().filter_map(Action::as_move);
        let plain = steps.filter(|step| {
            !step.spends_token && step.promotion.is_none_or(|role| role == Role::Queen)
        });
        let reach = |(from, piece): (_, Piece)| movement.targets(board, !us, piece.role, from);
        let contested =
            board.pieces_of(!us).flat_map(reach).collect::<BitBoard>() | board.side(!us);
        Self { rules, position, moves: plain.filter_map(score).collect(), contested }
    }

    pub fn draft(&self, eval_noise: i32, rng: &mut GameRng) -> Orders {
        let spread = 60 + eval_noise;
        let noisy = self
            .moves
            .iter()
            .map(|&(step, score)| (score + rng.random_range(-spread..=spread), step));
        let candidates = noisy.sorted_by_key(|&(score, _)| -score);
        let (least, mut orders) = (rng.random_range(20..=spread), Vec::new());
        for (_, step) in candidates.take_while(|&(score, _)| score >= least) {
            if add(&mut orders, Action::Move(step)) && self.contested.has(step.to) && rng.random() {
                self.support(&mut orders, step, rng);
            }
        }
        orders
    }

    /// The same orders with one dropped, changed or supported.
    pub fn vary(&self, orders: &Orders, rng: &mut GameRng) -> Orders {
        let mut orders = orders.clone();
        let some_move = orders.choose(rng).and_then(|order| order.as_move());
        match (rng.random_range(0..4), some_move, self.moves.choose(rng)) {
            (0, Some(step), _) => withdraw(&mut orders, step),
            (1, Some(step), _) => self.support(&mut orders, step, rng),
            (.., Some(&(step, _))) => {
                withdraw(&mut orders, step);
                add(&mut orders, Action::Move(step));
            }
            _ => {}
        }
        orders
    }

    fn support(&self, orders: &mut Orders, step: Move, rng: &mut GameRng) {
        let (board, us) = (&self.position.board, self.position.turn);
        let supporters = Role::ALL.into_iter().flat_map(|role| {
            let from = self.rules.setup.movement.attackers(board, step.to, us, role).into_iter();
            from.flat_map(move |from| board.steps(us, role, Move::new(from, step.to)))
        });
        let supporters = supporters.filter(|supporter| supporter.from != step.from).collect_vec();
        if let Some(&supporter) = supporters.choose(rng) {
            add(orders, Action::Support(supporter));
        }
    }

    /// Those of the orders that can be given in this position, and then `done`.
    pub fn legal(&self, orders: &Orders, position: &Position) -> Vec<Action> {
        let mut position = *position;
        let mut is_legal = |&order: &Action| {
            let is_legal = self.rules.allowed(&position).actions.contains(&order);
            if is_legal {
                position = self.rules.ended(&position, order).position;
            }
            is_legal
        };
        orders.iter().copied().filter(&mut is_legal).chain([Action::DONE]).collect()
    }
}

/// Adds an order, unless its piece has one or its square is taken.
fn add(orders: &mut Orders, order: Action) -> bool {
    let Some(step) = order.endpoints() else { return false };
    let conflicts = |other: &Action| {
        other.endpoints().is_some_and(|other| (other.from, other.nth) == (step.from, step.nth))
            || (order.as_move().is_some()
                && other.as_move().is_some_and(|other| other.to == step.to))
    };
    let is_free = !orders.iter().any(conflicts);
    orders.extend(is_free.then_some(order));
    is_free
}

/// Drops whatever concerns the piece or the square of this move, and support that is left idle.
fn withdraw(orders: &mut Orders, step: Move) {
    orders.retain(|order| {
        order.endpoints().is_some_and(|other| other.from != step.from && other.to != step.to)
    });
    let goals: BitBoard =
        orders.iter().filter_map(|order| order.as_move()).map(|step| step.to).collect();
    orders.retain(|order| order.endpoints().is_some_and(|step| goals.has(step.to)));
}
