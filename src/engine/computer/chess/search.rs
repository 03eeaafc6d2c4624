//! Principal variation search for any variant without chance. One side may act several times in a
//! row, so depth counts turns and ply counts actions.

use std::{cell::RefCell, ops::ControlFlow};

use smallvec::SmallVec;

use super::{
    beliefs::Beliefs,
    budget::{Budget, Limits, SearchResult},
    evaluation::{Evaluated, Evaluation, network::Accumulators},
    history::{History, Quiet},
    move_generation::Listed,
    observer::Observer,
    ordering::{Candidate, is_noisy},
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
}

impl SearchContext<'_> {
    /// Whether the aim is to lose pieces.
    pub fn is_reversed(self) -> bool {
        self.evaluation.hints.is_reversed
    }
}

/// One thread's search. A score is for the seat that acts in its position.
pub struct Search<'a> {
    pub context: SearchContext<'a>,
    pub limits: Limits,
    pub budget: Budget<'a>,
    /// The keys of the game so far, and then of the line being searched.
    pub keys: Vec<u64>,
    pub noise_seed: u64,
    pub history: &'a mut History,
    /// Spare lists, so that a node allocates nothing.
    pub lists: Vec<Choices>,
    pub observer: Option<&'a Observer>,
    accumulators: RefCell<Accumulators>,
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
    /// The [`Quiet::arrival`] of each side's last move.
    pub arrivals: [u16; Side::NUM],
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
            arrivals: [0; _],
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
        let score = score_to_tt(score, self.ply) as i16;
        let static_eval = static_eval.map(|static_eval| static_eval as i16);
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
    failed_quiets: SmallVec<[Quiet; 16]>,
}

impl<'a> Node<'a> {
    pub fn new(position: &'a Position, window: SearchWindow, in_check: bool) -> Self {
        Self {
            position,
            window,
            in_check,
            static_eval: None,
            is_improving: false,
            best: -INFINITE,
            best_action: None,
            tried: 0,
            failed_quiets: SmallVec::new(),
        }
    }

