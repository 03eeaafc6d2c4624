use proptest::prelude::*;

use crate::engine::{
    storage::{
        Cause, Ending, Format, Record,
        testing::{actions, by_way_of_a_saved_game, read, written},
    },
    variants::Catalogue,
};

fn from_fen(fen: &str, moves: &str) -> String {
    actions(Format::Pgn, &format!("[FEN \"{fen}\"]\n{moves} *"))
}

/// The moves as they come back, on one line.
fn rewritten(text: &str) -> String {
    let text = by_way_of_a_saved_game(Format::Pgn, text, Format::Pgn);
    text.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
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
            "e2e4 | game 2: move 2. `Ke3` is refused: no king of White's can do that",
        ),
        (
            "1. Nf3 a6 2. d4 a5 3. Nd2",
            "game 1: move 3. `Nd2` is refused: it is ambiguous: it could be b1d2 or f3d2",
        ),
        ("1. e4 f5 2. Qh5+ --", "game 1: move 2... `--` is refused: a player in check cannot pass"),
        ("[Event \"x\"] 1. e4 { e5", "game 1: a comment is opened with { and never closed"),
        ("[White \"Ann]\n1. e4", "game 1: the tag White does not end in \"] on its line"),
        (
            "[Variant \"Bughouse\"] 1. e4",
            "game 1: the variant `Bughouse` is not one that Diversions plays",
        ),
    ] {
        assert_eq!(actions(Format::Pgn, text), fault);
    }
}

#[test]
fn an_old_game_may_go_on_past_a_draw_that_todays_laws_impose() {
    let game = read(Format::Pgn, &("Nf3 Nf6 Ng1 Ng8 ".repeat(5) + "e4")).unwrap().remove(0);
    assert_eq!(game.replayed().unwrap().result(), None);
}

#[test]
fn a_whole_game_is_read_in_one_language() {
    let wanted = "e2e4 e7e5 g1f3 b8c6 f1c4 d8e7 h1g1 e8d8";
    for letters in ["NBQRK", "CADTR", "CFDTR", "SLDTK", "PLDTK"] {
        let [knight, bishop, queen, rook, king] =
            [0, 1, 2, 3, 4].map(|index| &letters[index..=index]);
        let text = format!(
            "1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}c4 {queen}e7 4. {rook}g1 {king}d8"
        );
        assert_eq!(actions(Format::Pgn, &text), wanted, "{text}");
    }
    assert_eq!(from_fen("6k1/8/8/8/3p4/2P2N2/8/6K1 w", "1. Cxd4"), "f3d4");
    assert_eq!(from_fen("6k1/8/8/8/3p4/2P2N2/8/6K1 w", "1. CXD4 KG7"), "c3d4 g8g7");
    assert_eq!(from_fen("7k/P7/8/8/8/8/8/6K1 w", "1. a8=T+ Rg7"), "a7a8r h8g7");
}

#[test]
fn english_comes_first_unless_any_move_speaks_against_it() {
    let both_reach_g7 = "6k1/r7/8/8/8/8/8/1R4K1 w";
    assert_eq!(from_fen(both_reach_g7, "1. Rd1 Rg7"), "b1d1 a7g7");
    assert_eq!(from_fen(both_reach_g7, "1. Td1 Rg7"), "b1d1 g8g7");
    assert_eq!(from_fen(both_reach_g7, "1. Rf1 (1. Td1) Rg7"), "g1f1 g8g7");
    assert_eq!(actions(Format::Pgn, "1. Pf3 Pf6"), "f2f3 f7f6");
}

#[test]
fn a_game_that_reads_in_two_languages_is_refused_with_both() {
    let fault = actions(Format::Pgn, "1. e4 e5 2. Pf3 Pc6");
    assert!(fault.contains("ambiguous: one move is f2f3 in English and g1f3 in Dutch"), "{fault}");
    let fault = from_fen("7k/8/8/8/8/8/5P2/R3K1N1 w", "1. Td1 Rg7 2. Tz9");
    assert_eq!(fault, "game 1: move 2. `Tz9` is refused: it cannot be read as a move");
}

