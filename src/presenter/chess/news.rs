//! How a game of chess stands, and what has just happened in it.

use crate::{
    engine::{
        chess::{Outcome, Role, Ruleset, Side, Turn, Zone},
        game::{Event, EventKind, Named},
        matches::Snapshot,
    },
    language::{Text, ToText},
    presenter::{Fact, FactKind},
};

pub(super) fn facts(game: &Snapshot<Ruleset>) -> Vec<Fact> {
    let (rules, view) = (&game.rules, &game.view);
    let status = rules.status(view, game.status.result.as_ref().map(Outcome::from)).into_iter();
    let mut facts = Vec::from_iter(status.map(|it| FactKind::Status.labelled(it.label, it.value)));
    for side in Side::ALL.into_iter().filter(|_| rules.setup.has_pockets) {
        let pieces = rules.rack(&view.position, side).map(|piece| piece.role);
        let mut roles = Vec::<Role>::from_iter(pieces);
        roles.sort();
        let value = match roles.is_empty() {
            true => say!("fact-pocket-empty").into(),
            false => {
                Text::join(", ", roles.into_iter().rev().map(|role| rules.setup.name_of(role)))
            }
        };
        facts.push(FactKind::Supply.labelled(say!("fact-pocket", side = side.name()), value));
    }
    if rules.setup.has_cards() {
        let piles = [(say!("label-pile"), Zone::Pile), (say!("label-discards"), Zone::Discards)];
        facts.extend(piles.map(|(name, zone)| FactKind::Supply.labelled(name, view.count(zone))));
    }
    for side in
        Side::ALL.into_iter().filter(|_| rules.setup.has_hands && game.status.result.is_some())
    {
        let cards = view.position.cards[Zone::Hand(side)].faces();
        let cards = Text::all_of(cards.map(|face| face.name(rules.setup.is_plain)));
        facts.push(FactKind::SeenCards.labelled(say!("fact-last-hand", side = side.name()), cards));
    }
    facts
}

pub(super) fn events(game: &Snapshot<Ruleset>) -> Vec<Event> {
    let of_turn = |turn: &Turn| {
        let is_news = !turn.moves.is_empty() && game.view.seat != Some(turn.side);
        let played = is_news.then(|| {
            let moves = turn_in_words(&game.rules, turn);
            EventKind::Move.saying(say!("event-side-played", side = turn.side.name(), moves))
        });
        played.into_iter().chain(turn.events.clone())
    };
    game.log.turns_since(game.view.seat).iter().flat_map(of_turn).collect()
}

/// Like "Nf3 (blue knight)".
pub fn turn_in_words(rules: &Ruleset, turn: &Turn) -> Text {
    let moves = if turn.is_lost {
        say!("move-list-lost-turn").to_text()
    } else {
        Text::join(", ", &turn.moves)
    };
    let faces = Text::join(", ", turn.faces.iter().map(|face| face.name(rules.setup.is_plain)));
    if faces.is_empty() { moves } else { text!(moves, " (", faces, ")") }
}
