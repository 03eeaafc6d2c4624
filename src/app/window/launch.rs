//! Starts Bevy, and says in plain words what is missing if it cannot.

use std::{any::Any, panic, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    tasks::block_on,
    window::ExitCondition,
    winit::WinitPlugin,
};
use wgpu::{Limits, MemoryHints};

use super::{graphics_faults::GraphicsFault, placement};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "{}", say!("launch-there-no-display"))]
    NoDisplay,
    #[error(
        "{}", say!("launch-no-graphics-driver"))]
    NoDriver,
    #[error(
        "{}", say!("launch-graphics-card-stopped"))]
    DeviceLost,
    #[error("{}", say!("launch-graphics-card-ran"))]
    NoGraphicsMemory,
    #[error("{}", say!("launch-graphics-driver-refused", value = .0))]
    Graphics(String),
    #[error("{}", say!("launch-graphics-driver-failed"))]
    Failed,
    #[error(
        "{}", say!("launch-program-met-fault", value = .0))]
    Crashed(String),
    #[error("{}", say!("launch-cannot-write-value", value = .0, other_value = .1))]
    Unwritable(String, String),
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

    // Bevy offers no way to ask for a display, and panics if winit finds none.
    let (mut app, report) = (App::new(), Arc::new(panic::take_hook()));
    let usual = report.clone();
    panic::set_hook(Box::new(move |panic| {
        if !is_for_want_of_a_display(panic.payload()) {
            usual(panic);
        }
    }));
    let built = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(Box::new(move |panic| report(panic)));
    match built {
        Ok(()) => Ok(app),
        Err(cause) if is_for_want_of_a_display(&*cause) => Err(WindowError::NoDisplay),
        Err(cause) => panic::resume_unwind(cause),
    }
}

fn is_for_want_of_a_display(cause: &dyn Any) -> bool {
    cause.downcast_ref::<String>().is_some_and(|it| it.starts_with("Failed to build event loop"))
}

pub(super) fn without_window() -> Result<App, WindowError> {
    let no_window =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let mut app = App::new();
    app.add_plugins((
        plugins()?.set(no_window).disable::<WinitPlugin>(),
        ScheduleRunnerPlugin::run_loop(Duration::ZERO),
    ));
    Ok(app)
}

pub(super) fn run(mut app: App) -> Result<(), WindowError> {
    let fault = app.world_mut().get_resource_or_init::<GraphicsFault>().clone();
    if app.run().is_success() { Ok(()) } else { Err(fault.error()) }
}

fn plugins() -> Result<PluginGroupBuilder, WindowError> {
    Ok(DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(RenderPlugin { render_creation: frugal(limits_on_offer()?).into(), ..default() })
        // A frame that is drawn only on demand must show this frame's state, not the last one's.
        .disable::<PipelinedRenderingPlugin>())
}

fn frugal(limits: Limits) -> WgpuSettings {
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
