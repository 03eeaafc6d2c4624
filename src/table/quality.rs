//! How much drawing the graphics adapter can be asked for.

use bevy::{
    anti_alias::smaa::{Smaa, SmaaPreset},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, judge_adapter.run_if(not(resource_exists::<Quality>)));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// For drawing without a graphics card.
    Low,
    High,
}

impl Quality {
    pub fn anisotropy(self) -> u16 {
        if self == Self::High { 8 } else { 1 }
    }

    /// The size of the smallest detail that a piece's model keeps.
    pub fn grain(self) -> f32 {
        if self == Self::High { 0.0125 } else { 0.021 }
    }

    pub fn fit(self, camera: &mut EntityCommands) {
        if self == Self::Low {
            camera.insert((Msaa::Off, Smaa { preset: SmaaPreset::Low }));
        }
    }
}

fn judge_adapter(adapter: Res<RenderAdapterInfo>, mut commands: Commands) {
    commands.insert_resource(if adapter.device_type == wgpu::DeviceType::Cpu {
        Quality::Low
    } else {
        Quality::High
    });
}
