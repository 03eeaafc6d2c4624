//! Gives each card entity its model, and lays it in its pile or its fan.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    Fixture,
    glide::{Berth, Placing},
    layout,
    workshop::{Workshop, matte},
};
use crate::{
    art::card,
    chess::{Face, Place, Side},
    play::{Card, Lying},
    session::{Scene, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            make_cards
                .run_if(any_with_component::<Card>.and_then(not(resource_exists::<CardAssets>))),
            model_cards,
            lay_cards,
            show_faces,
        )
            .chain()
            .in_set(Placing),
    );
}

#[derive(Resource)]
struct CardAssets {
    face_mesh: Handle<Mesh>,
    back_mesh: Handle<Mesh>,
    back: Handle<StandardMaterial>,
    /// For each face, as it is and dimmed.
    faces: Vec<[Handle<StandardMaterial>; 2]>,
}

#[derive(Component)]
struct CardFace;

fn make_cards(mut workshop: Workshop, mut commands: Commands) {
    let print = |face| {
        let picture = Some(workshop.texture(card::face(face)));
        // Part of its light is its own, so that a card reads at any tilt.
        [0.95, 0.5].map(|brightness: f32| {
            let emissive = LinearRgba::from(Srgba::gray(brightness * 0.62));
            let paper = matte(Srgba::gray(brightness * 0.8).into());
            workshop.materials.add(StandardMaterial {
                base_color_texture: picture.clone(),
                emissive_texture: picture.clone(),
                emissive,
                ..paper
            })
        })
    };
    let faces = Face::all().map(print).collect();
    commands.insert_resource(CardAssets {
        face_mesh: workshop.meshes.add(card::face_mesh()),
        back_mesh: workshop.meshes.add(card::back_mesh()),
        back: workshop.painted(card::back(), matte(Color::WHITE)),
        faces,
    });
}

fn model_cards(
    assets: If<Res<CardAssets>>,
    cards: Query<Entity, Added<Card>>,
    mut commands: Commands,
) {
    for card in &cards {
        let paper = MeshMaterial3d(assets.back.clone());
        commands.entity(card).insert((
            Fixture::Card,
            Berth::default(),
            Mesh3d(assets.back_mesh.clone()),
            paper.clone(),
            children![(CardFace, Mesh3d(assets.face_mesh.clone()), paper)],
        ));
    }
}

fn lay_cards(scene: If<Scene>, mut cards: Query<(Entity, &Card, &Lying, &mut Berth)>) {
    if !scene.is_changed() {
        return;
    }
    let (sitting, view) = (&scene.sitting, scene.game.view(scene.sitting.viewer));
    let own = cards
        .iter()
        .filter(|(_, _, lying, _)| Some(lying.place) == sitting.viewer.map(Place::Hand));
    let mut sorted: Vec<_> =
        own.map(|(entity, card, lying, _)| (card.0, lying.order, entity)).collect();
    sorted.sort();
    let picked = sorted.iter().position(|&(face, ..)| sitting.grip.card == Some(face));

    for (entity, _, &Lying { place, order }, mut berth) in &mut cards {
        let base = layout::stack(place, scene.game.rules());
        // No pile is squared perfectly, and its uneven edge shows the single cards.
        let askew = |most: f32| Quat::from_rotation_y((order as f32 * 2.4).sin() * most);
        let stacked =
            Transform::from_translation(base + Vec3::Y * card::THICKNESS * (order as f32 + 0.6));
        let at = match (place, sorted.iter().position(|&(.., other)| other == entity)) {
            (Place::Pile, _) => stacked.with_rotation(askew(0.025) * Quat::from_rotation_z(PI)),
            (Place::Discards, _) => {
                stacked.with_rotation(askew(0.09) * layout::toward(sitting.facing))
            }
            (Place::TurnedUp, _) => {
                stacked.with_rotation(layout::toward(sitting.facing)).with_scale(Vec3::splat(1.12))
            }
            (Place::Hand(side), Some(slot)) => {
                held(base, side, slot, sorted.len(), picked == Some(slot))
            }
            (Place::Hand(side), None) => face_down(base, side, order, view.count(place)),
        };
        let delay = if place == Place::Pile { order as f32 * 0.006 } else { 0.0 };
        berth.set_if_neq(Berth { at, seconds: 0.5, arc: 1.5, delay });
    }
}

/// A fan that leans back toward its owner.
fn held(base: Vec3, side: Side, slot: usize, count: usize, is_picked: bool) -> Transform {
    const RADIUS: f32 = 28.0;
    let angle = ((count - 1) as f32 / 2.0 - slot as f32) * (9.0 / count as f32).min(1.15) / RADIUS;
    let turn = Quat::from_rotation_y(angle);
    let in_fan = turn * Vec3::NEG_Z * (RADIUS + if is_picked { 0.4 } else { 0.0 })
        + Vec3::new(0.0, slot as f32 * 0.02, RADIUS);
    let (seat, lean) = (layout::toward(side), Quat::from_rotation_x(0.42));
    Transform::from_translation(base + seat * (lean * in_fan + Vec3::new(0.0, 0.7, 0.2)))
        .with_rotation(seat * lean * turn)
        .with_scale(Vec3::splat(0.84))
}

fn face_down(base: Vec3, side: Side, slot: usize, count: usize) -> Transform {
    let offset = (slot as f32 - (count as f32 - 1.0) / 2.0) * (3.6 / count as f32).min(0.45);
    let (seat, spread) =
        (layout::toward(side), Vec3::new(offset, card::THICKNESS * (slot as f32 + 1.0), -0.55));
    let turn = seat * Quat::from_rotation_y(-offset * 0.07) * Quat::from_rotation_z(PI);
    Transform::from_translation(base + seat * spread)
        .with_rotation(turn)
        .with_scale(Vec3::splat(0.66))
}

/// A card that the viewer may not know has a back on both sides, so no angle or animation shows it.
fn show_faces(
    scene: If<Scene>,
    assets: If<Res<CardAssets>>,
    cards: Query<(&Card, &Lying)>,
    mut faces: Query<(&ChildOf, &mut MeshMaterial3d<StandardMaterial>), With<CardFace>>,
) {
    let (is_choosing, actions) = (scene.stage() == Stage::Choose, scene.actions());
    for (child, mut material) in &mut faces {
        let Ok((&Card(face), &Lying { place, .. })) = cards.get(child.parent()) else { continue };
        let is_dead = is_choosing
            && matches!(place, Place::Hand(_))
            && actions.iter().all(|action| action.card() != Some(face));
        let shown = if place.is_open_to(scene.sitting.viewer) {
            &assets.faces[face.index()][usize::from(is_dead)]
        } else {
            &assets.back
        };
        material.set_if_neq(MeshMaterial3d(shown.clone()));
    }
}
