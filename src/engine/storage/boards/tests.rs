use crate::{
    engine::{
        bridge::testing::ONE_SUIT_EACH,
        game::Game,
        storage::{
            Format, LastPosition, Record, StorageError,
            testing::{actions, by_way_of_a_saved_game, read, written},
        },
        variants::Catalogue,
    },
    language::ToText,
};

/// North has the spades, East the hearts, South the diamonds and West the clubs.
fn board(rest: &str) -> String {
    format!("[Dealer \"N\"]\n[Deal \"{ONE_SUIT_EACH}\"]\n{rest}\n")
}

fn played(actions: &str) -> Record {
    let bridge = Catalogue::built_in().variant("bridge").unwrap();
    let record = Record::new(bridge, Some(format!("N None {ONE_SUIT_EACH}"))).unwrap();
    Record { actions: actions.split(' ').map(String::from).collect(), ..record }
}

fn from_declarer_on(pbn: &str) -> &str {
    pbn[pbn.find("[Declarer").unwrap()..].trim_end()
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
fn the_second_table_of_a_match_shares_the_deal() {
    let first = board("[Board \"3\"]\n[North \"Nan\"]\n[Auction \"N\"]\n1S AP");
    let other = board("[Board \"4\"]\n[Auction \"N\"]\nAP").replace("N:", "E:");
    let second = "[North \"Ned\"]\n[Auction \"N\"]\n2S AP\n";
    for text in [
        format!("{first}\n{second}\n{other}"),
        format!("{first}{second}\n{other}"),
        format!("{first}\n{other}\n[Board \"3\"]\n{second}"),
    ] {
        let boards = read(Format::Pbn, &text).unwrap();
        let neds = boards.iter().find(|board| board.name(0) == "Ned").unwrap();
        assert_eq!((boards.len(), &neds.start, &*neds.actions[0]), (3, &boards[0].start, "2S"));
    }
    let stranger = format!("{first}\n[Board \"9\"]\n{second}\n{other}");
    assert!(
        actions(Format::Pbn, &stranger)
            .ends_with("| board 9: it has no Deal | pass pass pass pass")
    );
}

#[test]
fn dashes_before_the_dealer_leave_the_dealer_as_it_is() {
    let dealer = |auction| {
        read(Format::Pbn, &board(auction)).map(|all| all[0].start.as_ref().unwrap()[..1].to_owned())
    };
    assert_eq!(dealer("[Auction \"W\"]\n- 1S AP"), Ok("N".into()));
    assert_eq!(dealer("[Auction \"E\"]\n- - - 1S\nPass - -"), Ok("N".into()));
    assert!(
        dealer("[Auction \"N\"]\n- 1H")
            .unwrap_err()
            .to_string()
            .ends_with("the auction begins with East")
    );
    assert!(
        dealer("[Auction \"N\"]\n1S - 2S")
            .unwrap_err()
            .to_string()
            .ends_with("write Pass for a pass")
    );
    assert!(
        dealer("[Auction \"N\"]\n^S 1H")
            .unwrap_err()
            .to_string()
            .contains("`^S` marks an irregularity")
    );
}

#[test]
fn a_card_belongs_to_whoever_holds_it_whatever_its_column() {
    for tricks in ["HA DA CA S2\nH2 D2 C2 SA\n- - - SK", "HA DA CA S2\nSA H2 D2 C2\nSK"] {
        let text = board(&format!("[Auction \"N\"]\n1S AP\n[Play \"E\"]\n{tricks}\n*"));
        assert_eq!(actions(Format::Pbn, &text), "1S pass pass pass HA DA CA S2 SA H2 D2 C2 SK");
    }
}

#[test]
fn an_auction_that_is_cut_short_goes_on_to_its_contract_and_is_written_as_it_was() {
    for (calls, contract, declarer, wanted) in [
        ("1S 2H", "4S", "N", "1S 2H 4S pass pass pass"),
        ("1S 2H", "4HX", "E", "1S 2H pass 4H double pass pass pass"),
        ("1S Pass", "3NT", "N", "1S pass pass double 3N pass pass pass"),
    ] {
        let tail = format!(
            "[Declarer \"{declarer}\"]\n[Contract \"{contract}\"]\n[Result \"9\"]\n[Auction \"N\"]\n{calls}\n*"
        );
        let found = actions(Format::Pbn, &board(&tail));
        let deal = crate::engine::bridge::testing::TestGame::new(
            "bridge",
            &format!("N None {ONE_SUIT_EACH}"),
        )
        .play(&found)
        .position
        .deal;
        assert_eq!(deal.contract().unwrap().declarer.letter(), declarer);
        assert_eq!(found, wanted);
        assert_eq!(
            from_declarer_on(&by_way_of_a_saved_game(Format::Pbn, &board(&tail), Format::Pbn)),
            tail
        );
    }
    let impossible = board("[Declarer \"S\"]\n[Contract \"4S\"]\n[Auction \"N\"]\n1S *");
    assert!(
        actions(Format::Pbn, &impossible).ends_with("cannot lead to its Contract and Declarer")
    );
}

#[test]
fn a_hand_is_written_as_the_standard_says_however_far_it_got() {
    let bid =
        "[Declarer \"N\"]\n[Contract \"1S\"]\n[Result \"?\"]\n[Auction \"N\"]\n1S Pass Pass Pass";
    for (actions, wanted) in [
        ("pass pass pass pass", "[Declarer \"\"]\n[Contract \"Pass\"]\n[Result \"\"]\n[Auction \"N\"]\nPass Pass Pass Pass".into()),
        ("1S pass", "[Declarer \"?\"]\n[Contract \"?\"]\n[Result \"?\"]\n[Auction \"N\"]\n1S Pass +".into()),
        ("1S pass pass pass HA DA", format!("{bid}\n[Play \"E\"]\nHA DA + -")),
        ("1S pass pass pass HA DA CA S2", format!("{bid}\n[Play \"E\"]\nHA DA CA S2\n- - - +")),
        ("1S pass pass pass HA claim:13", bid.replace('?', "13") + "\n[Play \"E\"]\nHA - - -\n*"),
    ] {
        let text = written(Format::Pbn, &played(actions));
        assert_eq!(from_declarer_on(&text), wanted);
        assert_eq!(by_way_of_a_saved_game(Format::Pbn, &text, Format::Pbn), text);
    }
}

#[test]
fn a_result_is_a_claim_unless_the_play_is_to_go_on() {
    for (result, play, claim) in [
        ("11", "HA DA CA S2\n*", Some("claim:11")),
        ("EW 2", "HA DA CA S2\n*", Some("claim:11")),
        ("+1", "", Some("claim:8")),
        ("1", "HA DA CA S2\n- - - +", None),
        ("1", "HA DA CA S2", None),
    ] {
        let text =
            board(&format!("[Result \"{result}\"]\n[Auction \"N\"]\n1S AP\n[Play \"E\"]\n{play}"));
        let game = read(Format::Pbn, &text).unwrap().remove(0).replayed().unwrap();
        assert_eq!(
            game.closing_claim().map(|claim| claim.to_string()).as_deref(),
            claim,
            "{result}"
        );
    }
}

#[test]
fn notes_comments_and_tables_survive_a_saved_game() {
    let tail = "[Declarer \"N\"]\n[Contract \"1S\"]\n[Result \"13\"]\n{\n   a\n\nb c\n}\n[Table \"4\"]\n\
        [Auction \"N\"]\n1S =1= $1 {Long.} Pass =2= Pass Pass =2=\n[Note \"1:five \\S; or \\\"more\\\"\"]\n[Note \"2:weak\"]\n\
        [Play \"E\"]\nHA =3= $8 DA CA S2\n*\n[Note \"3:top\"]\n\
        [ScoreTable \"Names\\12L;Score\\4R\"]\n\"Ann; {Bo}\"  260\n\"Cy, Di\"     -50";
    let typed = tail
        .replace(" $1", "!")
        .replace(" $8", " ?")
        .replace("=3=", "=1=")
        .replace("3:top", "1:top");
    let text =
        by_way_of_a_saved_game(Format::Pbn, &format!("{{First.}}\n{}", board(&typed)), Format::Pbn);
    assert_eq!(from_declarer_on(&text), tail);
    assert!(text.contains("\n\n{First.}\n[Event"));
}

const LIN_DEAL: &str = "md|3SHD23456789TJQKAC,SHDC23456789TJQKA,S23456789TJQKAHDC,|";

#[test]
fn a_hand_from_bridge_base_is_read_whole_and_written_back() {
    let text = format!(
        "pn|Sam,Wil,Nan,Eve|st||{LIN_DEAL}rh||ah|Board 7|sv|b|mb|1S!|an|five or more|mb|d|mb|r|mb|p|\n\
         mb|p|mb|p|pg||pc|HA|nt|Ann: no help|pc|dA|pc|CA|pc|S2|pg||mc|13|\n"
    );
    for format in [Format::Lin, Format::Pbn] {
        let again =
            read(format, &by_way_of_a_saved_game(Format::Lin, &text, format)).unwrap().remove(0);
        assert_eq!(again.actions.join(" "), "1S double redouble pass pass pass HA DA CA S2");
        assert_eq!(again.start, Some(format!("N All 7 {ONE_SUIT_EACH}")));
        assert_eq!(
            (&*again.name(0).english(), &*again.name(2).english(), again.commentary.tricks),
            ("Nan", "Sam", Some(13))
        );
        assert_eq!(again.commentary.annotations[&1].note.as_deref(), Some("five or more"));
        assert_eq!(again.commentary.annotations[&7].comments, ["Ann: no help"]);
    }
}

#[test]
fn a_broadcast_has_both_rooms_and_a_bad_board_hides_none() {
    let text = format!(
        "vg|Cup,Final,I,5,6,Us,0,Them,0|\nrs|1SN+6,4SNx+3,,|\npn|a,b,c,d,e,f,g,h|pg||\n\
         qx|o5|st||{LIN_DEAL}sv|n|mb|1Sppp|pg||\nqx|c5|mb|1S|pg||\n\
         qx|o6|{LIN_DEAL}mb|1S|mb|1C|\nqx|c6|{LIN_DEAL}mb|pppp|pg||"
    );
    let catalogue = Catalogue::built_in();
    let boards: Vec<_> =
        Format::Lin.read(text.as_bytes(), &catalogue).map(|game| Ok(game?.record)).collect();
    let told = |board: &Result<Record, StorageError>| match board {
        Ok(board) => format!(
            "{} {} {:?}",
            board.name(2).english(),
            board.tag("Event").unwrap(),
            board.commentary.tricks
        ),
        Err(fault) => fault.to_string(),
    };
    assert_eq!(
        boards.iter().map(told).collect::<Vec<_>>(),
        [
            "a Cup Some(13)",
            "e Cup Some(13)",
            "board 6: call 2, `1C`, is refused: A bid must be higher than the last one.",
            "e Cup None"
        ]
    );
    assert!(boards[1].as_ref().unwrap().start.as_ref().unwrap().starts_with("N NS 5"));
}

#[test]
fn tags_that_contradict_the_auction_are_refused() {
    for (tags, leader, wanted) in [
        ("[Declarer \"E\"]", "S", "its Declarer is East, but the auction makes North the declarer"),
        (
            "[Declarer \"S\"]",
            "W",
            "its Declarer is South, but the auction makes North the declarer",
        ),
        ("[Declarer \"S\"]", "E", "HA DA CA S2"),
        ("[Contract \"4S\"]", "E", "cannot lead to its Contract and Declarer"),
        ("[Contract \"1SX\"]", "E", "cannot lead to its Contract and Declarer"),
    ] {
        let text = format!("{tags}\n[Auction \"N\"]\n1S AP\n[Play \"{leader}\"]\nHA DA CA S2\n*");
        let found = actions(Format::Pbn, &board(&text));
        assert!(found.ends_with(wanted), "{tags}: {found}");
    }
}

#[test]
fn a_star_marks_an_alert() {
    let game =
        read(Format::Pbn, &board("[Auction \"N\"]\n1NT P 2C* P\n2D** AP")).unwrap().remove(0);
    assert_eq!(game.actions.join(" "), "1N pass 2C pass 2D pass pass pass");
    assert_eq!(Vec::from_iter(game.commentary.annotations.keys().copied()), [3, 5]);
}

#[test]
fn a_hand_from_bridge_base_opens_however_it_was_shared() {
    let lin =
        format!("pn|Sam,,,|{LIN_DEAL}ah|Board 7|sv|b|mb|1S|an|5+ & more|mb|ppp|pc|hAdA|pc|CA|");
    let encoded = String::from_iter(form_urlencoded::byte_serialize(lin.as_bytes()));
    let viewer = "https://www.bridgebase.com/tools/handviewer.html";
    let parameters = "sn=Sam&s=dAKQJ1098765432&W=cakqjt98765432&n=SAKQJT98765432&d=n&v=b&b=7\
        &a=1s(5+%20%26%20more)ppp&p=hAdA{Oh}cA";
    for text in [
        format!("%% lesson | one\n{lin}\n0"),
        lin.replace("|mb|", "|mb\n|"),
        format!("{viewer}?bbo=y&lin={lin}"),
        format!("{viewer}?lin={}&tbt=y", lin.replace(' ', "%20")),
        format!("Look at this: {viewer}?lin={encoded}&bbo=y"),
        format!("{viewer}?lin={}", encoded.replace('+', "%20").replace('%', "%25")),
        format!("[InternetShortcut]\r\nURL={viewer}?{parameters}\r\n"),
        format!("<dict>\n<string>{viewer}?{}</string>\n</dict>", parameters.replace('&', "&amp;")),
    ] {
        let games = read(Format::guess(&text), &format!("{text}\n{text}")).unwrap();
        assert_eq!(games.len(), 2, "{text}");
        for game in games {
            assert_eq!(game.actions.join(" "), "1S pass pass pass HA DA CA", "{text}");
            assert_eq!(game.start, Some(format!("N All 7 {ONE_SUIT_EACH}")), "{text}");
            assert_eq!(game.commentary.annotations[&1].note.as_deref(), Some("5+ & more"));
            assert_eq!(game.name(2), "Sam");
        }
    }
    let no_auction = format!("{viewer}?{}", parameters.replace("1s(5+%20%26%20more)ppp", "-4sxn"));
    assert_eq!(actions(Format::Lin, &no_auction), "4S double pass pass pass HA DA CA");
}

#[test]
fn a_club_board_is_scored_at_duplicate_and_keeps_its_vulnerability() {
    for (tags, calls, score) in [
        ("[Vulnerable \"None\"]\n[Result \"9\"]", "3NT AP", Some(400)),
        ("[Vulnerable \"NS\"]\n[Result \"10\"]", "2S AP", Some(170)),
        ("[Vulnerable \"EW\"]\n[Result \"8\"]", "P 4H X AP", Some(500)),
        ("[Vulnerable \"All\"]", "AP", Some(0)),
        ("[Vulnerable \"All\"]", "1S AP", None),
    ] {
        let text = board(&format!("[Scoring \"MP\"]\n{tags}\n[Auction \"N\"]\n{calls}"));
        let game = read(Format::Pbn, &text).unwrap().remove(0).replayed().unwrap();
        assert_eq!(game.duplicate_score(), score, "{calls}");
        let game = game.scored_as_its_file_says();
        let LastPosition::Bridge(replay) = &game.last else { panic!() };
        let before = &replay.position;
        let end = game.closing_claim().map_or(before.clone(), |it| replay.rules.after(before, it));
        assert_eq!(end.rubber.accounts[0].total as i32, score.unwrap_or(0), "{calls}");
        assert_eq!(end.rubber.vulnerable, replay.rules.start().rubber.vulnerable);
    }
}
