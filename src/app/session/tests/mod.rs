//! Whole sessions, with no window.

mod claims;
mod clocks;
mod reading;
mod sharing;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{self, Stdio},
    thread,
    time::Duration,
};

use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy, window::RequestRedraw};
use rand::RngExt;

use super::{
    Control, CurrentGame, DiceGesture, HistoryCommand, NewGame, Notifications, Rematch,
    RunningScore, Session, Settings, Shown, Stage, Submit, TableGame, Throwing, Transfer, UserDirs,
    VariantLibrary, live::LiveMatch, saving::Saver, testing::*, *,
};
use crate::{
    app::{bridge::BridgeTable, chess::ChessTable},
    engine::{
        chess::{Outcome, Ruleset},
        dice::Toss,
        game::{
            Player::{self, *},
            Purpose, Seed,
        },
        matches::{Look, MatchCommand, Viewer},
        storage::{Folders, Record, Terms},
        variants::Catalogue,
    },
    language::ToText,
};

const FRAME: Duration = Duration::from_millis(200);

struct Room(App);

fn game(id: &str, players: &[Player]) -> Record {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
    record.with_terms(Terms::of(players)).with_seed(Seed(5))
}

impl Room {
    fn new(home: &Path, game: NewGame) -> Self {
        let mut app = App::new();
        app.insert_resource(UserDirs(Folders::within(home)))
            .insert_resource(VariantLibrary::new(Catalogue::built_in()));
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .init_state::<Screen>()
            .add_message::<RequestRedraw>()
            .add_plugins((plugin, crate::app::chess::play, crate::app::bridge::play));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        game.apply(app.world_mut());
        let mut room = Self(app);
        room.wait(2);
        room
    }

    /// The disk keeps up with every frame.
    fn wait(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.0.update();
            self.0.world_mut().resource_mut::<Saver>().finish();
        }
        self
    }

    fn standings(&self) -> Option<String> {
        self.0.world().resource::<RunningScore>().standings().map(|it| it.english())
    }

    fn stage(&mut self) -> Stage {
        let world = self.0.world_mut();
        let of_chess = world.run_system_cached(|table: ChessTable| table.stage());
        of_chess.or_else(|_| world.run_system_cached(|table: BridgeTable| table.stage())).unwrap()
    }

    fn wait_for(&mut self, stage: Stage) -> &mut Self {
        assert!(
            (0..1_000_000).any(|_| self.wait(1).stage() == stage),
            "waited in vain for {stage:?}"
        );
        self
    }

    fn trigger(&mut self, event: impl Event<Trigger<'static>: Default>) -> &mut Self {
        self.0.world_mut().trigger(event);
        self.0.world_mut().flush();
        self.wait(1)
    }

    /// For the seat in turn.
    fn submit<G: TableGame>(&mut self, command: MatchCommand<G::Action>) -> &mut Self {
        let seat = self.0.world().resource::<CurrentGame>().status.actor;
        self.trigger(Submit::<G> { seat, command })
    }

    fn agree_to_draw(&mut self) -> &mut Self {
        self.submit::<Ruleset>(MatchCommand::OfferDraw)
            .submit::<Ruleset>(MatchCommand::Answer(true))
    }

    fn play(&mut self, actions: &str) -> &mut Self {
        for text in actions.split(' ') {
            force(self.0.world_mut(), text);
            self.wait(1);
        }
        self
    }

    fn actions(&self) -> String {
        written_actions(self.0.world()).join(" ")
    }

    fn record(&self) -> &Record {
        truth::<Ruleset>(self.0.world()).unwrap().record()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.world().resource::<CurrentGame>().status.result.as_ref().map(Outcome::from)
    }

    /// A failure to save is told in the frame after it.
    fn notifications(&mut self) -> String {
        self.wait(1)
            .0
            .world()
            .resource::<Notifications>()
            .iter()
            .map(|(_, text)| text.english())
            .collect()
    }
}

fn stored(home: &Path) -> Vec<Record> {
    Folders::within(home).stored().iter().map(|game| game.open().unwrap().0).collect()
}

