//! Where both sides give their orders at once, no order is the best. So a puzzle tells Black what
//! White has ordered, and asks for the best single order in reply.

use itertools::Itertools;

use super::{
    Idea, LEAST_SWING, ODDS_SHOWN, Puzzle, in_percent,
    judge::{Judge, Moment, nodes},
    rating, written,
};
use crate::engine::{
    chess::{Action, Side},
    game::Seat,
};

/// For the round that follows.
const CHECK: u64 = 20_000;

pub fn puzzle_at(judge: &mut Judge, now: &Moment, margin: f32) -> Option<Puzzle> {
    let position = &now.game.position;
    if position.actor() != Side::Black
        || position.plans.is_empty()
        || judge.rules.is_setting_out(position)
    {
        return None;
    }
    let orders = now.distinct_actions().into_iter().filter(|action| action.as_move().is_some());
    let glanced = rank(judge, now, orders, |judge, after| judge.outlook(after));
    let earlier = judge.outlook(now);
    let stands_out = |ranked: &[(Action, f32)]| match ranked {
        [(_, best), (_, next), ..] => best - next >= margin && best - earlier >= LEAST_SWING,
        _ => false,
    };
    if !stands_out(&glanced) {
        return None;
    }
    let orders = glanced.iter().take(2 * ODDS_SHOWN).map(|&(order, _)| order);
    let ranked = rank(judge, now, orders, searched(CHECK));
    let best = ranked[0].0;
    (best == glanced[0].0 && stands_out(&ranked)).then(|| Puzzle {
        actions: written(&now.actions),
        solution: written([best, Action::DONE]),
        also: Vec::new(),
        seat: Side::Black as Seat,
        rating: rating(1, |level| judge.finds(now, level, best)),
        idea: Idea::Ambush,
        odds: in_percent(ranked),
    })
}

fn searched(budget: u64) -> impl Fn(&mut Judge, &Moment) -> f32 {
    move |judge, after| match after.is_choice() {
        true => judge.decide(after, nodes(budget)).winning_chance(),
        false => judge.outlook(after),
    }
}

/// Black's chances after a round with each order alone, the best first. `chance` gives those of
/// whoever acts next.
fn rank(
    judge: &mut Judge,
    now: &Moment,
    orders: impl Iterator<Item = Action>,
    chance: impl Fn(&mut Judge, &Moment) -> f32,
) -> Vec<(Action, f32)> {
    let value = |order| {
        let mut after = now.clone();
        after.play(order);
        after.game.choices.actions.contains(&Action::DONE).then(|| after.play(Action::DONE))?;
        let for_black = match after.game.outcome() {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == Side::Black)),
            None if after.game.position.actor() == Side::Black => chance(judge, &after),
            None => 1.0 - chance(judge, &after),
        };
        Some((order, for_black))
    };
    orders.filter_map(value).sorted_by(|one, other| other.1.total_cmp(&one.1)).collect()
}

#[test]
#[ignore = "it takes minutes; `scripts/endure` runs it"]
fn ten_times_the_search_agrees_with_nine_in_ten() {
    use crate::engine::{computer::Experience, game::Seed, variants::Catalogue};

    let variant = Catalogue::built_in().variant("blitz").unwrap();
    let (rules, puzzles) = (variant.ruleset(None).unwrap().into(), super::shipped(&variant));
    let (experience, stop) = (Experience::default(), Default::default());
    let mut judge = Judge::new(&rules, &experience, Seed(2), &stop);
    let agreed = puzzles.iter().filter(|puzzle| {
        let mut now = Moment::start(&rules);
        puzzle.actions.iter().for_each(|action| now.play(action.parse().unwrap()));
        let orders = now.distinct_actions().into_iter().filter(|it| it.as_move().is_some());
        rank(&mut judge, &now, orders, searched(10 * CHECK))[0].0.to_string() == puzzle.solution[0]
    });
    let agreed = agreed.count();
    println!("Blitz: {agreed} of {}", puzzles.len());
    assert!(10 * agreed >= 9 * puzzles.len());
}
