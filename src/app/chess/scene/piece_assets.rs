//! The meshes and surfaces of the chosen set of pieces.

use crate::{
    app::{
        art::{
            grain::{Wood, granite, painted},
            heraldry,
            pieces::{self, PieceSet},
        },
        chess::prelude::*,
        scene::{lacquered, matte, metal},
        session::Quality,
    },
    engine::chess::Identity,
};

/// In squares.
const SHADOW_WIDTH: f32 = 0.98;

#[derive(Resource)]
pub(super) struct PieceAssets {
    pub set: PieceSet,
    pub models: [ModelMeshes; Role::NUM],
    pub slab: Handle<Mesh>,
    pub checker: Handle<Mesh>,
    /// These two for a piece that moves otherwise than in chess.
    pub collar: Handle<Mesh>,
    pub turquoise: Handle<Surface>,
    pub footprint: Handle<Mesh>,
    pub stone: Handle<Surface>,
    pub shadow: Handle<Surface>,
    /// For each side, what its checkers are made of.
    pub lacquers: [Handle<Surface>; Side::NUM],
    /// For each side: as it is, aglow, and sick.
    pub woods: [[Handle<Surface>; 3]; Side::NUM],
    pub reflections: [Handle<Surface>; Side::NUM],
    /// Bronze on White and gold on Black, so that each shows against its wood.
    pub metals: [Handle<Surface>; Side::NUM],
    /// For each identity.
    pub arms: Vec<Handle<Surface>>,
}

pub(super) struct ModelMeshes {
    pub body: Handle<Mesh>,
    pub trim: Option<Handle<Mesh>>,
    pub enamel: Handle<Mesh>,
    pub setting: Handle<Mesh>,
}

pub(super) fn create_piece_assets(
    old: Option<Res<PieceAssets>>,
    (quality, settings): (Res<Quality>, Res<Settings>),
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    let set = settings.piece_set;
    if old.is_some_and(|old| old.set == set) {
        return;
    }
    let models = pieces::models(set, quality.grain()).map(|model| ModelMeshes {
        body: builder.meshes.add(model.body),
        trim: model.trim.map(|trim| builder.meshes.add(trim)),
        enamel: builder.meshes.add(model.arms.enamel),
        setting: builder.meshes.add(model.arms.setting),
    });
    let metals = [Color::srgb(0.42, 0.28, 0.16), Color::srgb(0.98, 0.78, 0.38)];
    let lacquers = [Color::srgb(0.98, 0.72, 0.2), Color::srgb(0.72, 0.1, 0.1)];
    let arms = Identity::all().map(|identity| enamel(&mut builder, identity)).collect();
    let collar = Torus::new(0.23, 0.37).mesh().minor_resolution(8).major_resolution(24);
    commands.insert_resource(PieceAssets {
        set,
        models,
        metals: metals.map(|colour| builder.surface(metal(colour))),
        reflections: colours(set).map(|colour| builder.reflection(colour)),
        arms,
        slab: builder.meshes.add(pieces::slab()),
        checker: builder.meshes.add(pieces::checker()),
        collar: builder.meshes.add(collar),
        turquoise: builder.surface(StandardMaterial {
            emissive: LinearRgba::rgb(0.0, 0.08, 0.08),
            ..polished(Color::srgb(0.08, 0.68, 0.7), 0.25)
        }),
        footprint: builder.meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(SHADOW_WIDTH / 2.0))),
        stone: builder.painted(painted(128, granite), matte(Color::WHITE)),
        shadow: builder.painted(heraldry::mark("glow"), luminous(Color::BLACK.with_alpha(0.62))),
        lacquers: lacquers.map(|colour| builder.surface(polished(colour, 0.25))),
        woods: woods(&mut builder, set),
    });
}

/// Part of its light is its own, so that a piece's shadow does not hide its colour.
fn enamel(builder: &mut AssetBuilder, identity: Identity) -> Handle<Surface> {
    let picture = builder.texture(heraldry::enamel(Face::Piece(identity)));
    let (emissive, finish) = (LinearRgba::gray(0.2), polished(Srgba::gray(0.88).into(), 0.3));
    builder.glowing(&picture, StandardMaterial { emissive, reflectance: 0.3, ..finish })
}

/// Staunton's are boxwood and ebony.
fn colours(set: PieceSet) -> [Color; Side::NUM] {
    match set {
        PieceSet::Staunton => [Color::srgb(1.0, 0.96, 0.84), Color::srgb(0.2, 0.175, 0.17)],
        PieceSet::Studio => [Color::srgb(0.93, 0.92, 0.88), Color::srgb(0.17, 0.21, 0.3)],
    }
}

fn woods(builder: &mut AssetBuilder, set: PieceSet) -> [[Handle<Surface>; 3]; Side::NUM] {
    let grain = (set == PieceSet::Staunton)
        .then(|| builder.texture(painted(256, |uv| Wood::PALE.at(uv * 3.0))));
    // Light goes a little way into pale wood, and so White is never grey beside the light squares.
    let depths = [LinearRgba::rgb(0.17, 0.14, 0.08), LinearRgba::BLACK];
    let glows = [LinearRgba::rgb(0.3, 0.26, 0.12), LinearRgba::rgb(0.02, 0.016, 0.008)];
    let pallors = [Color::srgb(0.74, 0.82, 0.36), Color::srgb(0.24, 0.34, 0.12)];
    [0, 1].map(|side| {
        let wood = |colour, roughness| StandardMaterial {
            base_color_texture: grain.clone(),
            reflectance: 0.6,
            ..lacquered(colour, roughness)
        };
        let plain = StandardMaterial { emissive: depths[side], ..wood(colours(set)[side], 0.32) };
        let aglow = StandardMaterial { emissive: glows[side], ..plain.clone() };
        [plain, aglow, wood(pallors[side], 0.45)].map(|look| builder.surface(look))
    })
}
