//! Puts the app together, on screen or off it.

#[cfg(windows)]
mod console;
mod crash;
mod frame_log;
mod icon;
mod idle;
mod launch;
mod one_thread;
mod screenshot;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod watcher;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

pub use icon::save_icon;
pub use launch::WindowError;
pub use screenshot::screenshot;

use crate::{
    app::{
        input, scene,
        session::{
            self, Collection, CurrentGame, DiceTray, OpenTray, Screen, Settings, UserDirs,
            VariantLibrary,
        },
        ui::{self, Menu},
    },
    engine::{storage::Folders, variants::Catalogue},
};

/// What the window opens on.
pub enum Opening {
    Menu,
    Game(Box<CurrentGame>),
    /// The games of a file: the one that is chosen, or else their list.
    File(Box<Collection>, Option<Box<CurrentGame>>),
    Tray(OpenTray),
}

/// Runs until the window is closed.
pub fn open(catalogue: Catalogue, opening: Opening) -> Result<(), WindowError> {
    #[cfg(windows)]
    if console::leave_console() {
        return Ok(());
    }
    let folders = Folders::find();
    let app = on_screen(catalogue, opening, folders.clone());
    app.and_then(|app| crash::run_guarded(app, folders.as_ref())).inspect_err(crash::tell)
}

fn on_screen(
    catalogue: Catalogue,
    opening: Opening,
    folders: Option<Folders>,
) -> Result<App, WindowError> {
    let mut app = launch::with_window()?;
    if let Some(folders) = folders {
        app.insert_resource(UserDirs(folders));
    }
    furnish(&mut app, catalogue, opening);
    app.add_plugins((
        MeshPickingPlugin,
        input::plugin,
        scene::sound::plugin,
        frame_log::plugin,
        icon::plugin,
        idle::plugin,
        one_thread::plugin,
        watcher::plugin,
    ))
    .add_systems(Update, fill_screen);
    Ok(app)
}

/// All that a picture of the table needs.
fn furnish(app: &mut App, catalogue: Catalogue, opening: Opening) {
    app.insert_state(match &opening {
        Opening::Menu | Opening::File(_, None) => Screen::Menu,
        Opening::Game(game) | Opening::File(_, Some(game)) => game.screen(),
        Opening::Tray(_) => Screen::Tray,
    });
    app.insert_resource(Menu::new(catalogue.clone()))
        .insert_resource(VariantLibrary::new(catalogue));
    app.init_resource::<input::Pointing>().init_resource::<input::Cursor>().add_plugins((
        session::plugin,
        scene::plugin,
        ui::plugin,
    ));
    match opening {
        Opening::Menu => {}
        Opening::Game(game) => game.sit_down(app.world_mut()),
        Opening::File(collection, chosen) => {
            app.insert_resource(*collection);
            chosen.into_iter().for_each(|game| game.sit_down(app.world_mut()));
        }
        Opening::Tray(tray) => tray.apply(app.world_mut()),
    }
}

fn fill_screen(
    settings: Res<Settings>,
    tray: Option<Res<DiceTray>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_full: Local<bool>,
) {
    let is_full = settings.is_full_screen || tray.is_some_and(|tray| tray.is_show);
    if std::mem::replace(&mut *was_full, is_full) != is_full {
        window.mode = if is_full {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
