//! Bridge on a phone.

mod review;
mod table;

use serde_json::Value;

use super::{PhoneLayout, server::Pages};
use crate::{
    engine::{
        bridge::{Action, Direction, Ruleset},
        matches::{Description, Family, Snapshot},
        storage::Record,
    },
    language::{Language, Text},
    presenter::bridge::{BridgeSituation, Pick, Review},
};

impl PhoneLayout for Ruleset {
    const SEAT_NAMES: &[&str] = &["north", "east", "south", "west", "fifth"];

    fn description(game: &Snapshot<Self>) -> Description {
        Self::describe(&game.view.position, game.status.result.as_ref())
    }

    fn hand(game: &Snapshot<Self>) -> Vec<String> {
        let cards =
            game.view.seat.into_iter().flat_map(|seat| game.view.position.deal.hands[seat].iter());
        cards.map(|card| card.to_string()).collect()
    }

    fn write_pick(pick: Pick) -> String {
        match pick {
            Pick::Card(owner, card) => format!("{} {card}", owner as usize),
            Pick::Call(call) => format!("call {call}"),
            Pick::Confirm => "confirm".into(),
            Pick::Nothing => "nothing".into(),
        }
    }

    fn read_pick(text: &str, _: &Snapshot<Self>) -> Option<Pick> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("call", call) => Pick::Call(call.parse().ok()?),
            ("confirm", "") => Pick::Confirm,
            ("nothing", "") => Pick::Nothing,
            (owner, card) => {
                Pick::Card(*Direction::ALL.get(owner.parse::<usize>().ok()?)?, card.parse().ok()?)
            }
        })
    }

    fn table(situation: &BridgeSituation, _: &[Action], language: Language) -> Value {
        table::draw(situation, language)
    }

    fn review(room: &Snapshot<Self>, record: &Record) -> Option<(String, Pages)> {
        let review = Review::of_last_hand(room, record)?;
        let deal = &room.log.sheet.last()?.hand.position.deal;
        Some((format!("{:?}", (&deal.auction, &deal.played, deal.claim)), review::pages(review)))
    }

    fn history(situation: &BridgeSituation) -> Vec<[Text; 2]> {
        let entries = situation.game.log.sheet.iter().flat_map(|scored| &scored.entries);
        let lines = entries.map(|entry| {
            let players = Text::all_of(entry.players.iter().map(|&it| situation.record.name(it)));
            let points = situation.game.rules.setup.scoring.worth(entry.points);
            [say!("points-for-players", points, players), entry.reason.clone()]
        });
        lines.collect()
    }
}
