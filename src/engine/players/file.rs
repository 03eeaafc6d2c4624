//! Each change is written at once, on top of whatever another copy of the program has written.

use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;

use super::{Players, Profile};
use crate::engine::{
    storage::{StorageError, lock_folder, write_atomically},
    text::{self, TextError},
};

pub(super) const VERSION: u32 = 1;
const MOST_MEGABYTES: u64 = 64;

#[derive(Default)]
pub struct PlayersFile {
    /// With none, the players are kept only until the program ends.
    path: Option<PathBuf>,
    players: Players,
    /// Whether there are changes that the file lacks.
    is_ahead: bool,
}

impl PlayersFile {
    pub fn open(path: PathBuf) -> Result<Self, TextError> {
        Ok(Self { players: read(&path)?, path: Some(path), is_ahead: false })
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The change is made even if it cannot be written, and is then written with the next. A file
    /// that cannot be read is left alone.
    pub fn update(&mut self, change: impl FnOnce(&mut Players)) -> Result<(), StorageError> {
        let Some(path) = &self.path else {
            change(&mut self.players);
            return Ok(());
        };
        let (lock, stored) = (lock_folder(path.parent().unwrap_or(path)), read(path));
        if let (Ok(stored), false) = (&stored, self.is_ahead) {
            self.players.clone_from(stored);
        }
        change(&mut self.players);
        self.is_ahead = true;
        if stored? != self.players {
            let written = lock.and_then(|_lock| write_atomically(path, &write(&self.players)));
            written
                .map_err(|it| StorageError::Unwritable { path: path.clone(), cause: it.into() })?;
        }
        self.is_ahead = false;
        Ok(())
    }
}

fn read(path: &Path) -> Result<Players, TextError> {
    if !path.exists() {
        return Ok(Players::default());
    }
    let parsed = text::parse_versioned::<Players>(&text::read(path, MOST_MEGABYTES)?, VERSION);
    let mut players = parsed.map_err(|cause| cause.in_file(path))?;
    players.version = VERSION;
    players.players.iter_mut().for_each(Profile::mend);
    players.ensure_one();
    Ok(players)
}

pub(super) fn write(players: &Players) -> String {
    let style = PrettyConfig::new().depth_limit(4).new_line("\n");
    ron::ser::to_string_pretty(players, style).expect("it holds only text and numbers") + "\n"
}
