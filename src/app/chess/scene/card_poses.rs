//! Lays each card in its pile or its hand, and acts out the shuffle.

use std::f32::consts::PI;

use crate::app::{
    art::card,
    chess::{picking::Hovered, prelude::*, table::Shuffle},
};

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
    let all: Vec<_> = cards.iter().map(|(&card, _)| card).collect();
    for (&card @ HeraldicCard { face, place, order }, mut target_pose) in &mut cards {
        let (base, facing) = (layout::stack(place, setup), layout::toward(table.facing()));
        // No pile is squared perfectly, and its uneven edge shows the single cards.
        let askew = |most: f32| Quat::from_rotation_y((order as f32 * 2.4).sin() * most);
        let stacked = |order: usize| {
            Transform::from_translation(base + Vec3::Y * card::THICKNESS * (order as f32 + 0.6))
        };
        let face_down = askew(0.025) * Quat::from_rotation_z(PI);
        let mut wanted = TargetPose::new(stacked(order), 0.5, 1.5);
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
                (wanted.at.rotation, wanted.at.scale) = (facing, Vec3::splat(1.45))
            }
            (Zone::Hand(owner) | Zone::HalfUsed(owner), _) => {
                let is_first_alike =
                    all.iter().all(|it| (it.place, it.face) != (place, face) || it.order >= order);
                let picked = state.picks.selection.card.map(|held| (view.position.turn, held));
                let is_picked = picked.is_some() && card.held() == picked && is_first_alike;
                let is_pointed = hovered.piece.zip(face).is_some_and(|(piece, face)| {
                    piece.side == owner && face != Face::Joker && setup.names(face, piece)
                });
                wanted.at = in_hand(&table, owner, card, is_picked || is_pointed);
            }
        }
        if target_pose.at != wanted.at {
            *target_pose = wanted;
        }
    }
}

/// The viewer's cards lie in rows, each in full view, and the other player's in one that overlaps.
/// Those that are half used come last, and lie askew.
fn in_hand(table: &ChessTable, owner: Side, card: HeraldicCard, is_raised: bool) -> Transform {
    let HeraldicCard { place, order, .. } = card;
    let (view, facing) = (table.view(), table.facing());
    let is_over = table.game.status.result.is_some();
    let reader = if is_over { owner } else { view.seat.unwrap_or(facing) };
    let area = if is_over { layout::faced_hand(owner) } else { layout::hand(owner, reader) };
    let (held, is_half_used) = (view.count(Zone::Hand(owner)), place == Zone::HalfUsed(owner));
    let (slot, count) =
        (order + if is_half_used { held } else { 0 }, held + view.count(Zone::HalfUsed(owner)));
    if table.has_fans() {
        return in_fan(owner, slot as f32 - (count - 1) as f32 / 2.0, slot, is_half_used);
    }
    let (columns, rows) = if is_over {
        let columns = count.div_ceil(3).max(4);
        (columns, count.div_ceil(columns).max(2))
    } else if owner == reader {
        let columns = count.div_ceil(4).max(count.div_ceil(3).min(4)).max(3);
        (columns, count.div_ceil(columns).max(3))
    } else {
        (count.max(6), 1)
    };
    let cells = Vec2::new(columns as f32, rows as f32);
    let fitting = area.size() / (cells * card::SIZE) * 0.94;
    let scale = if owner == reader { fitting.min_element() } else { 0.7 };
    let pitch = (area.size() * 0.98 - card::SIZE * scale) / (cells - 1.0).max(Vec2::ONE);
    // Two hands that are both read must not run into each other.
    let pitch = if is_over { pitch.min(card::SIZE * scale * 1.04) } else { pitch };
    let cell = Vec2::new((slot % columns) as f32, (slot / columns) as f32) - (cells - 1.0) / 2.0;
    let mut spot = (cell * pitch).extend(card::THICKNESS * (slot + 1) as f32).xzy();
    spot += Vec3::new(0.0, 0.3, -0.22) * f32::from(u8::from(is_raised));
    let turn = match place {
        _ if is_half_used => Quat::from_rotation_y(-0.12),
        _ if view.shows(place) => Quat::IDENTITY,
        _ => Quat::from_rotation_z(PI),
    };
    Transform {
        translation: area.center().extend(TABLE_TOP).xzy() + layout::toward(facing) * spot,
        rotation: layout::toward(facing) * turn,
        scale: Vec3::splat(scale * if is_raised { 1.12 } else { 1.0 }),
    }
}

/// `offset` counts cards from the middle of the fan. A half-used card stands out, face up.
fn in_fan(owner: Side, offset: f32, slot: usize, is_face_up: bool) -> Transform {
    const SCALE: f32 = 0.55;
    let turn = layout::toward(owner) * Quat::from_rotation_y(-0.13 * offset);
    let (pivot, reach) = (layout::toward(owner) * Vec3::Z, if is_face_up { 1.9 } else { 1.0 });
    let lift = Vec3::Y * card::THICKNESS * (slot + 1) as f32;
    Transform {
        translation: layout::fan(owner) + pivot + turn * Vec3::NEG_Z * reach + lift,
        rotation: if is_face_up { turn } else { turn * Quat::from_rotation_z(PI) },
        scale: Vec3::splat(SCALE),
    }
}