#[test]
fn undo_goes_back_to_a_persons_own_choice_and_stops_the_computer() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("chess", &[Human, Level5])));
    assert!(is_thinking::<Ruleset>(room.play("e2e4").0.world()));
    assert!(!is_thinking::<Ruleset>(room.trigger(HistoryCommand::Undo).0.world()));
    assert_eq!(
        room.play("d2d4 d7d5 c2c4 e7e6").trigger(HistoryCommand::Undo).actions(),
        "d2d4 d7d5"
    );
    room.trigger(HistoryCommand::Pause).trigger(HistoryCommand::PlayOn);
    assert_eq!(stored(home.path()).len(), 1);
    assert_eq!(room.trigger(HistoryCommand::Redo).actions(), "d2d4 d7d5 c2c4 e7e6");
}

#[test]
fn undo_never_buys_a_new_throw_however_the_dice_are_flung() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("dice-2d8", &[Human, Human])));
    let throws = [-9.0, 0.0, 4.0, 11.0].map(|speed| {
        room.play("roll:Nb,Pe e2e4").wait_for(Stage::Throw);
        let toss = Toss { velocity: [speed, 0.0, 3.0].into(), ..Toss::weakest() };
        room.trigger(DiceGesture::Shake(toss.from)).trigger(DiceGesture::Fling(toss));
        while room.record().actions().len() < 3
            || !room.0.world().resource::<Throwing>().is_resting()
        {
            room.wait(1);
        }
        let thrown = room.record().actions()[2].clone();
        // Through the file, as after a quit.
        let record = stored(home.path()).remove(0).with_actions([""; 0]);
        room = Room::new(home.path(), NewGame::saved(record));
        thrown
    });
    assert!(throws.iter().all(|throw| *throw == throws[0]), "{throws:?}");
}

#[test]
fn undo_never_buys_a_new_card_and_lowers_the_curtain() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("cards-hand", &[Human, Human])));
    let drawn = [0, 1].map(|choice| {
        room.wait_for(Stage::Curtain).trigger(Control::Proceed);
        let action = room.0.world().resource::<Shown<Ruleset>>().choices.actions[choice];
        let drawn = room
            .play(&action.to_string())
            .wait_for(Stage::Curtain)
            .trigger(Control::Proceed)
            .record()
            .actions()[17]
            .clone();
        assert_eq!(
            room.trigger(HistoryCommand::Undo).0.world().resource::<Session>().viewer,
            Viewer::Room
        );
        drawn
    });
    assert_eq!(drawn[0], drawn[1]);
}

#[test]
fn playing_on_from_an_earlier_point_keeps_the_old_game_unless_undo_is_off() {
    for allows_undo in [true, false] {
        let (home, mut record) = (tempfile::tempdir().unwrap(), game("chess", &[Human, Human]));
        record.terms.allows_undo = allows_undo;
        let mut room = Room::new(home.path(), NewGame::saved(record));
        room.play("e2e4 e7e5 g1f3")
            .trigger(HistoryCommand::Look(Look::First))
            .trigger(HistoryCommand::Look(Look::Forward));
        assert_eq!((room.actions(), room.stage()), ("e2e4".into(), Stage::Held));
        room.trigger(HistoryCommand::PlayOn).wait(1);
        let mut lengths: Vec<_> =
            stored(home.path()).iter().map(|game| game.actions().len()).collect();
        lengths.sort();
        let wanted = if allows_undo { (vec![1, 3], "") } else { (vec![3], "e2e4 e7e5 g1f3") };
        assert_eq!((lengths, &*room.trigger(HistoryCommand::Undo).actions()), wanted);
    }
}

