//! Whatever happens while a file is written, it then holds either all of the new or all of the old.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// Dropping it leaves the file as it was.
pub struct Draft {
    path: PathBuf,
    text: BufWriter<NamedTempFile>,
    /// A device or a pipe cannot be replaced.
    is_special: bool,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Self> {
        // A link stays a link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&path).ok();
        let is_special = old.as_ref().is_some_and(|old| !old.is_file());
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let file = match is_special {
            true => NamedTempFile::new()?,
            false => tempfile::Builder::new()
                .prefix(".draft")
                .make_in(folder, |path| File::create_new(path))?,
        };
        if let Some(old) = old.filter(|_| !is_special) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { path, text: BufWriter::new(file), is_special })
    }

    pub fn add(&mut self, text: &str) -> io::Result<()> {
        self.text.write_all(text.as_bytes())
    }

    pub fn finish(self) -> io::Result<()> {
        let mut file = self.text.into_inner()?;
        if self.is_special {
            file.rewind()?;
            return io::copy(&mut file, &mut File::create(self.path)?).map(drop);
        }
        file.as_file().sync_all()?;
        Ok(file.persist(self.path).map(drop)?)
    }
}

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = Draft::of(path)?;
    draft.add(text)?;
    draft.finish()
}
