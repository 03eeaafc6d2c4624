//! The meshes and surfaces of dice, each made when it is first needed.

use bevy::platform::collections::HashMap;

use super::{
    Surface,
    builder::{AssetBuilder, luminous, metal, polished},
    mesh_bundle,
};
use crate::{
    app::{
        art::{
            die,
            die_faces::{self, Faces},
            finishes::{GOLD, colour_of},
            grain::translucent,
            relief::Relief,
        },
        session::{Finish, Glow, prelude::*},
    },
    drawings::dyes::Dye,
    engine::dice::Solid,
};

/// From a seat, the face on top is not the one that is best seen, so the others are toned down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Light {
    Even,
    Aside,
    Lit,
    /// Of a die that does not count.
    Dim,
}

type Textures = (Handle<Image>, Option<Handle<Image>>);

/// Of one finish.
#[derive(Resource, Default)]
pub(super) struct DiceAssets {
    finish: Finish,
    bodies: HashMap<Solid, Handle<Mesh>>,
    /// Of all faces, or of one.
    panels: HashMap<(Solid, Option<usize>), Handle<Mesh>>,
    stuff: HashMap<(Solid, Option<Dye>), StandardMaterial>,
    body_surfaces: HashMap<(Solid, Option<Dye>, bool), Handle<Surface>>,
    /// With their engraving.
    atlases: HashMap<(Solid, Faces), Textures>,
    mark_surfaces: HashMap<(Solid, Faces, Option<Dye>, Light), Handle<Surface>>,
    pools: Option<(Handle<Mesh>, [Handle<Surface>; 3])>,
}

impl DiceAssets {
    pub fn keep_only(&mut self, finish: Finish) {
        if self.finish != finish {
            *self = Self { finish, ..default() };
        }
    }

    pub fn body(
        &mut self,
        solid: Solid,
        dye: Option<Dye>,
        is_dim: bool,
        builder: &mut AssetBuilder,
    ) -> impl Bundle + use<> {
        let finish = self.finish;
        let model = if finish == Finish::Glass { die::hollow_body } else { die::body };
        let mesh =
            self.bodies.entry(solid).or_insert_with(|| builder.mesh_for_relief(model(solid)));
        let surface = self.body_surfaces.entry((solid, dye, is_dim)).or_insert_with(|| {
            let make = || stuff(solid, finish, dye, builder);
            let mut material = self.stuff.entry((solid, dye)).or_insert_with(make).clone();
            if is_dim {
                (material.base_color, material.emissive) =
                    (Srgba::gray(0.5).into(), LinearRgba::BLACK);
            }
            builder.surface(material)
        });
        mesh_bundle(mesh, surface)
    }

    /// On all faces, or on one.
    pub fn marks(
        &mut self,
        PhysicalDie { solid, faces, .. }: &PhysicalDie,
        dye: Option<Dye>,
        face: Option<usize>,
        light: Light,
        builder: &mut AssetBuilder,
    ) -> impl Bundle + use<> {
        let (solid, finish) = (*solid, self.finish);
        let model = || face.map_or_else(|| die::panels(solid), |face| die::panel(solid, face));
        let mesh =
            self.panels.entry((solid, face)).or_insert_with(|| builder.mesh_for_relief(model()));
        let surface =
            self.mark_surfaces.entry((solid, faces.clone(), dye, light)).or_insert_with(|| {
                let (picture, engraving) =
                    self.atlases.entry((solid, faces.clone())).or_insert_with(|| {
                        let picture = builder.texture(die_faces::atlas(solid, faces, finish));
                        (picture, builder.map(|| die_faces::engraving(solid, faces)))
                    });
                let material = match faces {
                    Faces::Numbered(_) => ink(finish.ink(colour(finish, dye)), light),
                    Faces::Heraldic(_) => enamel(light),
                };
                // The bias sorts it after a body of glass, whose centre it shares.
                let depth_bias = if light == Light::Lit { 0.6 } else { 0.3 };
                let (alpha_mode, normal_map_texture) = (AlphaMode::Blend, engraving.clone());
                builder.glowing(
                    picture,
                    StandardMaterial { alpha_mode, depth_bias, normal_map_texture, ..material },
                )
            });
        mesh_bundle(mesh, surface)
    }

    /// A pool of light on the felt, or else of shade.
    pub fn pool(&mut self, glow: Option<Glow>, builder: &mut AssetBuilder) -> impl Bundle + use<> {
        let (mesh, surfaces) = self.pools.get_or_insert_with(|| {
            let fading =
                |uv: Vec2| (2.0 - 4.0 * uv.distance(Vec2::splat(0.5))).clamp(0.0, 1.0).powi(2);
            let surface = |colour: Vec3| {
                let picture = translucent(UVec2::splat(64), |uv| colour.extend(0.85 * fading(uv)));
                builder.painted(
                    picture,
                    StandardMaterial { depth_bias: -3.0, ..luminous(Color::WHITE) },
                )
            };
            let surfaces = [GOLD, vec3(255.0, 30.0, 16.0), Vec3::ZERO].map(surface);
            (builder.meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(1.7))), surfaces)
        });
        mesh_bundle(mesh, &surfaces[glow.map_or(2, |glow| glow as usize)])
    }
}

fn colour(finish: Finish, dye: Option<Dye>) -> Vec3 {
    dye.map_or(finish.natural_colour(), colour_of)
}

fn stuff(
    solid: Solid,
    finish: Finish,
    dye: Option<Dye>,
    builder: &mut AssetBuilder,
) -> StandardMaterial {
    let pixels = if builder.is_plain() { 128 } else { 224 };
    let picture =
        Some(builder.texture(die_faces::body(solid, finish, colour(finish, dye), pixels)));
    // Resin and glass glow a little, as light that is caught inside does.
    let clear = |glow, roughness| StandardMaterial {
        emissive: LinearRgba::gray(glow),
        reflectance: 0.7,
        ..polished(Color::WHITE, roughness)
    };
    let material = match finish {
        Finish::Ivory | Finish::Ebony => polished(Color::WHITE, 0.3),
        Finish::Marble => clear(0.04, 0.2),
        Finish::Brass => builder.embossed(Relief::DENTS, metal(Color::WHITE)),
        Finish::Resin => clear(0.16, 0.16),
        Finish::Glitter => builder.embossed(Relief::FLAKES, clear(0.22, 0.2)),
        Finish::Glass => StandardMaterial { alpha_mode: AlphaMode::Blend, ..clear(0.3, 0.12) },
    };
    StandardMaterial { base_color_texture: picture.clone(), emissive_texture: picture, ..material }
}

fn enamel(light: Light) -> StandardMaterial {
    let (brightness, glow) = match light {
        Light::Even => (1.0, 0.05),
        Light::Aside => (0.66, 0.14),
        Light::Dim => (0.4, 0.03),
        Light::Lit => (1.0, 0.3),
    };
    let finish = polished(Srgba::gray(brightness).into(), 0.3);
    StandardMaterial { emissive: LinearRgba::gray(glow), reflectance: 0.3, ..finish }
}

fn ink(colour: Vec3, light: Light) -> StandardMaterial {
    let (opacity, glow) = match light {
        Light::Even => (1.0, 0.12),
        Light::Aside => (0.5, 0.0),
        Light::Dim => (0.35, 0.0),
        Light::Lit => (1.0, 0.45),
    };
    let colour = Srgba::from_vec3(colour / 255.0);
    let finish = polished(colour.with_alpha(opacity).into(), 0.55);
    StandardMaterial { emissive: LinearRgba::from(colour) * glow, reflectance: 0.2, ..finish }
}
