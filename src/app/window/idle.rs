//! Draws only when something has changed. Whatever moves asks for its next frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    input::gamepad::GamepadEvent,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use crate::app::{session::VariantLibrary, ui::prelude::*};

/// Frames for a change to get from the panels through the state and the entities to the screen.
const SETTLING_FRAMES: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    // The renderer's time is that of the last frame's end, so a sleep would be counted a frame
    // late, against whatever the waking key has started: a clock, or an animation.
    app.world_mut().remove_resource::<TimeReceiver>();
    let drop_modifiers = drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .add_plugins(watch_shaders)
        .add_systems(PreUpdate, drop_modifiers.before(EguiPreUpdateSet::BeginPass))
        .add_systems(Last, (settle, skip_sleep).chain());
}

/// Whether the renderer is still compiling shaders, and leaving out what needs them.
#[derive(Resource, Clone)]
pub(super) struct Compiling(Arc<AtomicBool>);

impl Compiling {
    pub fn is_busy(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub(super) fn watch_shaders(app: &mut App) {
    let compiling = Compiling(Arc::new(true.into()));
    app.insert_resource(compiling.clone());
    let report = move |cache: Res<PipelineCache>| {
        compiling.0.store(cache.waiting_pipelines().next().is_some(), Ordering::Relaxed)
    };
    app.sub_app_mut(RenderApp).add_systems(Render, report.in_set(RenderSystems::Cleanup));
}

/// bevy_egui reports the modifier keys in every frame, and egui repaints after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

fn settle(
    mut events: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadEvent>,
    (compiling, notifications, library): (Res<Compiling>, Res<Notifications>, Res<VariantLibrary>),
    phones: Res<Phones>,
    mut owed: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().count() + pads.read().count() > 0
        || notifications.is_changed()
        || library.is_changed()
        || phones.is_changed()
        || compiling.is_busy()
    {
        *owed = SETTLING_FRAMES;
    }
    if let Some(rest) = owed.checked_sub(1) {
        *owed = rest;
        redraw.write(RequestRedraw);
    }
}

/// Time spent asleep must not count toward the animation that wakes the app.
fn skip_sleep(mut requests: MessageReader<RequestRedraw>, mut time: ResMut<Time<Virtual>>) {
    time.set_max_delta(Duration::from_millis(if requests.read().count() > 0 { 250 } else { 16 }));
}
