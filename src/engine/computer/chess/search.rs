//! Principal variation search for any variant without chance. One side may act several times in a
//! row, so depth counts turns and ply counts actions.

use std::{sync::atomic::AtomicBool, time::Instant};

use smallvec::SmallVec;

use super::{
    budget::{Budget, Limits, SearchAborted},
    evaluation::Evaluation,
    move_generation::Listed,
    ordering::{Candidate, Ordering},
    pruning::reduction,
    transpositions::{ActionCode, Bound, Entry, TranspositionTable},
};
use crate::engine::{
    chess::{Action, Change, Choices, Outcome, Position, Ruleset, Side},
    game::{Game, Reason},
};

/// The score of an immediate win. A later win scores one less for each ply.
pub const WIN_SCORE: i32 = 30_000;
pub const INFINITE: i32 = WIN_SCORE + 1;
pub const MAX_PLY: usize = 120;
pub const MIN_WIN_SCORE: i32 = WIN_SCORE - 2 * MAX_PLY as i32;
/// Even a board full of queens must score less than a win, or no window would contain its score.
const MAX_EVAL: i32 = WIN_SCORE - 1000;
/// The score of a repetition for a side that wins drawn games. It is less than a win, because one
/// repetition does not end the game.
const REPETITION_WIN: i32 = 1500;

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
    pub context: SearchContext<'a>,
    pub budget: Budget<'a>,
    /// The keys of the game so far, and then of the line being searched.
    pub history: Vec<u64>,
    pub noise: EvalNoise,
    /// Whether to search the actions that the rules call forcing.
    pub uses_knowledge: bool,
    pub ordering: Ordering,
    /// Spare lists, so that a node allocates nothing.
    pub lists: Vec<Choices>,
}

/// A pseudo-random error in the evaluation, which is constant for a given position.
#[derive(Clone, Copy)]
pub struct EvalNoise {
    pub noise_seed: u64,
    pub amplitude: i32,
}

impl EvalNoise {
    /// For White.
    pub fn of(self, Position { board, .. }: &Position) -> i32 {
        let squares = board.side(Side::White).0 ^ board.side(Side::Black).0.rotate_left(7);
        (((mix_bits(squares ^ self.noise_seed) >> 32) * (2 * self.amplitude as u64 + 1)) >> 32)
            as i32
            - self.amplitude
    }
}

/// The depth and bounds with which a node is searched, and what it inherits from its parent.
#[derive(Clone, Copy)]
pub struct SearchWindow {
    /// In turns.
    pub depth: i32,
    /// Actions since the root.
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
    /// The action that led here.
    pub last_action: Action,
    /// Whether some action is expected to reach beta.
    pub is_cut_node: bool,
    /// Each side's static evaluation in its previous turn.
    pub static_evals: [i32; Side::NUM],
}

impl SearchWindow {
    pub fn full(depth: i32, ply: usize) -> Self {
        Self {
            depth,
            ply,
            alpha: -INFINITE,
            beta: INFINITE,
            last_action: Action::DONE,
            is_cut_node: false,
            static_evals: [-INFINITE; _],
        }
    }

    pub fn is_zero_window(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// The entry's score, if its depth and bound allow a cutoff in this window.
    pub fn tt_cutoff(self, entry: Entry) -> Option<i32> {
        let score = score_from_tt(entry.score.into(), self.ply);
        let is_enough = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => score >= self.beta,
            Bound::Upper => score <= self.alpha,
        };
        (is_enough && i32::from(entry.depth) >= self.depth).then_some(score)
    }

    pub fn entry(self, score: i32, static_eval: Option<i32>, best: ActionCode) -> Entry {
        let bound = match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let (score, static_eval) = (
            score_to_tt(score, self.ply) as i16,
            static_eval.map(|static_eval| static_eval as i16),
        );
        Entry { score, static_eval, depth: self.depth.max(0) as u8, bound, best }
    }
}

/// A position whose actions are being tried.
pub struct Node<'a> {
    pub position: &'a Position,
    pub window: SearchWindow,
    pub in_check: bool,
    /// `None` where it is too unreliable to prune by.
    pub static_eval: Option<i32>,
    /// Whether the static evaluation is higher than in the player's previous turn.
    pub is_improving: bool,
    pub best: i32,
    pub best_action: Option<Action>,
    pub tried: i32,
    failed_quiets: SmallVec<[Action; 16]>,
}