    pub fn record(&mut self, action: Action, score: i32) {
        self.tried += 1;
        if score > self.best {
            (self.best, self.best_action) = (score, Some(action));
            self.window.alpha = self.window.alpha.max(score);
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(
        context: SearchContext<'a>,
        limits: Limits,
        budget: Budget<'a>,
        history: &'a mut History,
        seed: u64,
    ) -> Self {
        let (keys, lists, observer, accumulators) = Default::default();
        Self {
            context,
            limits,
            budget,
            history,
            noise_seed: seed,
            keys,
            lists,
            observer,
            accumulators,
        }
    }

    /// Searches the position after `change`, and returns its score for `us`, who made the change.
    #[inline]
    pub fn search_child(
        &mut self,
        us: Side,
        change: &Change,
        window: SearchWindow,
    ) -> SearchResult {
        let depth = window.depth - i32::from(change.ends_turn);
        let below =
            SearchWindow { depth, ply: window.ply + 1, last_action: change.action, ..window };
        if change.position.actor() == us {
            return self.negamax(&change.position, below);
        }
        let is_cut_node = !window.is_cut_node && window.is_zero_window();
        let negated =
            SearchWindow { alpha: -window.beta, beta: -window.alpha, is_cut_node, ..below };
        Ok(-self.negamax(&change.position, negated)?)
    }

    fn negamax(&mut self, position: &Position, window: SearchWindow) -> SearchResult {
        if window.ply >= MAX_PLY {
            return Ok(self.static_eval(position));
        }
        if window.depth <= 0 {
            return self.quiescence(position, window);
        }
        let rules = self.context.rules;
        let key = rules.position_hash(position);
        if self.is_repetition(position, key) {
            let score = self.outcome_score(position, Outcome::draw(Reason::Repetition), 0);
            return Ok(score.signum() * REPETITION_WIN);
        }
        self.keys.push(key);
        let score = self.search_node(position, key, window);
        self.keys.pop();
        score
    }

    fn search_node(&mut self, position: &Position, key: u64, window: SearchWindow) -> SearchResult {
        let SearchContext { rules, table, .. } = self.context;
        self.budget.spend(1)?;
        if let Some(score) = self.terminal_score(position, true, window.ply) {
            return Ok(score);
        }
        let tt_entry = table.get(key);
        let usable = tt_entry.filter(|_| window.is_zero_window());
        if let Some(score) = usable.and_then(|entry| window.tt_cutoff(entry)) {
            return Ok(score);
        }
        let mut node = Node::new(position, window, rules.in_check(position, position.turn));
        let is_plain = !node.in_check && self.is_plain_turn(position);
        let uncorrected = is_plain.then(|| self.cached_static_eval(position, tt_entry));
        if let Some(static_eval) =
            uncorrected.map(|score| score + self.history.correction(position))
        {
            let previous = &mut node.window.static_evals[position.turn as usize];
            node.is_improving = static_eval > *previous;
            (node.static_eval, *previous) = (Some(static_eval), static_eval);
        }
        if let Some(score) = self.prune_node(&node, tt_entry)? {
            self.observe(&node, window, score);
            return Ok(score);
        }
        let tt_move = tt_entry.map(|entry| entry.best).unwrap_or_default();
        node.window.depth += self.extension(&node, tt_move);

        // The table's move often causes a cutoff, which saves generating the others.
        let first = tt_move.as_move().filter(|_| rules.has_independent_legality());
        if let Some((action, entry)) = first.zip(tt_entry) {
            let extension = match self.test_singularity(&node, action, entry)? {
                ControlFlow::Continue(extension) => extension,
                ControlFlow::Break(score) => return Ok(score),
            };
            node.window.depth += extension;
            self.search_action(&mut node, Candidate::from_tt(self.context, position, action))?;
            node.window.depth -= extension;
        }
        if node.best < window.beta {
            self.with_list(|search, choices| {
                search.search_actions(&mut node, choices, tt_move, first)
            })?;
        }
        let best =
            node.best_action.filter(|_| node.best > window.alpha).map_or(tt_move, ActionCode::of);
        table.put(key, window.entry(node.best, uncorrected, best));
        self.record_error(&node, window);
        self.observe(&node, window, node.best);
        Ok(node.best)
    }

    /// Corrects the static evaluation of similar positions, unless a capture explains the score, or
    /// it is a bound that agrees with the evaluation.
    fn record_error(&mut self, node: &Node, window: SearchWindow) {
        let Some(error) = node.static_eval.map(|static_eval| node.best - static_eval) else {
            return;
        };
        let is_capture = |best| is_noisy(self.context.rules, node.position, best);
        let is_telling = match error > 0 {
            true => node.best > window.alpha && !node.best_action.is_some_and(is_capture),
            false => node.best < window.beta,
        };
        if is_telling {
            self.history.record_error(node.position, error, window.depth);
        }
    }

    pub fn search_actions(
        &mut self,
        node: &mut Node,
        choices: &mut Choices,
        tt_move: ActionCode,
        tried: Option<Action>,
    ) -> SearchResult<()> {
        let position = node.position;
        let are_legal = self.list(position, node.in_check, choices)? == Listed::Legal;
        if are_legal && choices.is_empty() {
            node.best = self.score_without_actions(position, node.window.ply);
            return Ok(());
        }
        if choices.actions.len() == 1 && self.context.is_reversed() {
            // A forced capture is no choice, and costs no depth.
            node.window.depth += 1;
        }
        // An answer to a check that went unseen would look like a mate.
        if are_legal && !node.in_check {
            self.overlook(position, node.window, &mut choices.actions);
        }
        choices.actions.retain(|&action| Some(action) != tried);
        let forcing = self.forcing(position, true);
        let mut queue = self.queue(position, &mut choices.actions, &forcing, tt_move, node.window);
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
            node.best = self.score_without_actions(position, node.window.ply);
        }
        Ok(())
    }

    fn search_action(&mut self, node: &mut Node, candidate: Candidate) -> SearchResult<()> {
        let (rules, actor, mut window) = (self.context.rules, node.position.actor(), node.window);
        let quiet = Quiet::of(node.position, candidate.action);
        window.arrivals[actor as usize] = quiet.map_or(0, |quiet| quiet.arrival);
        let change = rules.applied(node.position, candidate.action);
        let zero_window = SearchWindow { beta: window.alpha + 1, ..window };
        let mut score = INFINITE;
        let reduced_by = reduction(node, candidate);
        if reduced_by > 0 && !rules.in_check(&change.position, !actor) {
            let depth = (window.depth - reduced_by).max(1 + i32::from(change.ends_turn));
            let reduced = SearchWindow { depth, is_cut_node: false, ..zero_window };
            score = self.search_child(actor, &change, reduced)?;
        }
        // Principal variation search: a zero window first, and the full one only if that fails
        // high.
        if score > window.alpha && node.tried > 0 && !window.is_zero_window() {
            score = self.search_child(actor, &change, zero_window)?;
        }
        if score > window.alpha {
            score = self.search_child(actor, &change, window)?;
        }
        node.record(candidate.action, score);
        let Some(quiet) = quiet.filter(|_| candidate.is_quiet) else { return Ok(()) };
        if score >= window.beta {
            self.history.record_cutoff(actor, quiet, &node.failed_quiets, node.window);
        } else if node.failed_quiets.len() < node.failed_quiets.inline_size() {
            node.failed_quiets.push(quiet);
        }
        Ok(())
    }

    pub fn outcome_score(&self, position: &Position, outcome: Outcome, ply: usize) -> i32 {
        match self.context.rules.settle(position, outcome).winner {
            Some(winner) if winner == position.actor() => WIN_SCORE - ply as i32,
            Some(_) => ply as i32 - WIN_SCORE,
            None => 0,
        }
    }

    /// A pseudo-random error in the evaluation for White, which is constant for a given position.
    fn noise(&self, Position { board, .. }: &Position) -> i32 {
        let squares = board.side(Side::White).0 ^ board.side(Side::Black).0.rotate_left(7);
        let (hash, most) = (mix_bits(squares ^ self.noise_seed) >> 32, self.limits.eval_noise);
        ((hash * (2 * most as u64 + 1)) >> 32) as i32 - most
    }

    /// The evaluation with noise, for the seat to act.
    pub fn static_eval(&self, position: &Position) -> i32 {
        let score = self.evaluate(position, None).score.clamp(-MAX_EVAL, MAX_EVAL);
        if position.actor() == Side::White { score } else { -score }
    }

    /// With noise.
    #[inline]
    pub fn evaluate(&self, position: &Position, beliefs: Option<&Beliefs>) -> Evaluated {
        let SearchContext { rules, evaluation, .. } = self.context;
        let evaluated =
            evaluation.evaluate(rules, position, beliefs, &mut self.accumulators.borrow_mut());
        Evaluated { score: evaluated.score + self.noise(position), ..evaluated }
    }

    pub fn cached_static_eval(&self, position: &Position, tt_entry: Option<Entry>) -> i32 {
        let stored = tt_entry.and_then(|entry| entry.static_eval);
        stored.map_or_else(|| self.static_eval(position), i32::from)
    }

    fn is_repetition(&self, position: &Position, key: u64) -> bool {
        // A turn may be several actions long.
        let since_progress = 3 * usize::from(position.quiet_turns);
        self.keys.iter().rev().take(since_progress).any(|&earlier| earlier == key)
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
