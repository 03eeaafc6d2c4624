use std::fs;

use proptest::prelude::*;
use rayon::prelude::*;

use super::{testing::random_game, *};
use crate::{bridge::testing::ONE_SUIT_EACH, game::Luck, variants::Catalogue};

fn read(format: Format, text: &str) -> Result<Vec<Record>, String> {
    format.read(text.as_bytes(), &Catalogue::built_in()).collect()
}

/// The actions of each game, or the fault.
fn actions(format: Format, text: &str) -> String {
    let games = |games: Vec<Record>| {
        games.iter().map(|game| game.actions.join(" ")).collect::<Vec<_>>().join(" | ")
    };
    read(format, text).map_or_else(|fault| fault, games)
}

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
            read(format, &format.write(&record, true).unwrap())
                .unwrap_or_else(|fault| panic!("{id}: {fault}"))
        };
        let saved = again(Format::Saved).remove(0);
        assert!(saved.actions == record.actions && saved.variant.plays_as(&record.variant), "{id}");
        let referee = record.replayed().unwrap();
        let Some(rubber) = referee.rubber() else {
            return assert_eq!(again(Format::Pgn)[0].actions, record.actions, "{id}");
        };
        let boards = rubber
            .boards()
            .map(|(_, actions)| actions.iter().map(ToString::to_string).collect::<Vec<_>>());
        assert_eq!(
            again(Format::Pbn).into_iter().map(|board| board.actions).collect::<Vec<_>>(),
            boards.collect::<Vec<_>>(),
            "{id}"
        );
    });
}

#[test]
fn moves_are_read_as_people_type_and_printers_set_them() {
    let wanted = "e2e4 d7d5 e4d5 c7c5 d5c6 g8f6 c6b7 e7e6 b7a8n f8e7 g1f3 e8g8";
    for text in [
        "1. e4 d5 2. exd5 c5 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=N Be7 6. Nf3 O-O *",
        "1.e4 d5 2.ed c5 3.dc6 e.p. nf6 4.cb7 e6 5.ba8n be7 6.nf3 o-o",
        "1. e2–e4 d7–d5 2. e4×d5 c7—c5 3. d5:c6ep ♞g8–f6 4. c6×b7 e7–e6 5. b7×a8♘ ♝e7 6. ♘f3 0–0 ½–½",
        "Our game\n\n1 e4!! 1…d5?! $4 2. Pxd5 ± (2. e5 (2. d3) {a ) b}) 2... c5 ; x\n% y\n3. dxc6 Sf6 4. cxb7 e6 5. bxa8(N) Le7 6. Sf3 OO +-",
    ] {
        assert_eq!(actions(Format::Pgn, text), wanted, "{text}");
    }
    assert_eq!(
        actions(Format::Pgn, "1. e4 -- 2. d4 Z0 *\r\r1. d4 1-0"),
        "e2e4 pass d2d4 pass | d2d4"
    );
}

#[test]
fn a_wrong_move_is_refused_with_its_game_its_number_and_the_reason() {
    for (text, fault) in [
        (
            "1. e4 * 1. e4 e5 2. Ke3 *",
            "game 2: move 2. `Ke3` is refused: no king of White's can do that",
        ),
        (
            "1. Nf3 a6 2. d4 a5 3. Nd2",
            "game 1: move 3. `Nd2` is refused: it is ambiguous: it could be b1d2 or f3d2",
        ),
        ("1. e4 f5 2. Qh5+ --", "game 1: move 2... `--` is refused: a player in check cannot pass"),
        ("[Event \"x\"] 1. e4 { e5", "game 1: a comment is opened with { and never closed"),
        ("[White \"Ann]\n1. e4", "game 1: the tag White does not end in \"] on its line"),
        (
            "[Variant \"Atomic\"] 1. e4",
            "game 1: the variant `Atomic` is not one that Diversions plays",
        ),
    ] {
        assert_eq!(actions(Format::Pgn, text), fault);
    }
}

#[test]
fn any_usual_encoding_and_line_end_reads_the_same() {
    let text = "[White \"Zoë\"]\n\n1. e4 ; best\ne5 *";
    let utf_16 =
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let latin = text.replace('\n', "\r\n").chars().map(|symbol| symbol as u8).collect();
    for bytes in [utf_16, latin, format!("\u{feff}{text}").replace('\n', "\r").into_bytes()] {
        let game = Format::Pgn.read(&bytes[..], &Catalogue::built_in()).next().unwrap().unwrap();
        assert_eq!((game.name(0), game.actions.len()), ("Zoë", 2));
    }
}

#[test]
fn an_old_game_may_go_on_past_a_draw_that_todays_laws_impose() {
    let game = read(Format::Pgn, &("Nf3 Nf6 Ng1 Ng8 ".repeat(5) + "e4")).unwrap().remove(0);
    assert_eq!(game.replayed().unwrap().game().outcome(), None);
}

