use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContext, EguiInput, egui};

use super::{Cursor, Device, cursor::Nudge, has_dialog};
use crate::app::{
    scene::Orbit,
    session::{CurrentGame, FileCommand, HistoryCommand, Intent, Settings, is_reading},
};

const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::ArrowLeft, Vec2::NEG_X),
    (KeyCode::ArrowRight, Vec2::X),
    (KeyCode::ArrowUp, Vec2::NEG_Y),
    (KeyCode::ArrowDown, Vec2::Y),
];

pub(super) fn read_keys(
    keys: Res<ButtonInput<KeyCode>>,
    panels: Single<(&mut EguiContext, &mut EguiInput)>,
    (mut cursor, mut orbit, mut settings): (ResMut<Cursor>, ResMut<Orbit>, ResMut<Settings>),
    mut clipboard: ResMut<EguiClipboard>,
    current: Option<Res<CurrentGame>>,
    mut commands: Commands,
) {
    let (mut context, mut input) = panels.into_inner();
    let context = context.get_mut();
    if context.text_edit_focused() {
        return;
    }
    let has_dialog = has_dialog(context);
    // On a slow adapter, a key can go down and come up within one frame.
    let is_held =
        |any: &[KeyCode]| any.iter().any(|&key| keys.pressed(key) || keys.just_released(key));
    let is_shifted = is_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let arrows_step = is_reading(current) && !has_dialog && !is_shifted;
    for travel in input.events.iter().filter_map(step_asked).filter(|_| arrows_step) {
        commands.trigger(Intent::HistoryCommand(travel));
    }
    // The arrows and Enter work the cursor, so egui must not move its own focus with them too.
    input.events.retain(|event| {
        use egui::Key::*;
        !matches!(
            event,
            egui::Event::Key {
                key: ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Enter | Tab,
                ..
            }
        )
    });
    for (key, direction) in ARROWS {
        if !arrows_step && (keys.pressed(key) || keys.just_pressed(key)) {
            cursor.ask(Device::Keyboard, Nudge::Lean(direction));
        }
    }
    let is_command = is_held(&[
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    // Letters count by what they type, wherever a keyboard has them.
    let letters = input.events.iter().filter_map(|event| match *event {
        egui::Event::Key { key, pressed: true, repeat: false, .. } => Some(key),
        _ => None,
    });
    for key in letters.filter(|_| !has_dialog) {
        commands.trigger(match key {
            egui::Key::Z if is_command => Intent::HistoryCommand(if is_shifted {
                HistoryCommand::Redo
            } else {
                HistoryCommand::Undo
            }),
            egui::Key::Y if is_command => Intent::HistoryCommand(HistoryCommand::Redo),
            egui::Key::V if is_command => {
                commands.queue(FileCommand::Paste(clipboard.get_text().unwrap_or_default()));
                continue;
            }
            egui::Key::T => Intent::TurnBoard,
            egui::Key::R => Intent::Replay,
            egui::Key::H => Intent::Hint,
            egui::Key::L => Intent::LastTrick,
            egui::Key::M => Intent::More,
            _ => continue,
        });
    }
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Enter | KeyCode::NumpadEnter
                if cursor.device != Device::Mouse || has_dialog =>
            {
                cursor.ask(Device::Keyboard, Nudge::Click)
            }
            KeyCode::F11 => settings.is_full_screen ^= true,
            _ if has_dialog => {}
            KeyCode::Space | KeyCode::Enter => commands.trigger(Intent::Proceed),
            KeyCode::Escape => [Intent::Cancel, Intent::Dismiss]
                .into_iter()
                .for_each(|intent| commands.trigger(intent)),
            KeyCode::PageUp => commands.trigger(Intent::HistoryCommand(HistoryCommand::Back)),
            KeyCode::PageDown => commands.trigger(Intent::HistoryCommand(HistoryCommand::Forward)),
            KeyCode::Home => *orbit = default(),
            _ => {}
        }
    }
}

/// Through a game that is being read. A key that is held repeats.
fn step_asked(event: &egui::Event) -> Option<HistoryCommand> {
    let egui::Event::Key { key, pressed: true, .. } = event else { return None };
    match key {
        egui::Key::ArrowLeft => Some(HistoryCommand::Back),
        egui::Key::ArrowRight => Some(HistoryCommand::Forward),
        egui::Key::ArrowDown => Some(HistoryCommand::Deeper),
        egui::Key::ArrowUp => Some(HistoryCommand::Shallower),
        _ => None,
    }
}

pub(super) fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.queue(FileCommand::Open(path_buf.clone()));
        }
    }
}
