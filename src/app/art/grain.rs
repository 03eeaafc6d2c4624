//! Wood, cloth and stone, from noise.

use bevy::prelude::*;
use rayon::prelude::*;

use super::svg::{Pixmap, blank};

/// A square picture, from a colour for each point between 0 and 1.
pub fn painted(size: u32, colour: impl Fn(Vec2) -> Vec3 + Sync) -> Pixmap {
    translucent(UVec2::splat(size), |point| colour(point).extend(1.0))
}

/// The same in any shape, and with an opacity from 0 to 1.
pub fn translucent(size: UVec2, colour: impl Fn(Vec2) -> Vec4 + Sync) -> Pixmap {
    let mut picture = blank(size.x, size.y);
    picture.data_mut().par_chunks_mut(4 * size.x as usize).enumerate().for_each(|(y, row)| {
        for (x, pixel) in row.chunks_mut(4).enumerate() {
            let colour = colour((Vec2::new(x as f32, y as f32) + 0.5) / size.as_vec2());
            let premultiplied = colour.with_w(255.0).min(Vec4::splat(255.0)) * colour.w;
            pixel.copy_from_slice(&premultiplied.to_array().map(|channel| channel as u8));
        }
    });
    picture
}

/// A kind of wood, by its palest and darkest colours from 0 to 255.
#[derive(Clone, Copy)]
pub struct Wood(Vec3, Vec3);

impl Wood {
    pub const MAPLE: Self = Self(Vec3::new(200.0, 178.0, 142.0), Vec3::new(164.0, 136.0, 100.0));
    pub const WALNUT: Self = Self(Vec3::new(140.0, 100.0, 74.0), Vec3::new(92.0, 62.0, 46.0));
    pub const MAHOGANY: Self = Self(Vec3::new(104.0, 62.0, 46.0), Vec3::new(66.0, 38.0, 28.0));
    pub const ROSEWOOD: Self = Self(Vec3::new(124.0, 82.0, 60.0), Vec3::new(80.0, 50.0, 38.0));
    pub const STAINED: Self = Self(Vec3::new(48.0, 31.0, 23.0), Vec3::new(20.0, 13.0, 11.0));
    /// To be tinted by a material.
    pub const PALE: Self = Self(Vec3::splat(255.0), Vec3::new(226.0, 214.0, 194.0));

    /// The grain runs along X, and a unit is a square of the board.
    pub fn at(self, point: Vec2) -> Vec3 {
        let drift = noise(point * Vec2::new(0.5, 1.8));
        let rings = (point.y * 7.0 + drift * 5.0).rem_euclid(1.0);
        let late_wood = (rings * rings * (1.0 - rings) * 6.75).powi(2);
        let fibres = noise(point * Vec2::new(3.0, 70.0));
        // Ripples across the grain, which catch the light in a figured veneer.
        let curl = noise(vec2(point.x * 11.0 + drift * 4.0, point.y * 1.3));
        self.0.lerp(self.1, 0.27 * late_wood + 0.25 * fibres + 0.33 * drift + 0.15 * curl)
    }
}

/// To be tinted by a material.
pub fn cloth(point: Vec2) -> Vec3 {
    let nap = noise(point * vec2(5.0, 9.0) + point.yx() * 3.0);
    Vec3::splat(192.0 + 34.0 * noise(point * 230.0) + 16.0 * noise(point * 45.0) + 13.0 * nap)
}

pub fn granite(point: Vec2) -> Vec3 {
    Vec3::new(0.97, 1.0, 1.02) * (100.0 + 40.0 * noise(point * 40.0) + 30.0 * noise(point * 7.0))
}

/// Smooth value noise from 0 to 1.
pub(super) fn noise(point: Vec2) -> f32 {
    let (cell, within) = (point.floor().as_ivec2(), point - point.floor());
    let corner = |x: i32, y: i32| {
        let mixed = ((cell.x + x) as u32).wrapping_mul(0x9e37_79b1)
            ^ ((cell.y + y) as u32).wrapping_mul(0x85eb_ca77);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 8) as f32 / (1 << 24) as f32
    };
    let ease = within * within * (3.0 - 2.0 * within);
    corner(0, 0).lerp(corner(1, 0), ease.x).lerp(corner(0, 1).lerp(corner(1, 1), ease.x), ease.y)
}

/// A polished stone between two colours from 0 to 255. A unit is a square of the board.
pub fn veined(ground: Vec3, vein: Vec3, point: Vec2) -> Vec3 {
    let swirl: f32 = [1.1, 2.7, 6.0].map(|scale| noise(point * scale) / scale).iter().sum();
    let seam = 1.0 - ((point.x + 0.6 * point.y) * 1.7 + swirl * 5.0).sin().abs();
    ground.lerp(vein, 0.45 * seam.powi(6) + 0.25 * swirl)
}

/// The same in space, for what a die is cut from.
pub(super) fn solid_noise(point: Vec3) -> f32 {
    let (layer, within) = (point.z.floor(), point.z - point.z.floor());
    let [near, far] = [layer, layer + 1.0].map(|z| noise(point.xy() + vec2(37.0, 17.0) * z));
    near.lerp(far, within * within * (3.0 - 2.0 * within))
}