#[test]
fn zeros_are_a_double_forfeit_a_move_number_or_castling() {
    let castled = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0";
    for (text, plies, result) in [
        ("[Result \"0-0\"]\n\n0-0".to_owned(), 0, Some("0-0")),
        ("[White \"Ann\"]\n\n0-0".to_owned(), 0, Some("0-0")),
        (format!("[Result \"0-0\"]\n{castled} 0-0"), 7, Some("0-0")),
        (format!("[Result \"0-0\"]\n{castled} *"), 7, Some("0-0")),
        (format!("{castled} 0-0"), 8, None),
        ("[White \"Ann\"]\n0. e4 0... e5 1.Nf3".to_owned(), 3, None),
    ] {
        let again = by_way_of_a_saved_game(Format::Pgn, &text, Format::Pgn);
        for game in [text.as_str(), &again].map(|text| read(Format::Pgn, text).unwrap().remove(0)) {
            let stated = game.stated_result().map(|stated| stated.score);
            assert_eq!((game.actions.len(), stated), (plies, result), "{text}");
        }
    }
}

#[test]
fn giveaway_has_castling_and_antichess_none() {
    let moves = "1. g3 a6 2. Nh3 a5 3. Bg2 Ra7 4. Bxb7 Rxb7 5. O-O *";
    let again = by_way_of_a_saved_game(
        Format::Pgn,
        &format!("[Variant \"giveaway\"]\n{moves}"),
        Format::Pgn,
    );
    assert!(again.ends_with(&format!("[Variant \"Giveaway\"]\n\n{moves}\n\n")), "{again}");
    assert!(
        actions(Format::Pgn, &format!("[Variant \"Antichess\"]\n{moves}"))
            .contains("castling is not allowed")
    );
}

#[test]
fn a_bad_game_hides_none_that_follow() {
    for (bad, fault) in [
        ("[White \"Bo\"]\n\n1. e4 e5 2. Ke3 Nc6 *", "game 2 (Bo): move 2. `Ke3` is refused"),
        ("[White \"Bo\"]\n\n1. e4 {never closed *", "game 2 (Bo): a comment is opened"),
        ("[White \"Bo\"]\n\n1. e4 (1. d4 *", "game 2 (Bo): a variation is opened"),
        ("[White \"Bo]\n[Black \"Di\"]\n\n1. e4 *", "game 2 (Di): the tag White does not end"),
        ("[White \"Bo\"]\n[FEN \"8/8\"]\n\n1. e4 *", "game 2 (Bo): the position cannot be played"),
    ] {
        for last in ["1. d4 *", "1. d4 {closed} *"] {
            let text = format!("[White \"Ann\"]\n\n1. e4\n\n{bad}\n\n[White \"Cy\"]\n\n{last}\n");
            let found = actions(Format::Pgn, &text);
            assert!(
                found.starts_with(&format!("e2e4 | {fault}")) && found.ends_with(" | d2d4"),
                "{found}"
            );
        }
    }
}

#[test]
fn comments_glyphs_and_variations_survive_a_saved_game() {
    for (text, wanted) in [
        (
            "{Start} 1. e4! $14 {One} {Two} (1. d4 d5 (1... Nf6?! {Indian}) 2. c4 ±) ({Or} 1. c4) e5 ; last\n1-0 {on time}",
            "{Start} 1. e4 $1 $14 {One} {Two} ( 1. d4 d5 ( 1... Nf6 $6 {Indian} ) 2. c4 $16 ) ( {Or} 1. c4 ) \
             1... e5 {last} {on time} 1-0",
        ),
        ("1. e4 f5 2. Qh5+!! g6 N 3. Qf3+-", "1. e4 f5 2. Qh5+ $3 g6 $146 3. Qf3 $18 *"),
        // A slip in a variation, and a remark in brackets.
        (
            "1. e4 (1. d4 d5 2. Ke3 (2. c4) a6) e5 (see Ann)",
            "1. e4 ( 1. d4 d5 {Ke3 ( 2. c4 ) a6} ) 1... e5 ( {see Ann} ) *",
        ),
        ("[Variant \"kamikaze-reprieve\"] 1. e4 d5?! 2. e4d5!", "1. e4 d5 $6 2. e4d5! *"),
    ] {
        assert_eq!(rewritten(text), wanted);
    }
    let deepest = format!("1. e4 {}{}*", "( 1. c4 ".repeat(64), ") ".repeat(64));
    assert_eq!(rewritten(&deepest), deepest);
}

