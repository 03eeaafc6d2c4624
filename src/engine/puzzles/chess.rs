//! Plays a game of chess between middling players, and stops at the first position that makes a puzzle.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use rand::RngExt;

use super::{
    Idea, LEAST_SWING, ODDS_SHOWN, Puzzle, in_percent,
    judge::{Judge, Moment, is_on_board, nodes},
    orders, rating, tactics, written,
};
use crate::engine::{
    chess::{Action, Ruleset, Side},
    computer::{Experience, chess::Candidate},
    game::{Game, GameRng, Level, Purpose, Seat, Seed},
};

/// What makes a puzzle, and how hard it is looked for.
struct Standard {
    /// In nodes. Every position gets a glance. One that looks like a puzzle is searched, and then
    /// checked.
    glance: u64,
    search: u64,
    check: u64,
    /// Whether it must follow a slip, and leave the solver ahead by something that can be named. A
    /// quiet move or a bare draw often rests on an error of the evaluation, or on a repetition.
    punishes_slip: bool,
}

const WITHOUT_CHANCE: Standard =
    Standard { glance: 1_500, search: 15_000, check: 120_000, punishes_slip: true };

/// The throw or the hand takes the place of the slip. A threat is carried out only if they allow
/// it, so after a swing hardly any move stands out but the capture of the king.
const WITH_CHANCE: Standard =
    Standard { glance: 600, search: 6_000, check: 40_000, punishes_slip: false };

/// Most slips only leave something to be taken. This share of the games may end with one.
const PLAIN_SHARE: f64 = 0.25;
const LEAST_CHANCE_AHEAD: f32 = 0.6;
/// A glance may fall so far short of the swing.
const SLACK: f32 = 0.08;
/// Of the margin, a glance and then a search must see so much.
const GLANCED_SHARE: f32 = 0.55;
const SEARCHED_SHARE: f32 = 0.9;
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
    margin: f32,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let (mut judge, mut now) = (Judge::new(rules, experience, seed, stop), Moment::start(rules));
    let (mut rng, standard) = (seed.stream(Purpose::Player, 0), standard(rules));
    let takes_plain = rng.random_bool(PLAIN_SHARE);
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
        let is_planning = rules.is_setting_out(&position) || !position.plans.is_empty();
        let (mut found, mut glanced) = (None, Vec::new());
        if rules.setup.is_simultaneous {
            found = orders::puzzle_at(&mut judge, &now, margin);
        } else if !is_planning {
            glanced = judge.rank(&now, nodes(standard.glance), 2);
            let (us, best) = (position.actor(), glanced.first()?);
            if last_actor.replace(us) != Some(us) {
                turns[us as usize] = Some((now.clone(), best.chance));
            }
            let before = turns[!us as usize].as_ref().filter(|_| standard.punishes_slip);
            let has_swung = before
                .is_some_and(|(_, theirs)| best.chance - (1.0 - theirs) >= LEAST_SWING - SLACK);
            if (has_swung || !standard.punishes_slip)
                && stands_out(&glanced, margin * GLANCED_SHARE)
                && !is_too_plain(&mut judge, &now, best.action, takes_plain)
            {
                found = puzzle_at(&mut judge, before.map(|(moment, _)| moment), &now, margin);
            }
        }
        if found.is_some() {
            return found;
        }
        let chosen = next_actions(&mut judge, &now, glanced.first(), &mut rng)?;
        chosen.into_iter().for_each(|action| now.play(action));
    }
    None
}

/// Whoever is behind plays the best move of the glance, and whoever is ahead like a beginner, since
/// a one-sided game has no puzzles.
fn next_actions(
    judge: &mut Judge,
    now: &Moment,
    best: Option<&Candidate>,
    rng: &mut GameRng,
) -> Option<Vec<Action>> {
    let skill = match best {
        None => 5,
        Some(best) if best.chance >= 0.75 => 2,
        Some(best) if best.chance < 0.25 || rng.random() => return Some(vec![best.action]),
        Some(_) => 3,
    };
    Some(judge.decide(now, Level::of_skill(skill)?.limits()).actions).filter(|it| !it.is_empty())
}

/// `before` is where the other side began the turn in which it slipped.
fn puzzle_at(
    judge: &mut Judge,
    before: Option<&Moment>,
    now: &Moment,
    margin: f32,
) -> Option<Puzzle> {
    let Standard { check, punishes_slip, .. } = *standard(judge.rules);
    let ranked = only_move(judge, now, margin)?;
    if let Some(before) = before {
        let earlier = 1.0 - judge.rank(before, nodes(check), 1).first()?.chance;
        if ranked[0].chance < LEAST_CHANCE_AHEAD.max(earlier + LEAST_SWING) {
            return None;
        }
    }
    let moves = follow(judge, now, ranked[0].clone(), margin);
    let (last, best) = moves.last()?;
    let lead_up = || last.actions[now.actions.len()..].iter().copied();
    let idea = tactics::idea(now, &Vec::from_iter(lead_up().chain(best.line.iter().copied())));
    if punishes_slip && idea == Idea::Quiet {
        return None;
    }
    let is_twin =
        |&&other: &&Action| moves.len() == 1 && other != best.action && other.is_like(best.action);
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

/// Whether a beginner sees it at once. To take the king is never a puzzle.
fn is_too_plain(judge: &mut Judge, now: &Moment, action: Action, takes_plain: bool) -> bool {
    let mut beginners = (1..=2).filter_map(Level::of_skill);
    tactics::takes_king(now, action)
        || !takes_plain
            && (tactics::is_free_capture(now, action)
                || !judge.rules.setup.has_chance()
                    && beginners.all(|it| judge.finds(now, it, action)))
}

fn stands_out(ranked: &[Candidate], margin: f32) -> bool {
    matches!(ranked, [best, next, ..] if is_on_board(best.action) && best.chance - next.chance >= margin)
}

/// The best actions, if a search and a longer one agree that the first stands out.
fn only_move(judge: &mut Judge, now: &Moment, margin: f32) -> Option<Vec<Candidate>> {
    let Standard { search, check, .. } = *standard(judge.rules);
    // Only an answer about cards or dice gives the odds, and each line costs depth.
    let count = if judge.rules.setup.has_chance() { ODDS_SHOWN } else { 2 };
    let mut rank = |budget, margin| {
        Some(judge.rank(now, nodes(budget), count)).filter(|it| stands_out(it, margin))
    };
    let found = rank(search, margin * SEARCHED_SHARE)?[0].action;
    rank(check, margin).filter(|ranked| ranked[0].action == found)
}

/// The solver's moves, each with its moment, for as long as only one will do.
fn follow(
    judge: &mut Judge,
    start: &Moment,
    first: Candidate,
    margin: f32,
) -> Vec<(Moment, Candidate)> {
    let (us, mut now) = (start.game.position.actor(), start.clone());
    now.play(first.action);
    let search = standard(judge.rules).search;
    let mut moves = vec![(start.clone(), first)];
    // After a throw or a card, no line is forced.
    while now.is_choice() && !judge.rules.setup.has_chance() && moves.len() < MOST_MOVES {
        if now.game.position.actor() != us || now.game.choices.actions.len() == 1 {
            let Some(&reply) = judge.decide(&now, nodes(search)).actions.first() else { break };
            now.play(reply);
            continue;
        }
        let Some(mut ranked) = only_move(judge, &now, margin) else { break };
        let action = ranked[0].action;
        moves.push((now.clone(), ranked.swap_remove(0)));
        now.play(action);
    }
    moves
}
