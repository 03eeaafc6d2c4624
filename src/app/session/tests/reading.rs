use super::*;
use crate::{
    app::session::{
        Autoplay, Collection, Control, Export, HistoryCommand, Stage, current::NewGame,
        files::FileCommand,
    },
    engine::matches::Look,
};

const ANNOTATED: &str = "[White \"Ann\"]\n[Result \"1-0\"]\n\n\
    1. e4 {Best by test} e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 1-0\n";

fn open(home: &Path, text: &str) -> Room {
    let mut room = Room::new(home, NewGame::saved(game("chess", &[Human, Human])));
    fs::write(home.join("games.pgn"), text).unwrap();
    room.run(FileCommand::Open(home.join("games.pgn")));
    room
}

impl Room {
    pub(super) fn run(&mut self, file_command: FileCommand) -> &mut Self {
        file_command.apply(self.0.world_mut());
        self.wait(2)
    }
}

#[test]
fn a_finished_game_opens_at_its_start_and_is_stepped_through_with_its_variations() {
    let home = tempfile::tempdir().unwrap();
    use HistoryCommand::{Deeper, Shallower, Undo};
    let mut room = open(home.path(), ANNOTATED);
    assert_eq!((room.actions(), room.stage()), (String::new(), Stage::Held));
    for (travel, actions) in [
        (HistoryCommand::Look(Look::Forward), "e2e4"),
        (Deeper, "e2e4 c7c5"),
        (HistoryCommand::Look(Look::Forward), "e2e4 c7c5 g1f3"),
        (Deeper, "e2e4 c7c5 c2c3"),
        (Shallower, "e2e4 c7c5 g1f3"),
        (HistoryCommand::Look(Look::Last), "e2e4 c7c5 g1f3 d7d6"),
        (Shallower, "e2e4 e7e5"),
        (Deeper, "e2e4 c7c5"),
        (Deeper, "e2e4 e7e6"),
        (HistoryCommand::Look(Look::Back), "e2e4"),
        (Undo, "e2e4"),
        (HistoryCommand::Look(Look::Last), "e2e4 e7e5 g1f3"),
        (HistoryCommand::Look(Look::First), ""),
    ] {
        assert_eq!(room.trigger(travel).actions(), actions, "{travel:?}");
    }
    assert!(stored(home.path()).is_empty());
}

#[test]
fn autoplay_runs_to_the_end_and_stops_at_any_step_by_hand() {
    let home = tempfile::tempdir().unwrap();
    let mut room = open(home.path(), ANNOTATED);
    assert_eq!(room.trigger(Control::Proceed).wait(60).actions(), "e2e4 e7e5 g1f3");
    assert!(!room.0.world().contains_resource::<Autoplay>());
    assert_eq!(room.trigger(Control::Proceed).wait(6).actions(), "e2e4");
    assert_eq!(room.trigger(HistoryCommand::Look(Look::Back)).wait(60).actions(), "");
}

#[test]
fn playing_on_from_a_variation_is_a_new_game_with_no_result() {
    let home = tempfile::tempdir().unwrap();
    let mut room = open(home.path(), ANNOTATED);
    room.trigger(HistoryCommand::Look(Look::Forward))
        .trigger(HistoryCommand::Deeper)
        .trigger(HistoryCommand::PlayOn)
        .wait(1)
        .play("d2d4");
    let saved = stored(home.path()).remove(0);
    assert_eq!((saved.actions().join(" "), saved.tag("Result")), ("e2e4 c7c5 d2d4".into(), None));
    assert_eq!(saved.commentary.comments(3).collect::<Vec<_>>(), ["Best by test"]);
}

#[test]
fn a_collection_lists_its_unreadable_games_and_is_not_saved_over() {
    let (home, text) =
        (tempfile::tempdir().unwrap(), format!("[White \"Ben\"]\n\n1. e5 *\n\n{ANNOTATED}"));
    let mut room = open(home.path(), &text);
    let games = room.0.world().resource::<Collection>();
    assert!(
        games.is_listed
            && games.games[0]
                .as_ref()
                .is_err_and(|fault| fault.to_string().starts_with("game 1 (Ben)"))
    );
    room.run(FileCommand::Choose(1))
        .trigger(HistoryCommand::Look(Look::Forward))
        .trigger(Export::File(home.path().join("games.pgn")));
    assert!(room.notifications().contains("would lose its other games"));
    assert_eq!(fs::read_to_string(home.path().join("games.pgn")).unwrap(), text);
    room.trigger(Export::File(home.path().join("one.pgn")));
    assert!(fs::read_to_string(home.path().join("one.pgn")).unwrap().contains("1... e6"));
}

#[test]
fn a_review_can_stop_between_a_throw_and_its_move() {
    let home = tempfile::tempdir().unwrap();
    let mut room = open(home.path(), ANNOTATED);
    let actions = ["roll:Bf,Pa", "e2e3", "roll:Bf,Pa", "e7e6"];
    let record = game("dice-plain", &[Human, Human]).with_actions(actions);
    NewGame::reading(record.replayed().unwrap()).apply(room.0.world_mut());
    room.wait(2);
    for (look, count) in [(Look::At(3), 3), (Look::Back, 2), (Look::At(1), 1), (Look::Forward, 2)] {
        assert_eq!(room.trigger(HistoryCommand::Look(look)).actions(), actions[..count].join(" "));
    }
}
