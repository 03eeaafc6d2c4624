use super::*;
use crate::engine::{bridge::Direction, matches::bridge::LiveRubber};

/// South plays in no trumps, and has twelve tricks on top. West has the ace of clubs.
const DEAL: &str = "S None S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65";
const OPENING: &str = "3N pass pass pass ST S5 S2";

fn after_the_lead(home: &Path, players: &[Player]) -> Room {
    let record = Record::new(game("bridge", players).variant, Some(DEAL.into())).unwrap();
    let actions = OPENING.split(' ').map(String::from).collect();
    Room::new(home, CurrentGame::new(Record { terms: Terms::of(players), actions, ..record }))
}

impl Room {
    fn wait_at_cards(&mut self, stage: CardStage) -> &mut Self {
        let is_there = move |room: &mut Self| {
            room.0.world_mut().run_system_cached(|scene: CardScene| scene.stage()).unwrap() == stage
        };
        assert!((0..1_000_000).any(|_| is_there(self.wait(1))), "waited in vain for {stage:?}");
        self
    }

    fn hands_shown(&mut self) -> Vec<Direction> {
        let shown = |scene: CardScene| {
            Direction::ALL.into_iter().filter(|&seat| scene.shows_hand(seat)).collect::<Vec<_>>()
        };
        self.0.world_mut().run_system_cached(shown).unwrap()
    }
}

#[test]
fn the_computer_agrees_to_a_sound_claim_and_to_no_other() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Level1, Human, Level1]);
    room.wait_at_cards(CardStage::Choose)
        .intend(Intent::Claim(13))
        .wait_at_cards(CardStage::Choose);
    assert!(
        room.0
            .world()
            .resource::<bridge::Party>()
            .refusal
            .as_ref()
            .unwrap()
            .contains("does not agree")
    );
    assert_eq!(room.actions(), OPENING);
    room.intend(Intent::Claim(12)).wait_at_cards(CardStage::Scored);
    assert_eq!(stored(home.path())[0].actions.last().unwrap(), "claim:12");
    let entries = &room.0.world().resource::<LiveRubber>().sheet()[0].entries;
    assert_eq!(entries.iter().map(|entry| entry.points).collect::<Vec<_>>()[..2], [100, 90]);
    assert_eq!(room.hands_shown(), Direction::ALL);
}

#[test]
fn a_person_answers_a_claim_with_its_cards_and_their_own_in_view() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Human, Human, Level1]);
    for agrees in [false, true] {
        room.wait_at_cards(CardStage::Curtain).intend(Intent::Proceed).intend(Intent::Claim(13));
        // The claimer cannot answer for the other side.
        room.intend(Intent::AnswerClaim(true))
            .wait_at_cards(CardStage::Curtain)
            .intend(Intent::Proceed);
        assert_eq!(room.hands_shown(), [Direction::North, Direction::East, Direction::South]);
        room.intend(Intent::AnswerClaim(agrees));
        assert_eq!(room.actions().ends_with("claim:13"), agrees);
    }
}

#[test]
fn a_defender_who_concedes_needs_no_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Level1, Level1, Human]);
    room.wait_at_cards(CardStage::Choose);
    let lost = room.0.world().resource::<LiveRubber>().position().deal.tricks_won(Direction::West);
    assert!(room.intend(Intent::Claim(lost)).actions().ends_with(&format!("claim:{}", 13 - lost)));
}
