//! Turns art into assets.

use super::{Surface, surface::Lighting};
use crate::app::{
    art::{svg::Pixmap, texture},
    session::{Quality, prelude::*},
};

#[derive(SystemParam)]
pub struct AssetBuilder<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    surfaces: ResMut<'w, Assets<Surface>>,
    images: ResMut<'w, Assets<Image>>,
    quality: Res<'w, Quality>,
}

impl AssetBuilder<'_> {
    pub fn texture(&mut self, picture: Pixmap) -> Handle<Image> {
        self.images.add(texture(picture, self.quality.anisotropy()))
    }

    pub fn surface(&mut self, base: StandardMaterial) -> Handle<Surface> {
        let is_matte = base.perceptual_roughness == 1.0;
        let extension = Lighting { quality: *self.quality, is_unlit: base.unlit, is_matte };
        self.surfaces.add(Surface { base, extension })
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

pub fn matte(base_color: Color) -> StandardMaterial {
    StandardMaterial { reflectance: 0.1, ..polished(base_color, 1.0) }
}

/// Unlit and alpha-blended, for marks that must look the same in light and in shadow.
pub fn luminous(base_color: Color) -> StandardMaterial {
    StandardMaterial { base_color, unlit: true, alpha_mode: AlphaMode::Blend, ..default() }
}
