use bevy::input::keyboard::KeyboardInput;
use bevy_egui::{EguiContext, EguiInput, egui, helpers::bevy_to_egui_physical_key};

use super::{
    Device, FocusId, Rebinding,
    cursor::{Cursor, CursorInput},
    focus_targets::{has_dialog, widgets},
};
use crate::app::session::{Chord, FileCommand, is_reading, prelude::*};

const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::ArrowLeft, Vec2::NEG_X),
    (KeyCode::ArrowRight, Vec2::X),
    (KeyCode::ArrowUp, Vec2::NEG_Y),
    (KeyCode::ArrowDown, Vec2::Y),
];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const CONTROL_KEYS: [KeyCode; 2] = [KeyCode::ControlLeft, KeyCode::ControlRight];
const SUPER_KEYS: [KeyCode; 2] = [KeyCode::SuperLeft, KeyCode::SuperRight];

/// A key that is held down must not press a button or give a command again, and bevy_egui reports
/// every repeat as a fresh press. So repeats are dropped, unless they edit text or step.
pub(super) fn drop_repeats(
    mut presses: MessageReader<KeyboardInput>,
    panels: Single<(&mut EguiContext, &mut EguiInput)>,
    settings: Res<Settings>,
    rebinding: Res<Rebinding>,
) {
    use egui::Key::*;
    let (mut context, mut input) = panels.into_inner();
    let is_typing = context.get_mut().text_edit_focused();
    let steps = [Control::Back, Control::Forward].map(|control| settings.bindings.key(control));
    let may_repeat = |key| match key {
        ArrowLeft | ArrowRight | ArrowUp | ArrowDown => true,
        Enter | Escape | Space => false,
        _ => is_typing || (rebinding.0.is_none() && steps.iter().flatten().any(|it| it.key == key)),
    };
    // Both lists are in the order of the presses.
    let presses: Vec<_> = presses.read().filter(|press| press.state.is_pressed()).collect();
    let mut presses = presses.into_iter();
    input.events.retain(|event| match *event {
        egui::Event::Key { key, physical_key, pressed: true, .. } => presses
            .find(|press| bevy_to_egui_physical_key(&press.key_code) == physical_key)
            .is_none_or(|press| !press.repeat || may_repeat(key)),
        _ => true,
    });
}

pub(super) fn read_keys(
    keys: Res<ButtonInput<KeyCode>>,
    panels: Single<(&mut EguiContext, &mut EguiInput)>,
    mut cursor: ResMut<Cursor>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    current: Option<Res<CurrentGame>>,
    mut commands: Commands,
) {
    let (mut context, mut input) = panels.into_inner();
    let context = context.get_mut();
    let is_shift_held = keys.any_pressed(SHIFT_KEYS);
    tab_to_next_field(context, &mut input, is_shift_held);
    if context.text_edit_focused() {
        return;
    }
    let has_dialog = has_dialog(context);
    // On a slow adapter, a key can go down and come up within one frame.
    let is_held =
        |any: &[KeyCode]| any.iter().any(|&key| keys.pressed(key) || keys.just_released(key));
    let is_shifted = is_held(&SHIFT_KEYS);
    let arrows_step = is_reading(current) && !has_dialog && !is_shifted;
    for travel in input.events.iter().filter_map(history_command_for).filter(|_| arrows_step) {
        commands.trigger(travel);
    }
    // The arrows and Enter work the cursor, so egui must not move its own focus with them too.
    input.events.retain(|event| {
        use egui::Key::*;
        !matches!(
            event,
            egui::Event::Key { key: ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Enter, .. }
        )
    });
    for (key, direction) in ARROWS {
        if !arrows_step && (keys.pressed(key) || keys.just_pressed(key)) {
            cursor.push_input(Device::Keyboard, CursorInput::Direction(direction));
        }
    }
    let is_command = is_held(&CONTROL_KEYS) || is_held(&SUPER_KEYS);
    let pressed = input.events.iter().filter_map(pressed_key).filter(|&key| !is_modifier(key));
    let chords = Vec::from_iter(pressed.map(|key| Chord { key, is_command, is_shifted }));
    if let (Some((control, Device::Keyboard)), Some(&chord)) = (rebinding.0, chords.first()) {
        settings.bindings.bind_key(control, chord);
        rebinding.0 = None;
        // Esc and Space must not work the dialog as well.
        return input.events.retain(|event| !matches!(event, egui::Event::Key { .. }));
    }
    for chord in chords {
        let bindings = &settings.bindings;
        match bindings.of_key(chord).or(bindings.of_key(Chord { is_shifted: false, ..chord })) {
            Some(control) if !has_dialog || control == Control::FullScreen => {
                commands.trigger(control)
            }
            Some(Control::Cancel) if chord.key != egui::Key::Escape => {
                cursor.push_input(Device::Keyboard, CursorInput::Use(Control::Cancel))
            }
            _ => {}
        }
    }
    if keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter]) {
        match cursor.device != Device::Mouse || has_dialog {
            true => cursor.push_input(Device::Keyboard, CursorInput::Click),
            false => commands.trigger(Control::Proceed),
        }
    }
}

/// By itself, egui would stop at every button on the way.
fn tab_to_next_field(context: &egui::Context, input: &mut EguiInput, goes_back: bool) {
    let is_tab =
        |event: &mut egui::Event| matches!(event, egui::Event::Key { key: egui::Key::Tab, .. });
    let tabs: Vec<_> = input.events.extract_if(.., is_tab).collect();
    if tabs.iter().find_map(pressed_key).is_none() {
        return;
    }
    let ids = widgets(context).into_iter().filter_map(|focus| match focus.thing {
        FocusId::Widget(id) => {
            egui::TextEdit::load_state(context, id).map(|_| (id, focus.rect.min))
        }
        _ => None,
    });
    let mut fields: Vec<_> = ids.collect();
    fields.sort_by_key(|(_, corner)| (corner.x as i32, corner.y as i32));
    if goes_back {
        fields.reverse();
    }
    let focused = context.memory(|memory| memory.focused());
    let later = fields.iter().skip_while(|&&(id, _)| Some(id) != focused).nth(1);
    if let Some(&(next, _)) = later.or(fields.first()) {
        context.memory_mut(|memory| memory.request_focus(next));
    }
}

fn pressed_key(event: &egui::Event) -> Option<egui::Key> {
    if let egui::Event::Key { key, pressed: true, .. } = *event { Some(key) } else { None }
}

fn is_modifier(key: egui::Key) -> bool {
    use egui::Key::*;
    [ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight]
        .contains(&key)
}

/// The arrows step through a recorded game. A key that is held repeats.
fn history_command_for(event: &egui::Event) -> Option<HistoryCommand> {
    match pressed_key(event)? {
        egui::Key::ArrowLeft => Some(HistoryCommand::Look(Look::Back)),
        egui::Key::ArrowRight => Some(HistoryCommand::Look(Look::Forward)),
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
