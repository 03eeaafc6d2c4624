//! Graphics quality: its default for each adapter, and what it switches on.

use bevy::{
    anti_alias::smaa::{Smaa, SmaaPreset},
    light::DirectionalLightShadowMap,
    render::renderer::RenderAdapterInfo,
};
use wgpu::DeviceType;

use super::{Surface, TableCamera};
use crate::app::session::{Quality, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let choose = choose_quality.run_if(resource_changed::<Settings>);
    let apply = (fit_camera_and_lamp, relight_surfaces).run_if(resource_changed::<Quality>);
    app.add_systems(PreStartup, choose_quality)
        .add_systems(Update, (choose, apply).chain().in_set(Flow::Table));
}

impl Quality {
    /// Mesa's software renderer can take minutes over one frame with anisotropic filtering.
    pub fn anisotropy(self, adapter: Option<&RenderAdapterInfo>) -> u16 {
        let is_software = adapter.is_some_and(|it| it.device_type == DeviceType::Cpu);
        if self == Self::High && !is_software { 8 } else { 1 }
    }

    /// The size of the smallest detail that a piece's model keeps.
    pub fn grain(self) -> f32 {
        match self {
            Self::Low => 0.028,
            Self::Medium => 0.021,
            Self::High => 0.017,
        }
    }
}

fn choose_quality(
    adapter: Option<Res<RenderAdapterInfo>>,
    settings: Res<Settings>,
    now: Option<Res<Quality>>,
    mut commands: Commands,
) {
    let wanted = settings.quality.unwrap_or(match adapter.map(|it| it.device_type) {
        None | Some(DeviceType::Cpu) => Quality::Low,
        Some(DeviceType::DiscreteGpu) => Quality::High,
        _ => Quality::Medium,
    });
    if now.as_deref() != Some(&wanted) {
        commands.insert_resource(wanted);
    }
}

fn fit_camera_and_lamp(
    quality: Res<Quality>,
    camera: Single<Entity, With<TableCamera>>,
    mut lamp: Single<&mut SpotLight>,
    mut commands: Commands,
) {
    lamp.shadow_maps_enabled = *quality != Quality::Low;
    let size = if lamp.shadow_maps_enabled { 2048 } else { 1 };
    commands.insert_resource(DirectionalLightShadowMap { size });
    let mut camera = commands.entity(*camera);
    match *quality {
        Quality::Low => camera.insert(Msaa::Off).remove::<Smaa>(),
        Quality::Medium => camera.insert((Msaa::Off, Smaa { preset: SmaaPreset::Low })),
        Quality::High => camera.insert(Msaa::Sample4).remove::<Smaa>(),
    };
}

fn relight_surfaces(quality: Res<Quality>, mut surfaces: ResMut<Assets<Surface>>) {
    surfaces.iter_mut().for_each(|(_, surface)| surface.extension.quality = *quality);
}