#[test]
fn the_evenings_score_follows_the_players_through_a_change_of_colours() {
    let (home, mut record) = (tempfile::tempdir().unwrap(), game("chess", &[Human, Human]));
    record.terms.seats[0].name = "Ann".into();
    let mut room = Room::new(home.path(), NewGame::saved(record));
    room.play("f2f3 e7e5 g2g4 d8h4").trigger(Rematch).wait(1);
    assert_eq!(room.record().name(1), "Ann");
    room.play("e2e4").agree_to_draw();
    assert_eq!(room.standings().unwrap(), "Player Two 1½, Ann ½");
    NewGame::saved(game("chess", &[Human, Level1])).apply(room.0.world_mut());
    assert_eq!(room.wait(2).standings().unwrap(), "Player Two 1½, Ann ½", "nobody is forgotten");
}

#[test]
fn a_branch_counts_beside_its_original_in_the_evenings_score() {
    let home = tempfile::tempdir().unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("chess", &[Human, Human])));
    room.play("f2f3 e7e5 g2g4 d8h4")
        .trigger(HistoryCommand::Look(Look::Back))
        .trigger(HistoryCommand::PlayOn);
    let standings = |room: &mut Room| room.standings().unwrap();
    assert_eq!(standings(&mut room), "Player Two 1, Player One 0");
    room.play("d7d5").agree_to_draw();
    assert_eq!(standings(&mut room), "Player Two 1½, Player One ½");
}

#[test]
fn the_workshop_is_told_which_names_are_taken() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut library) =
        (UserDirs(Folders::within(folder.path())), VariantLibrary::new(Catalogue::built_in()));
    let mut definition = Catalogue::built_in().variant("chess").unwrap().definition();
    for wanted in ["My Chess", "My Chess 2", "My Chess 3"] {
        definition.name = library.free_name("My Chess");
        assert_eq!(definition.name, wanted);
        library.save(&home, &definition).unwrap();
    }
    // All three would be saved under one id.
    assert!(
        library.is_taken("my chess!") && library.is_taken("Chess") && !library.is_taken("Rabid")
    );
}

#[test]
fn a_game_that_cannot_be_saved_is_reported_once_and_goes_on() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("chess", &[Human, Human])));
    assert_eq!(room.play("e2e4 e7e5").notifications().matches("cannot be saved").count(), 1);
    fs::remove_file(home.path().join("games")).unwrap();
    assert_eq!(room.play("g1f3").notifications(), "");
    assert_eq!(stored(home.path())[0].actions().len(), 3);
}

#[test]
fn a_finished_game_is_saved_once_the_disk_works_again_even_after_a_rematch() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut room = Room::new(home.path(), NewGame::saved(game("chess", &[Human, Human])));
    room.play("f2f3 e7e5 g2g4 d8h4").trigger(Rematch).wait(2);
    fs::remove_file(home.path().join("games")).unwrap();
    assert_eq!(room.wait(15).notifications(), "");
    assert_eq!(stored(home.path())[0].actions().len(), 4);
}

#[test]
fn an_edit_by_hand_is_picked_up_and_a_mistake_keeps_the_last_good_version() {
    let home = tempfile::tempdir().unwrap();
    let (mut room, file) = (
        Room::new(home.path(), NewGame::saved(game("chess", &[Human, Human]))),
        home.path().join("variants.ron"),
    );
    let good = "// Mine\r\n(version: 1, variants: [\r\n(id: \"mine\", base: \"cannibal\")])";
    for (text, news) in [
        (good.to_owned(), ""),
        (good.replace("cannibal", "canibal"), "line 3"),
        (good.to_owned(), ""),
    ] {
        fs::write(&file, &text).unwrap();
        let has_read = |room: &mut Room| {
            room.notifications().is_empty() == news.is_empty()
                && room.0.world().resource::<VariantLibrary>().all.has_id("mine")
        };
        assert!((0..2000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            has_read(&mut room)
        }));
        let notifications = room.notifications();
        assert!(
            notifications.contains(news) && notifications.is_empty() == news.is_empty(),
            "{notifications}"
        );
        assert!(
            room.0.world().resource::<VariantLibrary>().all.has_id("mine")
                && fs::read_to_string(&file).unwrap() == text
        );
    }
    let other = tempfile::tempdir().unwrap();
    let chess = Catalogue::built_in().variant("chess").unwrap().definition();
    assert_eq!(
        room.0
            .world_mut()
            .resource_mut::<VariantLibrary>()
            .save(&UserDirs(Folders::within(home.path())), &chess)
            .unwrap(),
        "my-chess"
    );
    assert!(fs::read_to_string(&file).unwrap().starts_with("// Mine\r\n"));
    let mut room = Room::new(other.path(), NewGame::saved(game("chess", &[Human, Human])));
    Transfer::Import(file).apply(room.0.world_mut());
    assert!(
        ["mine", "my-chess"].map(|id| room.0.world().resource::<VariantLibrary>().all.has_id(id))
            == [true; 2]
    );
}

