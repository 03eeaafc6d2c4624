//! Works the real window with the real pointer and keys, from a thread beside it.

use std::{
    process::Command,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use bevy::{prelude::*, window::RequestRedraw};

use crate::app::{
    session::{UserDirs, Waker},
    window::{
        crash::guarded,
        launch,
        tests::{Driver, Question, Robot, robot::PATIENCE},
    },
};

static EXPECTS_EXIT: AtomicBool = AtomicBool::new(false);

struct Display {
    questions: mpsc::Sender<Question>,
    waker: Waker,
}

/// Runs the app on this thread, and `script` on another.
pub fn drive(mut app: App, script: impl FnOnce(&Robot) + Send + 'static) {
    let (questions, inbox) = mpsc::channel::<Question>();
    let state = Mutex::new((inbox, None));
    app.add_systems(Last, move |world: &mut World| {
        let (inbox, open) = &mut *state.lock().unwrap();
        *open = inbox.try_recv().ok().or(open.take());
        if open.take_if(|question| question(world)).is_none() && open.is_some() {
            world.write_message(RequestRedraw);
        }
    });
    let display = Display { questions, waker: app.world().resource::<Waker>().clone() };
    let driver = thread::spawn(move || script(&Robot::new(display)));
    let folders = app.world().resource::<UserDirs>().0.clone();
    match guarded(Some(&folders), || launch::run(app)) {
        Err(error) => assert!(
            error.to_string().ends_with("crash.log") && EXPECTS_EXIT.load(Relaxed),
            "{error}"
        ),
        Ok(()) => driver.join().expect("the script failed"),
    }
}

/// From now on it is right for the program to end by itself.
pub fn expect_exit() {
    EXPECTS_EXIT.store(true, Relaxed);
}

impl Display {
    fn post(&self, question: Question) {
        // It fails only if the app has ended, which the wait for an answer then reports.
        let _ = self.questions.send(question);
        self.waker.0();
    }
}

impl Driver for Display {
    fn run_until(&self, mut question: Question) -> bool {
        let (reply, answer) = mpsc::channel();
        self.post(Box::new(move |world| question(world).then(|| reply.send(())).is_some()));
        let is_answered = answer.recv_timeout(PATIENCE).is_ok();
        // The program has ended as it should, and takes this thread with it.
        if !is_answered && EXPECTS_EXIT.load(Relaxed) {
            thread::sleep(PATIENCE);
        }
        is_answered
    }

    /// With no window manager, the window is at the screen's origin.
    fn move_pointer(&self, place: Vec2) {
        xdotool(&["mousemove", &place.x.to_string(), &place.y.to_string()]);
    }

    fn hold_button(&self, is_down: bool) {
        xdotool(&[if is_down { "mousedown" } else { "mouseup" }, "1"]);
    }

    fn scroll_up(&self) {
        xdotool(&["click", "--repeat", "20", "--delay", "1", "4"]);
    }

    fn press_key(&self, name: &str, repeats: usize) {
        // X repeats a key that is held 25 times a second.
        let seconds = (repeats as f32 / 25.0).to_string();
        xdotool(&["keydown", name, "sleep", &seconds, "keyup", name]);
    }
}

/// Closes the window, also when the script fails.
impl Drop for Display {
    fn drop(&mut self) {
        self.post(Box::new(|world| world.write_message(AppExit::Success).is_some()));
    }
}

/// With no window manager, nobody else gives the window the keyboard.
pub fn take_keyboard(robot: &Robot) {
    robot.settle();
    on_window(&["windowfocus", "--sync"]);
    robot.settle();
}

pub fn xdotool(arguments: &[&str]) {
    assert!(
        Command::new("xdotool").args(arguments).status().expect("xdotool is installed").success()
    );
}

pub fn on_window(command: &[&str]) {
    xdotool(&[&["search", "--sync", "--name", "^Diversions$"], command].concat());
}
