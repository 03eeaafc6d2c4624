//! What a seat can do, and when.

use serde_json::json;

use super::{Phone, hosting, hosting_in, record, with_phones};
use crate::engine::{
    game::Player,
    matches::{Match, MatchCommand, Refusal},
    storage::{Clock, Folders, Record, Terms},
    variants::{Catalogue, OptionOverride, RuleName, RuleOption, Rules},
};

const DEAL: &str = "S None S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65";

#[test]
fn a_command_sent_twice_acts_once_also_after_coming_back() {
    let ((), played) = hosting(record("monster", None), |links| {
        let mut white = Phone::join(&links[0]);
        let command =
            json!({ "seq": white.now()["seq"], "act": white.list("actions")[0] }).to_string();
        white.say(&command).unwrap();
        assert_eq!(white.say(&command), Err("The game has moved on since then.".into()));
        let mut again = Phone::join(&links[0]);
        assert_eq!(again.now(), white.now());
        assert!(again.say(&command).is_err());
    });
    assert_eq!(played.plies(), 1);
}

#[test]
fn orders_are_given_at_once_and_their_number_is_not_told() {
    let played = with_phones(record("blitz", None), |[mut white, mut black, mut watcher]| {
        black.act("e7e5 d7d5");
        assert_eq!([white.catch_up().heard.len(), watcher.catch_up().heard.len()], [1, 1]);
        white.act("e2e4 g1f3");
        assert_eq!([black.catch_up().heard.len(), watcher.catch_up().heard.len()], [3, 1]);
        black.act("done");
        assert!(
            black.list("actions").is_empty() && black.command(json!({ "act": "a7a6" })).is_err()
        );
        white.act("done");
        assert_eq!(
            black.catch_up().now()["board"],
            "rnbqkbnr/ppp2ppp/8/3pp3/4P3/5N2/PPPP1PPP/RNBQKB1R"
        );
    });
    assert_eq!(played, "e2e4 g1f3 done e7e5 d7d5 done");
}

#[test]
fn a_piece_that_is_set_out_early_can_be_taken_up_again() {
    let played = with_phones(
        record("revelation", Some("k7/pp6/8/8/8/8/8/K7 w")),
        |[mut white, mut black]| {
            black.act("P@a6 P@b6");
            for pick in ["square a6", "square c6", "piece a8", "square h8", "action done"] {
                black.pick(pick).unwrap();
            }
            white.act("K@a1 done");
        },
    );
    assert_eq!(played, "K@a1 done P@b6 P@c6 K@h8 done");
}

#[test]
fn cards_are_passed_at_once_and_arrive_together() {
    with_phones(record("suspension", Some(DEAL)), |[mut north, mut east, mut south, mut west]| {
        south.act("3N");
        [&mut west, &mut north, &mut east].into_iter().for_each(|phone| phone.act("pass"));
        east.act("give:S2");
        north.act("give:S5");
        west.act("give:CA");
        assert!(
            [&mut east, &mut north, &mut west].into_iter().all(|it| it
                .catch_up()
                .list("hand")
                .len()
                == 12)
        );
        south.act("give:SA");
        let has =
            |phone: &mut Phone, card: &str| phone.catch_up().list("hand").contains(&card.into());
        assert!(
            has(&mut east, "SA")
                && has(&mut north, "S2")
                && has(&mut west, "S5")
                && has(&mut south, "CA")
        );
    });
}

#[test]
fn the_clock_runs_for_whoever_is_still_planning() {
    let mut terms = Terms::of(&[Player::Phone; 2]);
    terms.seats[1].clock = Some(Clock { left: 0.01, ..Clock::new(60, 0) });
    with_phones(record("blitz", None).with_terms(terms), |[mut white, mut black]| {
        black.act("done");
        white.act("done");
        white.wait_until(|now| now["outcome"] == "white");
        assert_eq!(white.now()["page"]["prompt"], "By time.");
    });
}

#[test]
fn a_card_takes_two_touches_and_a_wrong_one_is_told_why() {
    let game = record("bridge", Some(DEAL)).with_actions("3N pass pass pass ST".split(' '));
    let played = with_phones(game, |[_, _, mut south]| {
        assert_eq!(south.pick("2 SA"), Err("The next card comes from dummy.".into()));
        assert_eq!(south.pick("0 H8"), Err("North must follow suit, and still has spades.".into()));
        ["0 S7", "0 S6", "0 S5", "0 S5"].into_iter().for_each(|card| south.pick(card).unwrap());
    });
    assert_eq!(played, "3N pass pass pass ST S5");
}

#[test]
fn a_phone_goes_over_the_last_hand_and_not_the_one_in_play() {
    let review = |actions: &str| {
        let game = record("bridge", Some(DEAL)).with_actions(actions.split(' '));
        let ask = |links: &[String]| {
            Phone::join(&links[0]).catch_up();
            crate::remote::testing::get(&format!("{}/review/hand", links[0]), "")
        };
        hosting(game, ask).0
    };
    assert!(review("3N pass pass pass ST").starts_with("HTTP/1.1 404"));
    let page = review("3N pass pass pass ST S5 S2 SA claim:12");
    assert!(page.contains("Par is 990 for North and South"), "{page}");
}

