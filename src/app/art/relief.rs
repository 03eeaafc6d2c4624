//! Normal, roughness and occlusion maps, all made from the height of a surface.

use bevy::prelude::*;

use super::{
    grain::{noise, painted},
    svg::Pixmap,
};

/// Its height is from 0 to 1, at each point between 0 and 1.
#[derive(Clone, Copy)]
pub struct Relief {
    height: fn(Vec2) -> f32,
    size: u32,
    /// The slope that a step from 0 to 1 makes between two pixels.
    depth: f32,
}

impl Relief {
    /// Fibres, and the patches in which they lie one way.
    pub const NAP: Self = Self::new(
        |point| {
            0.55 * noise(point * 170.0) + 0.45 * noise(point * vec2(14.0, 60.0) + point.yx() * 9.0)
        },
        384,
        0.9,
    );
    pub const LINEN: Self = Self::new(
        |point| 0.5 * (noise(point * vec2(110.0, 14.0)) + noise(point * vec2(10.0, 130.0))),
        256,
        0.35,
    );

    /// Flakes that each lie their own way.
    pub const FLAKES: Self = Self::new(|point| noise(point * 170.0).powi(4), 384, 0.8);
    pub const DENTS: Self =
        Self::new(|point| 0.6 + 0.4 * noise(point * vec2(22.0, 60.0)), 256, 0.5);

    pub const fn new(height: fn(Vec2) -> f32, size: u32, depth: f32) -> Self {
        Self { height, size, depth }
    }

    pub fn normals(self) -> Pixmap {
        let slope = |point: Vec2, axis: Vec2| {
            let step = axis * 0.5 / self.size as f32;
            ((self.height)(point + step) - (self.height)(point - step)) * self.depth
        };
        let normal = |point| vec3(-slope(point, Vec2::X), slope(point, Vec2::Y), 1.0).normalize();
        painted(self.size, |point| (normal(point) + 1.0) * 127.5)
    }

    /// Occlusion is in red and roughness in green, as glTF packs them. Hollows are dark and dull.
    pub fn occlusion_and_roughness(self) -> Pixmap {
        let channels = |height: f32| vec3(0.5.lerp(1.0, height), 1.0.lerp(0.75, height), 1.0);
        painted(self.size, |point| channels((self.height)(point)) * 255.0)
    }
}
