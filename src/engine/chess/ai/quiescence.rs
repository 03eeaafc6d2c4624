//! At the end of a line, plays out the captures and whatever the rules call forcing, so that nothing
//! is judged in mid-exchange.

use super::{
    budget::Spent,
    listing::Listed,
    ordering::gain,
    search::{SURELY_WON, Scope, Search, UNBOUNDED},
    transpositions::ActionCode,
};
use crate::engine::chess::{Action, Choices, Forcing, Position};

/// How many turns of captures are played out.
pub const LONGEST_EXCHANGE: i32 = 8;
/// In how many of them a forcing action is tried that captures nothing.
const FORCING_TURNS: i32 = 2;
/// What a capture may bring beyond its victim.
const WINDFALL: i32 = 150;
/// A player who must act tries so many quiet actions, once one has been found that does not lose.
const QUIET_TRIES: i32 = 2;

impl Search<'_> {
    pub fn settle(&mut self, position: &Position, scope: Scope) -> Result<i32, Spent> {
        let (rules, table) = (self.mind.rules, self.mind.table);
        self.budget.spend(1)?;
        if let Some(outcome) = self.end_on_the_board(position, false) {
            return Ok(self.verdict(position, outcome, scope.ply));
        }
        if scope.depth <= -LONGEST_EXCHANGE {
            return Ok(self.glance(position));
        }
        let key = rules.fingerprint(position);
        let known = table.get(key);
        if let Some(score) = known.and_then(|entry| scope.settled_by(entry)) {
            return Ok(score);
        }
        let in_check =
            (scope.depth > -4 || scope.ply <= 1) && rules.in_check(position, position.turn);
        // Half a turn, or a check, cannot be left as it is.
        let must_act = position.has_moved || position.asks_opponent || in_check;
        let is_reversed = self.mind.evaluation.appraisal.is_reversed;
        let glance = (!must_act && !is_reversed).then(|| self.recall_glance(position, known));
        let hint = known.map(|entry| entry.best).unwrap_or_default();
        let (score, best) = match glance {
            Some(glance) if glance >= scope.beta => (glance, None),
            Some(glance) => {
                self.with_list(|search, choices| search.try_loud(position, choices, glance, scope))?
            }
            None => self.with_list(|search, choices| {
                search.try_any(position, choices, in_check, must_act, scope)
            })?,
        };
        table.put(key, scope.entry(score, glance, best.map_or(hint, ActionCode::of)));
        Ok(score)
    }

    /// For a player who may also leave things as they are.
    fn try_loud(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        glance: i32,
        scope: Scope,
    ) -> Result<(i32, Option<Action>), Spent> {
        let mind = self.mind;
        let forcing =
            if scope.depth > -FORCING_TURNS { self.forcing(position) } else { Forcing::new() };
        let listed = self.list_loud(position, &forcing, choices)?;
        let hope = scope.alpha - glance - WINDFALL;
        let may_strike_twice = mind.evaluation.appraisal.raids[position.turn as usize];
        choices.actions.retain(|&action| {
            gain(mind, position, action)
                .is_some_and(|gain| gain.is_sound && (gain.prize > hope || may_strike_twice))
                || forcing.contains(&action)
        });
        self.try_in_order(position, choices, listed, &forcing, glance, scope)
    }

    /// For one who must act, or who may have to capture.
    fn try_any(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        in_check: bool,
        must_act: bool,
        scope: Scope,
    ) -> Result<(i32, Option<Action>), Spent> {
        let rules = self.mind.rules;
        if !must_act && !self.has_capture(position, choices) {
            return Ok((self.glance(position), None));
        }
        let listed = self.list(position, in_check, choices)?;
        if !must_act && choices.actions.iter().any(|&action| !rules.is_capture(position, action)) {
            return Ok((self.glance(position), None));
        }
        let forcing = if position.has_moved { self.forcing(position) } else { Forcing::new() };
        if position.has_moved && choices.actions.contains(&Action::Pass) {
            choices.actions.retain(|action| *action == Action::Pass || forcing.contains(action));
        }
        let (score, best) =
            self.try_in_order(position, choices, listed, &forcing, -UNBOUNDED, scope)?;
        Ok(match best {
            None => (self.verdict(position, self.end_without_actions(position), scope.ply), None),
            Some(_) => (score, best),
        })
    }

    fn try_in_order(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        listed: Listed,
        forcing: &Forcing,
        floor: i32,
        mut scope: Scope,
    ) -> Result<(i32, Option<Action>), Spent> {
        let (mind, actor, mut best, mut quiet_tries) =
            (self.mind, position.actor(), (floor, None), 0);
        if choices.is_empty() {
            return Ok(best);
        }
        scope.alpha = scope.alpha.max(floor);
        let mut queue = self.ordering.queue(
            mind,
            position,
            &mut choices.actions,
            forcing,
            ActionCode::default(),
            scope,
        );
        while let Some(candidate) = queue.pop() {
            let is_idle = candidate.is_quiet && !forcing.contains(&candidate.action);
            if is_idle
                && quiet_tries >= QUIET_TRIES
                && best.0 > -SURELY_WON
                && !mind.evaluation.appraisal.is_reversed
            {
                break;
            }
            if listed == Listed::Unchecked && !self.permits(position, candidate.action)? {
                continue;
            }
            quiet_tries += i32::from(is_idle);
            let score =
                self.follow(actor, &mind.rules.applied(position, candidate.action), scope)?;
            best = if score > best.0 { (score, Some(candidate.action)) } else { best };
            scope.alpha = scope.alpha.max(score);
            if score >= scope.beta {
                break;
            }
        }
        Ok(best)
    }
}
