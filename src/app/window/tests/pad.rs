//! A gamepad made of events, and the keyboard, steering the cursor as a person would.

use std::collections::VecDeque;

use bevy::{
    input::gamepad::{
        GamepadButton, GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::*,
    window::WindowResized,
};
use bevy_egui::EguiOutput;

use super::robot::Robot;
use crate::{
    app::input::{Cursor, FocusId, FocusTarget, neighbour},
    engine::chess::Square,
};

const WAYS: [(Vec2, GamepadButton, &str); 4] = [
    (Vec2::NEG_X, GamepadButton::DPadLeft, "Left"),
    (Vec2::X, GamepadButton::DPadRight, "Right"),
    (Vec2::NEG_Y, GamepadButton::DPadUp, "Up"),
    (Vec2::Y, GamepadButton::DPadDown, "Down"),
];

/// With no gamepad, it is the keyboard.
#[derive(Clone, Copy)]
pub struct Hand<'a> {
    pub robot: &'a Robot,
    pub pad: Option<Entity>,
}

impl<'a> Hand<'a> {
    pub fn plug_in(robot: &'a Robot) -> Self {
        let pad = robot.ask(|world| world.spawn_empty().id());
        let hand = Self { robot, pad: Some(pad) };
        hand.connect(GamepadConnection::Connected {
            name: "Test pad".into(),
            vendor_id: None,
            product_id: None,
        });
        robot.wait_for("the gamepad", move |world| world.get::<Gamepad>(pad).map(drop));
        hand
    }

    pub fn connect(self, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.pad.unwrap(), connection);
        self.robot.ask(move |world| {
            world.write_message(event.clone());
            world.write_message(RawGamepadEvent::Connection(event.clone()));
        });
    }

    /// Whichever of the two it has.
    pub fn press(self, button: GamepadButton, key: &str) {
        match self.pad {
            None => self.robot.press_key(key),
            Some(pad) => [1.0, 0.0].into_iter().for_each(|value| {
                self.robot.ask(move |world| {
                    _ = world.write_message(RawGamepadEvent::Button(
                        RawGamepadButtonChangedEvent::new(pad, button, value),
                    ))
                });
            }),
        }
        (0..3).for_each(|_| self.robot.ask(|_| ()));
    }

    /// Goes by the shortest way to what `is_it` picks out, and chooses it.
    #[track_caller]
    pub fn choose(
        self,
        what: &str,
        is_it: impl Fn(&mut World, &FocusTarget) -> bool + Clone + Send + 'static,
    ) {
        if self.robot.ask(|world| world.resource::<Cursor>().focus.is_none()) {
            self.press(GamepadButton::DPadUp, "Up");
        }
        for _ in 0..40 {
            let is_it = is_it.clone();
            let way = self.robot.wait_for(what, move |world| {
                let cursor = world.resource::<Cursor>();
                let (focus_targets, from) = (cursor.focus_targets.clone(), cursor.focus?);
                let goal = focus_targets.iter().find(|focus| is_it(world, focus))?;
                first_step(&focus_targets, from, goal.thing)
            });
            match way {
                Some(way) => self.press(WAYS[way].1, WAYS[way].2),
                None => return self.press(GamepadButton::South, "Return"),
            }
        }
        panic!("the cursor never reached {what}");
    }

    #[track_caller]
    pub fn choose_button(self, text: &str) {
        let wanted = text.to_owned();
        self.choose(text, move |world, focus| is_labelled(world, focus, &wanted));
    }

    pub fn is_on_button(self, text: &'static str) -> bool {
        self.robot.ask(move |world| {
            world.resource::<Cursor>().focus.is_some_and(|focus| is_labelled(world, &focus, text))
        })
    }

    #[track_caller]
    pub fn choose_square(self, square: Square) {
        self.choose("a square", move |_, focus| focus.thing == FocusId::Cell(square as usize));
    }
}

/// Nothing if there is no way, and no step if it is there.
fn first_step(
    focus_targets: &[FocusTarget],
    from: FocusTarget,
    goal: FocusId,
) -> Option<Option<usize>> {
    let (mut queue, mut seen) = (VecDeque::from([(from, None)]), vec![from.thing]);
    while let Some((focus, first)) = queue.pop_front() {
        if focus.thing == goal {
            return Some(first);
        }
        for (way, (direction, ..)) in WAYS.into_iter().enumerate() {
            if let Some(next) = neighbour(&focus, focus_targets, direction)
                .filter(|next| !seen.contains(&next.thing))
            {
                seen.push(next.thing);
                queue.push_back((next, first.or(Some(way))));
            }
        }
    }
    None
}

impl Robot {
    /// The screen of a handheld, which has nothing but a pad.
    pub fn fit_handheld(&self) {
        self.ask(|world| {
            let (width, height) = (1280.0, 800.0);
            let (window, mut state) =
                world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
            state.resolution.set(width, height);
            world.write_message(WindowResized { window, width, height });
        });
        self.settle();
    }

    /// Asserts that the directions lead from the cursor to everything on the screen.
    #[track_caller]
    pub fn check_all_is_within_reach(&self) {
        self.settle();
        let stranded = self.wait_for("the cursor", |world| {
            let cursor = world.resource::<Cursor>();
            let from = cursor.focus?;
            let stranded = cursor
                .focus_targets
                .iter()
                .filter(|focus| first_step(&cursor.focus_targets, from, focus.thing).is_none());
            Some(stranded.copied().collect::<Vec<_>>())
        });
        assert!(stranded.is_empty(), "{stranded:?}");
    }
}

fn is_labelled(world: &mut World, focus: &FocusTarget, wanted: &str) -> bool {
    let (FocusId::Widget(id), Ok(output)) =
        (focus.thing, world.query::<&EguiOutput>().single(world))
    else {
        return false;
    };
    let mut nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    nodes.any(|(own, node)| own.0 == id.value() && node.label() == Some(wanted))
}
