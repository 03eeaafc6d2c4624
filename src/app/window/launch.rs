//! Starts Bevy, and says in plain words what is missing if it cannot.

use std::time::Duration;

use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin},
    log::{Level, LogPlugin},
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    tasks::block_on,
    window::ExitCondition,
    winit::WinitPlugin,
};
use wgpu::{Limits, MemoryHints};

use super::{graphics_faults::GraphicsFault, placement};
use crate::app::session::prelude::*;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub enum WindowError {
    NoDisplay,
    NoDriver,
    DeviceLost,
    NoGraphicsMemory,
    Graphics(String),
    Failed,
    Crashed(Text),
    Unwritable(String, String),
}

impl ToText for WindowError {
    fn to_text(&self) -> Text {
        match self {
            Self::NoDisplay => say!("crash-no-display").into(),
            Self::NoDriver => say!("crash-no-driver").into(),
            Self::DeviceLost => say!("crash-device-lost").into(),
            Self::NoGraphicsMemory => say!("crash-out-of-memory").into(),
            Self::Graphics(cause) => say!("crash-driver-refused", cause),
            Self::Failed => say!("crash-driver-failed").into(),
            Self::Crashed(report) => say!("crash-panic", report),
            Self::Unwritable(path, cause) => say!("crash-cannot-write", path, cause),
        }
    }
}

pub(super) fn with_window(winit: WinitPlugin) -> Result<App, WindowError> {
    let window = Window {
        title: "Diversions".into(),
        name: Some("diversions".into()),
        resolution: placement::FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: placement::LEAST_SIZE.x as f32,
            min_height: placement::LEAST_SIZE.y as f32,
            ..default()
        },
        ..default()
    };
    let plugins =
        plugins()?.set(WindowPlugin { primary_window: Some(window), ..default() }).set(winit);

    // Bevy panics if winit finds no display, so that must be known before it is asked.
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let mut app = App::new();
    app.add_plugins(plugins);
    Ok(app)
}

/// As winit chooses: Wayland if it is named, and otherwise X11.
#[cfg(target_os = "linux")]
fn has_display() -> bool {
    let is_named = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // To try a socket that was handed down would use it up.
    is_named("WAYLAND_SOCKET")
        || match is_named("WAYLAND_DISPLAY") {
            true => wayland_client::Connection::connect_to_env().is_ok(),
            false => x11rb::connect(None).is_ok(),
        }
}

#[cfg(not(target_os = "linux"))]
fn has_display() -> bool {
    true
}

pub(super) fn without_window() -> Result<App, WindowError> {
    let no_window =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = plugins()?.set(no_window).disable::<WinitPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, ScheduleRunnerPlugin::run_loop(Duration::ZERO)));
    Ok(app)
}

pub(super) fn run(mut app: App) -> Result<(), WindowError> {
    let fault = app.world_mut().get_resource_or_init::<GraphicsFault>().clone();
    if app.run().is_success() { Ok(()) } else { Err(fault.error()) }
}

fn plugins() -> Result<PluginGroupBuilder, WindowError> {
    Ok(DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin {
            render_creation: low_memory_settings(limits_on_offer()?).into(),
            ..default()
        })
        // A frame that is drawn only on demand must show this frame's state, not the last one's.
        .disable::<PipelinedRenderingPlugin>())
}

fn low_memory_settings(limits: Limits) -> WgpuSettings {
    // A block is given back only when it is empty, so small ones hold less.
    let block = 8 << 20;
    WgpuSettings {
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: block..block },
        // With more of these, Bevy compiles shaders for effects that the table does not use.
        constrained_limits: Some(Limits { max_storage_textures_per_shader_stage: 4, ..limits }),
        ..default()
    }
}

/// The best that any adapter has of each.
fn limits_on_offer() -> Result<Limits, WindowError> {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapters = block_on(instance.enumerate_adapters(backends));
    let limits = adapters.iter().map(wgpu::Adapter::limits);
    limits.reduce(|best, next| best.or_better_values_from(&next)).ok_or(WindowError::NoDriver)
}
