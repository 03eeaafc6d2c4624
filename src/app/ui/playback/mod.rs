//! The panels of a game that is being read, of either family.

mod banner;
mod moves;
mod side_panel;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::app::session::{Screen, is_reading};

pub(super) fn plugin(app: &mut App) {
    let panels = (banner::show, side_panel::show).chain().in_set(Layer::Screen);
    app.add_systems(
        EguiPrimaryContextPass,
        panels.run_if(in_state(Screen::Game).and_then(is_reading)),
    );
}