#[test]
fn how_a_game_ended_is_in_its_tags() {
    for (winners, cause, reason, tags) in [
        (vec![1], Cause::Resignation, "resignation", ["0-1", "normal"]),
        (vec![0], Cause::Time, "time", ["1-0", "time forfeit"]),
        (vec![], Cause::Agreement, "agreement", ["1/2-1/2", "normal"]),
    ] {
        let ending = Some(Ending { winners, cause });
        let text = written(
            Format::Pgn,
            &Record { ending, ..read(Format::Pgn, "1. e4").unwrap().remove(0) },
        );
        assert_eq!(by_way_of_a_saved_game(Format::Pgn, &text, Format::Pgn), text);
        let again = read(Format::Pgn, &text).unwrap().remove(0);
        assert_eq!(["Result", "Termination"].map(|name| again.tag(name).unwrap()), tags);
        assert_eq!(again.stated_result().unwrap().reason, Some(reason));
        assert_eq!(again.replayed().unwrap().result(), None);
    }
}

#[test]
fn a_fen_that_was_typed_in_short_is_written_whole() {
    let chess = Catalogue::built_in().variant("chess").unwrap();
    let record = Record::new(chess, Some("4k3/8/8/8/8/8/8/R3K3 B".into())).unwrap();
    assert!(written(Format::Pgn, &record).contains("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 1\"]"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::seeded() })]

    #[test]
    fn any_comment_stays_a_comment(words in prop::collection::vec(r#"[a-c{}\[\]%;()"é1*]{1,12}"#, 1..40)) {
        let mut record = read(Format::Pgn, "1. e4 e5").unwrap().remove(0);
        record.commentary.annotations.entry(1).or_default().comments.push(words.join(" "));
        let text = written(Format::Pgn, &record);
        let again = read(Format::Pgn, &text).unwrap().remove(0);
        prop_assert_eq!((again.actions, again.commentary), (record.actions, record.commentary));
        prop_assert!(!text.contains("\n%"));
    }
}

