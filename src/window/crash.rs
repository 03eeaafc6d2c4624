//! After a panic, keeps a report and tells the player where it is.

use std::{backtrace::Backtrace, fs, io::Write, panic, path::Path, sync::Once};

use crate::records::Folders;

pub(super) fn report_panics(folders: Option<&Folders>) {
    let log =
        folders.map_or_else(std::env::temp_dir, |folders| folders.config.clone()).join("crash.log");
    let (usual, first) = (panic::take_hook(), Once::new());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        // One panic sets off others, as the engine unwinds.
        first.call_once(|| tell(write_log(&log, &panic.to_string())));
    }));
}

fn write_log(log: &Path, cause: &str) -> String {
    let report = format!(
        "Diversions {}\n{cause}\n\n{}\n",
        env!("CARGO_PKG_VERSION"),
        Backtrace::force_capture()
    );
    let written =
        log.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(log, report));
    let place = match written {
        Ok(()) => format!("A report is in {}.", log.display()),
        Err(error) => format!("No report could be written to {}: {error}.", log.display()),
    };
    format!(
        "Diversions has met a fault of its own, and must close. Your game was saved after its last action, and Continue brings it back. {place}"
    )
}

fn tell(news: String) {
    let _ = writeln!(std::io::stderr(), "{news}");
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Diversions")
        .set_description(news)
        .show();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_is_told_where_the_report_is() {
        let home = tempfile::tempdir().unwrap();
        let log = home.path().join("new folder/crash.log");
        assert!(write_log(&log, "the cause").ends_with(&format!("{}.", log.display())));
        assert!(fs::read_to_string(log).unwrap().contains("the cause"));
    }
}
