//! Fits the window to its monitor, and puts it where it was left.

use bevy::window::{
    Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowMoved, WindowResized,
};

use crate::app::session::prelude::*;

/// These three are in logical pixels.
pub(super) const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
pub(super) const LEAST_SIZE: UVec2 = UVec2::new(1024, 630);
/// For a title bar and a task bar: winit does not tell how much of a monitor is free.
const DECORATIONS: UVec2 = UVec2::new(0, 90);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place.run_if(run_once), remember).chain());
}

fn place(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
) {
    let corner = settings.window_corner.map(IVec2::from);
    let shows_corner = |monitor: &Monitor| {
        let (start, size) = (monitor.physical_position, monitor.physical_size().as_ivec2());
        corner.is_some_and(|corner| {
            IRect::from_corners(start, start + size * 9 / 10).contains(corner)
        })
    };
    let best = monitors.iter().max_by_key(|&(monitor, is_first)| (shows_corner(monitor), is_first));
    let Some((monitor, _)) = best else { return };
    let desktop = (monitor.physical_size().as_dvec2() / monitor.scale_factor).as_uvec2();
    let size = fitted(settings.window_size.map(UVec2::from), desktop).as_vec2();
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
    if let Some(corner) = corner.filter(|_| shows_corner(monitor)) {
        window.position.set(corner);
    }
}

fn fitted(last: Option<UVec2>, desktop: UVec2) -> UVec2 {
    let first = || FIRST_SIZE.min(desktop.saturating_sub(DECORATIONS));
    last.unwrap_or_else(first).min(desktop).max(LEAST_SIZE)
}

fn remember(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut moves, mut resizes): (MessageReader<WindowMoved>, MessageReader<WindowResized>),
    mut settings: ResMut<Settings>,
) {
    let (moved, is_resized) = (moves.read().last(), resizes.read().count() > 0);
    let size = window.size().round().as_uvec2();
    // Windows gives a minimised window no size, and a place far off the screen.
    if (moved.is_some() || is_resized)
        && window.mode == WindowMode::Windowed
        && size.min_element() > 0
    {
        let corner = moved.map(|moved| moved.position.into()).or(settings.window_corner);
        if (settings.window_size, settings.window_corner) != (Some(size.into()), corner) {
            (settings.window_size, settings.window_corner) = (Some(size.into()), corner);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_a_monitor_that_has_shrunk() {
        let (laptop, wide) = (UVec2::new(1280, 720), UVec2::new(2560, 1440));
        assert_eq!(fitted(None, laptop), UVec2::new(1280, 630));
        assert_eq!(fitted(None, wide), FIRST_SIZE);
        assert_eq!(fitted(Some(UVec2::new(2000, 1200)), wide), UVec2::new(2000, 1200));
        assert_eq!(fitted(Some(UVec2::new(2000, 1200)), laptop), laptop);
    }
}
