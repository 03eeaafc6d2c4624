//! Alpha-beta over any variant without chance. One side may act several times running.

use std::{sync::atomic::AtomicBool, time::Instant};

use smallvec::SmallVec;

use super::{
    budget::{Budget, Limits, Spent},
    evaluation::Evaluation,
    listing::Listed,
    ordering::{Candidate, Ordering},
    pruning::reduction,
    transpositions::{ActionCode, Bound, Entry, TranspositionTable},
};
use crate::engine::{
    chess::{Action, Change, Choices, Outcome, Position, Ruleset, Side},
    game::Game,
};

/// The score of a win on the spot. One that takes longer is less, by its actions.
pub const WON: i32 = 30_000;
pub const UNBOUNDED: i32 = WON + 1;
pub const DEEPEST: usize = 120;
pub const SURELY_WON: i32 = WON - 2 * DEEPEST as i32;
/// A board full of queens must still count for less than a win, or no window would hold its score.
const GREATEST_LEAD: i32 = WON - 1000;
/// For the side that wins every draw. A repetition is not yet the end.
const WON_BY_REPEATING: i32 = 1500;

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
    pub misjudgement: Misjudgement,
    /// Whether it looks at what the rules call forcing.
    pub knows_the_game: bool,
    pub ordering: Ordering,
    /// Spare lists, so that a node allocates nothing.
    pub lists: Vec<Choices>,
}

/// An error that is always the same for one position.
#[derive(Clone, Copy)]
pub struct Misjudgement {
    pub whim: u64,
    pub most: i32,
}

impl Misjudgement {
    /// For White.
    pub fn of(self, Position { board, .. }: &Position) -> i32 {
        let squares = board.side(Side::White).0 ^ board.side(Side::Black).0.rotate_left(7);
        (((scrambled(squares ^ self.whim) >> 32) * (2 * self.most as u64 + 1)) >> 32) as i32
            - self.most
    }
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
    /// The action that led here.
    pub last: Action,
    /// Whether some action is expected to reach beta.
    pub expects_cut: bool,
    /// How things looked to each side in its last turn.
    pub glances: [i32; Side::NUM],
}

impl Scope {
    pub fn whole(depth: i32, ply: usize) -> Self {
        Self {
            depth,
            ply,
            alpha: -UNBOUNDED,
            beta: UNBOUNDED,
            last: Action::DONE,
            expects_cut: false,
            glances: [-UNBOUNDED; _],
        }
    }

    pub fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// What a remembered score says within this scope, if that is enough.
    pub fn settled_by(self, entry: Entry) -> Option<i32> {
        let score = recalled(entry.score.into(), self.ply);
        let is_enough = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= self.beta,
            Bound::AtMost => score <= self.alpha,
        };
        (is_enough && i32::from(entry.depth) >= self.depth).then_some(score)
    }

    pub fn entry(self, score: i32, glance: Option<i32>, best: ActionCode) -> Entry {
        let bound = match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let (score, glance) = (stored(score, self.ply) as i16, glance.map(|glance| glance as i16));
        Entry { score, glance, depth: self.depth.max(0) as u8, bound, best }
    }
}

/// A position whose actions are being tried.
pub struct Node<'a> {
    pub position: &'a Position,
    pub scope: Scope,
    pub in_check: bool,
    /// Only where it can be trusted to prune by.
    pub glance: Option<i32>,
    /// Whether things look better than in the player's last turn.
    pub is_improving: bool,
    pub best: i32,
    pub best_action: Option<Action>,
    pub tried: i32,
    failed_quiets: SmallVec<[Action; 16]>,
}

impl<'a> Search<'a> {
    /// It also stops when `is_done` is set.
    pub fn new(
        mind: SearchContext<'a>,
        limits: &Limits,
        started: Instant,
        is_done: &'a AtomicBool,
        whim: u64,
    ) -> Self {
        Self {
            mind,
            budget: Budget::new(limits, started, [mind.stop, is_done]),
            history: Vec::new(),
            misjudgement: Misjudgement { whim, most: limits.vagueness },
            knows_the_game: limits.knows_the_game,
            ordering: Ordering::default(),
            lists: Vec::new(),
        }
    }
}

