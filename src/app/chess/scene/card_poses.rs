//! Lays each card in its pile, its fan or its row, and acts out the shuffle.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{entities::HeraldicCard, layout};
use crate::{
    app::{
        art::card,
        chess::{
            picking::Hovered,
            table::{ChessTable, Shuffle},
        },
        scene::TargetPose,
    },
    engine::chess::{Face, HeldCard, Side, Zone},
};

/// Between a player's hand and their half-used cards.
const GAP: f32 = 1.1;

pub(super) fn lay_cards(
    table: If<ChessTable>,
    hovered: Res<Hovered>,
    changed: Query<(), Changed<HeraldicCard>>,
    mut cards: Query<(&HeraldicCard, &mut TargetPose)>,
) {
    if !table.is_changed() && !hovered.is_changed() && changed.is_empty() {
        return;
    }
    let (view, state, setup) = (table.view(), &table.state, &table.rules().setup);
    let faces: Vec<_> = cards.iter().map(|(&card, _)| card).collect();
    for (&HeraldicCard { face, place, order }, mut target_pose) in &mut cards {
        let (base, facing) = (layout::stack(place, setup), layout::toward(table.facing()));
        // No pile is squared perfectly, and its uneven edge shows the single cards.
        let askew = |most: f32| Quat::from_rotation_y((order as f32 * 2.4).sin() * most);
        let stacked = |order: usize| {
            Transform::from_translation(base + Vec3::Y * card::THICKNESS * (order as f32 + 0.6))
        };
        let face_down = askew(0.025) * Quat::from_rotation_z(PI);
        let mut wanted = TargetPose { at: stacked(order), seconds: 0.5, arc: 1.5, delay: 0.0 };
        match (place, state.shuffle) {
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
                let is_first_alike = faces.iter().all(|other| {
                    (other.place, other.face) != (place, face) || other.order >= order
                });
                let holding = face
                    .map(|face| HeldCard { face, is_half_used: place == Zone::HalfUsed(owner) });
                let is_picked = holding.is_some()
                    && state.selection.card == holding
                    && owner == view.position.turn
                    && is_first_alike;
                let is_pointed = hovered.piece.zip(face).is_some_and(|(piece, face)| {
                    piece.side == owner && face != Face::Joker && setup.names(face, piece)
                });
                wanted.at =
                    Row::new(&table, owner, base).card(place, order, is_picked || is_pointed);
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
    fn new(table: &ChessTable, owner: Side, base: Vec3) -> Self {
        let view = table.view();
        Self {
            base,
            owner,
            facing: table.facing(),
            is_held_up: view.seat == Some(owner),
            is_open: view.shows(Zone::Hand(owner)),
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
