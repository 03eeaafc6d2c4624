//! Plays with the pointer and the keys. It looks into the world only to find out where things are
//! and what has happened, and it waits for states, never for times.

use std::{sync::mpsc, time::Duration};

use bevy::{ecs::system::SystemState, prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContext, EguiOutput, egui};

use crate::{
    app::{
        chess::{ChessTable, Things, scene::layout},
        input::{Pointing, Target},
        scene::TableCamera,
        session::{InMotion, Phones, Session, Settings, Stage, WindowLanguage},
    },
    engine::chess::Square,
    language::Text,
};

/// Only so that a broken test ends.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asked after every frame until it returns true.
pub type Question = Box<dyn FnMut(&mut World) -> bool + Send>;

/// How the robot reaches the program.
pub trait Driver {
    /// Returns whether the question was answered in time.
    fn run_until(&self, question: Question) -> bool;
    fn move_pointer(&self, place: Vec2);
    fn hold_button(&self, is_down: bool);
    fn scroll_up(&self);
    /// By its name in X. It is held until it has repeated so many times.
    fn press_key(&self, name: &str, repeats: usize);
}

pub struct Robot(Box<dyn Driver>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, |mut egui: Single<&mut EguiContext>| egui.get_mut().enable_accesskit());
    app.world_mut().resource_mut::<Settings>().is_welcomed = true;
    app.insert_resource(Phones::new("127.0.0.1:0".parse().ok(), None));
    // Time is short, so let each animation take only a few frames.
    app.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(8.0);
}

impl Robot {
    pub fn new(driver: impl Driver + 'static) -> Self {
        Self(Box::new(driver))
    }

    #[track_caller]
    pub fn wait_for<T: Send + 'static>(
        &self,
        what: &str,
        mut look: impl FnMut(&mut World) -> Option<T> + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        let question =
            move |world: &mut World| look(world).map(|found| reply.send(found)).is_some();
        assert!(self.0.run_until(Box::new(question)), "waited in vain for {what}");
        answer.recv().unwrap()
    }

    pub fn ask<T: Send + 'static>(
        &self,
        mut look: impl FnMut(&mut World) -> T + Send + 'static,
    ) -> T {
        self.wait_for("a frame", move |world| Some(look(world)))
    }

    #[track_caller]
    pub fn watch<T: Send + 'static>(
        &self,
        what: &str,
        look: impl Fn(&ChessTable) -> Option<T> + Send + 'static,
    ) -> T {
        self.wait_for(what, move |world| {
            look(&SystemState::<ChessTable>::new(world).get(world).ok()?)
        })
    }

    /// Waits until the table needs a player.
    pub fn stage(&self) -> Stage {
        use Stage::*;
        self.watch("a player's turn", |table| {
            Some(table.stage()).filter(|stage| {
                matches!(stage, Throw | TurnUp | Curtain | Reveal | Review | Choose | Answer | Over)
            })
        })
    }

    pub fn settle(&self) {
        let mut still = 0;
        self.wait_for("the table to be still", move |world| {
            let mut egui = world.query::<&mut EguiContext>().single_mut(world).ok()?;
            let curtain = egui::LayerId::new(egui::Order::Middle, "curtain".into());
            let has_curtain = egui.get_mut().memory(|memory| memory.areas().is_visible(&curtain));
            let is_down =
                world.get_resource::<Session>().is_some_and(|session| session.is_curtain_down);
            let is_moving = world.query::<&InMotion>().iter(world).next().is_some();
            still = if is_moving || has_curtain != is_down { 0 } else { still + 1 };
            (still == 3).then_some(())
        });
    }

    /// Clicks the button that says this in the window's language.
    pub fn click_worded(&self, text: Text) {
        let language = self.ask(|world| world.resource::<WindowLanguage>().0);
        self.click_button(&language.format(&text));
    }

    /// Clicks the button with this text.
    pub fn click_button(&self, text: &str) {
        let (wanted, mut last) = (text.to_owned(), None);
        let place = self.wait_for(text, move |world| {
            let output = world.query::<&EguiOutput>().single(world).ok()?;
            let nodes = &output.platform_output.accesskit_update.as_ref()?.nodes;
            let bounds =
                nodes.iter().find(|(_, node)| node.label() == Some(&wanted))?.1.bounds()?;
            let centre = Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32)
                / 2.0
                * output.pixels_per_point;
            // A dialog takes a frame to find its place.
            last.replace(centre).filter(|&before| before == centre)
        });
        self.move_to(place);
        self.click();
    }

    pub fn click_square(&self, square: Square) {
        self.point_at_square(square);
        self.click();
    }

    pub fn point_at_square(&self, square: Square) {
        let spots = [Vec3::ZERO, Vec3::Y * 0.6, Vec3::X * 0.42, Vec3::NEG_X * 0.42]
            .map(|offset| layout::centre_of(square) + offset);
        let square_of = |target| {
            self.ask(move |world| SystemState::<Things>::new(world).get(world).ok()?.square(target))
        };
        self.point_at(&spots, |target| square_of(target) == Some(square));
    }

    /// Tries the points of the scene in turn, as a player would when one is hidden.
    #[track_caller]
    pub fn point_at(&self, points: &[Vec3], is_it: impl Fn(Target) -> bool) {
        let is_found = points.iter().any(|&point| {
            self.move_over(point);
            self.ask(|world| world.resource::<Pointing>().target).is_some_and(&is_it)
        });
        assert!(is_found, "nothing to point at near {}", points[0]);
    }

    pub fn move_over(&self, point: Vec3) {
        self.move_to(self.on_screen(point));
    }

    pub fn on_screen(&self, point: Vec3) -> Vec2 {
        self.ask(move |world| {
            let (camera, at) = world
                .query_filtered::<(&Camera, &GlobalTransform), With<TableCamera>>()
                .single(world)
                .unwrap();
            camera.world_to_viewport(at, point).unwrap()
        })
    }

    pub fn click(&self) {
        self.hold_button(true);
        self.hold_button(false);
    }

    pub fn press_key(&self, name: &str) {
        self.0.press_key(name, 0);
    }

    /// For about two seconds.
    pub fn hold_key(&self, name: &str) {
        self.0.press_key(name, 60);
    }

    /// Turns the wheel over the menu's list.
    pub fn scroll_up(&self) {
        self.read("Diversions");
        self.settle();
        self.move_to(Vec2::new(200.0, 400.0));
        self.0.scroll_up();
        self.settle();
    }

    pub fn hold_button(&self, is_down: bool) {
        self.0.hold_button(is_down);
        self.wait_for("the button", move |world| {
            (world.resource::<ButtonInput<MouseButton>>().pressed(MouseButton::Left) == is_down)
                .then_some(())
        });
    }

    fn move_to(&self, place: Vec2) {
        let place = place.round();
        self.0.move_pointer(place);
        self.wait_for("the pointer", move |world| {
            let window =
                world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).ok()?;
            (window.cursor_position()?.distance(place) < 1.0).then_some(())
        });
    }
}
