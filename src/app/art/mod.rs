//! Models, pictures and sounds, made at run time from the small sources in `assets/`.

pub mod arms;
pub mod board;
pub mod card;
pub mod die;
pub mod die_faces;
pub mod environment_map;
pub mod finishes;
pub mod grain;
pub mod heraldry;
mod mesh_data;
pub mod pieces;
pub mod relief;
pub mod room;
mod sdf;
pub mod sounds;
pub mod svg;
mod texture;
pub mod throwers;
pub mod tray;

use bevy::prelude::*;
pub use mesh_data::with_tangents;
pub use texture::texture;

use crate::engine::dice::{Pose, Vector};

// Rapier and Bevy are on different versions of glam.

pub fn to_scene(vector: Vector) -> Vec3 {
    vector.to_array().into()
}

pub fn to_physics(vector: Vec3) -> Vector {
    vector.to_array().into()
}

pub fn placed(pose: Pose) -> Transform {
    Transform::from_translation(to_scene(pose.translation))
        .with_rotation(Quat::from_array(pose.rotation.to_array()))
}
