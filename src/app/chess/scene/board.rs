use std::collections::HashMap;

use bevy::light::NotShadowCaster;

use crate::app::{
    art::board::{self, Top},
    chess::prelude::*,
    scene::{lacquered, visible_if},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_board)
        .add_systems(Update, (paint_board, letter_board).in_set(Flow::Table).after(Placing));
}

/// Each is painted when it is first needed.
#[derive(Component, Default)]
#[require(Pointable::Board, MeshMaterial3d<Surface>)]
pub struct BoardTops(HashMap<Top, Handle<Surface>>);

/// The coordinates along one edge, for each side and for a plain or heraldic game.
#[derive(Component, Default)]
#[require(NotShadowCaster, Pickable::IGNORE, MeshMaterial3d<Surface>)]
struct Lettering {
    is_of_ranks: bool,
    painted: HashMap<(Side, bool), Handle<Surface>>,
}

fn spawn_board(mut builder: AssetBuilder, mut commands: Commands) {
    let mut lettering = |is_of_ranks, size: Vec2| {
        let mesh = Mesh3d(builder.meshes.add(Plane3d::new(Vec3::Y, size / 2.0)));
        (Lettering { is_of_ranks, ..default() }, mesh)
    };
    let strips = children![lettering(false, board::STRIP), lettering(true, board::STRIP.yx())];
    let mesh = Mesh3d(builder.meshes.add(board::mesh()));
    commands.spawn((Name::new("Board"), BoardTops::default(), mesh, strips));
}

fn paint_board(
    game: Option<Res<Shown<Ruleset>>>,
    (settings, framing): (Res<Settings>, Res<Framing>),
    board: Single<(&mut BoardTops, &mut MeshMaterial3d<Surface>, &mut Visibility)>,
    mut builder: AssetBuilder,
) {
    let (mut tops, mut material, mut visibility) = board.into_inner();
    visibility.set_if_neq(visible_if(game.is_some()));
    if game.is_none() {
        return;
    }
    let top = Top { style: settings.board, is_flat: framing.is_flat };
    let paint = || {
        let finish = match top.is_flat {
            true => StandardMaterial { unlit: true, ..default() },
            false => builder.embossed(board::RELIEF, lacquered(Color::WHITE, 0.56)),
        };
        builder.painted(board::picture(top), StandardMaterial { reflectance: 0.3, ..finish })
    };
    material.set_if_neq(MeshMaterial3d(tops.0.entry(top).or_insert_with(paint).clone()));
}

/// Only the near edge and the left are lettered, so that nothing stands behind the far pieces.
fn letter_board(
    table: If<ChessTable>,
    mut strips: Query<(&mut Lettering, &mut Transform, &mut MeshMaterial3d<Surface>)>,
    mut builder: AssetBuilder,
) {
    let (facing, is_heraldic) = (table.facing(), table.rules().setup.is_heraldic());
    for (mut lettering, mut place, mut material) in &mut strips {
        let (is_of_ranks, round) = (lettering.is_of_ranks, layout::toward(facing));
        let paint = || {
            let [files, ranks] = board::coordinates(facing, is_heraldic);
            let picture = if is_of_ranks { ranks } else { files };
            builder.painted(picture, luminous(Srgba::gray(0.92).into()))
        };
        let surface = lettering.painted.entry((facing, is_heraldic)).or_insert_with(paint);
        material.set_if_neq(MeshMaterial3d(surface.clone()));
        let outward = if is_of_ranks { Vec3::NEG_X } else { Vec3::Z };
        let centre = round * outward * 4.35 + Vec3::Y * 0.004;
        place.set_if_neq(Transform::from_translation(centre).with_rotation(round));
    }
}
