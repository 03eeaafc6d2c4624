//! Pruning, reductions and extensions.

use std::{ops::ControlFlow, sync::LazyLock};

use super::{
    budget::SearchResult,
    history::MAX_HISTORY,
    ordering::{Candidate, Queue},
    search::{MIN_WIN_SCORE, Node, Search, SearchWindow},
    transpositions::{ActionCode, Bound, Entry},
};
use crate::engine::chess::{Action, BitBoard, Mechanic, Position, Role, Ruleset};

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));

impl Search<'_> {
    /// Whether this is the start of an ordinary turn, where the static evaluation is reliable
    /// enough to prune by.
    pub fn is_plain_turn(&self, position: &Position) -> bool {
        !self.context.is_reversed()
            && !position.has_moved
            && !position.asks_opponent
            && !self.context.rules.is_setting_out(position)
            && !self.context.rules.is_suspended(position, Mechanic::Play)
    }

    /// Returns a score if the node can be cut off before any move is searched.
    pub fn prune_node(
        &mut self,
        node: &Node,
        tt_entry: Option<Entry>,
    ) -> SearchResult<Option<i32>> {
        let &Node { position, window, .. } = node;
        let (board, us) = (&position.board, position.turn);
        let may_prune = window.is_zero_window() && window.beta.abs() < MIN_WIN_SCORE;
        let Some(static_eval) = node.static_eval.filter(|_| may_prune) else { return Ok(None) };
        // A stored score, even from a shallower search, is better than the static evaluation.
        let estimate = tt_entry.map_or(static_eval, |Entry { score, bound, .. }| match bound {
            Bound::Exact => score.into(),
            Bound::Lower => static_eval.max(score.into()),
            Bound::Upper => static_eval.min(score.into()),
        });
        // Reverse futility pruning.
        let margin = 70 * (window.depth - i32::from(node.is_improving)) + 20;
        if window.depth <= 7 && estimate - margin >= window.beta && estimate < MIN_WIN_SCORE {
            return Ok(Some(i32::midpoint(estimate, window.beta)));
        }
        // Razoring.
        if window.depth <= 3 && estimate + 100 + 160 * window.depth <= window.alpha {
            let score = self.quiescence(position, SearchWindow { depth: 0, ..window })?;
            return Ok((score <= window.alpha).then_some(score));
        }
        // Null move pruning, except where zugzwang is likely.
        let has_non_pawn_material =
            !(board.side(us) - board.role(Role::Pawn) - board.role(Role::King)).is_empty();
        let may_null_move = has_non_pawn_material
            && window.last_action != Action::Pass
            && self.context.rules.setup.has_check
            && !self.context.evaluation.hints.disables_null_move;
        if window.depth < 2 || estimate < window.beta || !may_null_move {
            return Ok(None);
        }
        let depth = window.depth - 3 - window.depth / 4 - ((estimate - window.beta) / 200).min(2);
        let passed = self.context.rules.applied(position, Action::Pass);
        let reduced = SearchWindow { depth: depth.max(1), is_cut_node: true, ..window };
        let score = self.search_child(us, &passed, reduced)?;
        Ok((score >= window.beta).then_some(score.min(MIN_WIN_SCORE - 1)))
    }

    /// The change in depth: a check extension, or an internal iterative reduction if the table has
    /// no move.
    pub fn extension(&self, node: &Node, tt_move: ActionCode) -> i32 {
        let Node { position, window, in_check, .. } = *node;
        // Where a turn has two moves, checks are too common.
        let is_rare = self.context.rules.hooks.needs_full_check.is_empty();
        match position.has_moved {
            true => 0,
            false if in_check && is_rare && window.ply < 32 => 1,
            false => -i32::from(tt_move == ActionCode::NONE && window.depth >= 4),
        }
    }

    /// Singular extension: the table's move is searched a turn deeper if all others fall well short
    /// of it. If another reaches beta too, the node is cut off (multi-cut).
    pub fn test_singularity(
        &mut self,
        node: &Node,
        tt_move: Action,
        entry: Entry,
    ) -> SearchResult<ControlFlow<i32, i32>> {
        let (window, score) = (node.window, i32::from(entry.score));
        let is_reliable = entry.bound != Bound::Upper
            && i32::from(entry.depth) + 3 >= window.depth
            && score.abs() < MIN_WIN_SCORE;
        if window.depth < 6 || window.ply >= 24 || node.static_eval.is_none() || !is_reliable {
            return Ok(ControlFlow::Continue(0));
        }
        let beta = score - 2 * window.depth;
        let shallow = SearchWindow { depth: window.depth / 2, alpha: beta - 1, beta, ..window };
        let mut others = Node::new(node.position, shallow, false);
        (others.static_eval, others.is_improving) = (node.static_eval, node.is_improving);
        self.with_list(|search, choices| {
            search.search_actions(&mut others, choices, ActionCode::NONE, Some(tt_move))
        })?;
        Ok(match others.best >= beta && others.tried > 0 {
            false => ControlFlow::Continue(1),
            true if beta >= window.beta => ControlFlow::Break(beta),
            true => ControlFlow::Continue(-i32::from(score >= window.beta)),
        })
    }

    /// Whether to skip an action that is unlikely to reach alpha. If the same holds for the
    /// remaining quiet moves, they are removed from the queue.
    pub fn prune_action(&self, node: &Node, candidate: Candidate, queue: &mut Queue) -> bool {
        let Node { position, window: SearchWindow { depth, alpha, .. }, .. } = *node;
        let context = self.context;
        let is_in_danger = node.best <= -MIN_WIN_SCORE || node.in_check;
        if !candidate.is_reducible || is_in_danger || depth > 7 || context.is_reversed() {
            return false;
        }
        if candidate.action.endpoints().is_none() {
            return depth <= 2;
        }
        // Late move pruning and futility pruning. Checks are spared.
        let is_late = node.tried > (4 + depth * depth) / (2 - i32::from(node.is_improving));
        let is_futile =
            node.static_eval.is_some_and(|static_eval| static_eval + 60 + 80 * depth <= alpha);
        if candidate.is_quiet && !context.rules.is_setting_out(position) && (is_late || is_futile) {
            let is_check = gives_check(context.rules, position);
            queue.retain(|other| !other.is_reducible || !other.is_quiet || is_check(other.action));
            if !is_check(candidate.action) {
                return true;
            }
        }
        // SEE pruning.
        let see_margin = if candidate.is_quiet { 25 * depth * depth } else { 90 * depth };
        node.static_eval.is_some() && context.see_loss(position, candidate.action) > see_margin
    }
}