#[test]
fn settings_last_until_the_next_run() {
    let home = tempfile::tempdir().unwrap();
    let open = || Room::new(home.path(), NewGame::saved(game("chess", &[Human, Human])));
    let mut room = open();
    room.0.world_mut().resource_mut::<Settings>().scale = 125;
    room.wait(1);
    assert_eq!(open().0.world().resource::<Settings>().scale, 125);
}

/// What the learner does is played here, and the table must do the rest.
#[test]
fn the_table_plays_its_part_of_every_lesson() {
    let home = tempfile::tempdir().unwrap();
    for lesson in lessons() {
        let mut room = Room::new(home.path(), lesson.game());
        for _ in 0..200_000 {
            let (stage, current) = (room.wait(1).stage(), room.0.world().resource::<CurrentGame>());
            let mut rest = lesson.script().skip(current.status.script_position.unwrap());
            let Some(next) = rest.next() else { break };
            let token = rest.next().filter(|text| text.starts_with("spy:") || *text == "order");
            match stage {
                Stage::Choose => {
                    [next].into_iter().chain(token).for_each(|text| force(room.0.world_mut(), text))
                }
                Stage::Throw | Stage::TurnUp => _ = room.trigger(Control::Proceed),
                Stage::Rolling | Stage::Computer => thread::yield_now(),
                _ => {}
            }
        }
        assert_eq!(
            room.actions(),
            lesson.script().collect::<Vec<_>>().join(" "),
            "{}",
            lesson.variant
        );
    }
    assert!(stored(home.path()).is_empty());
}

/// The child plays, and prints the number of each action as soon as it is on the table.
#[test]
fn a_hundred_kills_lose_at_most_the_last_action() {
    const NAME: &str = "app::session::tests::a_hundred_kills_lose_at_most_the_last_action";
    if let Some(home) = env::var_os("KILLED_IN") {
        let mut room =
            Room::new(home.as_ref(), NewGame::saved(game("cards-hand", &[Random, Random])));
        let tell = |live: Res<LiveMatch<Ruleset>>| {
            println!("\nplayed {}", live.director.game().record().plies())
        };
        room.0.add_systems(
            Update,
            tell.after(Flow::Session)
                .before(Flow::Keeping)
                .run_if(resource_changed::<LiveMatch<Ruleset>>),
        );
        // Unlike the other tests, it does not wait for the disk. Each card has a frame to itself.
        room.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        while room.stage() != Stage::Over {
            room.0.update();
        }
        return thread::sleep(Duration::from_secs(10));
    }
    let mut rng = Seed(0).stream(Purpose::Game, 0);
    for _ in 0..100 {
        let home = tempfile::tempdir().unwrap();
        let mut command = process::Command::new(env::current_exe().unwrap());
        let mut child = command
            .args([NAME, "--exact", "--nocapture"])
            .env("KILLED_IN", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut counts =
            lines.filter_map(|line| line.strip_prefix("played ")?.parse::<usize>().ok());
        let seen = counts.nth(rng.random_range(2..24)).unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (played, games) = (counts.last().unwrap_or(seen), stored(home.path()));
        assert!(
            games.len() == 1
                && games[0].clone().replayed().unwrap().record.actions().len() + 1 >= played,
            "{played} were played"
        );
    }
}
