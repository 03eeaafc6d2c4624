//! The games of a file or of the clipboard, to choose from.

use std::path::{Path, PathBuf};

use super::prelude::*;
use crate::engine::{
    storage::{Format, Headline, Replayed, StorageError, as_link, is_same_file, read_games},
    variants::Catalogue,
};

/// So many are read in about half a second.
const MOST_GAMES: usize = 5000;

#[derive(Resource)]
pub struct Collection {
    pub name: Text,
    path: Option<PathBuf>,
    /// Each with why it cannot be read, if it cannot.
    pub games: Vec<Result<(Headline, Record), StorageError>>,
    /// How many games of the file come before these.
    pub skipped: usize,
    pub has_more: bool,
    /// The game that was opened last.
    pub chosen: Option<usize>,
    pub is_listed: bool,
}

impl Collection {
    /// The part of a file that has game `index`, counting from 0.
    pub fn read(path: &Path, index: usize, catalogue: &Catalogue) -> Result<Self, StorageError> {
        let skipped = index - index % MOST_GAMES;
        let games = read_games(path, catalogue)?
            .skip(skipped)
            .map(|game| game.map_err(StorageError::without_file));
        let name = match as_link(path) {
            Some(_) => say!("file-the-link").into(),
            None => path.file_name().unwrap_or_default().to_string_lossy().to_text(),
        };
        Ok(Self { name, path: Some(path.into()), skipped, ..Self::of(games) })
    }

    pub fn paste(text: &str, catalogue: &Catalogue) -> Self {
        Self::of(Format::guess(text).read(text.as_bytes(), catalogue))
    }

    fn of(mut source: impl Iterator<Item = Result<Replayed, StorageError>>) -> Self {
        let listed = |game: Replayed| (Headline::of(&game), game.record);
        let games: Vec<_> = source.by_ref().take(MOST_GAMES).map(|game| game.map(listed)).collect();
        Self {
            name: say!("collection-clipboard").into(),
            path: None,
            has_more: games.len() == MOST_GAMES && source.next().is_some(),
            is_listed: games.len() > 1,
            games,
            skipped: 0,
            chosen: None,
        }
    }

    pub fn has_several(&self) -> bool {
        self.skipped + self.games.len() > 1
    }

    /// Whether one game written here would take the place of all these.
    pub fn would_be_lost_to(&self, path: &Path) -> bool {
        self.has_several() && self.path.as_ref().is_some_and(|own| is_same_file(own, path))
    }

    /// A game that has been played is opened for reading, and any other for playing.
    pub fn choose(&mut self, index: usize) -> Result<NewGame, Text> {
        let number = self.skipped + index + 1;
        let record = match self.games.get(index) {
            Some(Ok((_, record))) => record,
            Some(Err(fault @ StorageError::NoGame(_))) => return Err(fault.to_text()),
            Some(Err(fault)) => return Err(text!(self.name, ": ", fault)),
            None => return Err(say!("notice-no-such-game", file = self.name, number)),
        };
        let game = record.clone().replayed()?.scored_as_its_file_says();
        (self.chosen, self.is_listed) = (Some(index), false);
        Ok(match game.is_history() || (self.has_several() && game.record.plies() > 0) {
            true => NewGame::reading(game),
            false => NewGame::saved(game.record.seeded()),
        })
    }
}