#[test]
fn what_is_past_a_limit_is_refused_and_an_endless_file_is_read_a_game_at_a_time() {
    let catalogue = Catalogue::built_in();
    for format in [Format::Saved, Format::Pgn, Format::Pbn] {
        let fault = format.read(std::io::repeat(b'x'), &catalogue).next().unwrap().err().unwrap();
        assert!(fault.contains("16 MB"), "{fault}");
    }
    let nested = |depth| {
        let text = format!("1. e4 {}{} e5 * 1. d4 *", "(1. c4 ".repeat(depth), ")".repeat(depth));
        let games = Format::Pgn.read(text.as_bytes(), &catalogue);
        games
            .map(|game| game.map_or_else(|fault| fault, |game| game.actions.join(" ")))
            .collect::<Vec<_>>()
    };
    assert_eq!(nested(64), ["e2e4 e7e5", "d2d4"]);
    assert_eq!(nested(65), ["game 1: its variations are nested more than 64 deep", "d2d4"]);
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
        let again = read(format, &format.write(&record, true).unwrap()).unwrap().remove(0);
        assert!(again.variant.plays_as(&record.variant) && again.variant.name == "My \"own\"");
    }
}

#[test]
fn boards_are_read_as_programs_write_them() {
    let text = format!(
        "% PBN 2.1\r\n{{a comment\r\n\r\nover lines}}\r\n[Event \"Café\"]\r\n[Board \"2\"]\r\n[Dealer \"?\"]\r\n[Deal \"{ONE_SUIT_EACH}\"]\r\n\
         [Auction \"E\"]\r\n1H! =1= X $1 XX ; hm\r\n1NT AP\r\n[Note \"1:long\"]\r\n[Play \"E\"]\r\nHA D2 C2 S2\r\nHK - - -\r\n*\r\n\r\n\
         [Event \"#\"]\r\n[Deal \"N:- .AKQJ1098765432.. ..AKQJT98765432. ...akqjt98765432\"]\r\n[Declarer \"S\"]\r\n[Contract \"3NTX\"]\r\n"
    );
    assert_eq!(
        actions(Format::Pbn, &text),
        "1H double redouble 1N pass pass pass HA D2 C2 S2 HK | pass pass 3N double pass pass pass"
    );
    let boards = read(Format::Pbn, &text).unwrap();
    assert!(
        boards[0].start.as_ref().unwrap().starts_with("E NS 2 N:") && boards[1].tags[0].1 == "Café"
    );
}

#[test]
fn a_wrong_deal_is_refused_with_its_board_and_the_card() {
    for (from, to, fault) in [
        ("N:A", "N:", "North has 12 cards, and nobody has the ace of spades (SA)"),
        (" .AK", " A.K", "the ace of spades (SA) is dealt too often: to North and East"),
        ("N:A", "N:Z", "in North's hand, `Z` among the spades is no card"),
    ] {
        let found = actions(
            Format::Pbn,
            &format!("[Board \"7\"]\n[Deal \"{}\"]", ONE_SUIT_EACH.replace(from, to)),
        );
        assert!(found.starts_with("board 7: ") && found.ends_with(fault), "{found}");
    }
}

#[test]
fn the_sample_of_each_version_opens_whole() {
    let mut record =
        read(Format::Saved, include_str!("../../tests/samples/game-v1.ron")).unwrap().remove(0);
    assert_eq!(
        (record.name(0), record.luck, record.undone.len(), record.fated.len()),
        ("Zoë \"the Rook\"", Luck(7), 2, 3)
    );
    assert_eq!(
        record.terms.seats[0].clock,
        Some(Clock { allowance: 300, increment: 3, left: 291.5 })
    );
    record.wind_to(6);
    assert_eq!(record.replayed().unwrap().game().outcome().unwrap().reason, "resignation");
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_never_overwritten() {
    let (folder, record) = (tempfile::tempdir().unwrap(), random_game("chess"));
    let (path, whole) =
        (folder.path().join("game.ron"), Format::Saved.write(&record, true).unwrap());
    for (text, cause) in [
        (whole[..300].to_owned(), "it is damaged"),
        (whole.replace("version: 1", "version: 2, more: 1"), "needs a newer Diversions"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(
            actions(Format::Saved, &text).contains(cause)
                && write_games(&path, [Ok(record.clone())]).unwrap_err().contains(cause)
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_illegal_action_among_the_undone_is_refused_too() {
    let mut record = random_game("chess");
    record.wind_to(2);
    record.undone[1] = "a1h8".into();
    assert!(record.replayed().err().unwrap().starts_with("action 4, `a1h8`, is refused"));
}

#[test]
fn two_programs_that_go_on_with_one_game_each_keep_their_own() {
    let (home, mut record) = (tempfile::tempdir().unwrap(), random_game("chess"));
    let folders = Folders::within(home.path());
    Slot::default().save(&folders, &record).unwrap();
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::seeded() })]

    #[test]
    fn any_name_survives_a_round_trip(name in r#"[a-z\[][\[\]"\\{}();%é”“ ,]{0,8}[\]"\\”x]"#) {
        for (id, format) in [("chess", Format::Pgn), ("bridge", Format::Pbn), ("chess", Format::Saved)] {
            let start = (id == "bridge").then(|| format!("N None {ONE_SUIT_EACH}"));
            let mut record = Record::new(Catalogue::built_in().variant(id).unwrap(), start).unwrap();
            record.terms.seats[0].name = name.clone();
            prop_assert_eq!(&read(format, &format.write(&record, true).unwrap()).unwrap()[0].terms.seats[0].name, &name);
        }
    }
}
