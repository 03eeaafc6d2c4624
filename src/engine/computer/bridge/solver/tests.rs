use rand::seq::IndexedRandom;

use super::*;
use crate::engine::{
    bridge::{Action, Position, Ruleset, Step, testing::TestGame},
    game::{Choices, Game, Purpose, Seed},
};

/// By the rules themselves, with no shortcut but that a side stops at its first way to succeed.
fn reaches(rules: &Ruleset, position: &Position, us: Direction, target: u8) -> bool {
    let deal = &position.deal;
    if deal.tricks_won(us) >= target || deal.tricks_won(us.left()) > TRICKS as u8 - target {
        return deal.tricks_won(us) >= target;
    }
    let mut after = deal
        .playable()
        .distinct()
        .iter()
        .map(|card| reaches(rules, &rules.after(position, Action::Play(card)), us, target));
    if deal.turn.is_with(us) { after.any(|does| does) } else { after.all(|does| does) }
}

#[test]
fn endings_come_out_as_the_rules_play_them() {
    let stop = AtomicBool::new(false);
    for (id, bid) in
        [("bridge", "1N"), ("bridge", "1H"), ("double-decker", "1N"), ("double-decker", "1H")]
    {
        // One solver for all, so that what it remembers is tried on other deals.
        let mut solver = Solver::new(None, &stop);
        for seed in 0..60 {
            let (mut table, mut choices) = (TestGame::new(id, "N"), Choices::default());
            let mut rng = Seed(seed).stream(Purpose::Player, 0);
            // So that the last trick is not cleared away.
            table.position.rubber.hands_over = 99;
            while table.position.deal.played.len() < 32 + seed as usize % 4 {
                if table.position.deal.step == Step::Bid {
                    table = table.play(bid).play("pass pass pass");
                }
                table.rules.list(&table.position, &mut choices);
                table.position =
                    table.rules.after(&table.position, *choices.actions.choose(&mut rng).unwrap());
            }
            let (TestGame { rules, position }, deal) = (&table, &table.position.deal);
            let cards: Vec<_> = deal.playable().iter().collect();
            let found =
                solver.tricks_after(&Problem::new(deal, deal.hands), &cards, TRICKS).unwrap();
            for (card, more) in cards.into_iter().zip(found) {
                let (after, total) =
                    (rules.after(position, Action::Play(card)), deal.tricks_won(deal.turn) + more);
                let is_most = total == 13 || !reaches(rules, &after, deal.turn, total + 1);
                assert!(
                    is_most && reaches(rules, &after, deal.turn, total),
                    "{id}, {bid}, seed {seed}, {card}"
                );
            }
        }
    }
}

/// Ours are random deals, with the results of the dds solver. `BRIDGE_DEALS` names another file in
/// the format of that solver's tests.
#[test]
fn whole_deals_come_out_as_published() {
    let own = include_str!("../../../../../tests/cases/solved-deals.txt");
    let text = std::env::var("BRIDGE_DEALS")
        .map_or(own.into(), |path| std::fs::read_to_string(path).unwrap());
    let deals = text.lines().filter_map(|line| line.strip_prefix("PBN "));
    let results = text.lines().filter_map(|line| line.strip_prefix("FUT "));
    assert!(deals.clone().count() >= 10);
    let numbers =
        |text: &str| text.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<usize>>();
    for (line, result) in deals.zip(results).take(if cfg!(debug_assertions) { 10 } else { 100 }) {
        let (terms, result) = (numbers(line), numbers(result));
        let start = format!(
            "{} None 1 {}",
            Direction::ALL[terms[3]].after(3).letter(),
            line.split('"').nth(1).unwrap()
        );
        let table = TestGame::new("bridge", &start)
            .play(["1S", "1H", "1D", "1C", "1N"][terms[2]])
            .play("pass pass pass");
        let (deal, stop) = (&table.position.deal, AtomicBool::new(false));
        let cards: Vec<_> = deal.playable().iter().collect();
        let found = Solver::new(None, &stop)
            .tricks_after(&Problem::new(deal, deal.hands), &cards, TRICKS)
            .unwrap();
        let mut scores = result[result.len() - result[0]..].to_vec();
        let mut found: Vec<_> = found.into_iter().map(usize::from).collect();
        for tricks in [&mut scores, &mut found] {
            tricks.sort();
            tricks.dedup();
        }
        assert_eq!(found, scores, "{line}");
    }
}
