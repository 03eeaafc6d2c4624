//! Reading and writing files of games, whichever their format.

use std::{
    fs,
    fs::File,
    io,
    io::{Cursor, Read, Seek, Write},
    path::Path,
};

use tempfile::SpooledTempFile;

use super::{Omissions, Record, Replayed, StorageError, atomic, saved};
use crate::engine::{
    storage::{lin, pbn, pgn},
    text,
    text::{decode_lines, unreadable},
    variants::Catalogue,
};

/// How much of a file is read to detect its format.
const SNIFF_BYTES: u64 = 64 << 10;
/// Longer output waits in a file with no name, which no crash can leave behind.
const MOST_IN_MEMORY: usize = 32 << 20;

/// The games of a file. Each is read only when it is asked for, and a faulty one is passed by.
pub trait GameReader: Iterator<Item = Result<Replayed, StorageError>> {
    /// Whether there has been text so far that no game keeps, such as a title.
    fn has_skipped_text(&self) -> bool;
}

struct SavedGameReader {
    game: Option<Result<Replayed, StorageError>>,
    has_comments: bool,
}

impl Iterator for SavedGameReader {
    type Item = Result<Replayed, StorageError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.game.take()
    }
}

impl GameReader for SavedGameReader {
    fn has_skipped_text(&self) -> bool {
        self.has_comments
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Saved,
    Pgn,
    Pbn,
    Lin,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Saved, Self::Pgn, Self::Pbn, Self::Lin];

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        ["ron", "pgn", "pbn", "lin"][self as usize]
    }

    /// For text that came without a name that says.
    pub fn guess(text: &str) -> Self {
        match text.trim_start() {
            text if text.starts_with('(') && text.contains("version") => Self::Saved,
            text if text.contains("[Deal ") => Self::Pbn,
            text if lin::is_lin(text) => Self::Lin,
            _ => Self::Pgn,
        }
    }

    pub fn read<'a>(
        self,
        source: impl Read + 'a,
        catalogue: &'a Catalogue,
    ) -> Box<dyn GameReader + 'a> {
        match self {
            Self::Saved => {
                let text =
                    text::read_from(source, saved::MOST_MEGABYTES).map_err(StorageError::from);
                let replay = |record: Record| record.replayed().map_err(|it| it.in_game(1, ""));
                Box::new(SavedGameReader {
                    has_comments: text.as_deref().is_ok_and(text::has_ron_comment),
                    game: Some(text.and_then(|text| replay(saved::read(&text)?))),
                })
            }
            Self::Pgn => Box::new(pgn::Reader::new(source, catalogue)),
            Self::Pbn => Box::new(pbn::Reader::new(source, catalogue)),
            Self::Lin => Box::new(lin::Reader::new(source, catalogue)),
        }
    }

    /// `is_first` says whether it opens its file.
    pub fn write(self, game: &Replayed, is_first: bool) -> Result<String, StorageError> {
        match self {
            Self::Saved if is_first => saved::write(&game.record),
            Self::Saved => Err(StorageError::unsupported(say!("format-several-games"))),
            Self::Pgn => pgn::write(game),
            Self::Pbn => Ok(pbn::HEADER.repeat(is_first.into()) + &pbn::write(&game.record)?),
            Self::Lin => lin::write(&game.record),
        }
    }
}

/// Yields at least one game or fault, and each fault names the file.
pub struct GameFile<'a> {
    path: &'a Path,
    pub format: Format,
    games: Box<dyn GameReader + 'a>,
    has_yielded: bool,
}

/// `path` may also be a link to Bridge Base's hand viewer, which holds its hand itself.
pub fn read_games<'a>(
    path: &'a Path,
    catalogue: &'a Catalogue,
) -> Result<GameFile<'a>, StorageError> {
    if let Some(link) = as_link(path) {
        let (format, path) = (Format::Lin, Path::new("the link"));
        let games = format.read(link.as_bytes(), catalogue);
        return Ok(GameFile { path, format, games, has_yielded: false });
    }
    let unopened = |error| unreadable(path, error);
    let (mut file, mut start) = (File::open(path).map_err(unopened)?, Vec::new());
    (&mut file).take(SNIFF_BYTES).read_to_end(&mut start).map_err(unopened)?;
    let text = decode_lines(&start);
    let format = match (Format::named_by(path), Format::guess(&text)) {
        _ if text.trim_start().starts_with("http") && lin::is_lin(&text) => Format::Lin,
        // The first release wrote a saved game under a name that ends so.
        (Some(Format::Lin), guessed @ Format::Saved) | (None, guessed) => guessed,
        (Some(named), _) => named,
    };
    let games = format.read(Cursor::new(start).chain(file), catalogue);
    Ok(GameFile { path, format, games, has_yielded: false })
}

pub fn as_link(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| lin::is_link(text) && !path.exists())
}

impl GameFile<'_> {
    pub fn has_skipped_text(&self) -> bool {
        self.games.has_skipped_text()
    }
}

impl Iterator for GameFile<'_> {
    type Item = Result<Replayed, StorageError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        let in_file = |cause| StorageError::InFile { path: self.path.into(), cause };
        match self.games.next() {
            Some(game) => Some(game.map_err(Box::new).map_err(in_file)),
            None => is_first.then(|| Err(StorageError::NoGame(self.path.into()))),
        }
    }
}

pub fn holds_anything(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it could wait for ever.
    other.is_file() && one.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Gathers games for a file, which stays as it is until [`Self::finish`].
pub struct GameWriter<'a> {
    path: &'a Path,
    pub format: Format,
    text: SpooledTempFile,
    pub games: usize,
    omissions: Omissions,
}

impl<'a> GameWriter<'a> {
    /// In the format that the file's name says, or else as a saved game.
    pub fn new(path: &'a Path) -> Result<Self, StorageError> {
        let format = Format::named_by(path).unwrap_or(Format::Saved);
        if format == Format::Saved && holds_anything(path) {
            let refusal = |cause| say!("file-not-overwritten", path = path.display(), cause);
            let old = text::read(path, saved::MOST_MEGABYTES)?;
            saved::read(&old).map_err(refusal).map_err(StorageError::Invalid)?;
        }
        let text = SpooledTempFile::new(MOST_IN_MEMORY);
        Ok(Self { path, format, text, games: 0, omissions: Omissions::default() })
    }

    pub fn add(&mut self, game: &Replayed) -> Result<(), StorageError> {
        let text = self.format.write(game, self.games == 0)?;
        self.games += 1;
        self.omissions.add(self.format, game);
        self.text.write_all(text.as_bytes()).map_err(|error| self.unwritable(error))
    }

    /// Returns what the format could not hold.
    pub fn finish(mut self) -> Result<Omissions, StorageError> {
        let written = self.text.rewind().and_then(|()| atomic::replace(self.path, &mut self.text));
        written.map_err(|error| self.unwritable(error))?;
        Ok(self.omissions)
    }

    fn unwritable(&self, error: io::Error) -> StorageError {
        StorageError::Unwritable { path: self.path.into(), cause: error.into() }
    }
}

pub fn write_game(path: &Path, record: Record) -> Result<Omissions, StorageError> {
    let mut writer = GameWriter::new(path)?;
    writer.add(&record.replayed()?)?;
    writer.finish()
}
