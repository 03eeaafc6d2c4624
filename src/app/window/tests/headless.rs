//! The program with no renderer and no display. Input comes as the messages that winit would send.

use std::{
    cell::RefCell,
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResolution},
    winit::WinitPlugin,
};

use super::{Driver, Question, Robot, guards, robot::PATIENCE};
use crate::{
    app::{
        session::UserDirs,
        window::{Opening, add_game_plugins, one_thread},
    },
    engine::{storage::Folders, variants::Catalogue},
};

const FRAME: Duration = Duration::from_millis(30);

struct Headless {
    app: RefCell<App>,
    window: Entity,
    _home: Option<tempfile::TempDir>,
}

impl Robot {
    pub fn headless() -> Self {
        let home = tempfile::tempdir().unwrap();
        let driver = Headless::new(home.path());
        Self::new(Headless { _home: Some(home), ..driver })
    }

    /// With its files in this folder.
    pub fn headless_in(home: &Path) -> Self {
        Self::new(Headless::new(home))
    }
}

impl Headless {
    fn new(home: &Path) -> Self {
        let window = Window { resolution: WindowResolution::new(1280, 720), ..default() };
        let no_adapter = WgpuSettings { backends: None, ..default() };
        let plugins = DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { render_creation: no_adapter.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        // Bevy's hooks need the second, which only a renderer would bring.
        app.add_plugins((plugins, SyncWorldPlugin))
            .insert_resource(UserDirs(Folders::within(home)))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        add_game_plugins(&mut app, Catalogue::built_in(), Opening::Menu);
        app.add_plugins((one_thread::plugin, guards::plugin, super::robot::plugin));
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        Self { app: app.into(), window, _home: None }
    }

    fn send<M: Message + Clone + Into<WindowEvent>>(&self, message: M) {
        let mut app = self.app.borrow_mut();
        app.world_mut().write_message(message.clone().into());
        app.world_mut().write_message(message);
    }
}

impl Driver for Headless {
    fn run_until(&self, mut question: Question) -> bool {
        let (mut app, began) = (self.app.borrow_mut(), Instant::now());
        while began.elapsed() < PATIENCE {
            app.update();
            if question(app.world_mut()) {
                return true;
            }
        }
        false
    }

    fn move_pointer(&self, position: Vec2) {
        let mut app = self.app.borrow_mut();
        let mut window = app.world_mut().get_mut::<Window>(self.window).unwrap();
        let delta = window.cursor_position().map(|before| position - before);
        window.set_cursor_position(Some(position));
        drop(app);
        self.send(CursorMoved { window: self.window, position, delta });
    }

    fn hold_button(&self, is_down: bool) {
        let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    fn scroll_up(&self) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: 40.0, window: self.window, phase });
    }

    fn press_key(&self, name: &str, repeats: usize) {
        let (key_code, logical_key) = match name {
            "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
            "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
            "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
            "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
            "Tab" => (KeyCode::Tab, Key::Tab),
            "Return" => (KeyCode::Enter, Key::Enter),
            "Escape" => (KeyCode::Escape, Key::Escape),
            "space" => (KeyCode::Space, Key::Space),
            // Wherever it is on the keyboard.
            letter => (KeyCode::KeyQ, Key::Character(letter.into())),
        };
        let repeated = std::iter::repeat_n((ButtonState::Pressed, true), repeats);
        let states = [(ButtonState::Pressed, false)].into_iter().chain(repeated);
        for (state, repeat) in states.chain([(ButtonState::Released, false)]) {
            let (logical_key, window) = (logical_key.clone(), self.window);
            self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
            if repeats > 0 {
                self.app.borrow_mut().update();
            }
        }
    }
}
