use bevy::prelude::*;
use bevy_egui::input::EguiWantsInput;

use crate::{
    session::{Intent, Settings},
    table::Orbit,
};

pub(super) fn read_keys(
    keys: Res<ButtonInput<KeyCode>>,
    egui: Res<EguiWantsInput>,
    mut orbit: ResMut<Orbit>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if egui.wants_keyboard_input() {
        return;
    }
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Space | KeyCode::Enter => commands.trigger(Intent::Proceed),
            KeyCode::Escape => commands.trigger(Intent::Cancel),
            KeyCode::KeyT => commands.trigger(Intent::TurnBoard),
            KeyCode::KeyR => commands.trigger(Intent::Replay),
            KeyCode::Home => *orbit = default(),
            KeyCode::F11 => settings.is_full_screen ^= true,
            _ => {}
        }
    }
}
