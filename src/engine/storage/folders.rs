//! Where the window keeps games and settings between runs.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use directories::ProjectDirs;
use itertools::Itertools;

use super::{Record, StorageError, atomic::TEMP_PREFIX, lock_folder, saved, write_atomically};
use crate::engine::text;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub games: PathBuf,
}

/// A saved game's file, not yet read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stored {
    pub changed: SystemTime,
    pub path: PathBuf,
}

/// The file of the game that is being played.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    /// Within the folder of games. It tells this game from every other, its own branches too.
    pub name: OsString,
    /// What the file held when this program last read or wrote it.
    text: Option<String>,
}

impl Default for SaveSlot {
    fn default() -> Self {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self { name: format!("{seconds}-{:08x}.ron", rand::random::<u32>()).into(), text: None }
    }
}

impl Folders {
    /// The platform's own, unless `DIVERSIONS_HOME` names one for everything.
    pub fn find() -> Option<Self> {
        if let Some(home) = env::var_os("DIVERSIONS_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::within(home.as_ref()));
        }
        let folders = ProjectDirs::from("", "", "Diversions")?;
        Some(Self { config: folders.config_dir().into(), games: folders.data_dir().join("games") })
    }

    pub fn within(home: &Path) -> Self {
        Self { config: home.into(), games: home.join("games") }
    }

    pub fn variants(&self) -> PathBuf {
        self.config.join("variants.ron")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// What the computer has learnt by practice.
    pub fn experience(&self) -> PathBuf {
        self.config.join("experience.ron")
    }

    /// Everybody's record and progress.
    pub fn players(&self) -> PathBuf {
        self.games.with_file_name("players.ron")
    }

    /// Where `host` keeps its guests' keys.
    pub fn hosted(&self) -> PathBuf {
        self.games.with_file_name("hosted")
    }

    /// The latest first.
    pub fn stored(&self) -> Vec<Stored> {
        let files = fs::read_dir(&self.games).into_iter().flatten().flatten();
        let games = files.filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
        let dated = games.filter_map(|file| {
            Some(Stored { changed: file.metadata().ok()?.modified().ok()?, path: file.path() })
        });
        dated.sorted().rev().collect()
    }
}

impl Stored {
    pub fn delete(&self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }

    pub fn open(&self) -> Result<(Record, SaveSlot), StorageError> {
        let text = text::read(&self.path, saved::MOST_MEGABYTES)?;
        let name = self.path.file_name().unwrap_or_default().into();
        Ok((saved::read(&text)?, SaveSlot { name, text: Some(text) }))
    }
}

impl SaveSlot {
    /// A file that anyone else has changed meanwhile is left alone, and the game gets a new one.
    pub fn save(&mut self, folders: &Folders, record: &Record) -> io::Result<()> {
        let text = saved::write(record).map_err(io::Error::other)?;
        let is_as_before = |text: &str| {
            self.text.as_ref().is_some_and(|before| before.trim_end() == text.trim_end())
        };
        if is_as_before(&text) {
            return Ok(());
        }
        let lock = lock_folder(&folders.games)?;
        let on_disk = || text::read(&folders.games.join(&self.name), saved::MOST_MEGABYTES);
        if self.text.is_some() && !on_disk().is_ok_and(|text| is_as_before(&text)) {
            *self = Self::default();
        }
        if lock.is_some() && self.text.is_none() {
            remove_stale_temp_files(&folders.games);
        }
        write_atomically(&folders.games.join(&self.name), &text)?;
        self.text = Some(text);
        Ok(())
    }
}

/// A program that is killed while it saves leaves a temporary file behind.
fn remove_stale_temp_files(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(TEMP_PREFIX) {
            // A leftover file is harmless.
            let _ = fs::remove_file(file.path());
        }
    }
}
