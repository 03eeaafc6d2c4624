//! Quiescence search: plays out captures, and the actions that the rules call forcing, so that no
//! position is evaluated in the middle of an exchange.

use super::{
    budget::SearchResult,
    move_generation::Listed,
    search::{MIN_WIN_SCORE, Node, Search, SearchWindow},
    transpositions::ActionCode,
};
use crate::engine::chess::{Action, Choices, Forcing, Position};

pub const MAX_QUIESCENCE_TURNS: i32 = 8;
/// Quiet forcing actions are searched only in the first turns of quiescence.
const FORCING_TURNS: i32 = 2;
/// Delta pruning: how much a capture may gain beyond the value of its victim.
const DELTA_MARGIN: i32 = 150;
/// A player who must act tries this many quiet actions, once one is found that does not lose.
const QUIET_TRIES: i32 = 2;

impl Search<'_> {
    pub fn quiescence(&mut self, position: &Position, window: SearchWindow) -> SearchResult {
        let (rules, table) = (self.context.rules, self.context.table);
        self.budget.spend(1)?;
        if let Some(score) = self.terminal_score(position, false, window.ply) {
            return Ok(score);
        }
        if window.depth <= -MAX_QUIESCENCE_TURNS {
            return Ok(self.static_eval(position));
        }
        let key = rules.position_hash(position);
        let tt_entry = table.get(key);
        if let Some(score) = tt_entry.and_then(|entry| window.tt_cutoff(entry)) {
            return Ok(score);
        }
        let in_check =
            (window.depth > -4 || window.ply <= 1) && rules.in_check(position, position.turn);
        let mut node = Node::new(position, window, in_check);
        if must_act(&node) || self.context.is_reversed() {
            self.with_list(|search, choices| search.search_without_stand_pat(&mut node, choices))?;
        } else {
            let static_eval = self.cached_static_eval(position, tt_entry);
            node.static_eval = Some(static_eval);
            node.best = static_eval + self.history.correction(position);
            if node.best < window.beta {
                self.with_list(|search, choices| search.search_noisy(&mut node, choices))?;
            }
        }
        let tt_move = tt_entry.map(|entry| entry.best).unwrap_or_default();
        let best = node.best_action.map_or(tt_move, ActionCode::of);
        table.put(key, window.entry(node.best, node.static_eval, best));
        Ok(node.best)
    }

    /// For a player who may stand pat, for the score in `node.best`.
    fn search_noisy(&mut self, node: &mut Node, choices: &mut Choices) -> SearchResult<()> {
        let (context, position) = (self.context, node.position);
        let forcing = self.forcing(position, node.window.depth > -FORCING_TURNS);
        let listed = self.list_noisy(position, &forcing, choices)?;
        let needed_gain = match context.evaluation.hints.can_hit_and_run[position.turn as usize] {
            true => i32::MIN,
            false => node.window.alpha - node.best - DELTA_MARGIN,
        };
        choices.actions.retain(|&action| {
            context.wins_more_than(position, action, needed_gain) || forcing.contains(&action)
        });
        if self.limits.oversight > 0.0 {
            choices.actions.retain(|&action| !self.overlooks(position, node.window, action));
        }
        node.window.alpha = node.window.alpha.max(node.best);
        self.search_in_order(node, choices, listed, &forcing)
    }

    /// For a player who must act, or whose captures may be compulsory.
    fn search_without_stand_pat(
        &mut self,
        node: &mut Node,
        choices: &mut Choices,
    ) -> SearchResult<()> {
        let (rules, position) = (self.context.rules, node.position);
        if !must_act(node) && !self.has_capture(position, choices) {
            node.best = self.static_eval(position);
            return Ok(());
        }
        let listed = self.list(position, node.in_check, choices)?;
        if !must_act(node) && choices.actions.iter().any(|&it| !rules.is_capture(position, it)) {
            node.best = self.static_eval(position);
            return Ok(());
        }
        let forcing = self.forcing(position, position.has_moved);
        if position.has_moved && choices.actions.contains(&Action::Pass) {
            choices.actions.retain(|action| *action == Action::Pass || forcing.contains(action));
        }
        self.search_in_order(node, choices, listed, &forcing)?;
        if node.best_action.is_none() {
            node.best = self.score_without_actions(position, node.window.ply);
        }
        Ok(())
    }

    fn search_in_order(
        &mut self,
        node: &mut Node,
        choices: &mut Choices,
        listed: Listed,
        forcing: &Forcing,
    ) -> SearchResult<()> {
        if choices.is_empty() {
            return Ok(());
        }
        let (context, position, mut quiet_tries) = (self.context, node.position, 0);
        let mut queue =
            self.queue(position, &mut choices.actions, forcing, ActionCode::NONE, node.window);
        while let Some(candidate) = queue.pop() {
            let is_idle = candidate.is_quiet && !forcing.contains(&candidate.action);
            let has_tried_enough = quiet_tries >= QUIET_TRIES && node.best > -MIN_WIN_SCORE;
            if is_idle && has_tried_enough && !context.is_reversed() {
                break;
            }
            if listed == Listed::PseudoLegal && !self.is_legal(position, candidate.action)? {
                continue;
            }
            quiet_tries += i32::from(is_idle);
            let change = context.rules.applied(position, candidate.action);
            let score = self.search_child(position.actor(), &change, node.window)?;
            node.record(candidate.action, score);
            if score >= node.window.beta {
                break;
            }
        }
        Ok(())
    }
}

/// There is no standing pat in check, or in the middle of a turn.
fn must_act(node: &Node) -> bool {
    node.position.has_moved || node.position.asks_opponent || node.in_check
}
