//! The opening of a seeded game of each variant, as every seat sees it, held against the copy in
//! `tests/playthroughs`. `UPDATE_PLAYTHROUGHS=1` rewrites the copies.

use std::{collections::HashMap, env, fmt::Display, fs, path::Path, sync::Arc};

use super::{Awaiting, Family, Referee, Snapshot, Viewer};
use crate::{
    engine::{
        bridge,
        bridge::{Direction, write_hands},
        chess,
        chess::{Side, Zone},
        game::{DeviceWords, Purpose, Seed, fill_placeholders},
        variants::{Catalogue, Rules, Variant, for_family},
    },
    language::{Language, Text, ToText},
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

trait Transcribed: Family {
    fn steps(&self) -> usize;

    fn note(referee: &Referee<Self>, transcript: &mut Transcript);

    /// In the place of a random action.
    fn preferred(_snapshot: &Snapshot<Self>) -> Option<Self::Action> {
        None
    }
}

impl Transcribed for chess::Ruleset {
    fn steps(&self) -> usize {
        if self.setup.starts_racked { 40 } else { 16 }
    }

    fn note(referee: &Referee<Self>, transcript: &mut Transcript) {
        let Snapshot { rules, view, choices, log, status, .. } = referee.actors_snapshot();
        transcript.note("board".into(), view.position.fen());
        for seat in [Some(Side::White), Some(Side::Black), None] {
            let viewer = seat.map_or(Viewer::Room, |side| Viewer::Seat(side as usize));
            let (view, name) = (
                referee.game().snapshot(viewer).view,
                seat.map_or("The room", chess::Spelled::as_str),
            );
            let mut note =
                |what: &str, value| transcript.note(format!("{name} sees {what}"), value);
            for zone in Zone::ALL.into_iter().filter(|&zone| view.count(zone) > 0) {
                let faces = view.position.cards[zone].iter().filter(|_| zone != Zone::Pile);
                note(&format!("{zone:?}"), format!("{} cards {}", view.count(zone), spaced(faces)));
            }
            let plans = Side::ALL.into_iter().flat_map(|side| view.position.plans.of_side(side));
            note(
                "plans",
                spaced(plans.map(|(id, plan)| format!("{}{}", id.home(), plan.square()))),
            );
            let lines = rules.status(&view, status.result.as_ref().map(Into::into)).into_iter();
            note(
                "status",
                spaced(
                    lines.map(|line| format!("{} {};", line.label.english(), line.value.english())),
                ),
            );
        }
        transcript.note(
            "prompt".into(),
            fill_placeholders(
                &rules.prompt(&view, &choices).english(),
                &DeviceWords::mouse(Language::ENGLISH),
            ),
        );
        transcript.note("choices".into(), choices.actions.len().to_string());
        let turn = log.turns.last().map(|turn| {
            format!(
                "{} {:?} {} {}",
                turn.round,
                turn.side,
                spaced(&turn.faces),
                spaced(turn.moves.iter().map(ToText::english))
            )
        });
        transcript.note("move list".into(), turn.unwrap_or_default());
    }
}

impl Transcribed for bridge::Ruleset {
    fn steps(&self) -> usize {
        40
    }

    fn note(referee: &Referee<Self>, transcript: &mut Transcript) {
        let Snapshot { rules, view, choices, .. } = referee.actors_snapshot();
        let names = &["A", "B", "C", "D", "E"].map(Text::from)[..rules.setup.players];
        for seat in Direction::ALL.map(Some).into_iter().chain([None]) {
            let viewer =
                seat.map_or(Viewer::Room, |it| Viewer::Seat(view.position.rubber.seating[it]));
            let view = referee.game().snapshot(viewer).view;
            let (deal, name) = (&view.position.deal, seat.map_or("The room", Direction::as_str));
            let mut note =
                |what: &str, value| transcript.note(format!("{name} sees {what}"), value);
            note("hands", write_hands(deal.hands, Direction::North));
            note(
                "spares",
                spaced(Direction::ALL.into_iter().flat_map(|seat| deal.spares[seat].iter())),
            );
            note("gifts", spaced(deal.gifts.iter().map(|gift| gift.card)));
            note("remarks", spaced(rules.remarks(names, &view.position).iter().map(Text::english)));
        }
        transcript.note(
            "prompt".into(),
            fill_placeholders(
                &rules.prompt(names, &view.position).english(),
                &DeviceWords::mouse(Language::ENGLISH),
            ),
        );
        transcript.note("choices".into(), choices.actions.len().to_string());
    }

    fn preferred(snapshot: &Snapshot<Self>) -> Option<bridge::Action> {
        let pass = bridge::Action::Call(bridge::Call::Pass);
        let has_bid = snapshot.view.position.deal.auction.calls().len() > 2;
        Some(pass).filter(|pass| has_bid && snapshot.choices.actions.contains(pass))
    }
}

fn playthrough<G: Transcribed>(rules: &Arc<G>, variant: &Variant) -> String {
    let (mut referee, mut transcript) = (Referee::of(rules, variant), Transcript::default());
    let (mut steps, mut rng) = (rules.steps(), Seed(16).stream(Purpose::Player, 0));
    while steps > 0 {
        let snapshot = referee.actors_snapshot();
        let Some(action) = G::preferred(&snapshot).or_else(|| referee.choices()?.sample(&mut rng))
        else {
            break;
        };
        if snapshot.status.awaiting != Awaiting::Deal {
            steps -= 1;
            G::note(&referee, &mut transcript);
        }
        transcript.text += &format!("{action}\n");
        referee.act(action).unwrap();
    }
    transcript.text
}

#[test]
fn every_variant_plays_as_its_stored_playthrough() {
    for variant in Catalogue::built_in().games() {
        let name = format!("tests/playthroughs/{}.txt", variant.id);
        let (path, rules) = (Path::new(&name), variant.compile(None).unwrap());
        let text = for_family!(Rules, rules, rules => playthrough(&rules, &variant));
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
