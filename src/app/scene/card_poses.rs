//! Lays each card in its pile, its fan or its row, and acts out the shuffle.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{glide::TargetPose, layout};
use crate::{
    app::{
        art::card,
        session::{Hovered, Scene, Shuffle},
    },
    engine::{
        chess::{Effect, Face, HeldCard, Side, View, Zone},
        matches::{Card, CardLocation, Happened},
    },
};

/// Between a player's hand and their half-used cards.
const GAP: f32 = 1.1;

/// Where the card went that was drawn straight after a reshuffle. It is shown in the pile until
/// the shuffle is over.
#[derive(Resource, Default)]
pub(super) struct LastDrawn(Option<Zone>);

impl LastDrawn {
    /// Where a card is shown to lie.
    pub fn shown(&self, scene: &Scene, view: &View, lying: CardLocation) -> CardLocation {
        let is_it = self.0 == Some(lying.place) && lying.order + 1 == view.count(lying.place);
        match is_it && scene.sitting.shuffle.is_some() {
            true => CardLocation { place: Zone::Pile, order: view.count(Zone::Pile) },
            false => lying,
        }
    }
}

pub(super) fn note_draws(mut happened: MessageReader<Happened>, mut last: ResMut<LastDrawn>) {
    for happened in happened.read() {
        if let Effect::CardMoved { from, to, .. } = happened.0 {
            last.0 = (from == Zone::Pile).then_some(to);
        }
    }
}

pub(super) fn lay_cards(
    scene: If<Scene>,
    hovered: Res<Hovered>,
    last_drawn: Res<LastDrawn>,
    mut cards: Query<(&Card, &CardLocation, &mut TargetPose)>,
) {
    if !scene.is_changed() && !hovered.is_changed() {
        return;
    }
    let (view, sitting, setup) = (scene.view(), &scene.sitting, &scene.game.rules().setup);
    let mut sorted: Vec<_> = cards
        .iter()
        .map(|(card, &lying, _)| (card.0, last_drawn.shown(&scene, &view, lying)))
        .collect();
    sorted.retain(|(_, lying)| sitting.shows(lying.place));
    sorted.sort_by_key(|&(face, lying)| (face, lying.order));

    for (&Card(face), &lying, mut target_pose) in &mut cards {
        let lying @ CardLocation { place, order } = last_drawn.shown(&scene, &view, lying);
        let (base, facing) = (layout::stack(place, setup), layout::toward(sitting.facing));
        // No pile is squared perfectly, and its uneven edge shows the single cards.
        let askew = |most: f32| Quat::from_rotation_y((order as f32 * 2.4).sin() * most);
        let stacked = |order: usize| {
            Transform::from_translation(base + Vec3::Y * card::THICKNESS * (order as f32 + 0.6))
        };
        let face_down = askew(0.025) * Quat::from_rotation_z(PI);
        let mut wanted = TargetPose { at: stacked(order), seconds: 0.5, arc: 1.5, delay: 0.0 };
        match (place, sitting.shuffle) {
            (Zone::Pile, Some(Shuffle::Cut)) => {
                let half = if order % 2 == 0 { -1.0 } else { 1.0 };
                wanted.at =
                    stacked(order / 2).with_rotation(Quat::from_rotation_y(half * 0.3) * face_down);
                wanted.at.translation += Vec3::new(0.15, 0.35, 1.75 + half * 1.55);
                (wanted.seconds, wanted.arc) = (0.3, 0.2);
            }
            (Zone::Pile, shuffle) => {
                (wanted.at.rotation, wanted.delay) = (face_down, order as f32 * 0.006);
                if shuffle == Some(Shuffle::Riffled) {
                    (wanted.seconds, wanted.arc) = (0.2, 0.35);
                }
            }
            (Zone::Discards, _) => wanted.at.rotation = askew(0.09) * facing,
            (Zone::TurnedUp, _) => {
                (wanted.at.rotation, wanted.at.scale) = (facing, Vec3::splat(1.12))
            }
            (Zone::Hand(owner) | Zone::HalfUsed(owner), _) => {
                let neighbours = sorted.iter().filter(|(_, other)| other.place == place);
                let first_alike = neighbours.clone().position(|&(other, _)| other == face);
                let slot = neighbours.clone().position(|&(_, other)| other == lying);
                let holding = HeldCard { face, is_half_used: place == Zone::HalfUsed(owner) };
                let is_picked = sitting.selection.card == Some(holding)
                    && owner == view.position.turn
                    && slot == first_alike;
                let is_pointed = hovered.piece.is_some_and(|piece| {
                    slot.is_some()
                        && piece.side == owner
                        && face != Face::Joker
                        && setup.names(face, piece)
                });
                let row = Row::new(&scene, &view, owner, base);
                wanted.at = row.card(place, slot.unwrap_or(order), is_picked || is_pointed);
            }
        }
        if target_pose.at != wanted.at {
            *target_pose = wanted;
        }
    }
}

