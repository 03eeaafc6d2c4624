//! Games that are waiting for the disk. Each is kept until it has been saved, even once the players
//! have gone on to another.

use std::{
    ffi::OsString,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{Folders, Record, SaveSlot};

/// How long to wait before a failed save is tried again.
pub const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// The file of a game, shared between whoever plays it and whoever writes it.
#[derive(Clone)]
pub struct SharedSlot {
    /// It tells this game from every other, its own branches too.
    pub name: OsString,
    slot: Arc<Mutex<SaveSlot>>,
}

impl From<SaveSlot> for SharedSlot {
    fn from(slot: SaveSlot) -> Self {
        Self { name: slot.name.clone(), slot: Arc::new(slot.into()) }
    }
}

impl Default for SharedSlot {
    fn default() -> Self {
        SaveSlot::default().into()
    }
}

impl SharedSlot {
    /// It differs from `name` once another program has changed the first file.
    pub fn file_name(&self) -> OsString {
        self.lock().name.clone()
    }

    fn lock(&self) -> MutexGuard<'_, SaveSlot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct UnsavedGames(Vec<(SharedSlot, Record)>);

impl UnsavedGames {
    pub(in crate::engine) fn put(&mut self, slot: &SharedSlot, record: Record) {
        self.0.retain(|(other, _)| !Arc::ptr_eq(&other.slot, &slot.slot));
        self.0.push((slot.clone(), record));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Tries each of them, and keeps those that fail.
    pub fn save(&mut self, folders: &Folders) -> io::Result<()> {
        let mut outcome = Ok(());
        self.0.retain(|(slot, record)| {
            slot.lock().save(folders, record).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
