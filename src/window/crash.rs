//! After a panic, keeps a report and tells the player where it is.

use std::{
    backtrace::Backtrace,
    env,
    fs::{self, File},
    io::{self, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    path::Path,
};

use bevy::prelude::*;

use super::{WindowError, launch};
use crate::records::Folders;

/// Every panic is logged, but the game goes on after one on a thread such as the sound driver's.
pub(super) fn run_guarded(app: App, folders: Option<&Folders>) -> Result<(), WindowError> {
    let folder = folders.map_or_else(env::temp_dir, |folders| folders.config.clone());
    let log = folder.join("crash.log");
    let (usual, path) = (panic::take_hook(), log.clone());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let _ = add_report(&path, &panic.to_string());
    }));
    panic::catch_unwind(AssertUnwindSafe(|| launch::run(app))).unwrap_or_else(|_| {
        let news = if log.is_file() { "A report is in" } else { "No report could be written to" };
        Err(WindowError::Crashed(format!("{news} {}", log.display())))
    })
}

fn add_report(log: &Path, cause: &str) -> io::Result<()> {
    log.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut log = File::options().create(true).append(true).open(log)?;
    let version = env!("CARGO_PKG_VERSION");
    writeln!(log, "Diversions {version}\n{cause}\n\n{}", Backtrace::force_capture())
}

/// Whoever started the program by its icon sees nothing that it prints.
pub(super) fn tell(error: &WindowError) {
    let has_desktop =
        cfg!(not(target_os = "linux")) || env::var_os("XDG_CURRENT_DESKTOP").is_some();
    if !matches!(error, WindowError::NoDisplay) && !io::stderr().is_terminal() && has_desktop {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Diversions")
            .set_description(format!("Diversions has stopped: {error}"))
            .show();
    }
}
