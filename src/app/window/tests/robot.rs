//! Plays the real window with the real pointer. It looks into the world only to find out where
//! things are and what has happened, and it waits for states, never for times.

use std::{
    process::Command,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use bevy::{
    ecs::system::SystemState,
    prelude::*,
    window::{PrimaryWindow, RequestRedraw},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiContext, EguiOutput, egui};

use crate::{
    app::{
        input::{Pointing, Target},
        scene::{TableCamera, layout},
        session::{InMotion, Scene, Sitting, Stage, UserDirs, bridge::Party},
        window::crash::run_guarded,
    },
    engine::chess::Square,
};

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asked in every frame until it returns true.
type Question = Box<dyn FnMut(&mut World) -> bool + Send>;

pub struct Robot {
    questions: mpsc::Sender<Question>,
    alarm: EventLoopProxy<WinitUserEvent>,
    expects_exit: Arc<AtomicBool>,
}

impl Robot {
    /// Runs the app on this thread, and `script` on another.
    pub fn drive(mut app: App, script: impl FnOnce(&Self) + Send + 'static) {
        let (questions, inbox) = mpsc::channel::<Question>();
        let state = Mutex::new((inbox, None));
        app.add_systems(Last, move |world: &mut World| {
            let (inbox, open) = &mut *state.lock().unwrap();
            *open = inbox.try_recv().ok().or(open.take());
            if open.take_if(|question| question(world)).is_none() && open.is_some() {
                world.write_message(RequestRedraw);
            }
        });
        app.add_systems(Update, |mut egui: Single<&mut EguiContext>| {
            egui.get_mut().enable_accesskit()
        });
        let (alarm, expects_exit) = (
            (**app.world().resource::<EventLoopProxyWrapper>()).clone(),
            Arc::new(AtomicBool::new(false)),
        );
        let robot = Self { questions, alarm, expects_exit: expects_exit.clone() };
        let driver = thread::spawn(move || script(&robot));

        let folders = app.world().resource::<UserDirs>().0.clone();
        if let Err(error) = run_guarded(app, Some(&folders)) {
            assert!(
                error.to_string().ends_with("crash.log") && expects_exit.load(Relaxed),
                "{error}"
            );
        }
        if !expects_exit.load(Relaxed) {
            driver.join().expect("the script failed");
        }
    }

    /// Whether it is right for the program to end by itself from now on.
    pub fn expect_exit(&self, does: bool) {
        self.expects_exit.store(does, Relaxed);
    }

    #[track_caller]
    pub fn wait_for<T: Send + 'static>(
        &self,
        what: &str,
        mut look: impl FnMut(&mut World) -> Option<T> + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        self.post(move |world| look(world).map(|found| reply.send(found)).is_some());
        answer.recv_timeout(PATIENCE).unwrap_or_else(|error| {
            // The program has ended as it should, and takes this thread with it.
            if error == mpsc::RecvTimeoutError::Disconnected && self.expects_exit.load(Relaxed) {
                thread::sleep(PATIENCE);
            }
            panic!("waited in vain for {what}")
        })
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
        look: impl Fn(&Scene) -> Option<T> + Send + 'static,
    ) -> T {
        self.wait_for(what, move |world| look(&SystemState::<Scene>::new(world).get(world).ok()?))
    }

    /// Waits until the table needs a player.
    pub fn stage(&self) -> Stage {
        use Stage::*;
        self.watch("a player's turn", |scene| {
            Some(scene.stage())
                .filter(|stage| matches!(stage, Throw | TurnUp | Curtain | Review | Choose | Over))
        })
    }

    pub fn settle(&self) {
        let mut still = 0;
        self.wait_for("the table to be still", move |world| {
            let mut egui = world.query::<&mut EguiContext>().single_mut(world).ok()?;
            let curtain = egui::LayerId::new(egui::Order::Middle, "curtain".into());
            let has_curtain = egui.get_mut().memory(|memory| memory.areas().is_visible(&curtain));
            let is_down =
                world.get_resource::<Sitting>().is_some_and(|sitting| sitting.is_curtain_down)
                    || world.get_resource::<Party>().is_some_and(|party| party.is_curtain_down);
            let is_moving = world.query::<&InMotion>().iter(world).next().is_some();
            still = if is_moving || has_curtain != is_down { 0 } else { still + 1 };
            (still == 3).then_some(())
        });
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
        self.point_at(&spots, |target| target.square == Some(square));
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

    /// With no window manager, nobody else gives the window the keyboard.
    pub fn take_keyboard(&self) {
        self.settle();
        on_window(&["windowfocus", "--sync"]);
        self.settle();
    }

    /// Turns the wheel over the menu's list.
    pub fn scroll_up(&self) {
        self.read("Diversions");
        self.settle();
        self.move_to(Vec2::new(200.0, 300.0));
        xdotool(&["click", "--repeat", "20", "--delay", "1", "4"]);
        self.settle();
    }

    pub fn hold_button(&self, is_down: bool) {
        xdotool(&[if is_down { "mousedown" } else { "mouseup" }, "1"]);
        self.wait_for("the button", move |world| {
            (world.resource::<ButtonInput<MouseButton>>().pressed(MouseButton::Left) == is_down)
                .then_some(())
        });
    }

    /// With no window manager, the window is at the screen's origin.
    fn move_to(&self, place: Vec2) {
        let place = place.round();
        xdotool(&["mousemove", &place.x.to_string(), &place.y.to_string()]);
        self.wait_for("the pointer", move |world| {
            let window =
                world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).ok()?;
            (window.cursor_position()?.distance(place) < 1.0).then_some(())
        });
    }

    fn post(&self, question: impl FnMut(&mut World) -> bool + Send + 'static) {
        // Either fails only if the app has ended, which the wait for an answer then reports.
        let _ = self.questions.send(Box::new(question));
        let _ = self.alarm.send_event(WinitUserEvent::WakeUp);
    }
}

/// Closes the window, also when the script fails.
impl Drop for Robot {
    fn drop(&mut self) {
        self.expect_exit(false);
        self.post(|world| world.write_message(AppExit::Success).is_some());
    }
}

pub fn xdotool(arguments: &[&str]) {
    assert!(
        Command::new("xdotool").args(arguments).status().expect("xdotool is installed").success()
    );
}

pub fn on_window(command: &[&str]) {
    xdotool(&[&["search", "--sync", "--name", "^Diversions$"], command].concat());
}
