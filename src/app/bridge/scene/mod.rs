//! The cards on the table.

mod cards;
mod entities;
mod layout;
mod poses;

pub use entities::{CardPlace, PlayingCard};
pub use layout::{Edge, LYING_LABEL, MIDDLE, NEAR_HAND};

use super::prelude::*;
use crate::{
    app::{
        scene::{Framing, Placing, model_cards},
        session::Happened,
    },
    engine::matches::bridge::Effect,
};

pub(super) fn plugin(app: &mut App) {
    let print = cards::print_cards.run_if(any_with_component::<PlayingCard>);
    let cards = (entities::follow_deal, print, model_cards::<Card, CardPlace>, poses::lay_cards);
    let placing = (cards.chain(), frame_table).run_if(resource_exists::<Shown<Ruleset>>);
    app.add_systems(Update, (placing, sound_effects).in_set(Placing));
}

fn frame_table(screen: Res<State<Screen>>, mut framing: ResMut<Framing>) {
    let turn = if *screen == Screen::Menu { Vec2::new(0.1, -0.42) } else { Vec2::Y * 0.17 };
    *framing = Framing::of(layout::bounds(), turn);
}

fn sound_effects(mut happened: MessageReader<Happened<Ruleset>>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(happened.read().map(|effect| match effect.0 {
        Effect::Dealt => Cue { strength: 0.25, ..Sound::Card.into() },
        Effect::Spoken => Cue { strength: 0.7, ..Sound::Move.into() },
        Effect::CardLaid => Cue { strength: 0.7, ..Sound::Card.into() },
    }));
}
