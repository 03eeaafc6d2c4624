//! Move ordering: the transposition table's move, good captures, killers and counter moves, forcing
//! moves, quiet moves by history, and bad captures last.

use super::{
    history::Quiet,
    search::{Search, SearchContext, SearchWindow},
    shortlist,
    transpositions::ActionCode,
};
use crate::engine::chess::{Action, BitBoard, Move, Piece, Position, Role, Ruleset};

const TT_MOVE: i32 = 4_000_000;
const GOOD_CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
const FORCING: i32 = 500_000;
const BAD_CAPTURE: i32 = -100_000;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub action: Action,
    pub is_quiet: bool,
    /// It may be reduced or pruned: an ordinary quiet move, or a bad capture.
    pub is_reducible: bool,
    pub history_score: i32,
    order_score: i32,
}

impl Candidate {
    pub fn from_tt(context: SearchContext, position: &Position, action: Action) -> Self {
        let is_quiet = action.as_move().is_some() && !is_noisy(context.rules, position, action);
        Self { action, is_quiet, is_reducible: false, history_score: 0, order_score: TT_MOVE }
    }
}

pub struct Queue(Vec<Candidate>);

impl Queue {
    /// Selection sort, since most nodes cut off after their first few actions.
    pub fn pop(&mut self) -> Option<Candidate> {
        // With the index in the low bits, finding the greatest takes no branch.
        let keys = self.0.iter().zip(0..).map(|(it, at)| i64::from(it.order_score) << 32 | at);
        Some(self.0.swap_remove(keys.max()? as u32 as usize))
    }

    pub fn retain(&mut self, keeps: impl Fn(&Candidate) -> bool) {
        self.0.retain(keeps);
    }
}

impl Search<'_> {
    pub fn queue(
        &self,
        position: &Position,
        actions: &mut Vec<Action>,
        forcing: &[Action],
        tt_move: ActionCode,
        window: SearchWindow,
    ) -> Queue {
        let (context, us) = (self.context, position.turn);
        let history = &*self.history;
        let mut queue = Vec::with_capacity(actions.len());
        let [killer, older_killer] = history.killers[window.ply];
        let counter_move = history.counter_move(us, window);
        let is_tt_move = |action| tt_move != ActionCode::NONE && ActionCode::of(action) == tt_move;
        // What has done well in this search stays on the shortlist.
        let bonus = |action| match Quiet::of(position, action) {
            Some(it) if [killer, older_killer, counter_move].contains(&it.slot) => KILLER,
            Some(it) if !is_tt_move(action) => history.score(it, window) / 32,
            _ => TT_MOVE * i32::from(is_tt_move(action)),
        };
        shortlist::retain_best(context, position, actions, forcing, window.ply == 0, bonus);
        let pawns = position.board.squares_of(!us, Role::Pawn);
        let pawn_attacks = context.rules.setup.movement.pawn_attacks(!us, pawns);
        let is_optional_step = position.has_moved && actions.contains(&Action::Pass);

        for (&action, rank) in actions.iter().zip(0..) {
            let (mut history_score, mut is_quiet) = (0, false);
            let order_score = match (context.gain(position, action), Quiet::of(position, action)) {
                _ if is_tt_move(action) => TT_MOVE,
                (Some(gain), _) => {
                    let is_good = gain.is_sound || forcing.contains(&action);
                    let class = if is_good { GOOD_CAPTURE } else { BAD_CAPTURE };
                    class + 16 * gain.material - gain.at_risk / 16
                }
                _ if action.endpoints().is_none() && forcing.contains(&action) => GOOD_CAPTURE,
                _ if is_optional_step && action.endpoints().is_none() && action != Action::Pass => {
                    BAD_CAPTURE
                }
                (_, Some(quiet @ Quiet { slot, .. })) => {
                    (history_score, is_quiet) = (history.score(quiet, window), true);
                    let gain = |step| context.piece_square_gain(position, step, pawn_attacks);
                    match slot {
                        _ if slot == killer => KILLER + 2,
                        _ if slot == older_killer || slot == counter_move => KILLER,
                        _ if forcing.contains(&action) => FORCING + history_score,
                        _ => history_score + action.endpoints().map_or(-rank, gain),
                    }
                }
                _ => KILLER - rank,
            };
            let is_reducible = order_score < FORCING / 2;
            queue.push(Candidate { action, is_quiet, is_reducible, history_score, order_score });
        }
        Queue(queue)
    }
}

pub struct Gain {
    /// The material that the action wins at once.
    pub material: i32,
    /// The value of the piece that could be recaptured.
    pub at_risk: i32,
    /// Whether the exchange that follows loses nothing.
    pub is_sound: bool,
}

