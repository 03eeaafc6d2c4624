use std::{collections::BTreeSet, fs};

use proptest::prelude::*;
use rayon::prelude::*;

use super::{
    testing::{actions, random_game, read, written},
    *,
};
use crate::{
    engine::{
        bridge::testing::ONE_SUIT_EACH,
        game::{MatchResult, Seed},
        variants::Catalogue,
    },
    language::ToText,
};

#[test]
fn every_variant_survives_its_formats() {
    let ids: Vec<_> = Catalogue::built_in()
        .games()
        .map(|game| game.id)
        .chain(["rabid+cards-twice".into()])
        .collect();
    ids.par_iter().for_each(|id| {
        let record = random_game(id);
        let again = |format: Format| {
            read(format, &written(format, &record)).unwrap_or_else(|fault| panic!("{id}: {fault}"))
        };
        let saved = again(Format::Saved).remove(0);
        assert!(saved.actions == record.actions && saved.variant.plays_as(&record.variant), "{id}");
        if !record.variant.is_bridge() {
            // The position that a lot has led to is written in its place.
            let lots = usize::from(record.rules.chess().unwrap().awaits_lot());
            return assert_eq!(again(Format::Pgn)[0].actions, record.actions[lots..], "{id}");
        }
        // A board begins with its auction, after the deal and the choice of piles.
        let is_played =
            |text: &&String| !text.starts_with("card:") && !["keep", "swap"].contains(&&***text);
        let boards: Vec<_> =
            again(Format::Pbn).into_iter().flat_map(|board| board.actions).collect();
        assert!(
            boards.iter().filter(is_played).eq(record.actions.iter().filter(is_played)),
            "{id}"
        );
        assert_eq!(
            written(Format::Pbn, &again(Format::Pbn)[0]),
            written(Format::Pbn, &record).split_inclusive("\n\n").take(2).collect::<String>(),
            "{id}"
        );
    });
}

#[test]
fn a_game_that_could_not_be_saved_is_kept_until_it_is() {
    let home = tempfile::tempdir().unwrap();
    let (folders, mut unsaved) = (Folders::within(home.path()), UnsavedGames::default());
    fs::write(&folders.games, "in the way").unwrap();
    let slots = [(); 2].map(|()| SharedSlot::default());
    for (game, length) in [(0, 8), (0, 9), (1, 3)] {
        let mut record = random_game("chess");
        record.actions.truncate(length);
        unsaved.put(&slots[game], record);
        assert!(unsaved.save(&folders).is_err());
    }
    fs::remove_file(&folders.games).unwrap();
    unsaved.save(&folders).unwrap();
    let lengths = folders.stored().into_iter().map(|game| game.open().unwrap().0.actions.len());
    assert!(unsaved.is_empty() && BTreeSet::from_iter(lengths) == [3, 9].into());
}

#[test]
fn any_usual_encoding_and_line_end_reads_the_same() {
    let text = "[White \"Zoë\"]\n\n1. e4 ; best\ne5 *";
    let utf_16 =
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let latin = text.replace('\n', "\r\n").chars().map(|symbol| symbol as u8).collect();
    for bytes in [utf_16, latin, format!("\u{feff}{text}").replace('\n', "\r").into_bytes()] {
        let game =
            Format::Pgn.read(&bytes[..], &Catalogue::built_in()).next().unwrap().unwrap().record;
        assert_eq!((&*game.name(0).english(), game.actions.len()), ("Zoë", 2));
    }
}

#[test]
fn what_is_past_a_limit_is_refused_and_an_endless_file_is_read_a_game_at_a_time() {
    let catalogue = Catalogue::built_in();
    for format in Format::ALL {
        let fault = format
            .read(std::io::repeat(b'x'), &catalogue)
            .next()
            .unwrap()
            .err()
            .unwrap()
            .to_string();
        assert!(fault.contains("16 MB"), "{fault}");
    }
    let nested = |depth| {
        let text = format!("1. e4 {}{} e5 * 1. d4 *", "(1. c4 ".repeat(depth), ")".repeat(depth));
        actions(Format::Pgn, &text)
    };
    assert_eq!(nested(64), "e2e4 e7e5 | d2d4");
    assert_eq!(nested(65), "game 1: its variations are nested more than 64 deep | d2d4");
    let long = Record { actions: vec!["e2e4".into(); 200_001], ..random_game("chess") };
    assert!(actions(Format::Saved, &saved::write(&long).unwrap()).contains("200000 actions"));
    assert!(
        actions(Format::Saved, &format!("(version: 1, x: {}", "[".repeat(100_000)))
            .contains("more than 64 deep")
    );
    let endless = std::io::Read::chain("1. e4 *\n1. d4 *\n".as_bytes(), std::io::repeat(b'\n'));
    assert_eq!(Format::Pgn.read(endless, &catalogue).take(2).flatten().count(), 2);
}

#[test]
fn a_variant_of_ones_own_travels_with_its_game() {
    let file = r#"(version: 1, variants: [(id: "mine", name: "My \"own\"", base: "cards-hand", rules: [Hand(size: 6)])])"#;
    let record =
        Record::new(Catalogue::built_in().with(file).unwrap().variant("mine").unwrap(), None)
            .unwrap();
    for format in [Format::Saved, Format::Pgn] {
        let again = read(format, &written(format, &record)).unwrap().remove(0);
        assert!(again.variant.plays_as(&record.variant) && again.variant.name == "My \"own\"");
    }
}

