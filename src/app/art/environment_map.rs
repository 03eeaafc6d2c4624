//! The environment map: a warm ceiling, the lamp, and two windows.

use bevy::{
    prelude::*,
    render::render_resource::{Extent3d, TextureViewDescriptor, TextureViewDimension},
};
use itertools::iproduct;

use super::texture::mipmapped;

const SIZE: u32 = 32;
const LEVELS: u32 = 6;

/// Each blurrier level of the cube map serves a rougher material.
pub fn reflections() -> Image {
    cube(SIZE, LEVELS, |level| level as f32 / (LEVELS - 1) as f32)
}

pub fn glow() -> Image {
    cube(8, 1, |_| 1.0)
}

fn light(direction: Vec3, blur: f32) -> Vec3 {
    let walls = Vec3::new(0.035, 0.04, 0.028)
        .lerp(Vec3::new(0.2, 0.165, 0.125), (direction.y * 0.6 + 0.5).clamp(0.0, 1.0));
    let sources = [
        (Vec3::new(-0.5, 0.75, 0.45), Vec3::new(1.0, 0.88, 0.7)),
        (Vec3::new(0.85, 0.4, 0.3), Vec3::new(0.6, 0.66, 0.78)),
        (Vec3::new(-0.4, 0.35, -0.85), Vec3::new(0.7, 0.55, 0.4)),
    ];
    let (sharpness, strength) = (22.0_f32.lerp(2.0, blur.sqrt()), 1.0_f32.lerp(0.16, blur.sqrt()));
    let shine = |(toward, colour): (Vec3, Vec3)| {
        colour * strength * ((direction.dot(toward.normalize()) - 1.0) * sharpness).exp()
    };
    walls + sources.map(shine).iter().sum::<Vec3>()
}

fn cube(size: u32, levels: u32, blur: impl Fn(u32) -> f32) -> Image {
    let mut data = Vec::new();
    for (face, level) in iproduct!(0..6, 0..levels) {
        let side = size >> level;
        for pixel in 0..side * side {
            let Vec2 { x: u, y: v } =
                (UVec2::new(pixel % side, pixel / side).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0;
            let [x, y, z] = [
                [1.0, -v, -u],
                [-1.0, -v, u],
                [u, 1.0, v],
                [u, -1.0, -v],
                [u, -v, 1.0],
                [-u, -v, -1.0],
            ][face];
            // Cube maps are left-handed.
            let colour = light(Vec3::new(x, y, -z).normalize(), blur(level));
            data.extend(Srgba::from(LinearRgba::from_vec3(colour.min(Vec3::ONE))).to_u8_array());
        }
    }
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 6 };
    let mut image = mipmapped(extent, levels, data);
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
