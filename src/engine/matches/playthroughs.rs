//! The opening of a seeded game of each variant, as every seat sees it, held against the copy in
//! `tests/playthroughs`. `UPDATE_PLAYTHROUGHS=1` rewrites the copies.

use std::{collections::HashMap, env, fmt::Display, fs, path::Path};

use super::Referee;
use crate::engine::{
    bridge::{self, Direction, write_hands},
    chess::{Action, Side, Zone},
    game::{Named, Purpose, Seed},
    variants::{Catalogue, Variant},
};

/// Writes a line only when it has changed.
#[derive(Default)]
struct Transcript {
    text: String,
    last: HashMap<String, String>,
}

impl Transcript {
    fn note(&mut self, label: String, value: String) {
        if self.last.insert(label.clone(), value.clone()).unwrap_or_default() != value {
            self.text += format!("  {label}: {value}").trim_end();
            self.text += "\n";
        }
    }
}

fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn note_chess(referee: &Referee, transcript: &mut Transcript) {
    let game = referee.game();
    let (rules, actor) = (game.rules(), game.position().actor());
    transcript.note("board".into(), game.view(None).position.fen());
    for seat in [Some(Side::White), Some(Side::Black), None] {
        let (view, name) = (game.view(seat), seat.map_or("The room", Named::name));
        let mut note = |what: &str, value| transcript.note(format!("{name} sees {what}"), value);
        for place in Zone::ALL.into_iter().filter(|&place| view.count(place) > 0) {
            let faces = view.position.cards[place].iter().filter(|_| place != Zone::Pile);
            note(&format!("{place:?}"), format!("{} cards {}", view.count(place), spaced(faces)));
        }
        let plans = Side::ALL.into_iter().flat_map(|side| view.position.plans.of_side(side));
        note("plans", spaced(plans.map(|(id, plan)| format!("{}{}", id.home(), plan.square()))));
        let lines = rules.status(&view, game.outcome()).into_iter();
        note("status", spaced(lines.map(|line| format!("{} {};", line.label, line.value))));
    }
    transcript.note("prompt".into(), rules.prompt(&game.view(Some(actor)), game.choices()));
    transcript.note("choices".into(), game.choices().actions.len().to_string());
    let turn = game.turns().last().map(|turn| {
        format!("{} {:?} {} {}", turn.round, turn.side, spaced(&turn.faces), spaced(&turn.moves))
    });
    transcript.note("move list".into(), turn.unwrap_or_default());
}

fn note_bridge(referee: &Referee, transcript: &mut Transcript) {
    let live = referee.rubber().unwrap();
    let (rules, names) = (live.rules(), ["A", "B", "C", "D", "E"]);
    let names = &names[..rules.setup.players];
    for seat in Direction::ALL.map(Some).into_iter().chain([None]) {
        let view = bridge::View::new(live.position(), seat);
        let (deal, name) = (&view.position.deal, seat.map_or("The room", Named::name));
        let mut note = |what: &str, value| transcript.note(format!("{name} sees {what}"), value);
        note("hands", write_hands(deal.hands, Direction::North));
        note(
            "spares",
            spaced(Direction::ALL.into_iter().flat_map(|seat| deal.spares[seat].iter())),
        );
        note("gifts", spaced(deal.gifts.iter().map(|gift| gift.card)));
        note("remarks", spaced(rules.remarks(names, &view.position)));
    }
    transcript.note("prompt".into(), rules.prompt(names, &live.actors_view().position));
    transcript.note("choices".into(), live.choices().actions.len().to_string());
}

fn playthrough(variant: &Variant) -> String {
    let rules = variant.compile(None).unwrap();
    let is_racked = rules.chess().is_some_and(|rules| rules.setup.starts_racked);
    let mut steps = if is_racked || variant.is_bridge() { 40 } else { 16 };
    let (mut referee, mut transcript) = (Referee::new(rules, Seed(0)), Transcript::default());
    let mut rng = Seed(16).stream(Purpose::Player, 0);
    while steps > 0 {
        let (action, is_dealt) = match referee.rubber() {
            Some(live) => {
                let pass = bridge::Action::Call(bridge::Call::Pass);
                let has_bid = live.position().deal.auction.calls().len() > 2;
                let passes = has_bid && live.choices().actions.contains(&pass);
                let action = if passes { Some(pass) } else { live.choices().sample(&mut rng) };
                (action.map(|action| action.to_string()), live.choices().is_chance())
            }
            None => {
                let action = referee.game().choices().sample(&mut rng);
                let has_hands = referee.game().rules().setup.has_hands;
                let is_dealt = has_hands && matches!(action, Some(Action::DrawCard(_)));
                (action.map(|action| action.to_string()), is_dealt)
            }
        };
        let Some(action) = action else { break };
        if !is_dealt {
            steps -= 1;
            match variant.is_bridge() {
                true => note_bridge(&referee, &mut transcript),
                false => note_chess(&referee, &mut transcript),
            }
        }
        transcript.text += &format!("{action}\n");
        referee.act_written(&action).unwrap();
    }
    transcript.text
}

#[test]
fn every_variant_plays_as_its_stored_playthrough() {
    for variant in Catalogue::built_in().games() {
        let name = format!("tests/playthroughs/{}.txt", variant.id);
        let (path, text) = (Path::new(&name), playthrough(&variant));
        if env::var_os("UPDATE_PLAYTHROUGHS").is_some() {
            fs::write(path, &text).unwrap();
        }
        let stored = fs::read_to_string(path).unwrap();
        for (number, (line, wanted)) in (1..).zip(text.lines().zip(stored.lines())) {
            assert_eq!(line, wanted, "{name}:{number}");
        }
        assert_eq!(text.lines().count(), stored.lines().count(), "{name}");
    }
}
