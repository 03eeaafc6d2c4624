//! The root of the search: iterative deepening with aspiration windows, on lazy SMP threads.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    Analysis, AnalysisRequest, Decision, Limits, Situation, WIN_SCORE,
    analysis::principal_variation,
    beliefs::Beliefs,
    budget::SearchAborted,
    evaluation::score_of,
    expectimax::{Expectimax, chance_of},
    ordering::Ordering,
    search::{INFINITE, MAX_PLY, Search, SearchContext, SearchWindow},
    transpositions::ActionCode,
};
use crate::engine::{
    chess::{Action, Position, Role},
    game::GameRng,
};

/// The initial distance of alpha and beta from the previous iteration's score.
const ASPIRATION_WINDOW: i32 = 22;

pub fn decide(
    context: SearchContext,
    situation: &Situation,
    AnalysisRequest { mut actions, lines, report }: AnalysisRequest,
    limits: &Limits,
    rng: &mut GameRng,
) -> Decision {
    let (started, is_done, position) =
        (Instant::now(), AtomicBool::new(false), &situation.view.position);
    let (noise_seed, blunders) = (rng.next_u64(), rng.random_bool(limits.blunder_rate));
    let beliefs = context
        .rules
        .setup
        .has_chance()
        .then(|| Beliefs::new(context.rules, &situation.view, &situation.tells));

    actions.shuffle(rng);
    let forcing = context.rules.forcing(position);
    let mut queue = Ordering::default().queue(
        context,
        position,
        &mut actions,
        &forcing,
        ActionCode::default(),
        SearchWindow::full(1, 0),
    );
    let actions: Vec<_> = std::iter::from_fn(|| Some(queue.pop()?.action)).collect();

    let send_report = |root: &RootMoves, nodes| {
        let Some(report) = report else { return };
        let with_line = |(&score, &first)| (score, principal_variation(context, position, first));
        let lines = root.scores.iter().zip(&root.actions).map(with_line).collect();
        report(Analysis { depth: root.depth, nodes, lines });
    };
    let run_thread = |thread: usize| {
        let mut search = Search::new(context, limits, started, &is_done, noise_seed);
        search.history.clone_from(&situation.history);
        let mut root = RootMoves {
            actions: actions.clone(),
            scores: vec![0; lines.clamp(1, actions.len())],
            depth: 0,
        };
        if blunders {
            root.order_by_static_eval(&search, position);
        } else {
            // Odd threads start one turn deeper, and so fill the table for the main thread.
            let first = (1 + thread as u8 % 2).min(limits.depth);
            for depth in first..=limits.depth {
                let is_aborted =
                    root.deepen(&mut search, position, beliefs.as_ref(), depth).is_err();
                if is_aborted || root.is_decided() || depth == limits.depth {
                    break;
                } else if thread == 0 {
                    send_report(&root, search.budget.nodes);
                }
            }
        }
        is_done.store(true, Relaxed);
        (root, search.budget.nodes)
    };
    let (root, nodes) = thread::scope(|scope| {
        // Expectimax shares nothing through the table.
        let threads = if beliefs.is_some() { 1 } else { limits.threads };
        let helpers: Vec<_> =
            (1..threads).map(|thread| scope.spawn(move || run_thread(thread))).collect();
        let others =
            |first| helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(first, deeper);
        others(run_thread(0))
    });
    send_report(&root, nodes);
    Decision { actions: vec![root.actions[0]], score: root.scores[0], depth: root.depth, nodes }
}

fn deeper((one, nodes): (RootMoves, u64), (other, more): (RootMoves, u64)) -> (RootMoves, u64) {
    (if other.depth > one.depth { other } else { one }, nodes + more)
}

/// The root's actions, with the best so far first.
#[derive(Clone)]
struct RootMoves {
    actions: Vec<Action>,
    /// The scores of the first actions, one for each line requested.
    scores: Vec<i32>,
    depth: u8,
}

