//! What the server refuses, and that nobody can hold it up.

use serde_json::json;

use super::{Phone, hosting, record, with_phones};
use crate::remote::{
    Guests,
    testing::{connect, get},
};

fn status(link: &str, headers: &str) -> String {
    get(link, headers)["HTTP/1.1 ".len()..][..3].into()
}

#[test]
fn a_wrong_key_finds_nothing_and_another_origin_is_refused() {
    hosting(record("cards-hand", None), |links| {
        let (link, wrong) = (&links[0], format!("{}x", &links[0][..links[0].len() - 1]));
        assert_eq!(link.rsplit('/').next().unwrap().len(), 128 / 4);
        assert_eq!(["", "/rules"].map(|path| status(&format!("{link}{path}"), "")), ["200"; 2]);
        assert_eq!(
            ["", "/ws", "/rules"].map(|path| status(&format!("{wrong}{path}"), "")),
            ["404"; 3]
        );
        for origin in ["http://example.invalid", "null", "http://127.0.0.1:1"] {
            assert_eq!(status(&format!("{link}/ws"), &format!("Origin: {origin}\r\n")), "403");
        }
    });
}

#[test]
fn a_typed_code_leads_to_the_link_once_and_a_freed_link_nowhere() {
    let mut guests = Guests::listen("127.0.0.1:0".parse().ok()).unwrap();
    guests.begin(&record("chess", None), false);
    let invitation = guests.invitation(Some(0)).unwrap();
    let (typed, key) =
        (invitation.short_address.unwrap(), invitation.link.rsplit('/').next().unwrap());
    assert!(get(&typed, "").contains(&format!("location: {key}")));
    assert_eq!([status(&typed, ""), status(&invitation.link, "")], ["404", "200"]);
    guests.dismiss(0);
    assert_eq!(status(&invitation.link, ""), "404");
    drop(guests);
    assert!(std::net::TcpStream::connect(typed.split('/').next().unwrap()).is_err());
}

#[test]
fn nothing_is_done_for_a_watcher_out_of_turn_or_in_chances_place() {
    let played = with_phones(record("dice-d20", None), |[mut white, mut black, mut watcher]| {
        for action in ["throw", "resign", "rematch", "e2e4"] {
            assert_eq!(
                watcher.command(json!({ "act": action })),
                Err("You have no seat in this game.".into())
            );
        }
        for action in ["throw", "e7e5", "accept", "claim-draw"] {
            assert!(black.command(json!({ "act": action })).is_err(), "{action}");
        }
        for action in ["roll:J", "turn-up", "e2e4", "", "é/9"] {
            assert!(white.command(json!({ "act": action })).is_err(), "{action}");
        }
        for text in
            ["{", "[]", r#"{"seq": 1}"#, r#"{"seq": -1, "act": "throw"}"#, r#"{"act": "throw"}"#]
        {
            assert!(white.say(text).unwrap_err().starts_with("That is no command."), "{text}");
        }
        assert_eq!(white.catch_up().heard.len(), 1);
    });
    assert_eq!(played, "");
}

#[test]
fn the_silent_the_deaf_and_the_long_winded_hold_nobody_up() {
    hosting(record("chess", None), |links| {
        let _silent: Vec<_> = (0..110).map(|_| connect(&links[0]).0).collect();
        let (mut oldest, _deaf) =
            (Phone::join(&links[1]), [(); 4].map(|()| Phone::join(&links[1])));
        assert!(oldest.socket.read().is_err());
        let mut long_winded = Phone::join(&links[2]);
        long_winded.socket.send("x".repeat(5000).into()).unwrap();
        assert!(long_winded.socket.read().is_err());

        // Far more than the buffers of a socket that nobody reads can take.
        let mut white = Phone::join(&links[0]);
        for turn in 0..700 {
            white.say(&json!({ "seq": 0, "name": turn.to_string() }).to_string()).unwrap();
        }
        white.act("e2e4");
        // White may hear of the move before Black's screen has been made anew.
        let mut black = Phone::join(&links[1]);
        assert_eq!(black.wait_until(|now| now["actions"] != json!([])).list("actions").len(), 20);
    });
}
