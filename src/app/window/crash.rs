//! After a panic, keeps a report and tells the player where it is.

use std::{
    backtrace::Backtrace,
    env, fs,
    fs::File,
    io,
    io::{IsTerminal, Write},
    panic,
    panic::AssertUnwindSafe,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::prelude::*;

use super::{WindowError, launch};
use crate::engine::storage::Folders;

/// Every panic is logged, but the game goes on after one on a thread such as the sound driver's.
pub(super) fn run_guarded(app: App, folders: Option<&Folders>) -> Result<(), WindowError> {
    let folder = folders.map_or_else(env::temp_dir, |folders| folders.config.clone());
    let log = folder.join("crash.log");
    let is_reported = Arc::new(AtomicBool::new(false));
    let (usual, path, outcome) = (panic::take_hook(), log.clone(), is_reported.clone());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        outcome.store(add_report(&path, &panic.to_string()).is_ok(), Relaxed);
    }));
    panic::catch_unwind(AssertUnwindSafe(|| launch::run(app))).unwrap_or_else(|_| {
        let news = if is_reported.load(Relaxed) {
            "A report is in"
        } else {
            "No report could be written to"
        };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_gather_in_a_folder_that_is_made_for_them() {
        let home = tempfile::tempdir().unwrap();
        let log = home.path().join("new/crash.log");
        add_report(&log, "the first fault").unwrap();
        add_report(&log, "the second fault").unwrap();
        let text = fs::read_to_string(log).unwrap();
        assert!(text.contains("the first fault") && text.contains("the second fault"));
    }
}
