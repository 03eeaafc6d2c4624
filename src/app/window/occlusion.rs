//! A window that is wholly covered. macOS then gives it nothing to draw on, and no display paces
//! its frames.

use std::{thread, time::Duration};

use bevy::{
    prelude::*,
    render::extract_resource::{ExtractResource, ExtractResourcePlugin},
    window::WindowOccluded,
};

/// Often enough for the computer, the clocks and the phones to go on.
const COVERED_FRAME: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Occluded>()
        .add_plugins(ExtractResourcePlugin::<Occluded>::default())
        .add_systems(Last, throttle);
}

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Occluded(pub bool);

fn throttle(mut changes: MessageReader<WindowOccluded>, mut occluded: ResMut<Occluded>) {
    if let Some(change) = changes.read().last() {
        occluded.0 = change.occluded;
    }
    if occluded.0 {
        thread::sleep(COVERED_FRAME);
    }
}