/// One player's cards: the hand, and beside it those that are half used.
struct Row {
    base: Vec3,
    owner: Side,
    facing: Side,
    is_held_up: bool,
    is_open: bool,
    held: f32,
    half_used: f32,
}

impl Row {
    fn new(scene: &Scene, view: &View, owner: Side, base: Vec3) -> Self {
        Self {
            base,
            owner,
            facing: scene.sitting.facing,
            is_held_up: view.seat == Some(owner),
            is_open: scene.sitting.shows(Zone::Hand(owner)),
            held: view.count(Zone::Hand(owner)) as f32,
            half_used: view.count(Zone::HalfUsed(owner)) as f32,
        }
    }

    fn card(&self, place: Zone, slot: usize, is_raised: bool) -> Transform {
        let gap = if self.held > 0.0 && self.half_used > 0.0 { GAP } else { 0.0 };
        let pitch = ((9.0 - gap) / (self.held + self.half_used)).min(1.15);
        let hand_pitch = if self.is_open { pitch } else { (3.6 / self.held).min(0.45) };
        let (hand_width, used_width) = (self.held * hand_pitch, self.half_used * pitch);
        let (slot, raise) = (slot as f32, if is_raised { 0.45 } else { 0.0 });
        let from_middle = |count: f32, pitch: f32| (slot - (count - 1.0) / 2.0) * pitch;
        let (hand_middle, used_middle) = (-(used_width + gap) / 2.0, (hand_width + gap) / 2.0);
        match place {
            Zone::HalfUsed(_) => {
                self.flat(used_middle + from_middle(self.half_used, pitch), slot, raise)
            }
            _ if self.is_held_up => {
                self.held_up(hand_middle, from_middle(self.held, pitch), slot, raise)
            }
            _ if self.is_open => {
                self.flat(hand_middle + from_middle(self.held, pitch), slot, raise)
            }
            _ => {
                let offset = from_middle(self.held, hand_pitch);
                let turn = Quat::from_rotation_y(-offset * 0.07) * Quat::from_rotation_z(PI);
                self.flat(hand_middle + offset, slot, -0.3) * Transform::from_rotation(turn)
            }
        }
    }

    /// On the table, reading from left to right for whoever faces it.
    fn flat(&self, along: f32, slot: f32, raise: f32) -> Transform {
        let (seat, reader) = (layout::toward(self.owner), layout::toward(self.facing));
        let spot = reader * Vec3::X * along
            + seat * Vec3::new(0.0, card::THICKNESS * (slot + 1.0), -0.2 + raise);
        Transform::from_translation(self.base + spot)
            .with_rotation(reader)
            .with_scale(Vec3::splat(0.68))
    }

    /// In a fan that leans back toward its owner.
    fn held_up(&self, middle: f32, along: f32, slot: f32, raise: f32) -> Transform {
        const RADIUS: f32 = 28.0;
        let turn = Quat::from_rotation_y(-along / RADIUS);
        let in_fan = turn * Vec3::NEG_Z * (RADIUS + raise) + Vec3::new(middle, slot * 0.02, RADIUS);
        let (seat, lean) = (layout::toward(self.owner), Quat::from_rotation_x(0.42));
        Transform::from_translation(self.base + seat * (lean * in_fan + Vec3::new(0.0, 0.7, 0.2)))
            .with_rotation(seat * lean * turn)
            .with_scale(Vec3::splat(0.84))
    }
}
