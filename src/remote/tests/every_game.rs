//! What must hold for every variant.

use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Phone, hosting, record};
use crate::engine::{
    game::{GameRng, Purpose, Seat, Seed},
    matches::{Awaiting, Family, Match, Viewer},
    storage::Record,
    variants::{Catalogue, Rules, for_family},
};

const MIXES: [&str; 6] = [
    "blitz+revelation",
    "blitz+go",
    "rabid+cards-hand",
    "kamikaze-reprieve+dice-2d8",
    "revelation+cards-hand",
    "double-decker+kwai-five+suspension-pool+suspension-two",
];

pub(super) fn ids() -> Vec<String> {
    Catalogue::built_in().games().map(|game| game.id).chain(MIXES.map(String::from)).collect()
}

type Script = Vec<(Seat, String)>;

/// Returns what each link was sent, the watchers' last. It stops when `next` has nothing more.
fn play(
    links: &[String],
    mut next: impl FnMut(&[Phone]) -> Option<(Seat, String)>,
) -> Vec<Vec<Value>> {
    let mut phones: Vec<_> = links.iter().map(|link| Phone::join(link)).collect();
    while let Some((seat, action)) = next(&phones) {
        phones[seat].act(&action);
        phones.iter_mut().for_each(|phone| _ = phone.catch_up());
    }
    phones.into_iter().map(|phone| phone.heard).collect()
}

#[test]
fn what_a_phone_is_sent_does_not_change_when_unseen_cards_are_redealt() {
    ids().par_iter().for_each(|id| {
        let (blank, rng, mut script) =
            (record(id, None), &mut Seed(1).stream(Purpose::Player, 0), Script::new());
        let at_random = |phones: &[Phone]| {
            let lists = phones.iter().map(|phone| phone.list("actions")).enumerate();
            let asked = lists.filter(|(_, actions)| !actions.is_empty()).choose(rng);
            assert_eq!(
                asked.is_none(),
                phones[0].now()["outcome"] != Value::Null,
                "{id} has stalled"
            );
            let (seat, actions) = asked.filter(|_| script.len() < 44)?;
            script.push((seat, actions.choose(rng)?.clone()));
            script.last().cloned()
        };
        let (heard, played) = hosting(blank.clone(), |links| play(links, at_random));
        assert!(script.len() > 3, "{id}: {script:?}");
        if !blank.rules.equipment().has_hands {
            return;
        }
        let seats = blank.terms.seats.len();
        for (link, viewer) in [(0, Viewer::Seat(0)), (1, Viewer::Seat(1)), (seats, Viewer::Room)] {
            let redealt =
                |_| for_family!(Rules, &blank.rules, rules => redeal(rules, &played, viewer, rng));
            let chance = (0..3000)
                .find_map(redealt)
                .unwrap_or_else(|| panic!("{id} hides nothing from {viewer:?}"));
            let mut commands = script.iter().cloned();
            let (again, other) = hosting(blank.clone().with_chance(chance), |links| {
                play(links, |_| commands.next())
            });
            assert_ne!(other.actions(), played.actions(), "{id}");
            assert!(again[link] == heard[link], "{id}: {viewer:?} was sent something else");
        }
    });
}

/// What chance did in a game, but with a card or two changed where `viewer` never saw them.
pub(super) fn redeal<G: Family>(
    rules: &Arc<G>,
    played: &Record,
    viewer: Viewer,
    rng: &mut GameRng,
) -> Option<Vec<String>> {
    let mut actions = played.actions().to_vec();
    let cards = (0..actions.len()).filter(|&index| actions[index].starts_with("card:"));
    let [one, other] = cards.sample(rng, 2)[..] else { return None };
    // A pack for bridge is dealt to its last card, so two must trade places.
    match played.rules.equipment().has_board {
        true => actions[one] = format!("card:{}", crate::engine::chess::Face::all().choose(rng)?),
        false => actions.swap(one, other),
    }
    let blank = played.afresh(Seed(0));
    let whole = Match::new(rules, blank.clone().with_actions(&actions));
    if actions == played.actions() || whole.record().plies() < actions.len() {
        return None;
    }
    let mut games = [(); 2].map(|()| Match::new(rules, blank.clone()));
    for pair in played.actions().iter().zip(&actions) {
        games[0].force(pair.0);
        games[1].force(pair.1);
        let [seen, seen_otherwise] = games.each_ref().map(|game| game.snapshot(viewer));
        let is_dealing = seen.status.awaiting == Awaiting::Deal;
        if !is_dealing && (seen.view != seen_otherwise.view || seen.log != seen_otherwise.log) {
            return None;
        }
    }
    actions.retain(|text| text.parse().is_ok_and(G::is_chance));
    Some(actions)
}

/// The commands of all that the page shows as ready to be touched.
fn lit(page: &Value) -> Vec<Value> {
    fn gather(value: &Value, found: &mut Vec<Value>) {
        const INVITING: [&str; 7] =
            ["free", "may-move", "target", "capture", "hop", "support", "visit"];
        let is_lit = match value["marks"].as_array() {
            Some(marks) => INVITING.iter().any(|&mark| marks.contains(&json!(mark))),
            None => value["is_dim"] == false && value["question"].is_null(),
        };
        found.extend(is_lit.then(|| value["command"].clone()));
        value.as_array().into_iter().flatten().for_each(|inner| gather(inner, found));
        value.as_object().into_iter().flatten().for_each(|(_, inner)| gather(inner, found));
    }
    let mut found = Vec::new();
    let buttons = page["buttons"].as_array().unwrap();
    // Whatever waits to be confirmed is, and nothing is started over.
    if let [.., confirm] = &buttons[..]
        && confirm["is_main"] == true
        && buttons[0]["label"] == "Put back"
    {
        return vec![confirm["command"].clone()];
    }
    gather(&json!([page["buttons"], page["table"]]), &mut found);
    found.retain(|command| command["pick"] != "start-over");
    found
}

#[test]
fn every_game_goes_on_by_touching_what_is_lit() {
    ids().par_iter().for_each(|id| {
        let rng = &mut Seed(2).stream(Purpose::Player, 0);
        let touch = |links: &[String]| {
            let mut phones: Vec<_> = links.iter().map(|link| Phone::join(link)).collect();
            for _ in 0..150 {
                phones.iter_mut().for_each(|phone| _ = phone.catch_up());
                let asked =
                    phones.iter_mut().filter(|phone| phone.now()["page"]["is_your_turn"] == true);
                let Some(phone) = asked.choose(rng) else {
                    return assert!(phones[0].now()["outcome"].is_string(), "{id} has stalled");
                };
                let lit = lit(&phone.now()["page"]);
                let command = lit.choose(rng).unwrap_or_else(|| panic!("{id}: nothing is lit"));
                // A piece may have nowhere to go, or a card may not be due.
                let _ = phone.command(command.clone());
            }
        };
        let played = hosting(record(id, None), touch).1;
        let choices = played.actions().iter().filter(|text| !text.starts_with("card:")).count();
        assert!(choices >= 8, "{id}: {:?}", played.actions());
    });
}
