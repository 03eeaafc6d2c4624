//! Describes what an action did, for a player who was not looking.

use super::{Action, Change, Effect, Ruleset, Sign, Standing, View};
use crate::{
    engine::game::{Event, EventKind, Named},
    language::ToText,
};

pub(super) fn events(rules: &Ruleset, before: &Standing, change: &Change) -> Vec<Event> {
    let effects = change.effects();
    let event = |&effect: &Effect| match (rules.announce(effect, effects), effect) {
        (Some(announcement), _) => Some(EventKind::Rule.saying(announcement.words.as_sentence())),
        (None, Effect::Captured { piece, at: square }) => {
            let (side, piece) = (piece.side.name(), rules.setup.name_of(piece.role));
            Some(EventKind::Capture.saying(say!("event-piece-captured", side, piece, square)))
        }
        (None, Effect::Revealed(Sign::Contest([square, _], [white, black]))) => {
            Some(EventKind::Rule.saying(say!("event-contest", square, white, black)))
        }
        _ => None,
    };
    let mut events = Vec::from_iter(effects.iter().filter_map(event));
    // What a rule makes of a capture is told after it.
    events.sort_by_key(|event| event.kind != EventKind::Capture);
    events.extend(lost_turn(rules, before, change.action));
    events
}

/// The reason is given only if it tells no secret.
fn lost_turn(rules: &Ruleset, before: &Standing, action: Action) -> Option<Event> {
    let (position, side) = (before.position, before.position.turn.name());
    Some(EventKind::LostTurn.saying(match action {
        _ if position.has_moved || position.asks_opponent => return None,
        Action::Pass if rules.has_secrets(position) => say!("event-could-not-move", side),
        Action::Pass => {
            let reason = rules.prompt(&View::new(position, None), before.choices);
            say!("event-lost-turn-because", side, reason)
        }
        Action::Discard(_) => say!("event-had-no-card", side),
        _ => return None,
    }))
}
