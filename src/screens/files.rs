//! The system's own dialogs for choosing a file.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use rfd::AsyncFileDialog;

use crate::{
    records::Format,
    session::{Bulletin, Errand, Transfer},
};

/// Nobody cancels a dialog this quickly, so there was none.
const BLINK: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub enum Browse {
    OpenGame,
    /// With a name to suggest.
    SaveGame(Format, String),
    ImportVariants,
    ExportVariants,
}

#[derive(Resource)]
pub(super) struct Browsing {
    purpose: Browse,
    /// With how long it was open.
    dialog: Task<(Option<PathBuf>, Duration)>,
}

impl Command for Browse {
    type Out = ();

    fn apply(self, world: &mut World) {
        // A test that presses buttons at random must not reach the real folders.
        if world.contains_resource::<Browsing>() || cfg!(test) {
            return;
        }
        let (kind, extensions, name) = match &self {
            Self::OpenGame => ("Games", vec!["ron", "pgn", "pbn"], None),
            Self::SaveGame(format, name) => ("Games", vec![format.extension()], Some(name.clone())),
            Self::ImportVariants => ("Variants", vec!["ron"], None),
            Self::ExportVariants => ("Variants", vec!["ron"], Some("my-variants".into())),
        };
        let (dialog, opened) =
            (AsyncFileDialog::new().add_filter(kind, &extensions), Instant::now());
        let choose = async move {
            let file = match name {
                Some(name) => {
                    let path = dialog
                        .set_file_name(format!("{name}.{}", extensions[0]))
                        .save_file()
                        .await
                        .map(PathBuf::from);
                    // The name decides the format, and not every system adds its ending.
                    path.map(|path| {
                        if path.extension().is_none() {
                            path.with_extension(extensions[0])
                        } else {
                            path
                        }
                    })
                }
                None => dialog.pick_file().await.map(PathBuf::from),
            };
            (file, opened.elapsed())
        };
        world.insert_resource(Browsing { purpose: self, dialog: IoTaskPool::get().spawn(choose) });
    }
}

pub(super) fn await_choice(
    mut browsing: If<ResMut<Browsing>>,
    mut bulletin: ResMut<Bulletin>,
    mut commands: Commands,
) {
    commands.write_message(RequestRedraw);
    let Some((file, time)) = check_ready(&mut browsing.dialog) else { return };
    commands.remove_resource::<Browsing>();
    match (file, &browsing.purpose) {
        (Some(path), Browse::OpenGame) => commands.queue(Errand::Open(path)),
        (Some(path), Browse::SaveGame(..)) => commands.queue(Errand::SaveAs(path)),
        (Some(path), Browse::ImportVariants) => commands.queue(Transfer::Import(path)),
        (Some(path), Browse::ExportVariants) => commands.queue(Transfer::Export(path)),
        (None, _) if time < BLINK => {
            bulletin.post(
                "This system has no file dialog; install xdg-desktop-portal or zenity. \
                 A game can also be dropped on the window."
                    .into(),
            );
        }
        (None, _) => {}
    }
}
