//! Saves the games of a host with no window, and who sits where.

use super::seating_file::{Seating, SeatingFile};
use crate::{
    engine::{
        game::Seat,
        matches::Archive,
        players::{PlayedGame, Players, PlayersFile},
        storage::{Folders, Record, SharedSlot, StorageError, UnsavedGames},
    },
    evening::Evening,
    language::Text,
};

pub struct Autosave {
    /// None where there is no home folder.
    place: Option<(Folders, SeatingFile)>,
    slot: SharedSlot,
    unsaved: UnsavedGames,
    /// Whether this game has had anything to save.
    has_begun: bool,
    is_failing: bool,
    /// Whether whoever runs the host has been told where this game is.
    is_announced: bool,
    report: Box<dyn Fn(Text)>,
}

impl Autosave {
    pub fn new(
        place: Option<(Folders, SeatingFile)>,
        slot: SharedSlot,
        report: impl Fn(Text) + 'static,
    ) -> Self {
        if place.is_none() {
            report(say!("cli-host-no-home").into());
        }
        let unsaved = UnsavedGames::default();
        Self {
            place,
            slot,
            unsaved,
            has_begun: true,
            is_failing: false,
            is_announced: false,
            report: Box::new(report),
        }
    }

    pub(super) fn begin_game(&mut self) {
        (self.slot, self.has_begun, self.is_announced) = (SharedSlot::default(), false, false);
    }

    pub(super) fn queue(&mut self, archive: Archive) {
        self.has_begun |= !archive.is_blank();
        archive.queue_for_saving(&self.slot, &mut self.unsaved);
    }

    /// For the records of those who have given their names.
    pub(super) fn note_result(&self, record: &Record, winners: &[Seat], evening: Option<&Evening>) {
        let Some((folders, _)) = &self.place else { return };
        let (id, guests) =
            (self.slot.name.to_string_lossy().into(), evening.map(Evening::names_at_table));
        let note =
            |players: &mut Players| players.note_game(&PlayedGame { id, record, winners, guests });
        let file = PlayersFile::open(folders.players()).map_err(StorageError::from);
        if let Err(cause) = file.and_then(|mut file| file.update(note)) {
            (self.report)(say!("players-not-saved", cause));
        }
    }

    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Writes all that is new, or that has failed before. It says once where the game is, or why
    /// it is not.
    pub fn flush(&mut self, seating: Seating) {
        let Some((folders, file)) = &mut self.place else { return };
        let has_games = !self.unsaved.is_empty();
        let saved = self.unsaved.save(folders).and_then(|()| {
            let name = self.slot.file_name();
            // Until a rematch has a file, a restart must find the last game and its seats.
            if self.has_begun || seating.evening.is_some() {
                file.save(name.to_string_lossy().into(), seating)?;
            }
            Ok(folders.games.join(name))
        });
        match &saved {
            Ok(path) if has_games && self.has_begun && !self.is_announced => {
                self.is_announced = true;
                (self.report)(say!("cli-host-saved", path = path.display()))
            }
            Err(cause) if !self.is_failing => {
                self.is_announced = false;
                (self.report)(say!("cli-host-unsaved", cause))
            }
            _ => {}
        }
        self.is_failing = saved.is_err();
    }
}