#[test]
fn a_phone_has_a_hand_dealt_again_unless_others_are_still_playing() {
    let played = "3N pass pass pass ST S5 S2 SA claim:12";
    let game = |id| record(id, Some(DEAL)).with_actions(played.split(' '));
    with_phones(game("bridge"), |[mut north]| {
        assert!(north.catch_up().now()["page"]["replay"].is_null());
        assert!(north.command(json!({ "act": "replay" })).is_err());
    });
    let alone = Terms::of(&[Player::Level1, Player::Level1, Player::Phone, Player::Level1]);
    for (game, link) in [(game("club-board"), 2), (game("bridge").with_terms(alone), 0)] {
        let (_, again) = hosting(game, |links| {
            let mut south = Phone::join(&links[link]);
            south.wait_until(|now| now["actions"] != json!([]) || !now["outcome"].is_null());
            south.act("replay");
        });
        let hands = "N:765.876.876.T987 432.5432.5432.65 AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432";
        assert!(again.start.as_ref().unwrap().ends_with(hands));
        assert!(again.actions().is_empty(), "{:?}", again.actions());
    }
}

#[test]
fn the_other_table_reports_by_itself_and_no_seat_can_do_so() {
    let game = || record("imp-match", Some(DEAL)).with_actions(["pass"; 4]);
    let Rules::Bridge(rules) = game().rules else { panic!() };
    let forged = MatchCommand::Act("other:7N:N:0".parse().unwrap());
    let mut table = Match::new(&rules, game());
    assert_eq!(table.submit(table.status().actor, forged), Err(Refusal::NotNow));

    let quick = [OptionOverride {
        rule: RuleName::all().find(|rule| rule.as_str() == "Duplicate").unwrap(),
        setting: RuleOption { option: "level".into(), value: "1".into() },
    }];
    let variant = Catalogue::built_in().tweaked("imp-match", &quick).unwrap();
    let game = Record::new(variant, Some(DEAL.into())).unwrap().with_players(Player::Phone);
    let played = with_phones(game.with_actions(["pass"; 4]), |[mut north]| {
        north.wait_until(|screen| screen["scores"][1].as_u64() > Some(0));
    });
    assert!(played.starts_with("pass pass pass pass other:"), "{played}");
}

#[test]
fn tokens_answer_for_a_touch_but_not_for_a_program() {
    with_phones(record("mixed-orders", None), |[mut white]| {
        white.act("e2e4");
        assert_eq!(white.list("actions"), ["order", "pass"]);
    });
    for (picks, wanted) in [(&["token order"][..], "e2e4 order"), (&[], "e2e4 pass")] {
        let played = with_phones(record("mixed-orders", None), |[mut white]| {
            picks
                .iter()
                .chain(&["square e2", "square e4"])
                .for_each(|pick| white.pick(pick).unwrap());
        });
        assert_eq!(played, wanted);
    }
}

#[test]
fn guests_keep_their_links_and_names_when_the_colours_change() {
    with_phones(record("chess", None), |[mut ann, mut ben]| {
        ann.command(json!({ "name": " <b>Ann\n" })).unwrap();
        assert_eq!(
            ann.command(json!({ "act": "rematch" })),
            Err("The game is not over yet.".into())
        );
        ann.act("offer-draw");
        assert_eq!(ben.catch_up().list("actions"), ["decline", "accept"]);
        ben.act("accept rematch e2e4");
        assert_eq!(ann.catch_up().now()["page"]["players"][1]["name"], "<b>Ann");
        ann.act("e7e5 resign");
        assert_eq!(ann.now()["outcome"], "white");
    });
}

#[test]
fn the_computer_throws_and_moves_in_its_own_seat() {
    let game = record("dice-d20", None).with_terms(Terms::of(&[Player::Level1, Player::Phone]));
    let played = with_phones(game, |[mut black]| {
        black.wait_until(|now| now["actions"] == json!(["throw"]));
        black.command(json!({ "flick": [1e30, 0.0] })).unwrap();
    });
    assert_eq!(played.matches("roll:").count(), 2, "{played}");
}

#[test]
fn a_game_whose_saving_failed_is_saved_whole_after_a_rematch_and_the_phones_are_told() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::within(home.path());
    std::fs::write(&folders.games, "in the way").unwrap();
    hosting_in(Some(folders.clone()), record("chess", None), |links| {
        let [mut white, mut black] = [0, 1].map(|seat| Phone::join(&links[seat]));
        white.act("e2e4");
        black.act("e7e5 resign rematch");
        assert!(
            white.catch_up().now()["page"]["warning"].as_str().unwrap().contains("cannot save")
        );
        std::fs::remove_file(&folders.games).unwrap();
        white.wait_until(|now| now["page"]["warning"].is_null());
    });
    let finished = folders.stored()[0].open().unwrap().0.replayed().unwrap();
    assert_eq!((finished.record.plies(), finished.result().unwrap().winners), (2, vec![0]));
}

#[test]
fn a_quiet_socket_is_pinged() {
    with_phones(record("chess", None), |[mut white]| {
        assert!(white.socket.read().unwrap().is_ping())
    });
}

#[test]
fn the_colours_of_orders_are_named_alike_in_every_language() {
    hosting(record("blitz", None), |links| {
        let mut white = Phone::join_at(&links[0], "?language=es");
        white.say(&json!({ "seq": white.now()["seq"], "act": "e2e4" }).to_string()).unwrap();
        assert_eq!(white.now()["page"]["table"]["board"]["arrows"][0]["kind"], "White");
    });
}
