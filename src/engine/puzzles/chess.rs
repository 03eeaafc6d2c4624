//! Plays a game of chess between middling players, and stops at the first slip that makes a puzzle.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use rand::RngExt;

use super::{
    Idea, LEAST_MARGIN, LEAST_MARGIN_WITH_CHANCE, LEAST_SWING, ODDS_SHOWN, Puzzle, in_percent,
    judge::{Judge, Moment, is_on_board, is_same_move, nodes},
    orders, rating, tactics, written,
};
use crate::engine::{
    chess::{Action, Ruleset, Side},
    computer::{Experience, chess::Candidate},
    game::{Game, Level, Purpose, Seat, Seed},
};

/// What makes a puzzle, and how hard it is looked for.
struct Standard {
    /// In nodes. Every position gets a glance. One that looks like a puzzle is searched, and then
    /// checked.
    glance: u64,
    search: u64,
    check: u64,
    swing: Option<f32>,
    margin: f32,
    /// Whether the answer must leave the solver ahead, by something that can be named. A quiet move
    /// or a bare draw often rests on an error of the evaluation, or on a repetition.
    needs_gain: bool,
    /// Most slips only leave something to be taken. So many games in a hundred may end with one.
    plain_percent: u32,
}

const WITHOUT_CHANCE: Standard = Standard {
    glance: 1_000,
    search: 15_000,
    check: 120_000,
    swing: Some(LEAST_SWING),
    margin: LEAST_MARGIN,
    needs_gain: true,
    plain_percent: 25,
};

/// A threat is carried out only if the cards or dice allow it, so hardly any move but the capture
/// of the king stands out as far. The throw or the hand takes the place of the swing.
const WITH_CHANCE: Standard = Standard {
    glance: 500,
    search: 6_000,
    check: 40_000,
    swing: None,
    margin: LEAST_MARGIN_WITH_CHANCE,
    needs_gain: false,
    plain_percent: 10,
};

const LEAST_CHANCE_AHEAD: f32 = 0.6;
/// A glance may fall so far short of a threshold.
const SLACK: f32 = 0.08;
const MOST_ROUNDS: u16 = 70;
const MOST_ACTIONS: usize = 600;
const MOST_MOVES: usize = 5;

fn standard(rules: &Ruleset) -> &'static Standard {
    if rules.setup.has_chance() { &WITH_CHANCE } else { &WITHOUT_CHANCE }
}

pub fn find(
    rules: &Arc<Ruleset>,
    experience: &Experience,
    seed: Seed,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let (mut judge, mut now) = (Judge::new(rules, experience, seed, stop), Moment::start(rules));
    let (mut rng, standard) = (seed.stream(Purpose::Player, 0), standard(rules));
    let takes_plain = rng.random_range(0..100) < standard.plain_percent;
    // Where each side began its last turn, with its chances there.
    let mut turns: [Option<(Moment, f32)>; Side::NUM] = Default::default();
    let mut last_actor = None;
    while now.game.outcome().is_none() && !stop.load(Relaxed) {
        let position = now.game.position;
        if position.round > rules.start().round + MOST_ROUNDS || now.actions.len() > MOST_ACTIONS {
            break;
        }
        if !now.is_choice() {
            now.play(now.game.choices.sample(&mut rng)?);
            continue;
        }
        let us = position.actor();
        let mut skill = 5;
        let found = match standard.swing {
            _ if rules.setup.is_simultaneous => orders::puzzle_at(&mut judge, &now),
            _ if rules.is_setting_out(&position) || !position.plans.is_empty() => None,
            None => puzzle_at(&mut judge, None, &now, takes_plain),
            Some(swing) => {
                let chance = judge.rank(&now, nodes(standard.glance), 1).first()?.chance;
                // A game that stays one-sided has no more swings.
                skill = match chance {
                    0.75.. => 2,
                    ..0.25 => 7,
                    _ => skill,
                };
                if last_actor.replace(us) != Some(us) {
                    turns[us as usize] = Some((now.clone(), chance));
                }
                let before = turns[!us as usize].as_ref();
                let slip = before.filter(|(_, theirs)| chance - (1.0 - theirs) >= swing - SLACK);
                slip.and_then(|(before, _)| puzzle_at(&mut judge, Some(before), &now, takes_plain))
            }
        };
        if found.is_some() {
            return found;
        }
        let chosen = judge.decide(&now, Level::of_skill(skill)?.limits()).actions;
        chosen.first()?;
        chosen.into_iter().for_each(|action| now.play(action));
    }
    None
}

