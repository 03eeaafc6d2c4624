//! The system's clipboard, and its dialogs for choosing a file.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use bevy::{
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::PrimaryWindow,
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiClipboard;
use rfd::AsyncFileDialog;

use super::{
    folder::{self, OpenFolder},
    prelude::*,
};
use crate::{
    app::{
        input::{Cursor, Device},
        session::{CopyText, Export, FileCommand, Transfer, WindowLanguage},
    },
    engine::storage::Format,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, await_choice.after(Flow::Session).before(Flow::Table))
        .add_systems(
            EguiPrimaryContextPass,
            (folder::show, confirm_replacing).in_set(Layer::Dialogs),
        )
        .add_observer(copy)
        .add_observer(paste);
}

/// Without this no dialog opens, as for a robot that presses buttons at random.
#[derive(Resource)]
pub struct FileDialogs;

fn copy(
    text: On<CopyText>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notifications: ResMut<Notifications>,
) {
    clipboard.set_text(&text.0);
    notifications.post(Topic::Files, say!("notice-copied"));
}

fn paste(control: On<Control>, mut clipboard: ResMut<EguiClipboard>, mut commands: Commands) {
    if *control == Control::Paste {
        commands.queue(FileCommand::Paste(clipboard.get_text().unwrap_or_default()));
    }
}

#[derive(Clone)]
pub enum Browse {
    OpenGame,
    /// The string is the suggested file name.
    SaveGame(Format, String),
    ImportVariants,
    /// The suggested file name, and the text.
    ExportVariant(String, String),
}

#[derive(Resource)]
struct Browsing {
    purpose: Browse,
    dialog: Task<Option<PathBuf>>,
}

/// A file that is replaced only once the player agrees.
#[derive(Resource)]
struct Replacing {
    purpose: Browse,
    path: PathBuf,
}

impl Browse {
    fn extensions(&self) -> Vec<&'static str> {
        match self {
            Self::OpenGame | Self::SaveGame(..) => Format::ALL.map(Format::extension).into(),
            Self::ImportVariants | Self::ExportVariant(..) => vec!["ron"],
        }
    }

    /// For a file that is to be written: its suggested name, and its extension.
    pub(super) fn new_file(&self) -> Option<(&str, &'static str)> {
        match self {
            Self::SaveGame(format, name) => Some((name, format.extension())),
            Self::ExportVariant(name, _) => Some((name, "ron")),
            Self::OpenGame | Self::ImportVariants => None,
        }
    }

    pub(super) fn is_of_its_kind(&self, path: &Path) -> bool {
        let is_known =
            |own: &OsStr| self.extensions().iter().any(|ending| own.eq_ignore_ascii_case(ending));
        path.extension().is_some_and(is_known)
    }

    /// Adds the extension, which decides the format: not every system's dialog does.
    fn completed(&self, typed: &Path) -> PathBuf {
        let missing = self.new_file().filter(|_| !self.is_of_its_kind(typed));
        missing.map_or(typed.into(), |(_, extension)| typed.with_added_extension(extension))
    }

    /// For a name about which nobody has been asked.
    pub(super) fn choose(&self, path: PathBuf, commands: &mut Commands) {
        match self.new_file().is_some() && path.exists() {
            true => commands.insert_resource(Replacing { purpose: self.clone(), path }),
            false => self.carry_out(path, commands),
        }
    }

    fn carry_out(&self, path: PathBuf, commands: &mut Commands) {
        match self {
            Self::OpenGame => commands.queue(FileCommand::Open(path)),
            Self::SaveGame(..) => commands.trigger(Export::File(path)),
            Self::ImportVariants => commands.queue(Transfer::Import(path)),
            Self::ExportVariant(_, text) => commands.queue(Transfer::Export(path, text.clone())),
        }
    }
}

