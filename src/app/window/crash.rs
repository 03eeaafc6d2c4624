//! After a panic or a fault of the graphics, keeps a report and tells the player where it is.

use std::{
    backtrace::Backtrace,
    env, fs,
    fs::File,
    io,
    io::{IsTerminal, Write},
    panic,
    panic::AssertUnwindSafe,
    path::Path,
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use super::WindowError;
use crate::{engine::storage::Folders, language::Language};

/// A script can look like a double click, and has nobody to close the dialog.
const LONGEST_DIALOG: Duration = Duration::from_secs(30);

/// Every panic is logged, but the game goes on after one on a thread such as the sound driver's.
pub(super) fn guarded(
    folders: Option<&Folders>,
    run: impl FnOnce() -> Result<(), WindowError>,
) -> Result<(), WindowError> {
    let folder = folders.map_or_else(env::temp_dir, |folders| folders.config.clone());
    let log = folder.join("crash.log");
    let is_reported = Arc::new(AtomicBool::new(false));
    let (usual, path, outcome) = (panic::take_hook(), log.clone(), is_reported.clone());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        outcome.store(add_report(&path, &panic.to_string()).is_ok(), Relaxed);
    }));
    let note = |error: &WindowError| {
        if !matches!(error, WindowError::NoDisplay) {
            _ = add_report(&log, &error.to_string());
        }
    };
    panic::catch_unwind(AssertUnwindSafe(|| run().inspect_err(note))).unwrap_or_else(|_| {
        let news = if is_reported.load(Relaxed) {
            say!("crash-report-written")
        } else {
            say!("crash-report-not-written")
        };
        Err(WindowError::Crashed(text!(news, " ", log.display())))
    })
}

fn add_report(log: &Path, cause: &str) -> io::Result<()> {
    log.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut log = File::options().create(true).append(true).open(log)?;
    let version = env!("CARGO_PKG_VERSION");
    writeln!(log, "Diversions {version}\n{cause}\n\n{}", Backtrace::force_capture())
}

/// On the program's icon, or on a file that it opens.
pub(super) fn is_double_click() -> bool {
    let mut arguments = env::args_os().skip(1);
    arguments.len() <= 1 && arguments.all(|file| Path::new(&file).is_absolute())
}

/// Whoever started the program by its icon sees nothing that it prints.
pub(super) fn tell(error: &WindowError, language: Language) {
    let has_desktop =
        cfg!(not(target_os = "linux")) || env::var_os("XDG_CURRENT_DESKTOP").is_some();
    let is_unseen = is_double_click() && !io::stderr().is_terminal();
    if !matches!(error, WindowError::NoDisplay) && is_unseen && has_desktop {
        let ((_open, closed), cause) = (mpsc::channel::<()>(), error.to_string());
        thread::spawn(move || {
            if closed.recv_timeout(LONGEST_DIALOG) == Err(mpsc::RecvTimeoutError::Timeout) {
                _ = writeln!(io::stderr(), "error: {cause}");
                process::exit(1);
            }
        });
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Diversions")
            .set_description(language.format(&say!("crash-stopped", cause = error)))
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