#[test]
fn the_classics_open_as_the_servers_write_them() {
    for (variant, fen, moves, id, wanted) in [
        ("Three-check", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 +2+0", "Ra8#", "three-check", "a1a8"),
        ("3-Check", "4k3/8/8/8/8/8/8/R3K3 w Q - 1+3 0 1", "Ra8+", "three-check", "a1a8"),
        ("King of the Hill", "", "e4", "hill", "e2e4"),
        ("Racing Kings", "", "Kg3", "racing-kings", "h2g3"),
        ("Crazyhouse", "4k3/8/8/8/8/8/8/4K3/Pn w - - 0 1", "@e4 N@f3+", "crazyhouse", "P@e4 N@f3"),
        (
            "Chess960",
            "1rk4r/pp4pp/8/8/8/8/PP4PP/RK4R1 w KQkq - 0 1",
            "O-O O-O-O",
            "chess960",
            "b1g1 c8b8",
        ),
        ("Fischerandom", "", "e4", "chess960", "e2e4"),
        (
            "From Position",
            "1rk4r/pp4pp/8/8/8/8/PP4PP/RK4R1 w GAhb - 0 1",
            "O-O",
            "chess960",
            "b1g1",
        ),
        ("From Position", "r3k3/8/8/8/8/8/8/4K2R w Ha - 0 1", "O-O", "chess", "e1g1"),
    ] {
        let text = format!("[Variant \"{variant}\"]\n[FEN \"{fen}\"]\n\n1. {moves} *");
        let game = read(Format::Pgn, &text).unwrap().remove(0);
        assert_eq!((&*game.variant.id, &*game.actions().join(" ")), (id, wanted));
        assert_eq!(actions(Format::Pgn, &written(Format::Pgn, &game)), wanted);
    }
}

#[test]
fn a_players_own_atomic_stays_theirs_beside_the_classic() {
    let file = r#"(version: 1, variants: [(id: "atomic", name: "Mine", base: "cannibal")])"#;
    let catalogue = Catalogue::built_in().with(file).unwrap();
    let (own, classic) =
        (catalogue.variant("atomic").unwrap(), catalogue.known_as("Atomic").unwrap());
    assert_eq!([&own.name, &classic.name], ["Mine", "Atomic"]);
    let game = Record::new(own.clone(), None).unwrap().with_actions(["e2e4"]);
    for format in [Format::Saved, Format::Pgn] {
        assert!(read(format, &written(format, &game)).unwrap()[0].variant.plays_as(&own));
    }
}

#[test]
fn a_repeated_tag_stays_in_its_game() {
    let moves = "1. Nf3 a6 2. Ng5 a5 3. Nxf7 1-0";
    for (repeated, gap) in [("Annotator", "\n"), ("Annotator", "\n\n"), ("Event", "\n")] {
        let tags = format!("[Variant \"Atomic\"]{gap}[{repeated} \"A\"]{gap}[{repeated} \"B\"]");
        let games = read(Format::Pgn, &format!("{tags}\n\n{moves}")).unwrap();
        assert_eq!((games.len(), &*games[0].variant.id), (1, "atomic"));
        let text = written(Format::Pgn, &games[0]);
        assert!(text.contains(&format!("[{repeated} \"B\"]")));
        assert_eq!(text.contains("[Annotator \"A\"]"), repeated == "Annotator");
    }
    assert_eq!(actions(Format::Pgn, "[Event \"A\"]\n\n[Event \"B\"]\n\n1. e4 *"), " | e2e4");
    assert_eq!(
        actions(Format::Pgn, "[Variant \"Atomic\"]\n[Variant \"Horde\"]\n\n1. e4 *"),
        "game 1: it has two Variant tags that differ; delete the wrong one"
    );
}

#[test]
fn a_game_with_no_result_ends_where_the_moves_are_counted_anew() {
    for (text, wanted) in [
        ("1. d4 d5 2. c4\n\n1. Nf3 Nf6", "d2d4 d7d5 c2c4 | g1f3 g8f6"),
        ("1.d4 d5\n1.Nf3 Nf6\n1 e4", "d2d4 d7d5 | g1f3 g8f6 | e2e4"),
        ("1. d4 d5 {Solid.}\n\n1. e4\n\n1. c4", "d2d4 d7d5 | e2e4 | c2c4"),
        ("1. e4 1. e5 2. Nf3 (2. d4) 2. ... Nc6", "e2e4 e7e5 g1f3 b8c6"),
        ("1. e4\n\n{Best.}\n\n1. ... e5 (1. ... c5) 2. d4", "e2e4 e7e5 d2d4"),
        ("[FEN \"k7/8/8/8/8/8/8/K6R w\"]\n1. Rh8+ Kb7\n1. Rh7", "h1h8 a8b7 | h1h7"),
    ] {
        assert_eq!(actions(Format::Pgn, text), wanted, "{text}");
    }
}

#[test]
fn shuffles_and_drops_are_known_without_their_tags() {
    let shuffled = |rights| format!("nrbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/NRBQNKRB w {rights} - 0 1");
    for (variant, fen, moves, id) in [
        ("?", shuffled("KQkq"), "1. O-O O-O", "chess960"),
        ("Standard", shuffled("KQkq"), "1. e4", "chess"),
        ("Atomic", shuffled("GBgb"), "1. O-O", "atomic+chess960"),
        ("Three-check", shuffled("KQkq"), "1. O-O", "three-check+chess960"),
        ("Atomic960", shuffled("KQkq"), "1. e4", "atomic+chess960"),
        ("Chess960 Crazyhouse", shuffled("KQkq"), "1. e4", "crazyhouse+chess960"),
        ("?", String::new(), "1. e4 d5 2. exd5 Qxd5 3. @e4", "crazyhouse"),
    ] {
        let text = format!("[Variant \"{variant}\"]\n[FEN \"{fen}\"]\n\n{moves} *");
        let game = read(Format::Pgn, &text).unwrap().remove(0);
        let again = read(Format::Pgn, &written(Format::Pgn, &game)).unwrap().remove(0);
        assert_eq!([&*game.variant.id, &*again.variant.id], [id; 2], "{text}");
    }
}