/// Whether it is a capture or a promotion.
#[inline]
pub fn is_noisy(rules: &Ruleset, position: &Position, action: Action) -> bool {
    action.as_move().is_some_and(|step| step.promotion.is_some())
        || rules.is_capture(position, action)
}

/// Whether quiescence search leaves it out. A position whose best action is not quiet says little
/// about the static evaluation.
pub fn is_quiet(rules: &Ruleset, position: &Position, action: Action) -> bool {
    !is_noisy(rules, position, action) && !rules.forcing(position).contains(&action)
}

impl SearchContext<'_> {
    /// `None` for a quiet action.
    #[inline]
    pub fn gain(self, position: &Position, action: Action) -> Option<Gain> {
        if is_noisy(self.rules, position, action) {
            self.noisy_gain(position, action, i32::MIN)
        } else {
            None
        }
    }

    /// Whether it is a sound capture or promotion that wins more than `least` at once.
    #[inline]
    pub fn wins_more_than(self, position: &Position, action: Action, least: i32) -> bool {
        is_noisy(self.rules, position, action)
            && self.noisy_gain(position, action, least).is_some_and(|gain| gain.is_sound)
    }

    /// `None` if it wins no more than `least`, which spares the exchange evaluation.
    fn noisy_gain(self, position: &Position, action: Action, least: i32) -> Option<Gain> {
        let step = action.endpoints()?;
        let (material, survivor) = self.material_gain(position, action)?;
        if material <= least {
            return None;
        }
        let at_risk = survivor.map_or(0, |piece| self.evaluation.piece_value(piece));
        let is_sound = self.is_reversed()
            || (step.promotion.is_none_or(|role| role == Role::Queen)
                && (material >= at_risk
                    || self.recapture(position, step, survivor) - material <= 40));
        Some(Gain { material, at_risk, is_sound })
    }

    /// The material that a move wins at once, and the piece that it leaves on the square.
    fn material_gain(self, position: &Position, action: Action) -> Option<(i32, Option<Piece>)> {
        let (Self { rules, evaluation, .. }, step) = (self, action.endpoints()?);
        let piece = position.mover(step)?;
        let (mut material, mut role) = (0, Some(piece.role));
        let captured = match action {
            Action::Hop(route) => route.jumped().collect(),
            _ => rules.setup.movement.passed_pawn(position, step).unwrap_or(step.to).bitboard(),
        };
        for at in captured & position.board.side(!piece.side) {
            for victim in position.board.pieces_at(at).filter(|it| it.side != piece.side) {
                let trade = evaluation.exchanges.of(piece.side, piece.role, victim.role);
                let is_usual = !step.spends_token && !victim.is_sick();
                material += evaluation.square_value(victim.side, victim.role, at).max(0)
                    + if is_usual { trade.gain } else { evaluation.piece_value(victim) };
                role = if is_usual { trade.survivor } else { role };
            }
        }
        if let Some(promotion) = step.promotion {
            material += evaluation.piece_value(Piece { role: promotion, ..piece })
                - evaluation.piece_value(piece);
        }
        Some((material, step.promotion.or(role).map(|role| Piece { role, ..piece })))
    }

    /// Static exchange evaluation: what a move loses if all captures on its square are played out.
    pub fn see_loss(self, position: &Position, action: Action) -> i32 {
        let Some(step) = action.endpoints() else { return 0 };
        let Some((material, survivor)) = self.material_gain(position, action) else { return 0 };
        self.recapture(position, step, survivor) - material
    }

    /// What the other side gains by capturing the piece that a move leaves on its square.
    fn recapture(self, position: &Position, step: Move, survivor: Option<Piece>) -> i32 {
        let (Self { rules, evaluation, .. }, board, us) = (self, &position.board, position.turn);
        let gets_away = evaluation.hints.can_hit_and_run[us as usize] && !position.has_moved;
        survivor.filter(|_| !gets_away).map_or(0, |piece| {
            let blockers = board.blockers() - step.from.bitboard();
            evaluation.exchanges.exchange(rules, board, blockers, step.to, !us, piece.role)
        })
    }

    /// The piece-square gain of a quiet move, with a penalty for standing in `pawn_attacks`.
    #[inline]
    fn piece_square_gain(self, position: &Position, step: Move, pawn_attacks: BitBoard) -> i32 {
        let Some(Piece { side, role, .. }) = position.board.piece_at(step.from) else { return 0 };
        let worth = |square| {
            let is_attacked = role != Role::Pawn && pawn_attacks.has(square) && !self.is_reversed();
            8 * self.evaluation.square_value(side, role, square) - 2500 * i32::from(is_attacked)
        };
        worth(step.to) - worth(step.from)
    }
}
