//! Where the search looks less far, or not at all, because that would hardly change its mind.

use std::sync::LazyLock;

use super::{
    budget::Spent,
    ordering::{Candidate, MOST_MERIT, Queue, loss_on},
    search::{Node, SURELY_WON, Scope, Search},
    transpositions::{ActionCode, Bound, Entry},
};
use crate::engine::chess::{Action, Position, Role, Routine, Ruleset};

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));

impl Search<'_> {
    /// Whether the player is just to make a move, in a game where a glance can be trusted.
    pub fn is_plain_turn(&self, position: &Position) -> bool {
        !self.mind.evaluation.appraisal.is_reversed
            && !position.has_moved
            && !position.asks_opponent
            && !self.mind.rules.is_setting_out(position)
            && !self.mind.rules.is_waived(position, Routine::Play)
    }

    /// A score, if the position is so good or so bad that no move need be tried.
    pub fn cut_early(&mut self, node: &Node, known: Option<Entry>) -> Result<Option<i32>, Spent> {
        let &Node { position, scope, .. } = node;
        let (board, us) = (&position.board, position.turn);
        let Some(glance) =
            node.glance.filter(|_| scope.is_narrow() && scope.beta.abs() < SURELY_WON)
        else {
            return Ok(None);
        };
        // A shallower search knows better than a glance.
        let guess = known.map_or(glance, |Entry { score, bound, .. }| match bound {
            Bound::Exact => score.into(),
            Bound::AtLeast => glance.max(score.into()),
            Bound::AtMost => glance.min(score.into()),
        });
        let margin = 70 * (scope.depth - i32::from(node.is_improving)) + 20;
        if scope.depth <= 7 && guess - margin >= scope.beta && guess < SURELY_WON {
            return Ok(Some(i32::midpoint(guess, scope.beta)));
        }
        if scope.depth <= 3 && guess + 100 + 160 * scope.depth <= scope.alpha {
            let score = self.settle(position, Scope { depth: 0, ..scope })?;
            return Ok((score <= scope.alpha).then_some(score));
        }
        let has_officers =
            !(board.side(us) - board.role(Role::Pawn) - board.role(Role::King)).is_empty();
        let may_pass = has_officers
            && scope.last != Action::Pass
            && self.mind.rules.setup.has_check
            && !self.mind.evaluation.appraisal.distrusts_passing;
        if scope.depth < 2 || guess < scope.beta || !may_pass {
            return Ok(None);
        }
        let depth = scope.depth - 3 - scope.depth / 4 - ((guess - scope.beta) / 200).min(2);
        let passed = self.mind.rules.applied(position, Action::Pass);
        let score =
            self.follow(us, &passed, Scope { depth: depth.max(1), expects_cut: true, ..scope })?;
        Ok((score >= scope.beta).then_some(score.min(SURELY_WON - 1)))
    }

    /// By how many turns a position is searched further, or less far if nothing is known of it.
    pub fn extension(&self, node: &Node, hint: ActionCode) -> i32 {
        let Node { position, scope, in_check, .. } = *node;
        // Where a turn has two moves, checks are too common.
        let is_rare = self.mind.rules.hooks.needs_full_check.is_empty();
        match position.has_moved {
            true => 0,
            false if in_check && is_rare && scope.ply < 32 => 1,
            false => -i32::from(hint.is_none() && scope.depth >= 4),
        }
    }

    /// Whether an action cannot be expected to reach alpha. If that goes for all the dull ones,
    /// they are taken out of the queue.
    pub fn is_hopeless(&self, node: &Node, candidate: Candidate, queue: &mut Queue) -> bool {
        let Node { position, scope: Scope { depth, alpha, .. }, .. } = *node;
        let mind = self.mind;
        if !candidate.is_dull
            || node.best <= -SURELY_WON
            || node.in_check
            || depth > 7
            || mind.evaluation.appraisal.is_reversed
        {
            return false;
        }
        if candidate.action.course().is_none() {
            return depth <= 2;
        }
        let is_late = node.tried > (4 + depth * depth) / (2 - i32::from(node.is_improving));
        let is_futile = node.glance.is_some_and(|glance| glance + 60 + 80 * depth <= alpha);
        if candidate.is_quiet && !mind.rules.is_setting_out(position) && (is_late || is_futile) {
            let is_check = |action| gives_check(mind.rules, position, action);
            queue.retain(|other| !other.is_dull || !other.is_quiet || is_check(other.action));
            if !is_check(candidate.action) {
                return true;
            }
        }
        let tolerance = if candidate.is_quiet { 25 * depth * depth } else { 90 * depth };
        node.glance.is_some() && loss_on(mind, position, candidate.action) > tolerance
    }
}

/// By how many turns less an action is searched at first.
pub fn reduction(node: &Node, candidate: Candidate) -> i32 {
    let scope = node.scope;
    if !candidate.is_dull || scope.depth < 3 || node.tried < 1 + i32::from(!scope.is_narrow()) {
        return 0;
    }
    let log = |number: i32| LOGARITHMS[number.min(63) as usize];
    let turns = 0.8 + log(scope.depth) * log(node.tried + 1) / 2.4
        - f32::from(!scope.is_narrow())
        - f32::from(node.in_check)
        + 0.8 * f32::from(scope.expects_cut)
        + 0.4 * f32::from(!node.is_improving && node.glance.is_some())
        - 1.5 * candidate.merit as f32 / MOST_MERIT as f32;
    turns as i32
}

/// Whether the piece would attack the other king from its new square.
fn gives_check(rules: &Ruleset, position: &Position, action: Action) -> bool {
    let Some(step) = action.as_move() else { return false };
    let Some(piece) = position.mover(step) else { return false };
    let (board, gait) = (&position.board, rules.setup.movement.gait(piece.side, piece.role));
    let reach = gait.capture.from(step.to, board.blockers());
    !reach.is_disjoint(board.squares_of(!piece.side, Role::King))
}
