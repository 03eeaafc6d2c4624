//! Clicking and dragging pieces and cards.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Pointing;
use crate::{
    chess::Place,
    play::{Card, LiveGame, Lying, Man, Spot},
    session::{Held, Intent, Sitting},
    table::{Carried, layout},
};

#[derive(SystemParam)]
pub(super) struct Things<'w, 's> {
    cards: Query<'w, 's, (&'static Card, &'static Lying)>,
    men: Query<'w, 's, (&'static Man, &'static Spot)>,
}

pub(super) fn handle_board(
    pointing: Res<Pointing>,
    sitting: If<Res<Sitting>>,
    game: If<Res<LiveGame>>,
    things: Things,
    mut carried: ResMut<Carried>,
    mut was_picked: Local<bool>,
    mut commands: Commands,
) {
    carried.0 = None;
    let Some((press, target)) = pointing.press.and_then(|press| Some((press, press.target?)))
    else {
        return;
    };
    let racked = things
        .men
        .get(target.entity)
        .ok()
        .filter(|(man, spot)| **spot == Spot::Racked && man.0.side == game.position().turn);
    let held = target.square.map(Held::Square).or(racked.map(|(man, _)| Held::Racked(man.0.role)));
    let is_picked = held.is_some() && sitting.grip.piece == held;

    if press.is_new {
        *was_picked = is_picked;
        let card = things.cards.get(target.entity).ok();
        match (held, card) {
            (Some(Held::Square(square)), _) => commands.trigger(Intent::Touch(square)),
            (Some(Held::Racked(role)), _) => commands.trigger(Intent::TouchRack(role)),
            (_, Some((_, Lying { place: Place::Pile, .. }))) => commands.trigger(Intent::Proceed),
            (_, Some((card, lying))) if Some(lying.place) == sitting.viewer.map(Place::Hand) => {
                commands.trigger(Intent::PickCard(card.0))
            }
            _ => {}
        }
    }
    if !is_picked {
        return;
    }
    let point = pointing.at_height(0.0).map(|point| point.clamp_length_max(9.0));
    match (press.is_drag, press.is_released) {
        (true, false) => carried.0 = point,
        (true, true) => commands
            .trigger(point.and_then(layout::square_at).map_or(Intent::Cancel, Intent::Touch)),
        // A second click puts the piece down again.
        (false, true) if *was_picked => commands.trigger(Intent::Cancel),
        (false, _) => {}
    }
}
