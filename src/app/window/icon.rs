use std::path::Path;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use super::WindowError;
use crate::app::art::{svg, svg::Pixmap};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn draw(size: u32) -> Pixmap {
    svg::render(include_str!("../../../assets/icon.svg"), size)
}

/// For packaging, where a system wants no SVG.
pub fn save_icon(path: &Path) -> Result<(), WindowError> {
    super::screenshot::save_png(&draw(512), path)
}

/// Only X11 and Windows take it from the window. The marker keeps this on winit's thread.
fn set_icon(_: NonSendMarker) {
    const SIZE: u32 = 128;
    let icon = Icon::from_rgba(draw(SIZE).take_demultiplied(), SIZE, SIZE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
