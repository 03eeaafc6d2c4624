//! Where the search looks less far, or not at all, because that would hardly change its mind.

use super::{
    budget::Spent,
    search::{SURELY_WON, Scope, Search},
};
use crate::engine::chess::{Action, Position, Role, Routine, Ruleset};

impl Search<'_> {
    /// Whether the player is just to make a move, in a game where a glance can be trusted.
    pub fn is_plain_turn(&self, position: &Position) -> bool {
        !self.mind.evaluation.appraisal.distrusts_passing
            && self.mind.rules.setup.has_check
            && !position.has_moved
            && position.racked.is_empty()
            && !self.mind.rules.is_waived(position, Routine::Play)
    }

    /// A score of at least beta, if the position is so good that no move need be tried.
    pub fn cut_early(
        &mut self,
        position: &Position,
        glance: i32,
        scope: Scope,
    ) -> Result<Option<i32>, Spent> {
        let (board, us) = (&position.board, position.turn);
        if glance < scope.beta || scope.beta.abs() >= SURELY_WON {
            return Ok(None);
        }
        if scope.depth <= 6 && glance - 75 * scope.depth >= scope.beta {
            return Ok(Some(glance));
        }
        let has_officers =
            !(board.side(us) - board.role(Role::Pawn) - board.role(Role::King)).is_empty();
        if scope.depth < 2 || !scope.may_pass || !has_officers {
            return Ok(None);
        }
        let depth = scope.depth - 2 - scope.depth / 4 - ((glance - scope.beta) / 200).min(2);
        let passed = self.mind.rules.applied(position, Action::Pass);
        let score = self.follow(us, &passed, Scope { depth, may_pass: false, ..scope })?;
        Ok((score >= scope.beta).then_some(score.min(SURELY_WON - 1)))
    }
}

/// Whether a dull move, after `tried` others, cannot be expected to reach alpha.
pub fn is_hopeless(glance: i32, tried: i32, Scope { depth, alpha, .. }: Scope) -> bool {
    depth <= 5 && (glance + 70 + 90 * depth <= alpha || tried > 4 + 2 * depth * depth)
}

/// By how many turns less such a move is searched at first.
pub fn reduction(tried: i32, scope: Scope) -> i32 {
    (0.7 + (scope.depth as f32).ln() * (tried as f32).ln() / 2.3) as i32
        - i32::from(!scope.is_narrow())
}

/// Whether the piece would attack the other king from its new square.
pub fn gives_check(rules: &Ruleset, position: &Position, action: Action) -> bool {
    let Some(step) = action.as_move() else { return false };
    let Some(piece) = position.mover(step) else { return false };
    let (board, gait) = (&position.board, rules.setup.movement.gait(piece.side, piece.role));
    let reach = gait.capture.from(step.to, board.blockers());
    !reach.is_disjoint(board.squares_of(!piece.side, Role::King))
}
