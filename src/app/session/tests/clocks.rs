use super::*;
use crate::{
    app::session::{Control, HistoryCommand, Stage, current::NewGame},
    engine::{chess::Side, game::Reason, matches::Look, storage::Clock},
};

fn timed(mut record: Record, seconds: u32, increment: u32) -> NewGame {
    record
        .terms
        .seats
        .iter_mut()
        .for_each(|seat| seat.clock = Some(Clock::new(seconds, increment)));
    NewGame::saved(record)
}

fn left(room: &mut Room) -> [f64; 2] {
    [0, 1].map(|seat| room.record().terms.seats[seat].clock.unwrap().left)
}

#[test]
fn clocks_gain_their_increment_and_stand_still_behind_the_curtain_and_in_a_pause() {
    let (home, mut record) = (tempfile::tempdir().unwrap(), game("blitz", &[Human, Human]));
    (record.terms.seats[0].clock, record.terms.seats[1].clock) =
        (Some(Clock::new(60, 5)), Some(Clock::new(2, 0)));
    let mut room = Room::new(home.path(), NewGame::saved(record));
    room.wait_for(Stage::Curtain).trigger(Control::Proceed).play("done").wait_for(Stage::Curtain);
    assert_eq!(left(room.wait(50)), [65.0, 2.0]);
    room.trigger(Control::Proceed).wait(2).trigger(HistoryCommand::Pause);
    let paused = left(&mut room);
    assert!(paused[1] < 2.0 && left(room.wait(50)) == paused);
    room.trigger(HistoryCommand::PlayOn).wait_for(Stage::Over);
    assert_eq!(
        stored(home.path()).remove(0).replayed().unwrap().result().as_ref().map(Outcome::from),
        Some(Outcome::win(Side::White, Reason::Time))
    );
}

#[test]
fn a_turn_gets_its_increment_once_however_often_it_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), timed(game("chess", &[Human, Human]), 60, 30));
    let before = left(room.play("e2e4 e7e5 g1f3"));
    use HistoryCommand::{Redo, Undo};
    use Look::*;
    let looks = [Back, Forward, First, Forward, Forward, Forward].map(HistoryCommand::Look);
    for travel in looks.into_iter().chain([Undo, Redo, Undo]) {
        room.trigger(travel);
    }
    let after = left(room.play("b1c3"));
    assert!(before[0] > 115.0 && after[0] <= before[0] && after[1] <= before[1], "{after:?}");
    assert!(left(room.play("b8c6"))[1] > before[1] + 25.0);
}

#[test]
fn the_clock_runs_on_while_its_player_looks_back_and_the_flag_falls_there() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), timed(game("chess", &[Human, Human]), 20, 0));
    let before = left(room.play("e2e4 e7e5").trigger(HistoryCommand::Look(Look::Back)));
    let after = left(room.wait(50));
    assert_eq!(((before[0] - after[0]).round(), after[1]), (10.0, before[1]));
    let saved = stored(home.path()).remove(0);
    assert!(saved.actions().len() == 2 && saved.terms.seats[0].clock.unwrap().left < 16.0);
    assert_eq!(room.wait(55).actions(), "e2e4 e7e5");
    assert_eq!(room.outcome(), Some(Outcome::win(Side::Black, Reason::Time)));
}

#[test]
fn a_flag_that_falls_against_a_side_that_cannot_mate_is_a_draw() {
    for (fen, winner) in
        [("4k2n/8/8/8/8/8/8/Q3K3 b", None), ("4k2n/8/8/8/8/8/P7/4K3 b", Some(Side::Black))]
    {
        let (home, chess) = (tempfile::tempdir().unwrap(), game("chess", &[Human, Human]));
        let record = Record::new(chess.variant, Some(fen.into())).unwrap();
        let mut room = Room::new(home.path(), timed(record, 1, 0));
        room.play("e8d7").wait_for(Stage::Over);
        assert_eq!(room.outcome().unwrap().winner, winner, "{fen}");
    }
}

#[test]
fn a_machine_that_has_slept_wakes_to_a_pause_and_not_to_a_fallen_flag() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), timed(game("chess", &[Human, Human]), 60, 0));
    room.play("e2e4").play("e7e5").wait_for(Stage::Choose).wait(2);
    let night = std::time::Duration::from_secs(8 * 3600);
    room.0.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(night));
    assert!(left(room.wait(3))[0] > 50.0);
    assert!(room.0.world().resource::<CurrentGame>().status.is_paused);
}

#[test]
fn the_computers_clock_stands_still_once_it_has_decided() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), timed(game("chess", &[Human, Random]), 60, 0));
    room.play("e2e4 e7e5").0.insert_resource(Frozen);
    room.play("g1f3");
    room.0.world_mut().resource_mut::<LiveMatch<Ruleset>>().director.think();
    while is_thinking::<Ruleset>(room.0.world()) {
        room.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        room.wait(1);
    }
    room.0.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    let decided = left(room.wait(1));
    assert_eq!(room.wait(20).stage(), Stage::Computer);
    assert_eq!(left(&mut room), decided);
}