impl Search<'_> {
    /// The score of what `change` leads to, for `actor`, who made it within `scope`.
    #[inline]
    pub fn follow(&mut self, actor: Side, change: &Change, scope: Scope) -> Result<i32, Spent> {
        let depth = scope.depth - i32::from(change.ends_turn);
        let below = Scope { depth, ply: scope.ply + 1, last: change.action, ..scope };
        if change.position.actor() == actor {
            return self.score(&change.position, below);
        }
        let expects_cut = !scope.expects_cut && scope.is_narrow();
        Ok(-self.score(
            &change.position,
            Scope { alpha: -scope.beta, beta: -scope.alpha, expects_cut, ..below },
        )?)
    }

    fn score(&mut self, position: &Position, scope: Scope) -> Result<i32, Spent> {
        if scope.ply >= DEEPEST {
            return Ok(self.glance(position));
        }
        if scope.depth <= 0 {
            return self.settle(position, scope);
        }
        let rules = self.mind.rules;
        let key = rules.fingerprint(position);
        if self.is_repeated(position, key) {
            return Ok(self.verdict(position, Outcome::draw(english!("repetition")), 0).signum()
                * WON_BY_REPEATING);
        }
        self.history.push(key);
        let score = self.expand(position, key, scope);
        self.history.pop();
        score
    }

    fn expand(&mut self, position: &Position, key: u64, scope: Scope) -> Result<i32, Spent> {
        let SearchContext { rules, table, .. } = self.mind;
        self.budget.spend(1)?;
        if let Some(outcome) = self.end_on_the_board(position, true) {
            return Ok(self.verdict(position, outcome, scope.ply));
        }
        let known = table.get(key);
        if let Some(score) =
            known.filter(|_| scope.is_narrow()).and_then(|entry| scope.settled_by(entry))
        {
            return Ok(score);
        }
        let in_check = rules.in_check(position, position.turn);
        let glance = (!in_check && self.is_plain_turn(position))
            .then(|| self.recall_glance(position, known));
        let last_glance = scope.glances[position.turn as usize];
        let mut node = Node {
            position,
            scope,
            in_check,
            glance,
            is_improving: glance.is_some_and(|glance| glance > last_glance),
            best: -UNBOUNDED,
            best_action: None,
            tried: 0,
            failed_quiets: SmallVec::new(),
        };
        node.scope.glances[position.turn as usize] = glance.unwrap_or(last_glance);
        if let Some(score) = self.cut_early(&node, known)? {
            return Ok(score);
        }
        let hint = known.map(|entry| entry.best).unwrap_or_default();
        node.scope.depth += self.extension(&node, hint);

        // The remembered move often cuts, and then no other need be listed.
        let first = hint.as_move().filter(|_| rules.judges_actions_singly());
        if let Some(action) = first {
            self.try_action(&mut node, Candidate::hinted(self.mind, position, action))?;
        }
        if node.best < scope.beta {
            self.with_list(|search, choices| search.try_the_rest(&mut node, choices, hint, first))?;
        }
        let best =
            node.best_action.filter(|_| node.best > scope.alpha).map_or(hint, ActionCode::of);
        table.put(key, scope.entry(node.best, glance, best));
        Ok(node.best)
    }

    fn try_the_rest(
        &mut self,
        node: &mut Node,
        choices: &mut Choices,
        hint: ActionCode,
        tried: Option<Action>,
    ) -> Result<(), Spent> {
        let position = node.position;
        let is_checked = match self.list(position, node.in_check, choices)? {
            Listed::Over(outcome) => {
                node.best = self.verdict(position, outcome, node.scope.ply);
                return Ok(());
            }
            listed => listed == Listed::Legal,
        };
        if choices.actions.len() == 1 && self.mind.evaluation.appraisal.is_reversed {
            // A forced capture is no choice, and costs no depth.
            node.scope.depth += 1;
        }
        choices.actions.retain(|&action| Some(action) != tried);
        let forcing = self.forcing(position);
        let mut queue = self.ordering.queue(
            self.mind,
            position,
            &mut choices.actions,
            &forcing,
            hint,
            node.scope,
        );
        while let Some(candidate) = queue.pop() {
            if self.is_hopeless(node, candidate, &mut queue)
                || !(is_checked || self.permits(position, candidate.action)?)
            {
                continue;
            }
            self.try_action(node, candidate)?;
            if node.best >= node.scope.beta {
                break;
            }
        }
        if node.tried == 0 {
            node.best = self.verdict(position, self.end_without_actions(position), node.scope.ply);
        }
        Ok(())
    }

    fn try_action(&mut self, node: &mut Node, candidate: Candidate) -> Result<(), Spent> {
        let (rules, actor, scope) = (self.mind.rules, node.position.actor(), node.scope);
        let change = rules.applied(node.position, candidate.action);
        let narrow = Scope { beta: scope.alpha + 1, ..scope };
        let mut score = UNBOUNDED;
        let less = reduction(node, candidate);
        if less > 0 && !rules.in_check(&change.position, !actor) {
            let depth = (scope.depth - less).max(1 + i32::from(change.ends_turn));
            score = self.follow(actor, &change, Scope { depth, expects_cut: false, ..narrow })?;
        }
        if score > scope.alpha && node.tried > 0 && !scope.is_narrow() {
            score = self.follow(actor, &change, narrow)?;
        }
        if score > scope.alpha {
            score = self.follow(actor, &change, scope)?;
        }
        node.tried += 1;
        if score > node.best {
            (node.best, node.best_action) = (score, Some(candidate.action));
            node.scope.alpha = scope.alpha.max(score);
        }
        if candidate.is_quiet && score >= scope.beta {
            self.ordering.learn(actor, candidate.action, &node.failed_quiets, scope);
        } else if candidate.is_quiet && node.failed_quiets.len() < node.failed_quiets.inline_size()
        {
            node.failed_quiets.push(candidate.action);
        }
        Ok(())
    }

    pub fn verdict(&self, position: &Position, outcome: Outcome, ply: usize) -> i32 {
        match self.mind.rules.settle(position, outcome).winner {
            Some(winner) if winner == position.actor() => WON - ply as i32,
            Some(_) => ply as i32 - WON,
            None => 0,
        }
    }

    /// The position's worth without looking ahead.
    pub fn glance(&self, position: &Position) -> i32 {
        let error = self.misjudgement.of(position);
        let score = self.mind.evaluation.of(self.mind.rules, position)
            + if position.turn == Side::White { error } else { -error };
        let score = score.clamp(-GREATEST_LEAD, GREATEST_LEAD);
        if position.asks_opponent { -score } else { score }
    }

    pub fn recall_glance(&self, position: &Position, known: Option<Entry>) -> i32 {
        known.and_then(|entry| entry.glance).map_or_else(|| self.glance(position), i32::from)
    }

    fn is_repeated(&self, position: &Position, key: u64) -> bool {
        // A turn may be several actions long.
        let since_progress = 3 * usize::from(position.quiet_turns);
        self.history.iter().rev().take(since_progress).any(|&earlier| earlier == key)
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
