//! Reading and writing files of games, whichever their format.

use std::{
    fs::{self, File},
    io::{Cursor, Read},
    path::Path,
};

use super::{Record, atomic::Draft, pbn, pgn, saved};
use crate::{
    text::{self, decode, unreadable},
    variants::Catalogue,
};

/// Enough of a file to tell its format by.
const GLANCE: u64 = 64 << 10;

/// Each game is read only when it is asked for.
pub type Games<'a> = Box<dyn Iterator<Item = Result<Record, String>> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Saved,
    Pgn,
    Pbn,
}

impl Format {
    fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        [Self::Saved, Self::Pgn, Self::Pbn]
            .into_iter()
            .find(|format| format.extension() == extension)
    }

    pub fn extension(self) -> &'static str {
        ["ron", "pgn", "pbn"][self as usize]
    }

    /// For text that came without a name that says.
    pub fn guess(text: &str) -> Self {
        match text.trim_start() {
            text if text.starts_with('(') && text.contains("version") => Self::Saved,
            text if text.contains("[Deal ") => Self::Pbn,
            _ => Self::Pgn,
        }
    }

    pub fn read<'a>(self, source: impl Read + 'a, catalogue: &'a Catalogue) -> Games<'a> {
        match self {
            Self::Saved => Box::new(std::iter::once(
                text::read_from(source, saved::MOST_MEGABYTES).and_then(|text| saved::read(&text)),
            )),
            Self::Pgn => Box::new(pgn::read(source, catalogue)),
            Self::Pbn => Box::new(pbn::read(source, catalogue)),
        }
    }

    /// `is_first` says whether it opens its file.
    pub fn write(self, record: &Record, is_first: bool) -> Result<String, String> {
        match self {
            Self::Saved if is_first => record.replayed().and_then(|_| saved::write(record)),
            Self::Saved => {
                Err("a saved game holds one game, and here are more; pick one with --game".into())
            }
            Self::Pgn => pgn::write(record),
            Self::Pbn => Ok(pbn::HEADER.repeat(is_first.into()) + &pbn::write(record)?),
        }
    }
}

/// There is at least one. Each fault names the file.
pub fn read_games<'a>(path: &'a Path, catalogue: &'a Catalogue) -> Result<Games<'a>, String> {
    let (mut file, mut start) =
        (File::open(path).map_err(|error| unreadable(path, error))?, Vec::new());
    (&mut file).take(GLANCE).read_to_end(&mut start).map_err(|error| unreadable(path, error))?;
    let format = Format::named_by(path).unwrap_or_else(|| Format::guess(&decode(&start)));
    let mut games = format.read(Cursor::new(start).chain(file), catalogue).peekable();
    games.peek().ok_or_else(|| format!("{} holds no game", path.display()))?;
    Ok(Box::new(
        games.map(move |game| game.map_err(|cause| format!("{}: {cause}", path.display()))),
    ))
}

/// In the format that the file's name says, or else as a saved game. After a fault nothing is written.
pub fn write_games(
    path: &Path,
    games: impl IntoIterator<Item = Result<Record, String>>,
) -> Result<(), String> {
    let format = Format::named_by(path).unwrap_or(Format::Saved);
    let is_occupied = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if format == Format::Saved && is_occupied {
        let is_there = |cause| format!("{} is left as it is, because {cause}", path.display());
        saved::read(&text::read(path, saved::MOST_MEGABYTES)?).map_err(is_there)?;
    }
    let unwritable = |error| format!("cannot write {}: {error}", path.display());
    let mut draft = Draft::of(path).map_err(unwritable)?;
    for (index, game) in games.into_iter().enumerate() {
        draft.add(&format.write(&game?, index == 0)?).map_err(unwritable)?;
    }
    draft.finish().map_err(unwritable)
}
