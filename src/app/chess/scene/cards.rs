//! Gives each card entity its model, and shows its face to whoever may see it.

use bevy::prelude::*;

use super::{card_poses::lay_cards, entities::HeraldicCard};
use crate::{
    app::{
        art::card,
        chess::ChessTable,
        scene::{AssetBuilder, Placing, Pointable, Surface, TargetPose, matte, printed},
        session::{Stage, WindowLanguage},
    },
    engine::chess::{Action, Face, HeldCard, Zone},
    language::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            make_cards.run_if(any_with_component::<HeraldicCard>.and_then(are_unprinted)),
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
    /// Of the words on the faces.
    language: Language,
    face_mesh: Handle<Mesh>,
    back_mesh: Handle<Mesh>,
    back: Handle<Surface>,
    /// For each face, as it is and dimmed.
    faces: Vec<[Handle<Surface>; 2]>,
}

#[derive(Component)]
struct CardFace;

fn are_unprinted(assets: Option<Res<CardAssets>>, language: Res<WindowLanguage>) -> bool {
    assets.is_none_or(|assets| assets.language != language.0)
}

fn make_cards(mut builder: AssetBuilder, language: Res<WindowLanguage>, mut commands: Commands) {
    let faces = Face::all()
        .map(|face| printed(&mut builder, card::face(face, language.0), [1.0, 0.66]))
        .collect();
    commands.insert_resource(CardAssets {
        language: language.0,
        face_mesh: builder.meshes.add(card::face_mesh()),
        back_mesh: builder.meshes.add(card::back_mesh()),
        back: builder.painted(card::back(), matte(Color::WHITE)),
        faces,
    });
}

fn model_cards(
    assets: If<Res<CardAssets>>,
    cards: Query<Entity, Added<HeraldicCard>>,
    mut commands: Commands,
) {
    for card in &cards {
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
    table: If<ChessTable>,
    assets: If<Res<CardAssets>>,
    cards: Query<&HeraldicCard>,
    mut faces: Query<(&ChildOf, &mut MeshMaterial3d<Surface>), With<CardFace>>,
) {
    let (view, options) = (table.view(), table.picker().options);
    let (position, setup) = (view.position, &table.rules().setup);
    let is_choosing = table.stage() == Stage::Choose;
    // When no card is asked for, only those of pieces that are gone are dead.
    let needs_card = options.actions.iter().any(|action| action.card().is_some())
        && options.actions.iter().all(|action| !matches!(action, Action::Move(_)));
    for (child, mut material) in &mut faces {
        let Ok(&HeraldicCard { face, place, .. }) = cards.get(child.parent()) else { continue };
        let is_dead = |face| match place {
            Zone::Hand(owner) | Zone::HalfUsed(owner)
                if needs_card && is_choosing && owner == position.turn =>
            {
                let card = HeldCard { face, is_half_used: place == Zone::HalfUsed(owner) };
                options.actions.iter().all(|action| action.card() != Some(card))
            }
            Zone::Hand(owner) | Zone::HalfUsed(owner) => {
                !table.rules().is_setting_out(&position)
                    && position.board.pieces_of(owner).all(|(_, piece)| !setup.names(face, piece))
            }
            _ => false,
        };
        let shown = face
            .map_or(&assets.back, |face| &assets.faces[face.index()][usize::from(is_dead(face))]);
        material.set_if_neq(MeshMaterial3d(shown.clone()));
    }
}
