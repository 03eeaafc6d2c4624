//! Plays a hand of bridge, and stops at the first late card on which the contract hangs.

use std::sync::atomic::AtomicBool;

use super::{Idea, Puzzle, in_percent, rating, written};
use crate::engine::{
    bridge::{Action, Card, Deal, Position, Ruleset, Step, View},
    computer::bridge::{card_odds, decide},
    game::{Level, Playout, Purpose, Seed},
};

/// The solver holds so many cards. With more, a person cannot work out the answer.
const HAND_SIZES: std::ops::RangeInclusive<usize> = 3..=7;
/// How many possible deals a card gets at a glance, and then as a check.
const GLANCE: usize = 20;
const CHECK: usize = 300;

pub fn find(rules: &Ruleset, seed: Seed, margin: f32, stop: &AtomicBool) -> Option<Puzzle> {
    let (mut game, mut actions) = (Playout::new(rules), Vec::new());
    let (mut rng, effort) = (seed.stream(Purpose::Player, 0), Level::new(2)?.effort());
    while game.position.rubber.hands_over == 0 && !game.position.deal.is_played_out() {
        let action = if game.choices.is_chance() {
            game.choices.sample(&mut rng)?
        } else {
            let view = View::new(&game.position, Some(game.position.deal.actor()));
            if let Some(puzzle) = puzzle_at(rules, &view, seed, margin, stop) {
                return Some(Puzzle { actions: written(actions), ..puzzle });
            }
            decide(rules, &view, effort, seed.for_player(), stop)?
        };
        game.play(action);
        actions.push(action);
    }
    None
}

/// Without the actions that lead to it.
fn puzzle_at(
    rules: &Ruleset,
    view: &View,
    seed: Seed,
    margin: f32,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let Position { deal, rubber } = &view.position;
    if deal.step != Step::Play || !HAND_SIZES.contains(&view.sizes[deal.turn]) {
        return None;
    }
    let mut rng = seed.stream(Purpose::Computer, deal.played.len() as u64);
    let stands_out = |odds: &Vec<(Card, f32)>| matches!(odds[..], [(_, best), (_, next), ..] if best - next >= margin);
    let mut odds = |samples| card_odds(rules, view, samples, &mut rng, stop).filter(stands_out);
    let card = odds(GLANCE)?[0].0;
    let odds = odds(CHECK).filter(|odds| odds[0].0 == card)?;
    let solves = |level: Level| {
        let seed = seed.for_game(level.skill().into()).for_player();
        decide(rules, view, level.effort(), seed, stop) == Some(Action::Play(card))
    };
    Some(Puzzle {
        actions: Vec::new(),
        solution: written([Action::Play(card)]),
        also: Vec::new(),
        seat: rubber.seating[deal.actor()],
        // A wide choice is as hard for a person as a long line.
        rating: rating(deal.playable().len().div_ceil(2), solves),
        idea: idea(deal, card),
        odds: in_percent(odds.into_iter().map(|(card, share)| (Action::Play(card), share))),
    })
}

fn idea(deal: &Deal, card: Card) -> Idea {
    let (trick, is_trump) = (deal.trick(), deal.trump() == Some(card.suit()));
    let Some((_, led)) = trick.first() else {
        return if is_trump { Idea::TrumpLead } else { Idea::Lead };
    };
    let takes_over = |card| {
        let with_it = Vec::from_iter(trick.iter().copied().chain([(deal.turn, card)]));
        deal.best_of(&with_it) == Some((deal.turn, card))
    };
    let is_highest = deal.playable().iter().all(|other| other <= card);
    match (card.suit() == led.suit(), takes_over(card)) {
        (false, true) => Idea::Ruff,
        (false, false) => Idea::Discard,
        (true, _) if is_highest => Idea::Rise,
        (true, true) => Idea::Finesse,
        (true, false) if deal.playable().iter().any(takes_over) => Idea::Duck,
        (true, false) => Idea::Keep,
    }
}

#[test]
#[ignore = "it takes minutes; `scripts/endure` runs it"]
fn ten_times_the_search_agrees_with_nine_in_ten() {
    use crate::engine::{
        game::Replay,
        variants::{Catalogue, Rules},
    };

    let (mut agreed, mut rng) = (Vec::new(), Seed(2).stream(Purpose::Computer, 0));
    for variant in Catalogue::built_in().games() {
        let Ok(Rules::Bridge(rules)) = variant.compile(None) else { continue };
        for puzzle in super::shipped(&variant) {
            let mut game = Replay::new(&rules);
            game.play_all(&puzzle.actions).unwrap();
            let view = View::new(&game.position, Some(game.position.deal.actor()));
            let odds = card_odds(&rules, &view, 10 * CHECK, &mut rng, &Default::default()).unwrap();
            agreed.push(written([Action::Play(odds[0].0)]) == puzzle.solution);
        }
    }
    let count = agreed.iter().filter(|&&it| it).count();
    println!("Bridge: {count} of {}", agreed.len());
    assert!(count > 0 && 10 * count >= 9 * agreed.len());
}
