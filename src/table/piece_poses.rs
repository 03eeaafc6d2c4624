//! Decides where each piece belongs: on its square, in the hand, beside the board, or in the rack.

use bevy::prelude::*;

use super::{
    Fixture,
    flourish::Flourish,
    glide::{Berth, Glide, Placing},
    layout,
};
use crate::{
    art::pieces::STONE_HEIGHT,
    chess::{Effect, Piece, Role, Square},
    play::{Happened, Man, Spot},
    session::{Held, Scene},
};

pub const MOVE_SECONDS: f32 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Carried>()
        .add_systems(Update, (end_charges, begin_charges, place_pieces).chain().in_set(Placing));
}

/// The point of the board over which the player is dragging the picked piece.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<Vec3>);

/// On a piece that left the board by its own move, which is still to be shown.
#[derive(Component)]
pub(super) struct Charging(Square);

fn begin_charges(
    mut happened: MessageReader<Happened>,
    men: Query<(Entity, &Man, &Spot), With<Berth>>,
    mut commands: Commands,
) {
    for &Happened(effect) in happened.read() {
        if let Effect::Moved { piece, to, .. } = effect
            && let Some((entity, ..)) = men
                .iter()
                .find(|(_, man, spot)| man.0.id == piece.id && !matches!(spot, Spot::On(_)))
        {
            commands.entity(entity).insert(Charging(to));
        }
    }
}

fn end_charges(arrived: Query<(Entity, &Charging), Without<Glide>>, mut commands: Commands) {
    for (entity, &Charging(square)) in &arrived {
        commands.trigger(Flourish { at: layout::centre_of(square), is_violent: true });
        commands.entity(entity).remove::<Charging>();
    }
}

fn place_pieces(
    scene: If<Scene>,
    carried: Res<Carried>,
    charges: Query<&Charging>,
    mut men: Query<(Entity, &Man, &Spot, Option<&mut Berth>)>,
    mut commands: Commands,
) {
    let (grip, rules, position) = (scene.sitting.grip, scene.game.rules(), scene.game.position());
    let on = |square| {
        Transform::from_translation(
            layout::centre_of(square).with_y(if position.board.stones.has(square) {
                STONE_HEIGHT
            } else {
                0.0
            }),
        )
    };
    let is_picked = |piece: Piece, spot| match grip.piece {
        Some(Held::Square(square)) => spot == Spot::On(square),
        Some(Held::Racked(role)) => {
            rules.rack(position, position.turn).find(|piece| piece.role == role) == Some(piece)
        }
        None => false,
    };
    for (entity, &Man(piece), &spot, berth) in &mut men {
        let travel = Berth {
            seconds: MOVE_SECONDS,
            arc: if piece.role == Role::Knight || spot == Spot::Racked { 1.0 } else { 0.22 },
            ..default()
        };
        let mut wanted = match charges.get(entity).map_or(spot, |charge| Spot::On(charge.0)) {
            Spot::On(square) => Berth { at: on(square), ..travel },
            Spot::Stone(square) => {
                Berth { at: Transform::from_translation(layout::centre_of(square)), ..travel }
            }
            Spot::Racked => Berth { at: layout::racked(piece, rules), ..travel },
            Spot::Captured(earlier) => Berth {
                at: layout::captive(piece.side, earlier, rules),
                seconds: 0.55,
                arc: 1.9,
                delay: MOVE_SECONDS * 0.5,
            },
        };
        if is_picked(piece, spot) {
            match (grip.promoting_on, carried.0) {
                (Some(goal), _) => wanted.at.translation = on(goal).translation + Vec3::Y * 0.3,
                (_, Some(point)) => {
                    wanted =
                        Berth { at: Transform::from_translation(point.with_y(0.3)), ..default() }
                }
                _ => wanted.at.translation.y += 0.16,
            }
        }
        match berth {
            Some(mut berth) => _ = berth.set_if_neq(wanted),
            None => _ = commands.entity(entity).insert((wanted, Fixture::Piece)),
        }
    }
}
