//! Clicking and pointing at the cards of bridge.

use bevy::prelude::*;

use super::Pointing;
use crate::{
    app::session::{Hovered, Intent, bridge::CardScene},
    engine::{
        bridge::{Action, Step},
        matches::bridge::{PlayingCard, PlayingCardLocation},
    },
};

pub(super) fn handle_cards(
    pointing: Res<Pointing>,
    scene: If<CardScene>,
    cards: Query<(&PlayingCard, &PlayingCardLocation)>,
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
        Some((_, PlayingCardLocation::Spare(seat)))
            if scene.deal().step == Step::ChoosePile && *seat == scene.deal().turn =>
        {
            Intent::Bridge(Action::Swap)
        }
        Some((card, &PlayingCardLocation::Hand(seat))) if scene.shows_hand(seat) => {
            Intent::PickPlayingCard(seat, card.face)
        }
        Some((_, &PlayingCardLocation::Played { trick, .. })) if trick < scene.party.gathered => {
            Intent::LastTrick
        }
        _ => return,
    });
}