/// `before` is where the other side began the turn that has led to `now`.
fn puzzle_at(
    judge: &mut Judge,
    before: Option<&Moment>,
    now: &Moment,
    takes_plain: bool,
) -> Option<Puzzle> {
    let Standard { glance, search, check, swing, margin, needs_gain, .. } = *standard(judge.rules);
    let likely = only_move(judge, now, 2 * glance, margin - 2.0 * SLACK)?[0].action;
    if !takes_plain && is_plain(judge, now, likely) {
        return None;
    }
    let first = only_move(judge, now, search, margin)?.swap_remove(0);
    let is_ahead = |ranked: &Vec<Candidate>| !needs_gain || ranked[0].chance >= LEAST_CHANCE_AHEAD;
    let ranked = checked(judge, now, &first).filter(is_ahead)?;
    if let Some((before, swing)) = before.zip(swing) {
        let earlier = 1.0 - judge.rank(before, nodes(check), 1).first()?.chance;
        if ranked[0].chance - earlier < swing {
            return None;
        }
    }
    let moves = follow(judge, now, ranked[0].clone());
    let (last, best) = moves.last()?;
    let lead_up = || last.actions[now.actions.len()..].iter().copied();
    let idea = tactics::idea(now, &Vec::from_iter(lead_up().chain(best.line.iter().copied())));
    if needs_gain && idea == Idea::Quiet {
        return None;
    }
    let is_twin = |&&other: &&Action| {
        moves.len() == 1 && other != best.action && is_same_move(other, best.action)
    };
    let solves = |level| moves.iter().all(|(moment, it)| judge.finds(moment, level, it.action));
    Some(Puzzle {
        actions: written(&now.actions),
        solution: written(lead_up().chain([best.action])),
        also: written(now.game.choices.actions.iter().filter(is_twin)),
        seat: now.game.position.actor() as Seat,
        rating: rating(moves.len(), solves),
        idea,
        odds: in_percent(ranked.iter().map(|it| (it.action, it.chance))),
    })
}

/// Whether a beginner sees it at once. With cards or dice, few moves stand out that are deeper.
fn is_plain(judge: &mut Judge, now: &Moment, action: Action) -> bool {
    let mut beginners = (1..=2).filter_map(Level::of_skill);
    tactics::is_free_capture(now, action)
        || !judge.rules.setup.has_chance() && beginners.all(|it| judge.finds(now, it, action))
}

/// The best actions, if the first is a move that stands out by this margin.
fn only_move(judge: &mut Judge, now: &Moment, budget: u64, margin: f32) -> Option<Vec<Candidate>> {
    // Only an answer about cards or dice gives the odds, and each line costs depth.
    let count = if judge.rules.setup.has_chance() { ODDS_SHOWN } else { 2 };
    let ranked = judge.rank(now, nodes(budget), count);
    let [best, next, ..] = &ranked[..] else { return None };
    (is_on_board(best.action) && best.chance - next.chance >= margin).then_some(ranked)
}

/// The same by a longer search, if that agrees.
fn checked(judge: &mut Judge, now: &Moment, found: &Candidate) -> Option<Vec<Candidate>> {
    let Standard { check, margin, .. } = *standard(judge.rules);
    only_move(judge, now, check, margin).filter(|ranked| ranked[0].action == found.action)
}

/// The solver's moves, each with its moment, for as long as only one will do.
fn follow(judge: &mut Judge, start: &Moment, first: Candidate) -> Vec<(Moment, Candidate)> {
    let (us, mut now) = (start.game.position.actor(), start.clone());
    now.play(first.action);
    let Standard { search, margin, .. } = *standard(judge.rules);
    let mut moves = vec![(start.clone(), first)];
    // After a throw or a card, no line is forced.
    while now.is_choice() && !judge.rules.setup.has_chance() && moves.len() < MOST_MOVES {
        if now.game.position.actor() != us || now.game.choices.actions.len() == 1 {
            let Some(&reply) = judge.decide(&now, nodes(search)).actions.first() else { break };
            now.play(reply);
            continue;
        }
        let found = only_move(judge, &now, search, margin);
        let Some(mut ranked) = found.and_then(|found| checked(judge, &now, &found[0])) else {
            break;
        };
        let action = ranked[0].action;
        moves.push((now.clone(), ranked.swap_remove(0)));
        now.play(action);
    }
    moves
}
