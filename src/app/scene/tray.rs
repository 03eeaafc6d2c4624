//! The dice tray. Dice are its children, so their transforms are in the measures of the physics.

use super::{
    Pointable, Surface,
    builder::{AssetBuilder, matte, polished},
    glide::Placing,
    tray_transform, visible_if,
};
use crate::{
    app::{
        art::{
            grain::{Wood, cloth, painted},
            relief::Relief,
            tray,
        },
        session::{DiceLook, Felt, prelude::*},
    },
    engine::dice::Tray,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_tray).add_systems(
        Update,
        (fit_tray, dye_felt.run_if(resource_changed::<DiceLook>)).in_set(Placing),
    );
}

#[derive(Component)]
#[require(Transform, Visibility, Pointable::Tray)]
pub struct TrayRoot;

/// A part of the tray, and how to model it for a size.
#[derive(Component)]
#[require(Mesh3d)]
struct TrayPart(fn(Tray) -> Mesh);

#[derive(Resource)]
pub(super) struct TraySurfaces {
    pub felt: Handle<Surface>,
    pub wood: Handle<Surface>,
}

fn colour(felt: Felt) -> Color {
    Srgba::from_u8_array_no_alpha(felt.rgb()).into()
}

fn dye_felt(look: Res<DiceLook>, tray: Res<TraySurfaces>, mut surfaces: ResMut<Assets<Surface>>) {
    if let Some(mut felt) = surfaces.get_mut(&tray.felt) {
        felt.base.base_color = colour(look.felt);
    }
}

fn spawn_tray(mut builder: AssetBuilder, mut commands: Commands) {
    let nap = builder.embossed(Relief::NAP, matte(colour(default())));
    let felt = builder.painted(painted(512, cloth), nap);
    let wood = painted(512, |uv| Wood::WALNUT.at(uv * Vec2::new(6.0, 2.5)));
    let wood = builder.painted(wood, polished(Color::srgb(0.8, 0.72, 0.68), 0.35));
    commands.insert_resource(TraySurfaces { felt: felt.clone(), wood: wood.clone() });
    let felt = (TrayPart(tray::felt), MeshMaterial3d(felt));
    let rim = (TrayPart(tray::rim), MeshMaterial3d(wood));
    commands.spawn((Name::new("Tray"), TrayRoot, children![felt, rim]));
}

fn fit_tray(
    root: Single<(&mut Transform, &mut Visibility), With<TrayRoot>>,
    mut built_for: Local<Option<Tray>>,
    mut parts: Query<(&TrayPart, &mut Mesh3d)>,
    throwing: Res<Throwing>,
    screen: Res<State<Screen>>,
    dice: Query<(), With<PhysicalDie>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut transform, mut visibility) = root.into_inner();
    visibility.set_if_neq(visible_if(!dice.is_empty()));
    transform.set_if_neq(tray_transform(throwing.tray, *screen == Screen::Tray));
    if built_for.replace(throwing.tray) != Some(throwing.tray) {
        parts.iter_mut().for_each(|(part, mut mesh)| mesh.0 = meshes.add(part.0(throwing.tray)));
    }
}
