//! Plays an action, and brings the sitting up to date with it.

use bevy::prelude::*;

use super::{Cue, Notice, Shuffle, Sitting};
use crate::{
    app::art::sounds::Sound,
    engine::{
        chess::{Action, Side, Zone},
        game::Named,
        matches::{self, LiveGame},
    },
};

pub(super) struct Act(pub Action);

impl Command for Act {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(game) = world.get_resource::<LiveGame>() else { return };
        let (Self(action), before) = (self, *game.position());
        let (loss, had_secrets) = (lost_turn(game, action), game.rules().has_secrets(&before));
        if let Err(reason) = matches::act(world, action) {
            world.resource_mut::<Sitting>().notice = Some(Notice::Refusal(reason));
            return;
        }

        let game = world.resource::<LiveGame>();
        let (after, is_over) = (*game.position(), game.outcome().is_some());
        let is_drafting = !game.draft().is_empty();
        let has_secrets = game.rules().has_secrets(&after);
        let mut sitting = world.resource_mut::<Sitting>();
        (sitting.selection, sitting.has_reviewed) = default();
        if after.turn != before.turn {
            sitting.armed.clear();
        }
        // A hint for a whole set of orders lasts until they are sent.
        let keeps_hint = is_drafting && matches!(sitting.notice, Some(Notice::Hint(..)));
        // Drawing a card after a discard is part of the same lost turn.
        if before.cards.owed == [0, 0] && !keeps_hint {
            sitting.notice = loss.map(Notice::LostTurn);
        }
        if matches!(action, Action::DrawCard(_)) && before.cards[Zone::Pile].is_empty() {
            sitting.shuffle = Some(Shuffle::Gathered);
        }
        if had_secrets && !has_secrets && Side::ALL.into_iter().all(|side| sitting.is_human(side)) {
            sitting.facing = Side::White;
        }
        if is_over {
            world.write_message(Cue::from(Sound::End));
        }
    }
}

fn lost_turn(game: &LiveGame, action: Action) -> Option<String> {
    let side = game.position().turn.name();
    match action {
        _ if game.position().has_moved => None,
        Action::Pass => {
            Some(format!("{side}: {}", game.rules().prompt(&game.view(None), game.choices())))
        }
        Action::Discard(_) => Some(format!("{side} had no card to play, and lost the turn.")),
        _ => None,
    }
}
