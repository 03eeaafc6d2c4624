//! Gives each card entity its model.

use bevy::{platform::collections::HashMap, prelude::*};

use super::PlayingCard;
use crate::{
    app::{
        art::{card, svg},
        scene::{AssetBuilder, Pointable, Surface, TargetPose, matte, printed},
        session::Settings,
    },
    drawings::playing_card::{self, Design},
    engine::bridge::{Card, Cards},
};

#[derive(Resource)]
pub(super) struct Pack {
    design: Design,
    face_mesh: Handle<Mesh>,
    back_mesh: Handle<Mesh>,
    pub back: Handle<Surface>,
    /// As it is, and dimmed.
    pub faces: HashMap<Card, [Handle<Surface>; 2]>,
}

/// When it is first needed, and again when its design is changed.
pub(super) fn print_pack(
    cards: Query<(), With<PlayingCard>>,
    pack: Option<Res<Pack>>,
    settings: Res<Settings>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    let Settings { has_four_colours, has_large_indices, .. } = *settings;
    let has_large_indices = has_large_indices || settings.scale >= Settings::SOFA;
    let design = Design { has_four_colours, has_large_indices };
    if cards.is_empty() || pack.as_ref().is_some_and(|pack| pack.design == design) {
        return;
    }
    let print = |card| {
        (
            card,
            printed(
                &mut builder,
                svg::render(&playing_card::face(card, design), 256),
                [1.08, 0.72],
            ),
        )
    };
    let faces = Cards::packs(1).iter().map(print).collect();
    let back = pack.map_or_else(
        || builder.painted(card::back(), matte(Color::WHITE)),
        |pack| pack.back.clone(),
    );
    let (face_mesh, back_mesh) =
        (builder.meshes.add(card::face_mesh()), builder.meshes.add(card::back_mesh()));
    commands.insert_resource(Pack { design, face_mesh, back_mesh, back, faces });
}

pub(super) fn model_cards(
    pack: If<Res<Pack>>,
    cards: Query<Entity, (With<PlayingCard>, Without<TargetPose>)>,
    mut commands: Commands,
) {
    for card in &cards {
        let paper = MeshMaterial3d(pack.back.clone());
        let face = children![(Mesh3d(pack.face_mesh.clone()), paper.clone())];
        commands.entity(card).insert((
            Pointable::Card,
            TargetPose::default(),
            Mesh3d(pack.back_mesh.clone()),
            paper,
            face,
        ));
    }
}