#[test]
fn the_sample_of_each_version_opens_whole() {
    let mut record =
        read(Format::Saved, include_str!("../../../tests/samples/game-v1.ron")).unwrap().remove(0);
    assert_eq!(
        (
            &*record.name(0).english(),
            record.seed,
            record.undone.len(),
            record.recorded_chance.len()
        ),
        ("Zoë \"the Rook\"", Seed(7), 2, 3)
    );
    assert_eq!(
        record.terms.seats[0].clock,
        Some(Clock { allowance: 300, increment: 3, left: 291.5 })
    );
    record.wind_to(6);
    assert_eq!(
        record.replayed().unwrap().result(),
        Some(MatchResult { winners: vec![1], reason: crate::engine::game::Reason::Resignation })
    );

    let text = include_str!("../../../tests/samples/game-v2.ron");
    let record = &read(Format::Saved, text).unwrap()[0];
    let migrated = text.replace('\r', "").replace("version: 2", "version: 3");
    assert_eq!(written(Format::Saved, record), migrated);
    assert!(written(Format::Pgn, record).ends_with(
        "{A miniature.} 1. e4 $1 e5 {Solid.} ( 1... c5 2. Nf3 ( 2. c3 $5 ) ) 2. Nf3 1-0\n\n"
    ));
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_never_overwritten() {
    let (folder, record) = (tempfile::tempdir().unwrap(), random_game("chess"));
    let (path, whole) = (folder.path().join("game.ron"), written(Format::Saved, &record));
    for (text, cause) in [
        (whole[..300].to_owned(), "it is damaged"),
        (whole.replace("version: 3", "version: 4, more: 1"), "needs a newer Diversions"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(
            actions(Format::Saved, &text).contains(cause)
                && write_game(&path, record.clone()).unwrap_err().to_string().contains(cause)
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_illegal_action_among_the_undone_is_refused_too() {
    let mut record = random_game("chess");
    record.wind_to(2);
    record.undone[1] = "a1h8".into();
    assert!(
        record.replayed().err().unwrap().to_string().starts_with("action 4, `a1h8`, is refused")
    );
}

#[test]
fn two_programs_that_go_on_with_one_game_each_keep_their_own() {
    let (home, mut record) = (tempfile::tempdir().unwrap(), random_game("chess"));
    let folders = Folders::within(home.path());
    SaveSlot::default().save(&folders, &record).unwrap();
    let mut slots = [(); 2].map(|()| folders.stored()[0].open().unwrap().1);
    for (turn, length) in [(0, 9), (1, 8), (0, 7), (1, 6)] {
        record.actions.truncate(length);
        slots[turn].save(&folders, &record).unwrap();
    }
    let mut lengths: Vec<_> =
        folders.stored().iter().map(|game| game.open().unwrap().0.actions.len()).collect();
    lengths.sort();
    assert_eq!(lengths, [6, 7]);
}

#[test]
fn a_read_only_file_is_not_replaced_and_no_draft_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    fs::write(&path, "1. e4 *").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(
        write_game(&path, random_game("chess"))
            .unwrap_err()
            .to_string()
            .ends_with("it is read-only")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "1. e4 *");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_draft_of_a_program_that_was_killed_goes_with_the_next_game() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    fs::create_dir(&folders.games).unwrap();
    fs::write(folders.games.join(".draftAbc123"), "(version").unwrap();
    SaveSlot::default().save(&folders, &random_game("chess")).unwrap();
    assert!(!folders.games.join(".draftAbc123").exists() && folders.stored().len() == 1);
}

#[test]
fn a_game_that_takes_another_course_loses_only_what_was_said_of_the_old_one() {
    let text = "[Result \"0-1\"]\n1. e4 {Best.} e5 {Dull.} 2. Nf3 {Usual.} 0-1";
    let mut record = read(Format::Pgn, text).unwrap().remove(0);
    record.wind_to(1);
    assert_eq!((record.commentary.comments(3).count(), record.tag("Result")), (3, Some("0-1")));
    record.push("c7c5".into());
    assert!(written(Format::Pgn, &record).ends_with("\n1. e4 {Best.} 1... c5 *\n\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::seeded() })]

    #[test]
    fn any_name_survives_a_round_trip(name in r#"[a-z\[][\[\]"\\{}();%é”“ ,]{0,8}[\]"\\”x]"#) {
        for (id, format) in [("chess", Format::Pgn), ("bridge", Format::Pbn), ("chess", Format::Saved)] {
            let start = (id == "bridge").then(|| format!("N None {ONE_SUIT_EACH}"));
            let mut record = Record::new(Catalogue::built_in().variant(id).unwrap(), start).unwrap();
            record.terms.seats[0].name = name.clone();
            prop_assert_eq!(&read(format, &written(format, &record)).unwrap()[0].terms.seats[0].name, &name);
        }
    }
}

#[test]
fn a_rubber_that_is_over_has_no_score_of_chess() {
    let mut record = random_game("bridge");
    record.ending = Some(super::Ending { winners: vec![0, 2], cause: super::Cause::Resignation });
    assert_eq!(super::Headline::of(&record.replayed().unwrap()).result, None);
}