impl<'a> Search<'a> {
    /// It also stops when `is_done` is set.
    pub fn new(
        context: SearchContext<'a>,
        limits: &Limits,
        started: Instant,
        is_done: &'a AtomicBool,
        noise_seed: u64,
    ) -> Self {
        Self {
            context,
            budget: Budget::new(limits, started, [context.stop, is_done]),
            history: Vec::new(),
            noise: EvalNoise { noise_seed, amplitude: limits.eval_noise },
            uses_knowledge: limits.uses_knowledge,
            ordering: Ordering::default(),
            lists: Vec::new(),
        }
    }
}

impl Search<'_> {
    /// Searches the position after `change`, and returns its score for `actor`, who made the
    /// change.
    #[inline]
    pub fn search_child(
        &mut self,
        actor: Side,
        change: &Change,
        window: SearchWindow,
    ) -> Result<i32, SearchAborted> {
        let depth = window.depth - i32::from(change.ends_turn);
        let below =
            SearchWindow { depth, ply: window.ply + 1, last_action: change.action, ..window };
        if change.position.actor() == actor {
            return self.negamax(&change.position, below);
        }
        let is_cut_node = !window.is_cut_node && window.is_zero_window();
        Ok(-self.negamax(
            &change.position,
            SearchWindow { alpha: -window.beta, beta: -window.alpha, is_cut_node, ..below },
        )?)
    }

    fn negamax(&mut self, position: &Position, window: SearchWindow) -> Result<i32, SearchAborted> {
        if window.ply >= MAX_PLY {
            return Ok(self.static_eval(position));
        }
        if window.depth <= 0 {
            return self.quiescence(position, window);
        }
        let rules = self.context.rules;
        let key = rules.position_hash(position);
        if self.is_repetition(position, key) {
            return Ok(self
                .terminal_score(position, Outcome::draw(Reason::Repetition), 0)
                .signum()
                * REPETITION_WIN);
        }
        self.history.push(key);
        let score = self.search_node(position, key, window);
        self.history.pop();
        score
    }

    fn search_node(
        &mut self,
        position: &Position,
        key: u64,
        window: SearchWindow,
    ) -> Result<i32, SearchAborted> {
        let SearchContext { rules, table, .. } = self.context;
        self.budget.spend(1)?;
        if let Some(outcome) = self.terminal_outcome(position, true) {
            return Ok(self.terminal_score(position, outcome, window.ply));
        }
        let tt_entry = table.get(key);
        if let Some(score) =
            tt_entry.filter(|_| window.is_zero_window()).and_then(|entry| window.tt_cutoff(entry))
        {
            return Ok(score);
        }
        let in_check = rules.in_check(position, position.turn);
        let static_eval = (!in_check && self.is_plain_turn(position))
            .then(|| self.cached_static_eval(position, tt_entry));
        let previous_eval = window.static_evals[position.turn as usize];
        let mut node = Node {
            position,
            window,
            in_check,
            static_eval,
            is_improving: static_eval.is_some_and(|static_eval| static_eval > previous_eval),
            best: -INFINITE,
            best_action: None,
            tried: 0,
            failed_quiets: SmallVec::new(),
        };
        node.window.static_evals[position.turn as usize] = static_eval.unwrap_or(previous_eval);
        if let Some(score) = self.prune_node(&node, tt_entry)? {
            return Ok(score);
        }
        let tt_move = tt_entry.map(|entry| entry.best).unwrap_or_default();
        node.window.depth += self.extension(&node, tt_move);

        // The table's move often causes a cutoff, which saves generating the others.
        let first = tt_move.as_move().filter(|_| rules.has_independent_legality());
        if let Some(action) = first {
            self.search_action(&mut node, Candidate::from_tt(self.context, position, action))?;
        }
        if node.best < window.beta {
            self.with_list(|search, choices| {
                search.search_actions(&mut node, choices, tt_move, first)
            })?;
        }
        let best =
            node.best_action.filter(|_| node.best > window.alpha).map_or(tt_move, ActionCode::of);
        table.put(key, window.entry(node.best, static_eval, best));
        Ok(node.best)
    }

    fn search_actions(
        &mut self,
        node: &mut Node,
        choices: &mut Choices,
        tt_move: ActionCode,
        tried: Option<Action>,
    ) -> Result<(), SearchAborted> {
        let position = node.position;
        let are_legal = match self.list(position, node.in_check, choices)? {
            Listed::Over(outcome) => {
                node.best = self.terminal_score(position, outcome, node.window.ply);
                return Ok(());
            }
            listed => listed == Listed::Legal,
        };
        if choices.actions.len() == 1 && self.context.evaluation.eval_hints.is_reversed {
            // A forced capture is no choice, and costs no depth.
            node.window.depth += 1;
        }
        choices.actions.retain(|&action| Some(action) != tried);
        let forcing = self.forcing(position);
        let mut queue = self.ordering.queue(
            self.context,
            position,
            &mut choices.actions,
            &forcing,
            tt_move,
            node.window,
        );
        while let Some(candidate) = queue.pop() {
            if self.prune_action(node, candidate, &mut queue)
                || !(are_legal || self.is_legal(position, candidate.action)?)
            {
                continue;
            }
            self.search_action(node, candidate)?;
            if node.best >= node.window.beta {
                break;
            }
        }
        if node.tried == 0 {
            node.best = self.terminal_score(
                position,
                self.outcome_without_actions(position),
                node.window.ply,
            );
        }
        Ok(())
    }

    fn search_action(
        &mut self,
        node: &mut Node,
        candidate: Candidate,
    ) -> Result<(), SearchAborted> {
        let (rules, actor, window) = (self.context.rules, node.position.actor(), node.window);
        let change = rules.applied(node.position, candidate.action);
        let zero_window = SearchWindow { beta: window.alpha + 1, ..window };
        let mut score = INFINITE;
        let reduced_by = reduction(node, candidate);
        if reduced_by > 0 && !rules.in_check(&change.position, !actor) {
            let depth = (window.depth - reduced_by).max(1 + i32::from(change.ends_turn));
            score = self.search_child(
                actor,
                &change,
                SearchWindow { depth, is_cut_node: false, ..zero_window },
            )?;
        }
        // Principal variation search: a zero window first, and the full one only if that fails
        // high.
        if score > window.alpha && node.tried > 0 && !window.is_zero_window() {
            score = self.search_child(actor, &change, zero_window)?;
        }
        if score > window.alpha {
            score = self.search_child(actor, &change, window)?;
        }
        node.tried += 1;
        if score > node.best {
            (node.best, node.best_action) = (score, Some(candidate.action));
            node.window.alpha = window.alpha.max(score);
        }
        if candidate.is_quiet && score >= window.beta {
            self.ordering.record_cutoff(actor, candidate.action, &node.failed_quiets, window);
        } else if candidate.is_quiet && node.failed_quiets.len() < node.failed_quiets.inline_size()
        {
            node.failed_quiets.push(candidate.action);
        }
        Ok(())
    }

    pub fn terminal_score(&self, position: &Position, outcome: Outcome, ply: usize) -> i32 {
        match self.context.rules.settle(position, outcome).winner {
            Some(winner) if winner == position.actor() => WIN_SCORE - ply as i32,
            Some(_) => ply as i32 - WIN_SCORE,
            None => 0,
        }
    }

    /// The evaluation with noise, for the seat to act.
    pub fn static_eval(&self, position: &Position) -> i32 {
        let offset = self.noise.of(position);
        let score = self.context.evaluation.evaluate(self.context.rules, position)
            + if position.turn == Side::White { offset } else { -offset };
        let score = score.clamp(-MAX_EVAL, MAX_EVAL);
        if position.asks_opponent { -score } else { score }
    }

    pub fn cached_static_eval(&self, position: &Position, tt_entry: Option<Entry>) -> i32 {
        tt_entry
            .and_then(|entry| entry.static_eval)
            .map_or_else(|| self.static_eval(position), i32::from)
    }

    fn is_repetition(&self, position: &Position, key: u64) -> bool {
        // A turn may be several actions long.
        let since_progress = 3 * usize::from(position.quiet_turns);
        self.history.iter().rev().take(since_progress).any(|&earlier| earlier == key)
    }
}

/// The table stores the distance to a win from the node, and the search counts it from the root.
fn score_to_tt(score: i32, ply: usize) -> i32 {
    if score.abs() >= MIN_WIN_SCORE { score + score.signum() * ply as i32 } else { score }
}

fn score_from_tt(score: i32, ply: usize) -> i32 {
    if score.abs() >= MIN_WIN_SCORE { score - score.signum() * ply as i32 } else { score }
}

pub fn mix_bits(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
