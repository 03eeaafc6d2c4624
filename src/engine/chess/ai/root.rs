//! Deepens the search turn by turn, on each thread.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    Analysis, AnalysisRequest, Decision, Limits, Situation, WON,
    analysis::principal_variation,
    beliefs::Beliefs,
    budget::Spent,
    evaluation::score_of,
    expectimax::{Expectimax, chance_of},
    ordering::Ordering,
    search::{DEEPEST, Scope, Search, SearchContext, UNBOUNDED},
    transpositions::ActionCode,
};
use crate::engine::{
    chess::{Action, Position, Role},
    game::GameRng,
};

/// How far from its last score a search first looks.
const ASPIRATION: i32 = 22;

pub fn decide(
    mind: SearchContext,
    situation: &Situation,
    AnalysisRequest { mut actions, lines, report }: AnalysisRequest,
    limits: &Limits,
    rng: &mut GameRng,
) -> Decision {
    let (started, is_done, position) =
        (Instant::now(), AtomicBool::new(false), &situation.view.position);
    let (whim, overlooks) = (rng.next_u64(), rng.random_bool(limits.oversight));
    let beliefs = mind
        .rules
        .setup
        .has_chance()
        .then(|| Beliefs::new(mind.rules, &situation.view, &situation.tells));

    actions.shuffle(rng);
    let forcing = mind.rules.forcing(position);
    let mut queue = Ordering::default().queue(
        mind,
        position,
        &mut actions,
        &forcing,
        ActionCode::default(),
        Scope::whole(1, 0),
    );
    let actions: Vec<_> = std::iter::from_fn(|| Some(queue.pop()?.action)).collect();

    let tell = |line: &Line, nodes| {
        let Some(report) = report else { return };
        let spell_out = |(&score, &first)| (score, principal_variation(mind, position, first));
        let lines = line.scores.iter().zip(&line.actions).map(spell_out).collect();
        report(Analysis { depth: line.depth, nodes, lines });
    };
    let think = |thread: usize| {
        let mut search = Search::new(mind, limits, started, &is_done, whim);
        search.history.clone_from(&situation.history);
        let mut line = Line {
            actions: actions.clone(),
            scores: vec![0; lines.clamp(1, actions.len())],
            depth: 0,
        };
        if overlooks {
            line.glance_only(&search, position);
        } else {
            // Helpers keep a step ahead, and so fill the table for the first.
            let first = (1 + thread as u8 % 2).min(limits.depth);
            for depth in first..=limits.depth {
                let is_spent = line.deepen(&mut search, position, beliefs.as_ref(), depth).is_err();
                if is_spent || line.is_decided() || depth == limits.depth {
                    break;
                } else if thread == 0 {
                    tell(&line, search.budget.nodes);
                }
            }
        }
        is_done.store(true, Relaxed);
        (line, search.budget.nodes)
    };
    let (line, nodes) = thread::scope(|scope| {
        // Expectimax shares nothing through the table.
        let threads = if beliefs.is_some() { 1 } else { limits.threads };
        let helpers: Vec<_> =
            (1..threads).map(|thread| scope.spawn(move || think(thread))).collect();
        let others =
            |first| helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(first, deeper);
        others(think(0))
    });
    tell(&line, nodes);
    Decision { actions: vec![line.actions[0]], score: line.scores[0], depth: line.depth, nodes }
}

fn deeper((one, nodes): (Line, u64), (other, more): (Line, u64)) -> (Line, u64) {
    (if other.depth > one.depth { other } else { one }, nodes + more)
}

/// The root's actions, with the best so far first.
#[derive(Clone)]
struct Line {
    actions: Vec<Action>,
    /// Of as many of the first as were asked for.
    scores: Vec<i32>,
    depth: u8,
}

impl Line {
    fn deepen(
        &mut self,
        search: &mut Search,
        position: &Position,
        beliefs: Option<&Beliefs>,
        depth: u8,
    ) -> Result<(), Spent> {
        match beliefs {
            Some(own) => self.search_averages(
                Expectimax { search, own, public: &own.in_public() },
                position,
                depth.into(),
            )?,
            None if self.scores.len() > 1 => self.search_several(search, position, depth.into())?,
            None => self.search_one(search, position, depth.into(), 0)?,
        }
        self.depth = depth;
        Ok(())
    }

