//! At the end of a line, plays out the captures, so that nothing is judged in mid-exchange.

use super::{
    WON,
    budget::Spent,
    ordering::gain,
    search::{Scope, Search, UNBOUNDED},
    transpositions::{Bound, Entry},
};
use crate::engine::chess::{Action, Choices, Outcome, Position, Role};

/// How many turns of captures are played out.
const LONGEST_EXCHANGE: i32 = 8;
/// What a capture may bring beyond its victim.
const WINDFALL: i32 = 180;

impl Search<'_> {
    pub fn settle(&mut self, position: &Position, mut scope: Scope) -> Result<i32, Spent> {
        let (rules, us) = (self.mind.rules, position.turn);
        if rules.setup.has_chance() {
            return self.weigh(position, scope.ply);
        }
        self.budget.spend(1)?;
        if scope.depth <= -LONGEST_EXCHANGE {
            return Ok(self.glance(position));
        }
        let is_reversed = self.mind.evaluation.appraisal.is_reversed;
        // Half a turn, or a check, cannot be left as it is.
        let must_act = position.has_moved
            || position.asks_opponent
            || (scope.depth > -3 && rules.in_check(position, us));
        let glance = (!must_act).then(|| self.glance(position));
        if let Some(glance) = glance.filter(|&glance| glance >= scope.beta && !is_reversed) {
            return Ok(glance);
        }
        self.with_list(|search, choices| {
            if let Some(score) = search.list(position, choices, scope.ply)? {
                return Ok(score);
            }
            let is_forced = is_reversed
                && choices.actions.iter().all(|&action| rules.is_capture(position, action));
            let glance = glance.filter(|_| !is_forced);
            if let Some(glance) = glance {
                if is_reversed {
                    return Ok(glance);
                }
                scope.alpha = scope.alpha.max(glance);
            }
            search.try_captures(position, choices, glance, scope)
        })
    }

    /// With no `glance` to fall back on, quiet actions are tried too until one is found that does.
    fn try_captures(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        glance: Option<i32>,
        mut scope: Scope,
    ) -> Result<i32, Spent> {
        let (mind, actor) = (self.mind, position.actor());
        if let Some(glance) = glance {
            let is_worth_it = |&action: &Action| {
                gain(mind, position, action).is_some_and(|(prize, risk)| {
                    prize >= risk && glance + prize + WINDFALL > scope.alpha
                })
            };
            choices.actions.retain(is_worth_it);
        }
        let mut queue = self.ordering.queue(mind, position, &choices.actions, None, scope.ply);
        let mut best = glance.unwrap_or(-UNBOUNDED);
        let mut quiet_tries = 0;
        while let Some(candidate) = queue.pop() {
            quiet_tries += i32::from(candidate.is_quiet);
            if quiet_tries > 2 && best > -WON / 2 && !mind.evaluation.appraisal.is_reversed {
                break;
            }
            let change =
                mind.rules.applied(position, choices.actions[usize::from(candidate.index)]);
            best = best.max(self.follow(actor, &change, scope)?);
            scope.alpha = scope.alpha.max(best);
            if best >= scope.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Many throws lead to the same position, so the table keeps even a glance.
    fn weigh(&mut self, position: &Position, ply: usize) -> Result<i32, Spent> {
        let (rules, table) = (self.mind.rules, self.mind.table);
        let is_kingless = |&side: &_| {
            position.board.squares_of(side, Role::King).is_empty() && position.racked.is_empty()
        };
        if let Some(loser) = rules.setup.royal_sides().find(is_kingless) {
            return Ok(self.verdict(position, Outcome::win(!loser, "capturing the king"), ply));
        }
        self.budget.spend(1)?;
        let key = !rules.fingerprint(position);
        if let Some(entry) = table.get(key) {
            return Ok(entry.score.into());
        }
        self.budget.spend(2)?;
        let score = self.glance(position);
        table.put(key, Entry { score: score as i16, depth: 0, bound: Bound::Exact, best: 0 });
        Ok(score)
    }
}
