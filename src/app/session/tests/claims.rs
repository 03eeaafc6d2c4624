use bevy::ecs::system::SystemState;

use super::*;
use crate::{
    app::{
        bridge::BridgeTable,
        session::{Control, Stage, Submit, current::NewGame},
    },
    engine::{bridge, bridge::Direction, matches::MatchCommand},
    language::ToText,
};

/// South plays in no trumps, and has twelve tricks on top. West has the ace of clubs.
const DEAL: &str = "S None S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65";
const OPENING: &str = "3N pass pass pass ST S5 S2";

fn after_the_lead(home: &Path, players: &[Player]) -> Room {
    let record = Record::new(game("bridge", players).variant, Some(DEAL.into())).unwrap();
    Room::new(
        home,
        NewGame::saved(record.with_terms(Terms::of(players)).with_actions(OPENING.split(' '))),
    )
}

impl Room {
    fn look<T: 'static>(&mut self, look: impl Fn(&BridgeTable) -> T) -> T {
        let world = self.0.world_mut();
        look(&SystemState::<BridgeTable>::new(world).get(world).unwrap())
    }

    fn claim(&mut self, tricks: u8) -> &mut Self {
        let claim = self.look(|table| table.act(table.deal().claim_of(tricks)));
        self.trigger(claim)
    }

    fn hands_shown(&mut self) -> Vec<Direction> {
        self.look(|table| {
            Direction::ALL.into_iter().filter(|&seat| table.view().shown[seat]).collect()
        })
    }
}

#[test]
fn the_computer_agrees_to_a_sound_claim_and_to_no_other() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Level1, Human, Level1]);
    room.wait_for(Stage::Choose).claim(13).wait_for(Stage::Choose);
    let news = room.look(|table| table.presentation().events.pop().unwrap().text);
    assert!(news.english().ends_with("does not agree to the claim."));
    assert_eq!(room.actions(), OPENING);
    room.claim(12).wait_for(Stage::Review);
    assert_eq!(stored(home.path())[0].actions().last().unwrap(), "claim:12");
    let entries = room.look(|table| table.game.log.sheet[0].entries.clone());
    assert_eq!(entries.iter().map(|entry| entry.points).collect::<Vec<_>>()[..2], [100, 90]);
    assert_eq!(room.hands_shown(), Direction::ALL);
}

#[test]
fn a_person_answers_a_claim_with_its_cards_and_their_own_in_view() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Human, Human, Level1]);
    let answer =
        |seat, agrees| Submit::<bridge::Ruleset> { seat, command: MatchCommand::Answer(agrees) };
    for agrees in [false, true] {
        room.wait_for(Stage::Curtain).trigger(Control::Proceed).claim(13);
        // The claimer cannot answer for the other side.
        room.trigger(answer(2, true)).wait_for(Stage::Curtain).trigger(Control::Proceed);
        assert_eq!(room.hands_shown(), [Direction::North, Direction::East, Direction::South]);
        room.trigger(answer(1, agrees));
        assert_eq!(room.actions().ends_with("claim:13"), agrees);
    }
}

#[test]
fn a_defender_who_concedes_needs_no_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut room = after_the_lead(home.path(), &[Level1, Level1, Level1, Human]);
    let lost = room.wait_for(Stage::Choose).look(|table| table.deal().tricks_won(Direction::West));
    assert!(room.claim(lost).actions().ends_with(&format!("claim:{}", 13 - lost)));
}
