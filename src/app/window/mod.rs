//! Puts the app together, on screen or off it.

mod alarm;
#[cfg(windows)]
mod console;
mod crash;
mod frame_log;
mod gamepads;
mod graphics_faults;
mod icon;
mod idle;
mod keep_awake;
mod launch;
mod occlusion;
mod one_thread;
mod placement;
mod screenshot;
#[cfg(test)]
mod tests;

pub use icon::save_icon;
pub use launch::WindowError;
pub use screenshot::screenshot;

use std::{path::PathBuf, sync::Arc};

use bevy::{
    window::{PrimaryWindow, WindowMode},
    winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent},
};

use crate::{
    app::{
        audio, bridge, chess, input,
        menu::{self, Menu},
        scene,
        session::{self, Collection, Transfer, VariantLibrary, Waker, WindowLanguage, prelude::*},
        tray::{self, Film, OpenTray},
        ui::{self, FileDialogs},
    },
    engine::{storage::Folders, variants::Catalogue},
    remote::OpenedEvening,
};

/// What the window opens on.
pub enum Opening {
    Menu,
    Game(Box<NewGame>, Box<Phones>),
    /// The games of a file: the one that is chosen, or else their list.
    File(Box<Collection>, Option<Box<NewGame>>),
    /// The menu, with the games of a variants file added to the player's own.
    Import(PathBuf),
    Tray(OpenTray, Option<Film>, Box<Phones>),
    Evening(Box<OpenedEvening>, Box<Phones>),
}

/// Runs until the window is closed.
pub fn open(
    catalogue: Catalogue,
    opening: Opening,
    language: Option<Language>,
) -> Result<(), WindowError> {
    #[cfg(windows)]
    if console::leave_console() {
        return Ok(());
    }
    let folders = Folders::find();
    let run = || {
        let mut app = on_screen(WinitPlugin::default(), catalogue, opening, folders.clone())?;
        let language =
            language.unwrap_or_else(|| app.world().resource::<Settings>().wanted_language());
        app.insert_resource(FileDialogs).insert_resource(WindowLanguage(language));
        launch::run(app)
    };
    // The settings are not known when the window cannot start.
    let told_in = language.unwrap_or_else(|| Settings::default().wanted_language());
    crash::guarded(folders.as_ref(), run).inspect_err(|error| crash::tell(error, told_in))
}

fn on_screen(
    winit: WinitPlugin,
    catalogue: Catalogue,
    opening: Opening,
    folders: Option<Folders>,
) -> Result<App, WindowError> {
    let mut app = launch::with_window(winit)?;
    if let Some(folders) = folders {
        app.insert_resource(UserDirs(folders));
    }
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // It fails only once the window is gone.
    app.insert_resource(Waker(Arc::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp))));
    add_game_plugins(&mut app, catalogue, opening);
    app.add_plugins((audio::plugin, gamepads::plugin, frame_log::plugin, icon::plugin))
        .add_plugins((idle::plugin, alarm::plugin, placement::plugin, graphics_faults::plugin))
        .add_plugins((keep_awake::plugin, occlusion::plugin, one_thread::plugin))
        .add_observer(toggle_full_screen)
        .add_systems(Update, fill_screen);
    Ok(app)
}

/// All that needs neither a display nor a speaker.
fn add_game_plugins(app: &mut App, catalogue: Catalogue, opening: Opening) {
    app.insert_state(match &opening {
        Opening::Menu | Opening::Import(_) | Opening::File(_, None) | Opening::Evening(..) => {
            Screen::Menu
        }
        Opening::Game(..) | Opening::File(_, Some(_)) => Screen::Game,
        Opening::Tray(..) => Screen::Tray,
    });
    app.insert_resource(Menu::new(catalogue.clone()))
        .insert_resource(VariantLibrary::new(catalogue))
        .add_plugins((MeshPickingPlugin, session::plugin, input::plugin, scene::plugin, ui::plugin))
        .add_plugins((menu::plugin, chess::plugin, bridge::plugin, tray::plugin));
    match opening {
        Opening::Menu => {}
        // Once the player's own games have been read, which it must not replace.
        Opening::Import(path) => {
            let import =
                move |mut commands: Commands| commands.queue(Transfer::Import(path.clone()));
            app.add_systems(Update, import.in_set(Flow::Keeping).run_if(run_once));
        }
        Opening::Game(game, phones) => game.set_out(app.insert_resource(*phones).world_mut()),
        Opening::File(collection, chosen) => {
            app.insert_resource(*collection);
            chosen.into_iter().for_each(|game| game.set_out(app.world_mut()));
        }
        Opening::Evening(evening, phones) => {
            session::host_evening(app.insert_resource(*phones).world_mut(), *evening)
        }
        Opening::Tray(tray, film, phones) => {
            tray.apply(app.insert_resource(*phones).world_mut());
            film.into_iter().for_each(|film| _ = app.insert_resource(film));
        }
    }
}

fn toggle_full_screen(control: On<Control>, mut settings: ResMut<Settings>) {
    if *control == Control::FullScreen {
        settings.is_full_screen ^= true;
    }
}

fn fill_screen(
    settings: Res<Settings>,
    film: Option<Res<Film>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_full: Local<bool>,
) {
    let is_full = settings.is_full_screen || film.is_some();
    if std::mem::replace(&mut *was_full, is_full) != is_full {
        window.mode = if is_full {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
