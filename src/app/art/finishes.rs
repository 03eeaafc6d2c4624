//! What dice are made of. Each is a solid pattern, so that a vein runs on over an edge. Colours are
//! from 0 to 255.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::grain::solid_noise;
use crate::drawings::dyes::Dye;

pub const GOLD: Vec3 = vec3(255.0, 216.0, 128.0);
const PEARL: Vec3 = vec3(250.0, 244.0, 236.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Finish {
    Ivory,
    Ebony,
    #[default]
    Marble,
    Brass,
    Resin,
    Glitter,
    Glass,
}

pub fn colour_of(dye: Dye) -> Vec3 {
    Vec3::from(dye.rgb().map(f32::from))
}

fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped((value - from) / (to - from))
}

/// From 0 to 1, with detail at three sizes.
fn clouds(point: Vec3) -> f32 {
    0.57 * solid_noise(point) + 0.29 * solid_noise(point * 2.3) + 0.14 * solid_noise(point * 5.9)
}

impl Finish {
    /// Of a die that is not dyed.
    pub fn natural_colour(self) -> Vec3 {
        match self {
            Self::Ivory => vec3(120.0, 70.0, 36.0),
            Self::Ebony => vec3(150.0, 104.0, 52.0),
            Self::Marble => vec3(226.0, 221.0, 210.0),
            Self::Brass => vec3(112.0, 82.0, 36.0),
            Self::Resin => vec3(150.0, 76.0, 14.0),
            Self::Glitter => vec3(26.0, 34.0, 84.0),
            Self::Glass => vec3(150.0, 200.0, 205.0),
        }
    }

    /// Of the numbers.
    pub fn ink(self, colour: Vec3) -> Vec3 {
        match self {
            Self::Ivory => colour * 0.7,
            Self::Ebony => colour.lerp(PEARL, 0.55),
            Self::Marble if colour.min_element() > 180.0 => vec3(70.0, 40.0, 30.0),
            Self::Marble | Self::Glitter => GOLD.lerp(PEARL, 0.3),
            Self::Brass | Self::Resin | Self::Glass => PEARL,
        }
    }

    /// With its opacity. `edge` rises from 0 in the middle of a face to 1 at its edge.
    pub fn at(self, point: Vec3, colour: Vec3, edge: f32) -> Vec4 {
        let opaque = match self {
            Self::Ivory => {
                let lines = solid_noise(point * vec3(3.0, 46.0, 5.0));
                let ivory = vec3(246.0, 236.0, 212.0).lerp(vec3(222.0, 204.0, 168.0), 0.7 * lines);
                ivory.lerp(colour * 1.2, 0.75 * smoothstep(0.55, 0.95, edge))
            }
            Self::Ebony => {
                let grain = clouds(point * vec3(1.2, 17.0, 4.0));
                let wood = vec3(18.0, 15.0, 14.0)
                    .lerp(vec3(84.0, 56.0, 38.0), smoothstep(0.42, 0.8, grain));
                wood.lerp(colour * 1.2, 0.85 * smoothstep(0.78, 0.92, edge))
            }
            Self::Marble => marble(point, colour),
            Self::Brass => {
                let scratches =
                    smoothstep(0.8, 0.9, solid_noise(point.zxy() * vec3(44.0, 2.5, 9.0)));
                let wear = smoothstep(0.62, 0.92, 0.62 * edge + clouds(point * 4.5));
                let patina = colour * (0.62 + 0.5 * solid_noise(point * 9.0));
                patina.lerp(GOLD * 0.94, (wear + 0.5 * scratches).min(1.0))
            }
            Self::Resin => {
                let drift = vec3(solid_noise(point * 1.4), solid_noise(point * 1.4 + 9.0), 0.0);
                let swirl = (17.0 * solid_noise(point * 1.1 + 2.2 * drift)).sin();
                let light = colour.lerp(PEARL, 0.5) * 1.05;
                (colour * 0.42)
                    .lerp(colour * 1.1, smoothstep(-1.0, -0.2, swirl))
                    .lerp(light, smoothstep(0.35, 1.0, swirl))
            }
            Self::Glitter => {
                let flake = smoothstep(0.76, 0.86, solid_noise(point * 41.0));
                let shine = GOLD.lerp(colour.lerp(PEARL, 0.7), solid_noise(point * 19.0));
                (colour * (0.35 + 0.95 * clouds(point * 2.0))).lerp(shine, flake)
            }
            Self::Glass => {
                let rim = smoothstep(0.35, 1.0, edge);
                return (colour * 1.25)
                    .lerp(PEARL, 0.3 * rim.powi(4))
                    .extend(0.2 + 0.45 * rim * rim);
            }
        };
        opaque.extend(1.0)
    }

    /// What is let into a heraldic face, in the colour of its file: more of the same, or else enamel.
    pub fn inlay(self, point: Vec3, colour: Vec3, edge: f32) -> Vec3 {
        let enamel = colour * (1.12 - 0.4 * edge * edge);
        match self {
            Self::Ivory | Self::Ebony | Self::Glass => enamel,
            Self::Brass => enamel * (0.8 + 0.4 * solid_noise(point * 14.0)),
            _ => enamel.lerp(self.at(point + 3.0, colour, 0.0).xyz(), 0.62),
        }
    }
}

fn marble(point: Vec3, colour: Vec3) -> Vec3 {
    let [broad, fine] = [clouds(point * 1.5), clouds(point.yzx() * 2.6 + 5.0)];
    let vein = |phase: f32, width: f32| 1.0 - smoothstep(0.0, width, phase.sin().abs());
    let seam = point.dot(vec3(1.5, 2.1, 0.9)) + 7.5 * broad;
    let veins = 0.75 * vein(seam, 0.07 + 0.22 * fine * fine)
        + 0.2 * vein(seam, 0.6)
        + 0.33 * vein(11.0 * fine, 0.13);
    match colour.min_element() > 180.0 {
        true => (colour * (0.88 + 0.2 * fine)).lerp(vec3(92.0, 88.0, 92.0), veins.min(0.85)),
        false => (colour * (0.4 + 0.95 * fine)).lerp(PEARL * 0.9, veins.min(0.85)),
    }
}
