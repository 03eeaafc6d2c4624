//! Deepens the search turn by turn, on each thread, and over each deal of the unseen cards.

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
    budget::{Budget, Spent},
    ordering::Ordering,
    search::{DEEPEST, Scope, Search, SearchContext, UNBOUNDED},
};
use crate::engine::{
    chess::{Action, Position, Role},
    game::GameRng,
};

/// How far from its last score a search first looks.
const ASPIRATION: i32 = 30;

/// One way that the unseen cards may lie.
struct Deal {
    position: Position,
    whim: u64,
}

pub fn decide(
    mind: SearchContext,
    situation: &Situation,
    AnalysisRequest { mut actions, lines, report }: AnalysisRequest,
    limits: &Limits,
    rng: &mut GameRng,
) -> Decision {
    let (started, is_done, view) = (Instant::now(), AtomicBool::new(false), &situation.view);
    let count = if view.hides_a_hand() { (limits.nodes / 400).isqrt().clamp(1, 24) * 2 } else { 1 };
    let deals: Vec<_> =
        (0..count).map(|_| Deal { position: view.redeal(rng), whim: rng.next_u64() }).collect();
    let overlooks = rng.random_bool(limits.oversight);

    actions.shuffle(rng);
    let mut queue = Ordering::default().queue(mind, &deals[0].position, &actions, None, 0);
    let actions: Vec<_> =
        std::iter::from_fn(|| queue.pop()).map(|one| actions[usize::from(one.index)]).collect();

    let tell = |line: &Line, nodes| {
        let Some(report) = report else { return };
        let spell_out =
            |(&score, &first)| (score, principal_variation(mind, &deals[0].position, first));
        let lines = line.scores.iter().zip(&line.actions).map(spell_out).collect();
        report(Analysis { depth: line.depth, nodes, lines });
    };
    let think = |thread: usize| {
        let mut search = Search {
            mind,
            budget: Budget::new(limits, started, [mind.stop, &is_done]),
            history: situation.history.clone(),
            whim: deals[0].whim,
            vagueness: limits.vagueness,
            ordering: Ordering::default(),
            lists: Vec::new(),
        };
        let mut line = Line {
            actions: actions.clone(),
            scores: vec![0; lines.clamp(1, actions.len())],
            depth: 0,
        };
        if overlooks {
            line.glance_only(&search, &deals[0].position);
        } else {
            // Helpers keep a step ahead or go by other deals, and so fill the table for the first.
            let mut deals: Vec<_> = deals.iter().collect();
            let turn = thread * deals.len() / limits.threads.max(1);
            deals.rotate_left(turn);
            let first = (1 + thread as u8 % 2).min(limits.depth);
            for depth in first..=limits.depth {
                let is_spent = line.deepen(&mut search, &deals, depth).is_err();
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
        let helpers: Vec<_> =
            (1..limits.threads).map(|thread| scope.spawn(move || think(thread))).collect();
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
    fn deepen(&mut self, search: &mut Search, deals: &[&Deal], depth: u8) -> Result<(), Spent> {
        match deals {
            [only] if self.scores.len() > 1 => {
                self.search_several(search, &only.position, depth.into())?
            }
            [only] => self.search_one(search, &only.position, depth.into(), 0)?,
            _ => self.search_all(search, deals, depth.into())?,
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
        let SearchContext { rules, evaluation, .. } = search.mind;
        let looks = |&action: &Action| {
            let after = rules.applied(position, action).position;
            let score = if rules.setup.has_chance() {
                evaluation.of(rules, &after)
            } else {
                search.glance(&after)
            };
            let takes_king = rules.setup.royal_sides().any(|side| {
                side != position.turn
                    && after.racked.is_empty()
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
        let is_settled = depth >= 4 && last.abs() < 1000 && !search.mind.rules.setup.has_chance();
        let mut scope = Scope::whole(depth, 0);
        if is_settled {
            (scope.alpha, scope.beta) = (last - ASPIRATION, last + ASPIRATION);
        }
        loop {
            let score = self.search_within(search, position, scope, rank)?;
            match score {
                _ if score <= scope.alpha => scope.alpha = -UNBOUNDED,
                _ if score >= scope.beta => scope.beta = UNBOUNDED,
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
            if index > rank && !rules.setup.has_chance() {
                score = search.follow(actor, &change, Scope { beta: scope.alpha + 1, ..scope })?;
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

    /// The opponent knows their own cards in each deal and we do not, so a move is worth its
    /// average. That makes a bluff worth trying when the card to call it is unlikely.
    fn search_all(
        &mut self,
        search: &mut Search,
        deals: &[&Deal],
        depth: i32,
    ) -> Result<(), Spent> {
        // Each step deeper is spent on fewer of the actions that have done best.
        let kept = (self.actions.len() >> (depth - 1)).max(4).min(self.actions.len());
        let (rules, mut scored) = (search.mind.rules, Vec::new());
        let mut searched = Ok(());
        for &action in &self.actions[..kept] {
            let mut score_of = |deal: &&Deal| {
                search.whim = deal.whim;
                let change = rules.applied(&deal.position, action);
                search.follow(deal.position.actor(), &change, Scope::whole(depth, 0))
            };
            match deals.iter().map(&mut score_of).sum::<Result<i32, _>>() {
                Ok(sum) => scored.push((sum / deals.len() as i32, action)),
                Err(spent) => {
                    searched = Err(spent);
                    break;
                }
            }
        }
        scored.sort_by_key(|&(score, _)| -score);
        self.scores[0] = scored.first().map_or(self.scores[0], |&(score, _)| score);
        self.actions.iter_mut().zip(scored).for_each(|(slot, (_, action))| *slot = action);
        searched
    }
}