    /// Whether a deeper search could find no quicker end.
    fn is_decided(&self) -> bool {
        self.scores.iter().map(|score| WON - score.abs()).all(|actions_to_the_end| {
            actions_to_the_end < DEEPEST as i32 && i32::from(self.depth) >= actions_to_the_end + 2
        })
    }

    /// The best action, then the best of the rest, and so on. Only a whole round of them counts.
    fn search_several(
        &mut self,
        search: &mut Search,
        position: &Position,
        depth: i32,
    ) -> Result<(), Spent> {
        let mut next = self.clone();
        (0..self.scores.len())
            .try_for_each(|rank| next.search_one(search, position, depth, rank))?;
        let mut scored: Vec<_> = next.scores.iter().copied().zip(next.actions.clone()).collect();
        scored.sort_by_key(|&(score, _)| Reverse(score));
        for (rank, (score, action)) in scored.into_iter().enumerate() {
            (next.scores[rank], next.actions[rank]) = (score, action);
        }
        *self = next;
        Ok(())
    }

    /// As a beginner does: by how things look after the move, with no thought for the reply.
    fn glance_only(&mut self, search: &Search, position: &Position) {
        let rules = search.mind.rules;
        let looks = |&action: &Action| {
            let after = rules.applied(position, action).position;
            let score = search.glance(&after);
            let takes_king = rules.setup.royal_sides().any(|side| {
                side != position.turn
                    && !rules.is_setting_out(&after)
                    && after.board.squares_of(side, Role::King).is_empty()
            });
            Reverse((takes_king, if after.actor() == position.actor() { score } else { -score }))
        };
        self.actions.sort_by_cached_key(looks);
    }

    /// Finds the best of the actions from `rank` on. If the budget runs out, one that has already
    /// beaten the last best still counts.
    fn search_one(
        &mut self,
        search: &mut Search,
        position: &Position,
        depth: i32,
        rank: usize,
    ) -> Result<(), Spent> {
        let last = self.scores[rank];
        let (mut scope, mut margin) = (Scope::whole(depth, 0), ASPIRATION);
        if depth >= 4 && last.abs() < 2000 {
            (scope.alpha, scope.beta) = (last - margin, last + margin);
        }
        loop {
            let score = self.search_within(search, position, scope, rank)?;
            margin *= 3;
            match score {
                _ if score <= scope.alpha => scope.alpha = (score - margin).max(-UNBOUNDED),
                _ if score >= scope.beta => scope.beta = (score + margin).min(UNBOUNDED),
                _ => return Ok(()),
            }
        }
    }

    fn search_within(
        &mut self,
        search: &mut Search,
        position: &Position,
        mut scope: Scope,
        rank: usize,
    ) -> Result<i32, Spent> {
        let (rules, actor, mut best) = (search.mind.rules, position.actor(), -UNBOUNDED);
        for index in rank..self.actions.len() {
            let change = rules.applied(position, self.actions[index]);
            let mut score = UNBOUNDED;
            let narrow = Scope { beta: scope.alpha + 1, ..scope };
            let is_late = index > rank + 3
                && scope.depth >= 4
                && change.captures.is_empty()
                && !rules.in_check(&change.position, !actor);
            if is_late {
                score =
                    search.follow(actor, &change, Scope { depth: scope.depth - 1, ..narrow })?;
            }
            if index > rank && score > scope.alpha {
                score = search.follow(actor, &change, narrow)?;
            }
            if score > scope.alpha {
                score = search.follow(actor, &change, scope)?;
            }
            best = best.max(score);
            if score > scope.alpha {
                (scope.alpha, self.scores[rank]) = (score, score);
                self.actions[rank..=index].rotate_right(1);
            }
            if score >= scope.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Each step deeper is spent on fewer of the actions that have done best. If the budget runs out,
    /// those that have been searched again are put in order.
    fn search_averages(
        &mut self,
        mut expectimax: Expectimax,
        position: &Position,
        depth: i32,
    ) -> Result<(), Spent> {
        let kept = (self.actions.len() >> (depth - 2).clamp(0, 8)).max(4).min(self.actions.len());
        let mut valued = Vec::new();
        let searched = self.actions[..kept].iter().try_for_each(|&action| {
            valued.push((expectimax.follow(position, action, depth, 0)?, action));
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
