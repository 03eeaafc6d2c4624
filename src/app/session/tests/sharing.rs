use super::*;
use crate::{
    app::session::{FileCommand, Learnt},
    engine::{computer::Experience, variants::Variant},
};

const SAMPLE: &str = include_str!("../../../../tests/samples/variants-v2.ron");

fn room(home: &Path) -> Room {
    let mut room = Room::new(home, NewGame::saved(game("chess", &[Human, Human])));
    room.wait(2);
    room
}

impl Room {
    fn paste(&mut self, text: &str) -> String {
        self.run(FileCommand::Paste(text.into())).notifications()
    }

    fn variant(&self, id: &str) -> Variant {
        self.0.world().resource::<VariantLibrary>().all.variant(id).unwrap()
    }

    fn practices(&self) -> usize {
        self.0.world().resource::<Learnt>().practised.len()
    }
}

#[test]
fn a_game_goes_to_a_friend_with_its_practice_however_it_is_opened() {
    let (home, post) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut own, file) = (room(home.path()), post.path().join("a b+c.ron"));
    own.paste(SAMPLE);
    let (game, world) = (own.variant("amazons"), own.0.world_mut());
    let (_, text) =
        world.resource::<VariantLibrary>().share(&game, world.resource::<Learnt>()).unwrap();
    Transfer::Export(file.clone(), text.clone()).apply(world);
    let address = format!("file://{}\r\n", file.display()).replace(' ', "%20");
    let chat = format!("```ron\r\n{}```", text.replace('\n', "\r\n"));
    let pastes =
        [file.display().to_string(), chat].into_iter().chain(cfg!(unix).then_some(address));
    for way in pastes.map(FileCommand::Paste).chain([FileCommand::Open(file)]) {
        let home = tempfile::tempdir().unwrap();
        let mut friend = room(home.path());
        assert!(friend.run(way).notifications().starts_with("Zoë's Amazons is now among your own"));
        let friend = room(home.path());
        assert!(friend.variant("zoë-s-amazons").plays_as(&game) && friend.practices() == 1);
    }
}

#[test]
fn an_import_replaces_no_game_and_no_practice_and_may_be_repeated() {
    let home = tempfile::tempdir().unwrap();
    let (mut room, other) = (room(home.path()), SAMPLE.replace("\"Amazon\"", "\"Empress\""));
    room.paste(SAMPLE);
    let (first, learnt) =
        (room.variant("amazons"), fs::read(home.path().join("experience.ron")).unwrap());
    assert!(room.paste(&other.replace("(4, -3)", "(9, 9)")).contains("Amazons 2 is now among"));
    let file = fs::read(home.path().join("variants.ron")).unwrap();
    assert!(room.paste(SAMPLE).contains("already, as Zoë's Amazons."));
    assert!(room.paste(&other).contains("already, as Zoë's Amazons 2."));
    assert!(
        room.variant("amazons").plays_as(&first) && !room.variant("amazons-2").plays_as(&first)
    );
    assert_eq!(fs::read(home.path().join("variants.ron")).unwrap(), file);
    assert_eq!(fs::read(home.path().join("experience.ron")).unwrap(), learnt);

    room.paste(&SAMPLE.replace("\"amazons\"", "\"chess\""));
    assert!(room.variant("chess").name == "Chess" && room.variant("chess-2").plays_as(&first));
}

#[test]
fn a_file_does_not_change_how_a_built_in_game_is_played() {
    let home = tempfile::tempdir().unwrap();
    let (mut room, chess) = (room(home.path()), Catalogue::built_in().variant("chess").unwrap());
    let rules = chess.ruleset(None).unwrap().traits();
    let practice = format!(r#"practice: [(game: "chess", rules: {rules:?}, changes: [])]"#);
    room.paste(&format!(r#"(version: 2, variants: [(id: "mine", base: "chess")], {practice})"#));
    assert!(room.variant("mine").plays_as(&chess) && room.practices() == 0);
}

#[test]
fn a_faulty_file_adds_nothing_and_an_export_spares_the_players_own_files() {
    let home = tempfile::tempdir().unwrap();
    let (mut room, own) = (room(home.path()), home.path().join("variants.ron"));
    let news = room.paste(&SAMPLE.replace("Castling, En", "Castlin, En"));
    assert!(news.starts_with("Nothing was imported: line 10") && !own.exists(), "{news}");
    room.paste(SAMPLE);
    let (before, game) = (fs::read(&own).unwrap(), room.variant("chess"));
    let library = room.0.world().resource::<VariantLibrary>();
    let (_, text) = library.share(&game, &Experience::NONE).unwrap();
    Transfer::Export(own.clone(), text).apply(room.0.world_mut());
    assert!(
        room.notifications().contains("Choose another name") && fs::read(&own).unwrap() == before
    );
}
