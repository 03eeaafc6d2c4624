//! The root of the search: iterative deepening with aspiration windows, on lazy SMP threads.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use itertools::Itertools;
use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    Analysis, AnalysisRequest, Computer, Decision, Situation, WIN_SCORE,
    analysis::principal_variation,
    beliefs::Beliefs,
    budget::{Budget, SearchResult},
    evaluation::score_of,
    expectimax::{Expectimax, Node, chance_of},
    search::{INFINITE, MAX_PLY, Search, SearchWindow},
    transpositions::ActionCode,
};
use crate::engine::chess::{Action, Position, Role};

/// The initial distance of alpha and beta from the previous iteration's score.
const ASPIRATION_WINDOW: i32 = 22;

impl Computer {
    /// As [`Self::decide`] where there are no secret plans, but it searches even a forced move.
    pub fn analyse(
        &mut self,
        situation: &Situation,
        AnalysisRequest { mut actions, lines, report }: AnalysisRequest,
        stop: &AtomicBool,
    ) -> Decision {
        let observer = self.observer.clone();
        let (limits, (context, histories), mut rng) =
            (self.limits, self.prepare(), situation.rng());
        let (started, is_done) = (Instant::now(), AtomicBool::new(false));
        let (noise_seed, blunders) = (rng.next_u64(), rng.random_bool(limits.blunder_rate));
        let beliefs = context.rules.setup.has_chance().then(|| situation.beliefs(context.rules));
        actions.shuffle(&mut rng);

        let send_report = |root: &Root, nodes| {
            let Some(report) = report else { return };
            let line = |&first| principal_variation(context, root.position, first);
            let lines = root.scores.iter().copied().zip(root.actions.iter().map(line)).collect();
            report(Analysis { depth: root.depth, nodes, lines });
        };
        let run_thread = |thread: usize, history| {
            let budget = Budget::new(&limits, started, [stop, &is_done]);
            let mut search = Search::new(context, limits, budget, history, noise_seed);
            search.observer = observer.as_deref();
            search.keys.clone_from(&situation.history);
            let root = Root::new(search, &situation.view.position, actions.clone(), lines);
            let mut root = Root { thread, ..root };
            if blunders && beliefs.is_some() {
                root.order_by_static_eval();
            } else {
                // Without chance, odd threads start a turn deeper, and so fill the table for the rest.
                let skipped = if beliefs.is_some() { 0 } else { thread as u8 % 2 };
                for depth in (1 + skipped).min(limits.depth)..=limits.depth {
                    let is_aborted = root.deepen(beliefs.as_ref(), depth).is_err();
                    if is_aborted || root.is_decided() || depth == limits.depth {
                        break;
                    } else if thread == 0 {
                        send_report(&root, root.search.budget.nodes);
                    }
                }
            }
            is_done.store(true, Relaxed);
            (root.search.budget.nodes, root)
        };
        let (nodes, root) = thread::scope(|scope| {
            let (own, others) = histories.split_at_mut(1);
            let helpers: Vec<_> = (1..limits.threads)
                .zip(others)
                .map(|(thread, history)| scope.spawn(move || run_thread(thread, history)))
                .collect();
            let main = run_thread(0, &mut own[0]);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(main, deeper)
        });
        send_report(&root, nodes);
        Decision { actions: vec![root.actions[0]], score: root.scores[0], depth: root.depth, nodes }
    }
}

/// The nodes of both threads, and the root that got deeper.
fn deeper<'a>((nodes, one): (u64, Root<'a>), (more, other): (u64, Root<'a>)) -> (u64, Root<'a>) {
    (nodes + more, if other.depth > one.depth { other } else { one })
}

/// One thread's search of the root position.
struct Root<'a> {
    search: Search<'a>,
    position: &'a Position,
    /// The best so far comes first.
    actions: Vec<Action>,
    /// The scores of the first actions, one for each line requested.
    scores: Vec<i32>,
    depth: u8,
    /// 0 for the main one.
    thread: usize,
}

impl<'a> Root<'a> {
    fn new(search: Search<'a>, position: &'a Position, mut all: Vec<Action>, lines: usize) -> Self {
        let (forcing, window) = (search.context.rules.forcing(position), SearchWindow::full(1, 0));
        search.overlook(position, window, &mut all);
        let mut queue = search.queue(position, &mut all, &forcing, ActionCode::NONE, window);
        let actions: Vec<_> = std::iter::from_fn(|| Some(queue.pop()?.action)).collect();
        let scores = vec![0; lines.clamp(1, actions.len())];
        Self { search, position, scores, actions, depth: 0, thread: 0 }
    }

    fn deepen(&mut self, beliefs: Option<&Beliefs>, depth: u8) -> SearchResult<()> {
        match beliefs {
            Some(beliefs) => self.search_expectimax(beliefs, depth.into())?,
            None if self.scores.len() > 1 => self.search_multi_pv(depth.into())?,
            None => self.aspiration_search(depth.into(), 0)?,
        }
        self.depth = depth;
        Ok(())
    }

