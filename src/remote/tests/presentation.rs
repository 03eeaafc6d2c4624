//! A phone is told all that the window is.

use std::sync::Arc;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Phone, every_game::ids, hosting, record, with_phones};
use crate::{
    director::Director,
    engine::{
        game::{Player, Purpose, Seed},
        matches::{Awaiting, MatchCommand, Viewer},
        storage::{Persona, Record},
        variants::{Rules, for_family},
    },
    language::Language,
    presenter::{Medium, Situation, Stage, present},
    remote::{
        PhoneLayout,
        screen::{Screen, for_touch},
    },
};

#[test]
fn each_seat_has_the_same_facts_and_events_on_a_phone_as_in_the_window() {
    let told = ids().into_par_iter().map(|id| {
        let record = record(&id, None);
        for_family!(Rules, record.rules.clone(), rules => compare_through_a_game(&rules, record))
    });
    assert!(told.min() > Some(0), "some game tells nothing");
}

/// Returns how many events were compared.
fn compare_through_a_game<G: PhoneLayout>(rules: &Arc<G>, record: Record) -> usize {
    let mut director = Director::new(rules, record, Arc::default(), Arc::new(|| {}));
    let (rng, mut events) = (&mut Seed(3).stream(Purpose::Player, 0), 0);
    // A hand of bridge and more, or a dozen rounds of chess.
    for step in 0..if director.record().rules.equipment().has_board { 40 } else { 110 } {
        while director.advance() {}
        let (record, deciding) = (director.record(), &director.game().deciding());
        let seat = step % record.terms.seats.len();
        let (game, picks) = (&director.game().snapshot(Viewer::Seat(seat)), &G::Picks::default());
        let stage = Stage::of(game, record, game.status.actor == seat);
        let on = |medium| Situation {
            game,
            record,
            deciding,
            stage,
            picks,
            medium,
            nearest: seat,
            warns: true,
            colours: crate::presenter::Colours::ALL,
        };
        let at_table = &record.clone().with_players(Player::Human);
        let window =
            present(&Situation { record: at_table, ..on(Medium::Table { outgoing: None }) });
        for language in Language::all() {
            let phone = json!(Screen::of(&on(Medium::Phone), None, Default::default(), language));
            let facts =
                window.facts.iter().map(|it| [&it.label, &it.value].map(|it| language.format(it)));
            assert_eq!(
                phone["page"]["facts"],
                json!(Vec::from_iter(facts)),
                "{}",
                record.variant.id
            );
            let told = window.events.iter().map(|event| for_touch(&event.text, language));
            assert_eq!(
                phone["page"]["events"],
                json!(Vec::from_iter(told)),
                "{}",
                record.variant.id
            );
        }
        events += window.events.len();

        let actor = director.game().status().actor;
        let own = director.game().snapshot(Viewer::Seat(actor));
        let commands = match own.status.awaiting {
            Awaiting::Nothing => break,
            Awaiting::Throw => vec![MatchCommand::Throw(None)],
            Awaiting::Card => vec![MatchCommand::DrawCard],
            _ => G::choose_at_random(&own, rng).into_iter().map(MatchCommand::Act).collect(),
        };
        commands.into_iter().for_each(|command| director.submit(actor, command).unwrap());
    }
    events
}

fn page<'a>(phone: &'a mut Phone, part: &str) -> &'a Value {
    &phone.catch_up().now()["page"][part]
}

fn fact(phone: &mut Phone, label: &str) -> Option<String> {
    let mut facts = page(phone, "facts").as_array()?.iter();
    Some(facts.find(|fact| fact[0] == label)?[1].as_str()?.into())
}

#[test]
fn a_capture_and_what_a_rule_makes_of_it_are_told_until_the_viewer_has_moved() {
    with_phones(record("cannibal", None), |[mut white, mut black]| {
        for (ours, theirs) in [("e2e4", "d7d5"), ("e4d5", "d8d5")] {
            white.act(ours);
            black.act(theirs);
        }
        let events = [
            "Black's pawn is captured on d5.",
            "Black: Qxd5=P.",
            "White's pawn is captured on d5.",
            "The queen becomes a pawn.",
        ];
        assert_eq!(*page(&mut white, "events"), json!(events));
        white.act("a2a3");
        assert_eq!(*page(&mut white, "events"), json!([]));
    });
}

#[test]
fn the_last_round_of_blitz_stays_while_the_other_side_sends_the_next() {
    with_phones(record("blitz", None), |[mut white, mut black]| {
        white.act("e2e4 done");
        black.act("e7e5 done");
        white.act("a2a3 done");
        assert_eq!(page(&mut black, "table")["board"]["arrows"].as_array().unwrap().len(), 2);
    });
}

#[test]
fn both_pockets_and_the_promoted_pieces_are_shown() {
    let start = "k7/8/8/8/8/8/8/KQ~6[Rnn] w - - 0 1";
    with_phones(record("crazyhouse", Some(start)), |[mut white]| {
        assert_eq!(fact(&mut white, "Black's pocket").unwrap(), "knight, knight");
        let table = page(&mut white, "table");
        assert_eq!(table["tray"]["racks"][1]["pieces"][0]["note"], "2");
        assert_eq!(table["board"]["squares"][57]["pieces"][0]["is_promoted"], true);
    });
}

