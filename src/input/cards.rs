//! Clicking and pointing at the cards of bridge.

use bevy::prelude::*;

use super::Pointing;
use crate::{
    bridge::{Action, Step},
    play::bridge::{PlayingCard, Whereabouts},
    session::{Hovered, Intent, bridge::CardScene},
};

pub(super) fn handle_cards(
    pointing: Res<Pointing>,
    scene: If<CardScene>,
    cards: Query<(&PlayingCard, &Whereabouts)>,
    mut hovered: ResMut<Hovered>,
    mut commands: Commands,
) {
    hovered.set_if_neq(Hovered {
        playing_card: pointing.target.map(|target| target.entity),
        ..default()
    });
    let pressed = pointing
        .press
        .filter(|press| press.is_new)
        .and_then(|press| cards.get(press.target?.entity).ok());
    commands.trigger(match pressed {
        Some((_, Whereabouts::Spare(seat)))
            if scene.deal().step == Step::ChoosePile && *seat == scene.deal().turn =>
        {
            Intent::Bridge(Action::Swap)
        }
        Some((card, &Whereabouts::Hand(seat))) if scene.shows_hand(seat) => {
            Intent::PickPlayingCard(seat, card.face)
        }
        Some((_, &Whereabouts::Played { trick, .. })) if trick < scene.party.gathered => {
            Intent::LastTrick
        }
        _ => return,
    });
}