    /// Puts these first, the best in front, and keeps their scores.
    fn rank(&mut self, mut scored: Vec<(i32, Action)>, to_score: fn(i32) -> i32) {
        scored.sort_by_key(|&(value, _)| Reverse(value));
        self.actions.iter_mut().set_from(scored.iter().map(|&(_, action)| action));
        self.scores.iter_mut().set_from(scored.iter().map(|&(value, _)| to_score(value)));
    }

    /// Whether a deeper search could find no quicker end.
    fn is_decided(&self) -> bool {
        self.scores.iter().map(|score| WIN_SCORE - score.abs()).all(|actions_to_the_end| {
            actions_to_the_end < MAX_PLY as i32 && i32::from(self.depth) >= actions_to_the_end + 2
        })
    }

    /// Finds the best action, then the best of the rest, and so on. An aborted iteration is
    /// discarded.
    fn search_multi_pv(&mut self, depth: i32) -> SearchResult<()> {
        let before = (self.actions.clone(), self.scores.clone());
        let searched =
            (0..self.scores.len()).try_for_each(|rank| self.aspiration_search(depth, rank));
        if searched.is_err() {
            (self.actions, self.scores) = before;
            return searched;
        }
        self.rank(self.scores.iter().copied().zip(self.actions.clone()).collect(), |score| score);
        Ok(())
    }

    /// Orders by the static evaluation after the move, ignoring the reply as a beginner would.
    fn order_by_static_eval(&mut self) {
        let (rules, position) = (self.search.context.rules, self.position);
        let sort_key = |&action: &Action| {
            let after = rules.applied(position, action).position;
            let score = self.search.static_eval(&after);
            let takes_king = rules.setup.royal_sides().any(|side| {
                side != position.turn
                    && !rules.is_setting_out(&after)
                    && after.board.squares_of(side, Role::King).is_empty()
            });
            Reverse((takes_king, if after.actor() == position.actor() { score } else { -score }))
        };
        self.actions.sort_by_cached_key(sort_key);
    }

    /// Finds the best of the actions from `rank` on. If the budget runs out, one that has already
    /// beaten the last best still counts.
    fn aspiration_search(&mut self, depth: i32, rank: usize) -> SearchResult<()> {
        let last = self.scores[rank];
        let (mut window, mut margin) = (SearchWindow::full(depth, 0), ASPIRATION_WINDOW);
        if depth >= 4 && last.abs() < 2000 {
            (window.alpha, window.beta) = (last - margin, last + margin);
        }
        loop {
            let score = self.search_root(window, rank)?;
            margin *= 3;
            match score {
                _ if score <= window.alpha => window.alpha = (score - margin).max(-INFINITE),
                _ if score >= window.beta => window.beta = (score + margin).min(INFINITE),
                _ => return Ok(()),
            }
        }
    }

    fn search_root(&mut self, mut window: SearchWindow, rank: usize) -> SearchResult {
        let (search, position) = (&mut self.search, self.position);
        let (rules, actor, mut best) = (search.context.rules, position.actor(), -INFINITE);
        for index in rank..self.actions.len() {
            let change = rules.applied(position, self.actions[index]);
            let mut score = INFINITE;
            let zero_window = SearchWindow { beta: window.alpha + 1, ..window };
            let is_late = index > rank + 3 && window.depth >= 4 && change.captures.is_empty();
            if is_late && !rules.in_check(&change.position, !actor) {
                let reduced = SearchWindow { depth: window.depth - 1, ..zero_window };
                score = search.search_child(actor, &change, reduced)?;
            }
            if index > rank && score > window.alpha {
                score = search.search_child(actor, &change, zero_window)?;
            }
            if score > window.alpha {
                score = search.search_child(actor, &change, window)?;
            }
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, self.scores[rank]) = (score, score);
                self.actions[rank..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Each iteration keeps fewer of the best actions. If the budget runs out, those already
    /// searched at this depth are still sorted.
    fn search_expectimax(&mut self, own: &Beliefs, depth: i32) -> SearchResult<()> {
        let fewest = self.scores.len().max(4);
        let kept =
            (self.actions.len() >> (depth - 2).clamp(0, 8)).max(fewest).min(self.actions.len());
        let mut actions = self.actions[..kept].to_vec();
        actions.rotate_left(self.thread % kept);
        let (public, thread) = (&own.in_public(), self.thread / kept);
        let mut expectimax = Expectimax { search: &mut self.search, own, public, thread };
        let (node, mut valued) = (Node { position: self.position, depth, ply: 0 }, Vec::new());
        let searched = actions.into_iter().try_for_each(|action| {
            valued.push((expectimax.action_value(node, action)?, action));
            Ok(())
        });
        // Another thread may not have begun with the best so far.
        if searched.is_ok() || self.thread == 0 {
            self.rank(valued, |value| score_of(chance_of(value)) as i32);
        }
        searched
    }
}
