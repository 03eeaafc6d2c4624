//! Where the window keeps games and settings between runs.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use directories::ProjectDirs;

use super::{Record, saved, write_atomically};
use crate::text;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub games: PathBuf,
}

/// A game on the shelf, not yet read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stored {
    pub changed: SystemTime,
    pub path: PathBuf,
}

/// The file of the game that is being played.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// With what it held when this program last read or wrote it.
    file: Option<(PathBuf, String)>,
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

    /// The latest first.
    pub fn stored(&self) -> Vec<Stored> {
        let files = fs::read_dir(&self.games).into_iter().flatten().flatten();
        let games = files
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "ron"));
        let dated = games.filter_map(|file| {
            Some(Stored { changed: file.metadata().ok()?.modified().ok()?, path: file.path() })
        });
        let mut stored: Vec<_> = dated.collect();
        stored.sort_by(|a, b| b.cmp(a));
        stored
    }
}

impl Stored {
    pub fn open(&self) -> Result<(Record, Slot), String> {
        let text = text::read(&self.path, saved::MOST_MEGABYTES)?;
        Ok((saved::read(&text)?, Slot { file: Some((self.path.clone(), text)) }))
    }
}

impl Slot {
    /// A file that anyone else has changed meanwhile is left alone, and the game gets a new one.
    pub fn save(&mut self, folders: &Folders, record: &Record) -> io::Result<()> {
        let text = saved::write(record).map_err(io::Error::other)?;
        if self.file.as_ref().is_some_and(|(_, before)| before.trim_end() == text.trim_end()) {
            return Ok(());
        }
        fs::create_dir_all(&folders.games)?;
        // Held until the file is replaced, against another copy of the program. Some file systems
        // have no locks, which is no reason not to save.
        let turnstile = File::create(folders.games.join(".lock"))?;
        let _ = turnstile.lock();
        let is_ours = |(path, before): &&(PathBuf, String)| {
            text::read(path, saved::MOST_MEGABYTES)
                .is_ok_and(|now| now.trim_end() == before.trim_end())
        };
        let path =
            self.file.as_ref().filter(is_ours).map(|(path, _)| path.clone()).unwrap_or_else(|| {
                let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
                folders.games.join(format!("{seconds}-{:08x}.ron", rand::random::<u32>()))
            });
        write_atomically(&path, &text)?;
        self.file = Some((path, text));
        Ok(())
    }
}
