//! Carries out both sides' orders at once.

use crate::engine::chess::rules::prelude::*;

#[derive(Clone, Copy)]
pub struct Order {
    piece: Piece,
    pub step: Move,
    pub is_support: bool,
}

impl Order {
    pub fn sign(self) -> Sign {
        let sign = if self.is_support { Sign::Support } else { Sign::Order };
        sign(self.piece.side, self.step)
    }
}

pub fn orders(position: &Position, side: Side) -> impl Iterator<Item = Order> {
    position.plans.of_side(side).filter_map(|(id, plan)| {
        let (from, piece) = position.board.find(id)?;
        let step = Move::new(from, plan.square());
        Some(match plan {
            Plan::Support(_) => Order { piece, step, is_support: true },
            Plan::Go { promotion, spends_token, .. } => {
                Order { piece, step: Move { promotion, spends_token, ..step }, is_support: false }
            }
        })
    })
}

pub fn strength(role: Role) -> u16 {
    [1, 3, 3, 5, 9, 4][role as usize]
}

/// The strength of the piece that a side sends to a square, and of its supporters.
pub fn total(position: &Position, side: Side, square: Square) -> u16 {
    let there = orders(position, side).filter(|order| order.step.to == square);
    there.map(|order| strength(order.piece.role)).sum()
}

pub fn resolve_orders(change: &mut Change) {
    let position = change.position;
    let all: Vec<_> = Side::ALL.into_iter().flat_map(|side| orders(&position, side)).collect();
    change.counts_as_move = true;
    if all.is_empty() {
        return;
    }
    all.iter().for_each(|order| change.show(Effect::Revealed(order.sign())));

    let move_orders = || all.iter().filter(|order| !order.is_support);
    let force = |order: &Order| total(&position, order.piece.side, order.step.to);
    let mut arrivals = Vec::new();
    for order in move_orders() {
        let Move { from, to, .. } = order.step;
        let meets = |other: &&Order| {
            other.piece.side != order.piece.side
                && (other.step.to == to || (other.step.from, other.step.to) == (to, from))
        };
        if move_orders().filter(meets).all(|rival| force(order) > force(rival)) {
            arrivals.push(order);
        }
        for rival in move_orders().filter(meets).filter(|_| order.piece.side == Side::White) {
            let contest = Sign::Contest([to, rival.step.to], [force(order), force(rival)]);
            change.show(Effect::Revealed(contest));
        }
    }
    // Move everything first, so that a piece that has left its square is not captured.
    arrivals.iter().for_each(|order| change.move_piece(order.piece.id, order.step.to));
    for Order { piece, step, .. } in arrivals {
        change.capture_on(*piece, step.to, step.spends_token);
        if let Some(role) = step.promotion {
            change.transform(piece.id, role);
        }
    }
    change.position.plans = Plans::NONE;
}

/// Where a capturing pawn is not promoted, one whose victim moved away still must be.
pub fn promote_after_missed_capture<R>(_: &R, rules: &Ruleset, change: &mut Change) {
    let far = rules.setup.movement.promotion_squares;
    let missed_capture = |&(piece, _, to): &(Piece, Square, Square)| {
        far[piece.side as usize].has(to)
            && change.position.board.find(piece.id).is_some_and(|(_, now)| now.role == Role::Pawn)
            && change.captures.iter().all(|capture| capture.by.id != piece.id)
    };
    for (pawn, ..) in change.movers().filter(missed_capture).collect::<Vec<_>>() {
        change.transform(pawn.id, Role::Queen);
    }
}

/// A side's moves, with those that were turned back in brackets.
pub fn notate_orders(before: &Position, change: &Change, side: Side) -> Vec<ListedMove> {
    let word = |Order { piece, step, .. }| {
        let is_its_capture = |it: &PendingCapture| it.by.id == piece.id && it.at == step.to;
        let name = if piece.role == Role::Pawn { String::new() } else { letter(piece.role).into() };
        let promotion = step.promotion.map(|role| format!("={}", letter(role))).unwrap_or_default();
        let link = if change.captures.iter().any(is_its_capture) { 'x' } else { '-' };
        let text = format!("{name}{}{link}{}{promotion}", step.from, step.to);
        let has_arrived = change.movers().any(|(moved, ..)| moved.id == piece.id);
        if has_arrived { text } else { format!("({text})") }
    };
    let moves: Vec<_> =
        orders(before, side).filter(|order| !order.is_support).map(word).map(Into::into).collect();
    if moves.is_empty() { vec![say!("move-list-no-orders").into()] } else { moves }
}
