//! Alpha-beta over any variant. One side may act several times running, and chance between.

use std::sync::atomic::AtomicBool;

use super::{
    budget::{Budget, Spent},
    evaluation::Evaluation,
    ordering::Ordering,
    pruning::{gives_check, is_hopeless, reduction},
    threats,
    threats::CERTAINTY,
    transpositions::{Bound, Entry, TranspositionTable},
};
use crate::engine::{
    chess::{Change, Choices, Outcome, Position, Ruleset, Side, Standing},
    game::{Draw, Game},
};

/// The score of a win on the spot. One that takes longer is less, by its actions.
pub const WON: i32 = 30_000;
pub const UNBOUNDED: i32 = WON + 1;
pub const DEEPEST: usize = 120;
pub const SURELY_WON: i32 = WON - 2 * DEEPEST as i32;
/// A board full of queens must still count for less than a win, or no window would hold its score.
const GREATEST_LEAD: i32 = WON - 1000;

/// What all threads of a search share.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub rules: &'a Ruleset,
    pub evaluation: &'a Evaluation,
    pub table: &'a TranspositionTable,
    pub stop: &'a AtomicBool,
}

/// One thread's search. A score is for the seat that acts in its position.
pub struct Search<'a> {
    pub mind: SearchContext<'a>,
    pub budget: Budget<'a>,
    /// The keys of the game so far, and then of the line being searched.
    pub history: Vec<u64>,
    /// Decides how each position is misjudged, and which cards are drawn.
    pub whim: u64,
    pub vagueness: i32,
    pub ordering: Ordering,
    /// Spare lists, so that a node allocates nothing.
    pub lists: Vec<Choices>,
}

/// The part of the tree that is still to be searched below a position.
#[derive(Clone, Copy)]
pub struct Scope {
    /// In turns.
    pub depth: i32,
    /// Actions since the root.
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
    pub may_pass: bool,
}

impl Scope {
    pub fn whole(depth: i32, ply: usize) -> Self {
        Self { depth, ply, alpha: -UNBOUNDED, beta: UNBOUNDED, may_pass: true }
    }

    pub fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

impl Search<'_> {
    /// The score of what `change` leads to, for `actor`, who made it within `scope`.
    pub fn follow(&mut self, actor: Side, change: &Change, scope: Scope) -> Result<i32, Spent> {
        let below =
            Scope { depth: scope.depth - i32::from(change.ends_turn), ply: scope.ply + 1, ..scope };
        if change.position.actor() == actor {
            self.score(&change.position, below)
        } else {
            Ok(-self.score(
                &change.position,
                Scope { alpha: -scope.beta, beta: -scope.alpha, ..below },
            )?)
        }
    }

    fn score(&mut self, position: &Position, scope: Scope) -> Result<i32, Spent> {
        let rules = self.mind.rules;
        if scope.ply >= DEEPEST {
            return Ok(self.glance(position));
        }
        if scope.depth <= 0 {
            return self.settle(position, scope);
        }
        let key = rules.fingerprint(position);
        if self.is_repeated(position, key) {
            return Ok(self.verdict(position, Outcome::draw("repetition"), scope.ply) / 64);
        }
        self.history.push(key);
        let score = self.with_list(|search, choices| search.expand(position, key, choices, scope));
        self.history.pop();
        score
    }

    fn expand(
        &mut self,
        position: &Position,
        key: u64,
        choices: &mut Choices,
        mut scope: Scope,
    ) -> Result<i32, Spent> {
        let SearchContext { rules, table, .. } = self.mind;
        self.budget.spend(1)?;
        let known = table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= scope.depth) {
            let score = recalled(entry.score.into(), scope.ply);
            match entry.bound {
                Bound::Exact => return Ok(score),
                Bound::AtLeast if score >= scope.beta => return Ok(score),
                Bound::AtMost if score <= scope.alpha => return Ok(score),
                _ => {}
            }
        }
        let in_check = rules.in_check(position, position.turn);
        let glance = (scope.is_narrow() && !in_check && self.is_plain_turn(position))
            .then(|| self.glance(position));
        if let Some(glance) = glance
            && let Some(score) = self.cut_early(position, glance, scope)?
        {
            return Ok(score);
        }
        if let Some(score) = self.list(position, choices, scope.ply)? {
            return Ok(score);
        }
        let depth = scope.depth;
        scope.depth += i32::from(
            in_check
                && !position.has_moved
                && scope.ply < 24
                && rules.hooks.needs_full_check.is_empty(),
        );

        let (score, best) = match choices.is_chance() {
            true => (self.average(position, choices, scope)?, 0),
            false => {
                self.try_actions(position, choices, known.map(|entry| entry.best), glance, scope)?
            }
        };
        let bound = match score {
            _ if choices.is_chance() && position.cards.owed == [0, 0] => Bound::Exact,
            _ if score >= scope.beta => Bound::AtLeast,
            _ if score <= scope.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = known.filter(|_| bound == Bound::AtMost).map_or(best, |entry| entry.best);
        table.put(
            key,
            Entry { score: stored(score, scope.ply) as i16, depth: depth as u8, bound, best },
        );
        Ok(score)
    }

