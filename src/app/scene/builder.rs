//! Turns art into assets.

use bevy::render::{
    render_resource::{Face, TextureFormat},
    renderer::RenderAdapterInfo,
};

use super::{Surface, surface::Lighting};
use crate::app::{
    art::{relief::Relief, svg::Pixmap, texture, with_tangents},
    session::{Quality, prelude::*},
};

#[derive(SystemParam)]
pub struct AssetBuilder<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    surfaces: ResMut<'w, Assets<Surface>>,
    images: ResMut<'w, Assets<Image>>,
    quality: Res<'w, Quality>,
    adapter: Option<Res<'w, RenderAdapterInfo>>,
}

impl AssetBuilder<'_> {
    pub fn texture(&mut self, picture: Pixmap) -> Handle<Image> {
        let image = texture(picture, self.anisotropy());
        self.images.add(image)
    }

    fn anisotropy(&self) -> u16 {
        self.quality.anisotropy(self.adapter.as_deref())
    }

    pub fn surface(&mut self, base: StandardMaterial) -> Handle<Surface> {
        self.add(base, false)
    }

    /// For a mesh that has been mirrored in the board's top.
    pub fn reflection(&mut self, colour: Color) -> Handle<Surface> {
        // Mirroring turns a mesh inside out.
        let (alpha_mode, cull_mode) = (AlphaMode::Blend, Some(Face::Front));
        self.add(StandardMaterial { alpha_mode, cull_mode, ..polished(colour, 0.3) }, true)
    }

    fn add(&mut self, base: StandardMaterial, is_reflection: bool) -> Handle<Surface> {
        let (quality, is_unlit) = (*self.quality, base.unlit);
        let is_matte = base.perceptual_roughness == 1.0;
        let extension = Lighting { quality, is_unlit, is_matte, is_reflection };
        self.surfaces.add(Surface { base, extension })
    }

    /// Whether the quality has no use for maps.
    pub fn is_plain(&self) -> bool {
        *self.quality == Quality::Low
    }

    /// A picture that holds numbers, and not colours.
    pub fn map(&mut self, draw: impl FnOnce() -> Pixmap) -> Option<Handle<Image>> {
        let mut image = texture((!self.is_plain()).then(draw)?, self.anisotropy());
        image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
        Some(self.images.add(image))
    }

    pub fn mesh_for_relief(&mut self, mesh: Mesh) -> Handle<Mesh> {
        let mesh = if self.is_plain() { mesh } else { with_tangents(mesh) };
        self.meshes.add(mesh)
    }

    pub fn embossed(&mut self, relief: Relief, finish: StandardMaterial) -> StandardMaterial {
        let normals = self.map(|| relief.normals());
        let hollows = self.map(|| relief.occlusion_and_roughness());
        StandardMaterial {
            normal_map_texture: normals,
            occlusion_texture: hollows.clone(),
            metallic_roughness_texture: hollows,
            ..finish
        }
    }

    /// A surface with a picture on it.
    pub fn painted(&mut self, picture: Pixmap, finish: StandardMaterial) -> Handle<Surface> {
        let base_color_texture = Some(self.texture(picture));
        self.surface(StandardMaterial { base_color_texture, ..finish })
    }

    /// A surface whose picture also gives off light, as much as `finish` is emissive.
    pub fn glowing(
        &mut self,
        picture: &Handle<Image>,
        mut finish: StandardMaterial,
    ) -> Handle<Surface> {
        finish.base_color_texture = Some(picture.clone());
        finish.emissive_texture = Some(picture.clone());
        self.surface(finish)
    }
}

pub fn mesh_bundle(mesh: &Handle<Mesh>, surface: &Handle<Surface>) -> impl Bundle + Clone + use<> {
    (Mesh3d(mesh.clone()), MeshMaterial3d(surface.clone()))
}

pub fn polished(base_color: Color, perceptual_roughness: f32) -> StandardMaterial {
    StandardMaterial { base_color, perceptual_roughness, ..default() }
}

/// Under a clear coat. It needs a shader of its own, so only the board and the pieces have one.
pub fn lacquered(base_color: Color, roughness: f32) -> StandardMaterial {
    let (clearcoat, clearcoat_perceptual_roughness) = (0.7, 0.12);
    StandardMaterial {
        clearcoat,
        clearcoat_perceptual_roughness,
        ..polished(base_color, roughness)
    }
}

/// Part of its light is its own, since the room has little for a metal to mirror.
pub fn metal(colour: Color) -> StandardMaterial {
    StandardMaterial { metallic: 0.6, emissive: colour.to_linear() * 0.1, ..polished(colour, 0.34) }
}

pub fn matte(base_color: Color) -> StandardMaterial {
    StandardMaterial { reflectance: 0.1, ..polished(base_color, 1.0) }
}

/// Unlit and alpha-blended, for marks that must look the same in light and in shadow.
pub fn luminous(base_color: Color) -> StandardMaterial {
    StandardMaterial { base_color, unlit: true, alpha_mode: AlphaMode::Blend, ..default() }
}