impl RootMoves {
    fn deepen(
        &mut self,
        search: &mut Search,
        position: &Position,
        beliefs: Option<&Beliefs>,
        depth: u8,
    ) -> Result<(), SearchAborted> {
        match beliefs {
            Some(own) => self.search_expectimax(
                Expectimax { search, own, public: &own.in_public() },
                position,
                depth.into(),
            )?,
            None if self.scores.len() > 1 => {
                self.search_multi_pv(search, position, depth.into())?
            }
            None => self.aspiration_search(search, position, depth.into(), 0)?,
        }
        self.depth = depth;
        Ok(())
    }

    /// Whether a deeper search could find no quicker end.
    fn is_decided(&self) -> bool {
        self.scores.iter().map(|score| WIN_SCORE - score.abs()).all(|actions_to_the_end| {
            actions_to_the_end < MAX_PLY as i32 && i32::from(self.depth) >= actions_to_the_end + 2
        })
    }

    /// Finds the best action, then the best of the rest, and so on. An aborted iteration is
    /// discarded.
    fn search_multi_pv(
        &mut self,
        search: &mut Search,
        position: &Position,
        depth: i32,
    ) -> Result<(), SearchAborted> {
        let mut next = self.clone();
        (0..self.scores.len())
            .try_for_each(|rank| next.aspiration_search(search, position, depth, rank))?;
        let mut scored: Vec<_> = next.scores.iter().copied().zip(next.actions.clone()).collect();
        scored.sort_by_key(|&(score, _)| Reverse(score));
        for (rank, (score, action)) in scored.into_iter().enumerate() {
            (next.scores[rank], next.actions[rank]) = (score, action);
        }
        *self = next;
        Ok(())
    }

    /// Orders by the static evaluation after the move, ignoring the reply as a beginner would.
    fn order_by_static_eval(&mut self, search: &Search, position: &Position) {
        let rules = search.context.rules;
        let sort_key = |&action: &Action| {
            let after = rules.applied(position, action).position;
            let score = search.static_eval(&after);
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
    fn aspiration_search(
        &mut self,
        search: &mut Search,
        position: &Position,
        depth: i32,
        rank: usize,
    ) -> Result<(), SearchAborted> {
        let last = self.scores[rank];
        let (mut window, mut margin) = (SearchWindow::full(depth, 0), ASPIRATION_WINDOW);
        if depth >= 4 && last.abs() < 2000 {
            (window.alpha, window.beta) = (last - margin, last + margin);
        }
        loop {
            let score = self.search_root(search, position, window, rank)?;
            margin *= 3;
            match score {
                _ if score <= window.alpha => window.alpha = (score - margin).max(-INFINITE),
                _ if score >= window.beta => window.beta = (score + margin).min(INFINITE),
                _ => return Ok(()),
            }
        }
    }

    fn search_root(
        &mut self,
        search: &mut Search,
        position: &Position,
        mut window: SearchWindow,
        rank: usize,
    ) -> Result<i32, SearchAborted> {
        let (rules, actor, mut best) = (search.context.rules, position.actor(), -INFINITE);
        for index in rank..self.actions.len() {
            let change = rules.applied(position, self.actions[index]);
            let mut score = INFINITE;
            let zero_window = SearchWindow { beta: window.alpha + 1, ..window };
            let is_late = index > rank + 3
                && window.depth >= 4
                && change.captures.is_empty()
                && !rules.in_check(&change.position, !actor);
            if is_late {
                score = search.search_child(
                    actor,
                    &change,
                    SearchWindow { depth: window.depth - 1, ..zero_window },
                )?;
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
    fn search_expectimax(
        &mut self,
        mut expectimax: Expectimax,
        position: &Position,
        depth: i32,
    ) -> Result<(), SearchAborted> {
        let kept = (self.actions.len() >> (depth - 2).clamp(0, 8)).max(4).min(self.actions.len());
        let mut valued = Vec::new();
        let searched = self.actions[..kept].iter().try_for_each(|&action| {
            valued.push((expectimax.action_value(position, action, depth, 0)?, action));
            Ok(())
        });
        valued.sort_by_key(|&(value, _)| Reverse(value));
        self.actions.iter_mut().zip(&valued).for_each(|(slot, &(_, action))| *slot = action);
        for (score, &(value, _)) in self.scores.iter_mut().zip(&valued) {
            *score = score_of(chance_of(value)) as i32;
        }
        searched
    }
}
