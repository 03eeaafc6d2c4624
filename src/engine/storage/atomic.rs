//! Whatever happens while a file is written, it then holds either all of the new or all of the old.

use std::{
    fs,
    fs::File,
    io,
    io::{ErrorKind, Read, Write},
    path::Path,
    thread,
    time::Duration,
};

use crate::language::Explanation;

/// Prefix of the temporary file that is renamed over the target.
pub(super) const TEMP_PREFIX: &str = ".draft";

/// Makes the folder, and keeps other copies of the program waiting until the result is dropped.
/// Some file systems have no locks, which is no reason not to write: then there is none.
pub fn lock_folder(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    Ok(file.lock().is_ok().then_some(file))
}

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    replace(path, &mut text.as_bytes())
}

/// Readable by this user only. On Windows, the permissions of the user's folders ensure that.
pub fn write_privately(path: &Path, text: &str) -> io::Result<()> {
    // `tempfile` makes its files so, and the rename keeps that.
    let mut temp = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    temp.write_all(text.as_bytes())?;
    sync_and_rename(temp, path)
}

pub(super) fn replace(path: &Path, contents: &mut impl Read) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    match &old {
        // A device or a pipe cannot be replaced.
        Some(old) if !old.is_file() => {
            return io::copy(contents, &mut File::create(path)?).map(drop);
        }
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(
                ErrorKind::PermissionDenied,
                Explanation(say!("file-read-only").into()),
            ));
        }
        // A rename asks only for the right to write to the folder.
        Some(_) => _ = File::options().write(true).open(&path)?,
        None => {}
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut temp = tempfile::Builder::new()
        .prefix(TEMP_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        temp.as_file().set_permissions(old.permissions())?;
    }
    io::copy(contents, temp.as_file_mut())?;
    sync_and_rename(temp, &path)
}

fn sync_and_rename(temp: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    temp.as_file().sync_all()?;
    let mut temp = temp.into_temp_path();
    retry_while_locked(|| fs::rename(&temp, path))?;
    temp.disable_cleanup(true);
    Ok(())
}

/// On Windows a scanner or an indexer holds a new file for a moment, and nobody can rename it.
fn retry_while_locked(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for milliseconds in [10, 20, 50, 100, 200, 500] {
        match rename() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            done => return done,
        }
    }
    rename()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for_but_a_missing_one_is_not() {
        let after = |faults: &[ErrorKind]| {
            let mut faults = faults.iter();
            retry_while_locked(|| faults.next().map_or(Ok(()), |&fault| Err(fault.into()))).is_ok()
        };
        assert!(after(&[ErrorKind::PermissionDenied; 2]) && !after(&[ErrorKind::NotFound]));
    }
}
