use bevy::prelude::*;

use crate::{
    app::{
        art::board,
        scene::{AssetBuilder, Pointable, Surface, polished},
        session::{Flow, Shown},
    },
    engine::chess::Ruleset,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_board).add_systems(Update, dress_board.in_set(Flow::Table));
}

/// The plain and the heraldic top, each painted when it is first needed.
#[derive(Component, Default)]
pub struct BoardTops([Option<Handle<Surface>>; 2]);

fn spawn_board(mut builder: AssetBuilder, mut commands: Commands) {
    commands.spawn((
        Name::new("Board"),
        Pointable::Board,
        BoardTops::default(),
        Mesh3d(builder.meshes.add(board::mesh())),
        MeshMaterial3d::<Surface>::default(),
    ));
}

fn dress_board(
    game: Option<Res<Shown<Ruleset>>>,
    board: Single<(&mut BoardTops, &mut MeshMaterial3d<Surface>, &mut Visibility)>,
    mut builder: AssetBuilder,
) {
    let (mut tops, mut material, mut visibility) = board.into_inner();
    visibility.set_if_neq(if game.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(is_heraldic) = game.map(|game| game.rules.setup.is_heraldic()) else { return };
    let paint = || {
        builder.painted(
            board::picture(is_heraldic),
            StandardMaterial { reflectance: 0.35, ..polished(Color::WHITE, 0.45) },
        )
    };
    material.set_if_neq(MeshMaterial3d(
        tops.0[usize::from(is_heraldic)].get_or_insert_with(paint).clone(),
    ));
}
