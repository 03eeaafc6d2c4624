//! Gives each card entity its model, and shows its face to whoever may see it.

use bevy::prelude::*;

use super::{
    Pointable, Surface,
    builder::{AssetBuilder, matte},
    card_poses::{LastDrawn, lay_cards, note_draws},
    glide::{Placing, TargetPose},
};
use crate::{
    app::{
        art::{card, svg::Pixmap},
        session::{Scene, Stage},
    },
    engine::{
        chess::{Action, Face, HeldCard, Zone},
        matches::{Card, CardLocation},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDrawn>().add_systems(
        Update,
        (
            make_cards
                .run_if(any_with_component::<Card>.and_then(not(resource_exists::<CardAssets>))),
            model_cards,
            note_draws,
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
    back: Handle<Surface>,
    /// For each face, as it is and dimmed.
    faces: Vec<[Handle<Surface>; 2]>,
}

#[derive(Component)]
struct CardFace;

/// A face as it is, and dimmed. Part of its light is its own, so that it reads at any tilt.
pub(super) fn printed(
    builder: &mut AssetBuilder,
    picture: Pixmap,
    brightness: [f32; 2],
) -> [Handle<Surface>; 2] {
    let picture = Some(builder.texture(picture));
    brightness.map(|brightness: f32| {
        let emissive = LinearRgba::from(Srgba::gray(brightness * 0.62));
        let paper = matte(Srgba::gray(brightness * 0.8).into());
        builder.surface(StandardMaterial {
            base_color_texture: picture.clone(),
            emissive_texture: picture.clone(),
            emissive,
            ..paper
        })
    })
}

fn make_cards(mut builder: AssetBuilder, mut commands: Commands) {
    let faces =
        Face::all().map(|face| printed(&mut builder, card::face(face), [0.95, 0.5])).collect();
    commands.insert_resource(CardAssets {
        face_mesh: builder.meshes.add(card::face_mesh()),
        back_mesh: builder.meshes.add(card::back_mesh()),
        back: builder.painted(card::back(), matte(Color::WHITE)),
        faces,
    });
}

fn model_cards(
    assets: If<Res<CardAssets>>,
    cards: Query<Entity, Added<Card>>,
    mut last_drawn: ResMut<LastDrawn>,
    mut commands: Commands,
) {
    for card in &cards {
        *last_drawn = default();
        let paper = MeshMaterial3d(assets.back.clone());
        commands.entity(card).insert((
            Pointable::Card,
            TargetPose::default(),
            Mesh3d(assets.back_mesh.clone()),
            paper.clone(),
            children![(CardFace, Mesh3d(assets.face_mesh.clone()), paper)],
        ));
    }
}

/// A card that the viewer may not know has a back on both sides, so no angle or animation shows it.
fn show_faces(
    scene: If<Scene>,
    assets: If<Res<CardAssets>>,
    cards: Query<(&Card, &CardLocation)>,
    last_drawn: Res<LastDrawn>,
    mut faces: Query<(&ChildOf, &mut MeshMaterial3d<Surface>), With<CardFace>>,
) {
    let (view, options) = (scene.view(), scene.options());
    let (position, setup) = (&view.position, &scene.game.rules().setup);
    let is_choosing = scene.stage() == Stage::Choose;
    // When no card is asked for, only those of pieces that are gone are dead.
    let needs_card = options.actions.iter().any(|action| action.card().is_some())
        && options.actions.iter().all(|action| !matches!(action, Action::Move(_)));
    for (child, mut material) in &mut faces {
        let Ok((&Card(face), &lying)) = cards.get(child.parent()) else { continue };
        let place = last_drawn.shown(&scene, &view, lying).place;
        let is_dead = match place {
            Zone::Hand(owner) | Zone::HalfUsed(owner)
                if needs_card && is_choosing && owner == position.turn =>
            {
                let card = HeldCard { face, is_half_used: place == Zone::HalfUsed(owner) };
                options.actions.iter().all(|action| action.card() != Some(card))
            }
            Zone::Hand(owner) | Zone::HalfUsed(owner) => {
                position.racked.is_empty()
                    && position.board.pieces_of(owner).all(|(_, piece)| !setup.names(face, piece))
            }
            _ => false,
        };
        let shown = if scene.sitting.shows(place) {
            &assets.faces[face.index()][usize::from(is_dead)]
        } else {
            &assets.back
        };
        material.set_if_neq(MeshMaterial3d(shown.clone()));
    }
}