impl Command for Browse {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.contains_resource::<Browsing>() || !world.contains_resource::<FileDialogs>() {
            return;
        }
        if world.resource::<Cursor>().device == Device::Gamepad {
            let home = std::env::home_dir().unwrap_or_else(|| ".".into());
            return world.insert_resource(OpenFolder::new(self, home));
        }
        let kind = match self {
            Self::OpenGame | Self::SaveGame(..) => say!("file-filter-games"),
            Self::ImportVariants | Self::ExportVariant(..) => say!("file-filter-variants"),
        };
        let extensions = self.new_file().map_or(self.extensions(), |(_, ending)| vec![ending]);
        let name = self.new_file().map(|(name, ending)| format!("{name}.{ending}"));
        let mut dialog = AsyncFileDialog::new()
            .add_filter(world.resource::<WindowLanguage>().message(kind), &extensions);
        // Without a parent it can open behind a full screen. Commands run on winit's own thread.
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).ok();
        dialog = WINIT_WINDOWS.with_borrow(|all| match window.and_then(|it| all.get_window(it)) {
            Some(parent) => dialog.set_parent(&**parent),
            None => dialog,
        });
        let choose = async move {
            let file = match name {
                Some(name) => dialog.set_file_name(name).save_file().await,
                None => dialog.pick_file().await,
            };
            file.map(PathBuf::from)
        };
        world.insert_resource(Browsing { purpose: self, dialog: IoTaskPool::get().spawn(choose) });
    }
}

fn await_choice(mut browsing: If<ResMut<Browsing>>, mut commands: Commands) {
    commands.write_message(RequestRedraw);
    let Some(file) = check_ready(&mut browsing.dialog) else { return };
    commands.remove_resource::<Browsing>();
    let purpose = browsing.purpose.clone();
    match file.map(|typed| (purpose.completed(&typed), typed)) {
        // The system has asked only about the name as it was typed.
        Some((path, typed)) if path != typed => purpose.choose(path, &mut commands),
        Some((path, _)) => purpose.carry_out(path, &mut commands),
        None => {}
    }
}

fn confirm_replacing(mut canvas: Canvas, replacing: If<Res<Replacing>>, mut commands: Commands) {
    let Replacing { purpose, path } = &**replacing;
    let stays_open = modal(&canvas.context(), say!("confirm-replace-title"), 440.0, |ui| {
        ui.label(ui.tr(say!("confirm-replace-warning", path = path.display())));
        let answer =
            button_pair(ui, say!("confirm-replace-button"), say!("confirm-replace-cancel"));
        if answer == Some(true) {
            purpose.carry_out(path.clone(), &mut commands);
        }
        answer.is_none()
    });
    if !stays_open {
        commands.remove_resource::<Replacing>();
    }
}

#[cfg(test)]
mod tests {
    use bevy::{ecs::system::RunSystemOnce, tasks::TaskPool};

    use super::*;

    #[test]
    fn an_ending_is_added_unless_the_name_has_one_of_ours() {
        let save = Browse::SaveGame(Format::Pgn, String::new());
        for (typed, whole) in [
            ("games", "games.pgn"),
            ("Ann vs. Ben", "Ann vs. Ben.pgn"),
            ("a.PGN", "a.PGN"),
            ("a.ron", "a.ron"),
        ] {
            assert_eq!(save.completed(typed.as_ref()), Path::new(whole));
        }
    }

    #[test]
    fn a_file_that_the_system_has_not_asked_about_waits_for_a_yes() {
        let (folder, mut world) = (tempfile::tempdir().unwrap(), World::new());
        let (typed, whole) = (folder.path().join("games"), folder.path().join("games.pgn"));
        std::fs::write(&whole, "1. e4 *").unwrap();

        world.init_resource::<Messages<RequestRedraw>>();
        let dialog = IoTaskPool::get_or_init(TaskPool::new).spawn(async { Some(typed) });
        world.insert_resource(Browsing {
            purpose: Browse::SaveGame(Format::Pgn, String::new()),
            dialog,
        });
        while world.contains_resource::<Browsing>() {
            world.run_system_once(await_choice).unwrap();
        }
        assert_eq!(world.resource::<Replacing>().path, whole);
    }
}