/// Late move reductions: how many turns shallower the first search of an action is.
pub fn reduction(node: &Node, candidate: Candidate) -> i32 {
    let window = node.window;
    let is_early = node.tried < 1 + i32::from(!window.is_zero_window());
    if !candidate.is_reducible || window.depth < 3 || is_early {
        return 0;
    }
    let log = |number: i32| LOGARITHMS[number.min(63) as usize];
    let turns = 0.8 + log(window.depth) * log(node.tried + 1) / 2.4
        - f32::from(!window.is_zero_window())
        - f32::from(node.in_check)
        + 0.8 * f32::from(window.is_cut_node)
        + 0.4 * f32::from(!node.is_improving && node.static_eval.is_some())
        - 1.2 * candidate.history_score as f32 / MAX_HISTORY as f32;
    turns as i32
}

/// Tells whether a move's piece would attack the other king from its new square.
fn gives_check(rules: &Ruleset, position: &Position) -> impl Fn(Action) -> bool {
    let (board, us) = (&position.board, position.turn);
    let check_squares = Role::ALL.map(|role| {
        let reach = |king| rules.setup.movement.captures(us, role).onto(king, board.blockers());
        board.kings(!us).next_square().map_or(BitBoard::EMPTY, reach)
    });
    let by_any = check_squares.iter().fold(BitBoard::EMPTY, |all, &more| all | more);
    move |action| {
        action.as_move().filter(|step| by_any.has(step.to)).is_some_and(|step| {
            position.mover(step).is_some_and(|it| check_squares[it.role as usize].has(step.to))
        })
    }
}