#[test]
fn a_bidder_knows_who_is_vulnerable_who_is_their_partner_and_what_a_call_meant() {
    let deal = "N:AKQ2.K32.Q32.J32 543.A54.K54.Q654 876.876.A876.K87 JT9.QJT9.JT9.AT9";
    with_phones(record("bridge", Some(&format!("N EW {deal}"))), |[mut north, mut east]| {
        north.act("1N");
        assert_eq!(fact(&mut east, "Vulnerable").unwrap(), "East and West");
        let call = &page(&mut east, "table")["auction"]["calls"][0];
        assert!(call["meaning"].as_str().unwrap().contains("15"), "{call}");
    });
    with_phones(record("kwai-five", None), |[mut north]| {
        assert!(
            fact(&mut north, "Your partner").is_some() && fact(&mut north, "Sits out").is_some()
        );
    });
}

#[test]
fn the_other_pile_is_shown_once_a_pile_is_chosen_even_before_ones_turn() {
    with_phones(record("double-decker", None), |[_, _, mut south]| {
        assert_eq!(fact(&mut south, "Your pile for the next hand"), None);
        let first = south.catch_up().list("hand");
        south.act("swap");
        assert_ne!(south.catch_up().list("hand"), first);
        assert!(fact(&mut south, "Your pile for the next hand").is_some());
    });
}

#[test]
fn a_hand_that_has_ended_is_told_into_the_next_auction() {
    let deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
    with_phones(record("bridge", Some(&format!("N None {deal}"))), |mut phones: [Phone; 4]| {
        let play = "0 1S, 1 pass, 2 pass, 3 pass, 1 HA, 0 DA, 3 CA, 0 S2, 0 claim:13, 1 decline";
        for (seat, action) in play.split(", ").filter_map(|step| step.split_once(' ')) {
            let seat = if action == "decline" { 3 } else { seat.parse().unwrap() };
            phones[seat].act(action);
        }
        assert_eq!(page(&mut phones[0], "events")[1], "West does not agree to the claim.");
        phones[0].act("claim:13");
        phones[3].act("accept");
        let events = page(&mut phones[2], "events").to_string();
        assert!(
            events.contains("1♠ by North") && events.contains("for North and South"),
            "{events}"
        );
        assert_eq!(page(&mut phones[2], "table")["closing_trick"].as_array().unwrap().len(), 4);
    });
}

#[test]
fn a_move_is_taken_back_only_if_the_other_person_agrees() {
    let played = with_phones(record("chess", None), |[mut white, mut black]| {
        white.act("e2e4");
        black.act("e7e5");
        white.act("undo");
        assert_eq!(*page(&mut black, "heading"), "White asks to take a move back");
        black.act("decline");
        assert_eq!(page(&mut white, "events")[1], "Black does not agree to take the move back.");
        white.act("undo");
        black.act("accept");
        white.act("d2d4");
    });
    assert_eq!(played, "d2d4");
}

#[test]
fn a_hint_comes_only_where_moves_may_be_undone() {
    let mut game = record("chess", Some("k7/8/1K6/8/8/8/8/7R w"));
    game.terms.seats[1].player = Player::Random;
    with_phones(game.clone(), |[mut white]| {
        white.act("hint");
        white.wait_until(|now| now["page"]["prompt"] == "Hint: move the rook from h1 to h8.");
    });
    game.terms.allows_undo = false;
    hosting(game, |links| {
        let mut white = Phone::join(&links[0]);
        assert!(["hint", "undo"].iter().all(|verb| white.command(json!({ "act": verb })).is_err()));
    });
}

#[test]
fn two_guests_with_one_name_stay_two_through_a_rematch() {
    with_phones(record("chess", None), |[mut one, mut other]| {
        one.command(json!({ "name": "Ann" })).unwrap();
        other.command(json!({ "name": "Ann" })).unwrap();
        one.act("resign rematch");
        let seat =
            |phone: &mut Phone| (page(phone, "name").clone(), page(phone, "is_your_turn").clone());
        assert_eq!(
            [seat(&mut one), seat(&mut other)],
            [(json!("Ann"), json!(false)), (json!("Ann 2"), json!(true))]
        );
    });
}

#[test]
fn the_computers_character_shows_its_face_and_speaks() {
    let mut game = record("chess", None);
    (game.terms.seats[1].player, game.terms.seats[1].persona) = (Player::Skill1, Persona::Chosen);
    with_phones(game, |[mut phone]| {
        let page = &phone.catch_up().now()["page"];
        assert_eq!(page["players"][0]["portrait"], Value::Null);
        assert_eq!(page["players"][1]["portrait"], "portrait-1");
        assert_eq!(page["events"], json!(["Pip: “Ooh, can I have that one? And that one?”"]));
    });
}