    /// The best score, and the place of its action in the list.
    fn try_actions(
        &mut self,
        position: &Position,
        choices: &Choices,
        hint: Option<u16>,
        glance: Option<i32>,
        mut scope: Scope,
    ) -> Result<(i32, u16), Spent> {
        let (rules, actor) = (self.mind.rules, position.actor());
        let mut queue = self.ordering.queue(self.mind, position, &choices.actions, hint, scope.ply);
        let (mut best, mut tried) = ((-UNBOUNDED, 0), 0);
        let may_reduce = !self.mind.evaluation.appraisal.is_reversed && scope.depth >= 3;
        scope.may_pass = true;

        while let Some(candidate) = queue.pop() {
            let action = choices.actions[usize::from(candidate.index)];
            let is_dull = candidate.is_dull && best.0 > -SURELY_WON;
            if is_dull
                && glance.is_some_and(|glance| is_hopeless(glance, tried, scope))
                && !gives_check(rules, position, action)
            {
                continue;
            }
            let change = rules.applied(position, action);
            let narrow = Scope { beta: scope.alpha + 1, ..scope };
            let mut score = UNBOUNDED;
            if is_dull && may_reduce && tried >= 2 && !rules.in_check(&change.position, !actor) {
                let less = reduction(tried, scope);
                if less > 0 {
                    score = self.follow(
                        actor,
                        &change,
                        Scope { depth: (scope.depth - less).max(2), ..narrow },
                    )?;
                }
            }
            // Below chance, a narrow window saves nothing.
            if score > scope.alpha && tried > 0 && !scope.is_narrow() && !rules.setup.has_chance() {
                score = self.follow(actor, &change, narrow)?;
            }
            if score > scope.alpha {
                score = self.follow(actor, &change, scope)?;
            }
            tried += 1;
            best = if score > best.0 { (score, candidate.index) } else { best };
            scope.alpha = scope.alpha.max(score);
            if candidate.is_quiet {
                self.ordering.learn(actor, action, score >= scope.beta, scope);
            }
            if score >= scope.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Lists the actions, and returns the score if the game is over.
    pub fn list(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        ply: usize,
    ) -> Result<Option<i32>, Spent> {
        let (rules, effort) = (self.mind.rules, self.mind.evaluation.appraisal.effort);
        rules.list(position, choices);
        let effort =
            u64::from(effort[position.turn as usize]) - 1 + choices.actions.len() as u64 / 48;
        self.budget.spend(effort)?;
        let standing = Standing { position, choices };
        let drawn = || rules.adjudicate(&standing, &[]).and_then(Draw::forced);
        Ok(rules
            .judge(&standing)
            .or_else(drawn)
            .map(|outcome| self.verdict(position, outcome, ply)))
    }

    pub fn with_list<T>(&mut self, work: impl FnOnce(&mut Self, &mut Choices) -> T) -> T {
        let mut choices = self.lists.pop().unwrap_or_default();
        let result = work(self, &mut choices);
        self.lists.push(choices);
        result
    }

    pub fn verdict(&self, position: &Position, outcome: Outcome, ply: usize) -> i32 {
        let win = if self.mind.rules.setup.has_chance() { CERTAINTY } else { WON } - ply as i32;
        match self.mind.rules.settle(position, outcome).winner {
            Some(winner) if winner == position.actor() => win,
            Some(_) => -win,
            None => 0,
        }
    }

    /// The position's worth without looking ahead.
    pub fn glance(&self, position: &Position) -> i32 {
        let SearchContext { rules, evaluation, .. } = self.mind;
        let score = match rules.setup.has_chance() {
            true => threats::expectation(rules, evaluation, position),
            false => evaluation.of(rules, position),
        };
        let squares =
            position.board.side(Side::White).0 ^ position.board.side(Side::Black).0.rotate_left(7);
        let error = (scrambled(squares ^ self.whim) % (2 * self.vagueness as u64 + 1)) as i32
            - self.vagueness;
        let score = score + if position.turn == Side::White { error } else { -error };
        let score = score.clamp(-GREATEST_LEAD, GREATEST_LEAD);
        if position.asks_opponent { -score } else { score }
    }

    fn is_repeated(&self, position: &Position, key: u64) -> bool {
        // A turn may be several actions long.
        let since_progress = 3 * usize::from(position.quiet_turns);
        !self.mind.rules.setup.has_chance()
            && self.history.iter().rev().take(since_progress).any(|&earlier| earlier == key)
    }
}

/// The table counts a win's actions from its own position, and the search from the root.
fn stored(score: i32, ply: usize) -> i32 {
    if score.abs() >= SURELY_WON { score + score.signum() * ply as i32 } else { score }
}

fn recalled(score: i32, ply: usize) -> i32 {
    if score.abs() >= SURELY_WON { score - score.signum() * ply as i32 } else { score }
}

pub fn scrambled(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
