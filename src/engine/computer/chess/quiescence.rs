//! Quiescence search: plays out captures, and the actions that the rules call forcing, so that no
//! position is evaluated in the middle of an exchange.

use super::{
    budget::SearchAborted,
    move_generation::Listed,
    ordering::gain,
    search::{INFINITE, MIN_WIN_SCORE, Search, SearchWindow},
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
    pub fn quiescence(
        &mut self,
        position: &Position,
        window: SearchWindow,
    ) -> Result<i32, SearchAborted> {
        let (rules, table) = (self.context.rules, self.context.table);
        self.budget.spend(1)?;
        if let Some(outcome) = self.terminal_outcome(position, false) {
            return Ok(self.terminal_score(position, outcome, window.ply));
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
        // There is no standing pat in check, or in the middle of a turn.
        let must_act = position.has_moved || position.asks_opponent || in_check;
        let is_reversed = self.context.evaluation.eval_hints.is_reversed;
        let static_eval =
            (!must_act && !is_reversed).then(|| self.cached_static_eval(position, tt_entry));
        let tt_move = tt_entry.map(|entry| entry.best).unwrap_or_default();
        let (score, best) = match static_eval {
            Some(static_eval) if static_eval >= window.beta => (static_eval, None),
            Some(static_eval) => self.with_list(|search, choices| {
                search.search_noisy(position, choices, static_eval, window)
            })?,
            None => self.with_list(|search, choices| {
                search.search_without_stand_pat(position, choices, in_check, must_act, window)
            })?,
        };
        table.put(key, window.entry(score, static_eval, best.map_or(tt_move, ActionCode::of)));
        Ok(score)
    }

    /// For a player who may stand pat.
    fn search_noisy(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        static_eval: i32,
        window: SearchWindow,
    ) -> Result<(i32, Option<Action>), SearchAborted> {
        let context = self.context;
        let forcing =
            if window.depth > -FORCING_TURNS { self.forcing(position) } else { Forcing::new() };
        let listed = self.list_noisy(position, &forcing, choices)?;
        let needed_gain = window.alpha - static_eval - DELTA_MARGIN;
        let may_capture_twice =
            context.evaluation.eval_hints.can_hit_and_run[position.turn as usize];
        choices.actions.retain(|&action| {
            gain(context, position, action).is_some_and(|gain| {
                gain.is_sound && (gain.material > needed_gain || may_capture_twice)
            }) || forcing.contains(&action)
        });
        self.search_in_order(position, choices, listed, &forcing, static_eval, window)
    }

    /// For a player who must act, or whose captures may be compulsory.
    fn search_without_stand_pat(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        in_check: bool,
        must_act: bool,
        window: SearchWindow,
    ) -> Result<(i32, Option<Action>), SearchAborted> {
        let rules = self.context.rules;
        if !must_act && !self.has_capture(position, choices) {
            return Ok((self.static_eval(position), None));
        }
        let listed = self.list(position, in_check, choices)?;
        if !must_act && choices.actions.iter().any(|&action| !rules.is_capture(position, action)) {
            return Ok((self.static_eval(position), None));
        }
        let forcing = if position.has_moved { self.forcing(position) } else { Forcing::new() };
        if position.has_moved && choices.actions.contains(&Action::Pass) {
            choices.actions.retain(|action| *action == Action::Pass || forcing.contains(action));
        }
        let (score, best) =
            self.search_in_order(position, choices, listed, &forcing, -INFINITE, window)?;
        Ok(match best {
            None => (
                self.terminal_score(position, self.outcome_without_actions(position), window.ply),
                None,
            ),
            Some(_) => (score, best),
        })
    }

    fn search_in_order(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        listed: Listed,
        forcing: &Forcing,
        floor: i32,
        mut window: SearchWindow,
    ) -> Result<(i32, Option<Action>), SearchAborted> {
        let (context, actor, mut best, mut quiet_tries) =
            (self.context, position.actor(), (floor, None), 0);
        if choices.is_empty() {
            return Ok(best);
        }
        window.alpha = window.alpha.max(floor);
        let mut queue = self.ordering.queue(
            context,
            position,
            &mut choices.actions,
            forcing,
            ActionCode::default(),
            window,
        );
        while let Some(candidate) = queue.pop() {
            let is_idle = candidate.is_quiet && !forcing.contains(&candidate.action);
            if is_idle
                && quiet_tries >= QUIET_TRIES
                && best.0 > -MIN_WIN_SCORE
                && !context.evaluation.eval_hints.is_reversed
            {
                break;
            }
            if listed == Listed::PseudoLegal && !self.is_legal(position, candidate.action)? {
                continue;
            }
            quiet_tries += i32::from(is_idle);
            let score = self.search_child(
                actor,
                &context.rules.applied(position, candidate.action),
                window,
            )?;
            best = if score > best.0 { (score, Some(candidate.action)) } else { best };
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
