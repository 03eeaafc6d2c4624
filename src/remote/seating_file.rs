//! What `host` or an evening needs to go on after a restart: its game, and its guests' keys.
//! Whoever reads a key can see that hand, so only this user can read these files.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        game::Seat,
        storage::{Folders, write_privately},
        text,
    },
    evening::{Evening, GuestId},
};

const VERSION: u32 = 1;
/// It may hold a whole saved game.
const MOST_MEGABYTES: u64 = 64;

/// The file or link that `--open` named.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub name: String,
    /// Its game as it was opened, so that another game under that name is not taken for it. A past
    /// game has none, since it goes on in its own file.
    pub game: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seating {
    pub port: u16,
    /// How often the host has been started again.
    pub restarts: u32,
    pub is_swapped: bool,
    pub watchers_key: String,
    pub guests: Vec<SeatedGuest>,
    #[serde(default)]
    pub door_key: Option<String>,
    #[serde(default)]
    pub evening: Option<Evening>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatedGuest {
    pub key: String,
    pub name: String,
    pub seat: Option<Seat>,
    /// Their seat, as it was before any change of colours.
    pub person: Option<usize>,
    /// Who they are in the evening.
    #[serde(default)]
    pub guest: Option<GuestId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    version: u32,
    pub source: Option<Source>,
    /// The name of the game's file among the past games.
    pub game: String,
    pub seating: Seating,
}

pub struct SeatingFile {
    path: PathBuf,
    pub contents: Contents,
    /// As it was last written.
    text: String,
    /// Held while this host runs, so that a second one never takes over its guests.
    lock: Option<File>,
}

impl SeatingFile {
    pub fn new(folders: &Folders, source: Option<Source>) -> Self {
        let path = folders.hosted().join(format!("{:016x}.ron", rand::random::<u64>()));
        let (game, seating) = Default::default();
        let contents = Contents { version: VERSION, source, game, seating };
        Self { path, contents, text: String::new(), lock: None }
    }

    /// The latest that is wanted, of a host that no longer runs.
    pub fn find(folders: &Folders, is_wanted: impl Fn(&Contents) -> bool) -> Option<Self> {
        let paths = fs::read_dir(folders.hosted()).ok()?.flatten().map(|file| file.path());
        let mut paths = Vec::from_iter(paths.filter(|it| it.extension() == Some("ron".as_ref())));
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        paths.into_iter().rev().find_map(|path| {
            let text = text::read(&path, MOST_MEGABYTES).ok()?;
            let contents = text::parse_versioned(&text, VERSION).ok().filter(&is_wanted)?;
            Some(Self { lock: Some(lock(&path).ok()?), path, contents, text })
        })
    }

    /// So that the same command finds it again after a rematch. It is written with the next change.
    pub fn opened_as(mut self, source: Source) -> Self {
        self.contents.source = Some(source);
        self
    }

    /// Since it was last written.
    pub fn age(&self) -> Option<Duration> {
        Some(fs::metadata(&self.path).ok()?.modified().ok()?.elapsed().unwrap_or_default())
    }

    pub fn save(&mut self, game: String, seating: Seating) -> io::Result<()> {
        (self.contents.game, self.contents.seating) = (game, seating);
        let text = ron::to_string(&self.contents).map_err(io::Error::other)?;
        if text == self.text {
            return Ok(());
        }
        if self.lock.is_none() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lock = Some(lock(&self.path)?);
        }
        write_privately(&self.path, &text)?;
        self.text = text;
        Ok(())
    }
}

/// On a file of its own, since the other is replaced whenever it is written.
fn lock(path: &Path) -> io::Result<File> {
    let file = File::create(path.with_extension("lock"))?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // Some file systems have no locks.
        _ => Ok(file),
    }
}

#[test]
fn the_sample_file_opens_whole() {
    let text = include_str!("../../tests/samples/seating-v1.ron");
    let Contents { game, seating, .. } = text::parse_versioned(text, VERSION).unwrap();
    assert_eq!((&*game, seating.port), ("1800000000-0000002a.ron", 1974));
    assert_eq!((&*seating.guests[0].name, seating.guests[0].seat), ("Zoë", Some(1)));
}
