//! A pointer for the keyboard and gamepads. It hops from one thing to the next, and clicks as the
//! mouse does, so that whatever works by mouse works without one.

use bevy_egui::{EguiContext, EguiInput, egui};

use super::{
    FocusId, Pointing, Sites,
    focus_targets::{FocusTarget, is_covered, widgets},
    pointing::Press,
};
use crate::app::{
    scene::Projector,
    session::{Bindings, prelude::*},
};

/// Seconds before a direction that is held begins to repeat, and between repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_INTERVAL: f32 = 0.11;
/// Points that a page of text scrolls at a time.
const SCROLL_STEP: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
}

impl Device {
    /// The name of the key or button that is bound to a control.
    pub fn name_of(self, control: Control, bindings: &Bindings) -> Option<Text> {
        match self {
            Self::Gamepad => bindings.button(control).map(|button| button.to_text()),
            Self::Mouse | Self::Keyboard => bindings.key(control).map(|key| key.label()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CursorInput {
    /// Sent in every frame in which a direction is held.
    Direction(Vec2),
    Click,
    Use(Control),
}

#[derive(Resource, Default)]
pub struct Cursor {
    /// The device that was used last.
    pub device: Device,
    pub focus: Option<FocusTarget>,
    /// Everything that the cursor can move to in this frame.
    pub focus_targets: Vec<FocusTarget>,
    inputs: Vec<CursorInput>,
    /// The direction that is held, and the seconds until it repeats.
    held: Option<(Vec2, f32)>,
    /// The focus to restore when the dialog closes.
    before_dialog: Option<FocusId>,
    /// The last suggested targets: the pieces and cards that may move, or else the main button.
    last_suggested: Vec<FocusId>,
}

impl Cursor {
    pub(super) fn push_input(&mut self, device: Device, cursor_input: CursorInput) {
        self.device = device;
        self.inputs.push(cursor_input);
    }

    /// Keeps the focus while its target exists, unless a new turn suggests other targets.
    fn update_focus(&mut self, has_dialog: bool, is_playing: bool) {
        let all = || self.focus_targets.iter().copied();
        let find = |thing: Option<FocusId>| all().find(|focus| Some(focus.thing) == thing);
        let own = self.focus.map(|focus| focus.thing);
        let mut point = self.focus.map_or(egui::Pos2::ZERO, |focus| focus.point);
        // A dialog that has just opened is entered at its top.
        if has_dialog && self.before_dialog.is_none() {
            point.y = 0.0;
        }
        let nearness = |focus: &FocusTarget| {
            (!focus.is_likely, focus.overflow != 0.0, focus.point.distance(point) as u32)
        };
        let is_at_table = is_playing && !has_dialog;
        // Between turns it waits, or a second press might land on Undo.
        let may_go = |to: &FocusTarget| !is_at_table || own.is_none() || to.is_likely;
        let nearest = || all().filter(may_go).min_by_key(nearness);

        let has_table_work = all().any(|focus| focus.is_likely && focus.target.is_some());
        let wanted =
            || all().filter(|focus| focus.is_likely && focus.target.is_some() == has_table_work);
        let last_suggested: Vec<_> = wanted().map(|focus| focus.thing).collect();
        let is_new =
            is_at_table && last_suggested.iter().any(|thing| !self.last_suggested.contains(thing));
        let called = wanted().filter(|_| is_new).min_by_key(nearness);

        let focus = called
            .or(find(self.before_dialog.filter(|_| !has_dialog)))
            .or(find(own))
            .or_else(nearest);
        if is_at_table {
            self.last_suggested = last_suggested;
        }
        self.before_dialog = if has_dialog { self.before_dialog.or(own) } else { None };
        self.focus = focus.or(self.focus);
    }

    /// Whether a direction that is held counts in this frame.
    fn repeats(&mut self, direction: Vec2, seconds: f32) -> bool {
        let held = self.held.filter(|(held, _)| *held == direction);
        let wait = held.map(|(_, wait)| wait - seconds.min(REPEAT_INTERVAL));
        let next = wait.map_or(REPEAT_DELAY, |it| if it > 0.0 { it } else { REPEAT_INTERVAL });
        self.held = Some((direction, next));
        wait.is_none_or(|wait| wait <= 0.0)
    }
}

/// The nearest target in `direction`. Sideways distance costs more than distance ahead.
pub fn neighbour(from: &FocusTarget, all: &[FocusTarget], direction: Vec2) -> Option<FocusTarget> {
    let (ahead, aside) =
        (egui::vec2(direction.x, direction.y), egui::vec2(direction.y, direction.x).abs());
    let cost = |focus: &FocusTarget| {
        let offset = focus.rect.center() - from.rect.center();
        let reach = |axis: egui::Vec2| (focus.rect.size() + from.rect.size()).dot(axis.abs()) / 2.0;
        let (along, across) = (offset.dot(ahead), offset.dot(aside).abs());
        let is_ahead =
            along > 6.0 && along > (from.rect.size().min(focus.rect.size())).dot(ahead.abs()) * 0.3;
        let cost = (along - reach(ahead)).max(0.0)
            + 4.0 * (across - reach(aside) * 0.6).max(0.0)
            + 0.2 * across
            + 0.1 * along;
        // What is scrolled out of sight is reached by going up or down its list, or along its row.
        let is_level =
            |overflow: f32| (focus.overflow - overflow).abs() < focus.rect.height() / 2.0;
        let is_in_reach =
            is_level(0.0) || is_level(from.overflow) || focus.overflow * direction.y > 0.0;
        (is_ahead && is_in_reach).then_some((cost * 16.0) as u32)
    };
    let costed = all.iter().filter_map(|focus| Some((cost(focus)?, *focus)));
    costed.min_by_key(|&(cost, _)| cost).map(|(_, focus)| focus)
}

pub(super) fn yield_to_mouse(
    mut moves: MessageReader<CursorMoved>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut cursor: ResMut<Cursor>,
) {
    let has_moved = moves.read().any(|moved| moved.delta.is_some_and(|delta| delta.length() > 2.0));
    if has_moved || buttons.get_just_pressed().next().is_some() {
        (cursor.device, cursor.focus) = (Device::Mouse, None);
    }
}

pub(super) fn move_cursor(
    mut cursor: ResMut<Cursor>,
    panels: Single<(&mut EguiContext, &mut EguiInput)>,
    (mut sites, projector): (ResMut<Sites>, Projector),
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    mut pointing: ResMut<Pointing>,
    mut commands: Commands,
) {
    if cursor.device == Device::Mouse {
        return;
    }
    let (mut context, mut input) = panels.into_inner();
    let (context, before) = (context.get_mut(), cursor.focus);
    let has_dialog = is_covered(context);
    cursor.focus_targets = widgets(context);
    let sites = sites.drain(..).filter(|_| !has_dialog);
    cursor.focus_targets.extend(sites.filter_map(|site| site.on_screen(&projector, context)));
    cursor.update_focus(has_dialog, *screen == Screen::Game);

    let inputs = std::mem::take(&mut cursor.inputs);
    if !inputs.iter().any(|cursor_input| matches!(cursor_input, CursorInput::Direction(_))) {
        cursor.held = None;
    }
    let (mut clicks, mut scroll) = (false, None);
    for &cursor_input in &inputs {
        match (cursor_input, cursor.focus) {
            (CursorInput::Direction(direction), Some(from))
                if cursor.repeats(direction, time.delta_secs()) && before.is_some() =>
            {
                let next = neighbour(&from, &cursor.focus_targets, direction);
                let page = (context.content_rect().center(), direction.y * SCROLL_STEP);
                scroll = next.map_or(Some(page).filter(|_| has_dialog), |next| {
                    Some((next.point, next.overflow * 1.3))
                });
                cursor.focus = next.or(cursor.focus);
            }
            (CursorInput::Click, Some(focus)) => {
                clicks = before.is_some()
                    && cursor.focus_targets.iter().any(|it| it.thing == focus.thing)
            }
            (CursorInput::Use(Control::Cancel), _) if has_dialog => {
                input.events.extend([true, false].map(escape))
            }
            (CursorInput::Use(control), _) if !has_dialog => commands.trigger(control),
            _ => {}
        }
    }
    let Some(focus) = cursor.focus else { return };
    if !inputs.is_empty() || before.is_none_or(|before| before.point.distance(focus.point) > 0.5) {
        commands.write_message(RequestRedraw);
        context.request_repaint();
        input.events.extend(pointer_events(focus, clicks, scroll.filter(|(_, by)| *by != 0.0)));
    }
    let press = clicks.then(|| Press::click(focus.target));
    (pointing.target, pointing.press, pointing.ray) =
        (focus.target, press.filter(|_| focus.target.is_some()), None);
}

fn escape(pressed: bool) -> egui::Event {
    let (key, modifiers) = (egui::Key::Escape, default());
    egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

fn pointer_events(
    focus: FocusTarget,
    clicks: bool,
    scroll: Option<(egui::Pos2, f32)>,
) -> Vec<egui::Event> {
    use egui::Event::*;
    let (pos, modifiers) = (scroll.map_or(focus.point, |(at, _)| at), default());
    let wheel = |(_, by): (_, f32)| MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, -by),
        phase: egui::TouchPhase::Move,
        modifiers,
    };
    let button =
        |pressed| PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers };
    let click = [true, false].map(button).into_iter().filter(|_| clicks);
    [PointerMoved(pos)].into_iter().chain(scroll.map(wheel)).chain(click).collect()
}
