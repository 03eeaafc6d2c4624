use std::sync::mpsc;

use super::*;
use crate::engine::{
    chess::Ruleset,
    game::Player,
    storage::{Clock, Terms},
    variants::Catalogue,
};

/// With what says that a thought is over.
fn direct(id: &str, terms: Terms) -> (Director<Ruleset>, mpsc::Receiver<()>) {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
    let (rules, (wake, woken)) = (record.rules.chess().unwrap().clone(), mpsc::channel());
    let wake = Arc::new(move || _ = wake.send(()));
    (Director::new(&rules, record.with_terms(terms), Arc::default(), wake), woken)
}

fn act(text: &str) -> MatchCommand<crate::engine::chess::Action> {
    MatchCommand::Act(text.parse().unwrap())
}

#[test]
fn it_deals_by_itself_and_then_waits_for_a_person() {
    let (mut director, _) = direct("cards-hand", Terms::of(&[Player::Human; 2]));
    while director.advance() {}
    assert_eq!(director.take_updates(), vec![Update::Command(MatchCommand::DrawCard); 16]);
    assert_eq!(director.game().status().awaiting, Awaiting::Choice);
}

#[test]
fn a_decision_waits_to_be_asked_for_and_goes_stale_with_an_undo() {
    let (mut director, woken) = direct("chess", Terms::of(&[Player::Human, Player::Random]));
    director.submit(0, act("e2e4")).unwrap();
    director.think();
    woken.recv().unwrap();
    assert!(!director.is_thinking());
    director.submit(0, MatchCommand::Undo).unwrap();
    assert!(!director.advance());
    assert_eq!(director.game().record().plies(), 0);
}

#[test]
fn a_hint_is_given_once_and_only_for_the_position_that_it_was_asked_in() {
    let (mut director, woken) = direct("dice-d20", Terms::of(&[Player::Human; 2]));
    director.force("roll:Pe");
    director.ask_for_hint(0);
    woken.recv().unwrap();
    assert!(director.take_hint(0).unwrap()[0].to_string().starts_with("e2"));
    assert_eq!(director.take_hint(0), None);
    director.ask_for_hint(0);
    woken.recv().unwrap();
    director.submit(0, act("e2e3")).unwrap();
    assert_eq!(director.take_hint(0), None);
}

#[test]
fn a_flag_falls_when_it_was_said_to() {
    let mut terms = Terms::of(&[Player::Human; 2]);
    terms.seats[1].clock = Some(Clock::new(60, 0));
    let (mut director, _) = direct("chess", terms);
    director.submit(0, act("e2e4")).unwrap();
    director.pass_time(59.0);
    assert_eq!(director.until_flag_falls(), Some(Duration::from_secs(1)));
    director.pass_time(1.0);
    assert_eq!(director.take_updates().last(), Some(&Update::FlagFell));
}
