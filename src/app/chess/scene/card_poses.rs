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

/// A hand that is read lies in fans, which show each card's index. The other is one closed fan.
/// Cards that are half used come last, and stand back.
fn in_hand(table: &ChessTable, owner: Side, card: HeraldicCard, is_raised: bool) -> Transform {
    const LARGEST: f32 = 1.12;
    const CARDS_OF_A_FAN: usize = 4;
    let HeraldicCard { place, order, .. } = card;
    let (view, facing) = (table.view(), layout::toward(table.facing()));
    let is_over = table.game.status.result.is_some();
    let reader = if is_over { owner } else { view.seat.unwrap_or(table.facing()) };
    let area = if is_over { layout::faced_hand(owner) } else { layout::hand(owner, reader) };
    let (held, is_half_used) = (view.count(Zone::Hand(owner)), place == Zone::HalfUsed(owner));
    let (slot, count) =
        (order + if is_half_used { held } else { 0 }, held + view.count(Zone::HalfUsed(owner)));
    if table.has_fans() {
        return in_fan(owner, slot as f32 - (count - 1) as f32 / 2.0, slot, is_half_used);
    }
    let rows = match owner == reader {
        true => count.div_ceil(CARDS_OF_A_FAN + 1).clamp(2, if is_over { 2 } else { 3 }),
        false => 1,
    };
    let columns = count.div_ceil(rows).max(CARDS_OF_A_FAN);
    let cells = Vec2::new(columns as f32, rows as f32);
    let scale = (0.86 * area.height() / cells.y / card::SIZE.y).min(LARGEST);
    let across = (0.97 * area.width() - card::SIZE.x * scale) / (cells.x - 1.0);
    let pitch = Vec2::new(across, area.height() / cells.y);
    let cell = Vec2::new((slot % columns) as f32, (slot / columns) as f32) - (cells - 1.0) / 2.0;
    let turn = Quat::from_rotation_y(-0.28 * cell.x / cells.x);
    // It slides out, and is not lifted, so that it hides none of its neighbours.
    let slide = 0.4 * f32::from(u8::from(is_raised)) - 0.25 * f32::from(u8::from(is_half_used));
    let sag = 0.45 * (cell.x / cells.x).powi(2);
    let spot = (cell * pitch + Vec2::Y * sag).extend(card::THICKNESS * (slot + 1) as f32).xzy();
    let is_face_up = is_half_used || view.shows(place);
    Transform {
        translation: area.center().extend(TABLE_TOP).xzy()
            + facing * (spot + turn * Vec3::NEG_Z * slide),
        rotation: facing * if is_face_up { turn } else { turn * Quat::from_rotation_z(PI) },
        scale: Vec3::splat(scale),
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
