//! Reading and writing files of games, whichever their format.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use super::{Record, pbn, pgn, saved};
use crate::variants::{Catalogue, decode};

const MEGABYTE: u64 = 1 << 20;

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

    /// Each game is read only when it is asked for. One that is faulty ends the list.
    pub fn read<'a>(
        self,
        text: &'a str,
        catalogue: &'a Catalogue,
    ) -> Box<dyn Iterator<Item = Result<Record, String>> + 'a> {
        match self {
            Self::Saved => Box::new(std::iter::once(saved::read(text))),
            Self::Pgn => Box::new(pgn::read(text, catalogue)),
            Self::Pbn => Box::new(pbn::read(text, catalogue)),
        }
    }

    pub fn write(self, records: &[Record]) -> Result<String, String> {
        let each = |write: fn(&Record) -> Result<String, String>| {
            records.iter().map(write).collect::<Result<String, _>>()
        };
        match (self, records) {
            (Self::Saved, [only]) => saved::write(only),
            (Self::Saved, _) => Err(format!(
                "a saved game holds one game, and here are {}; pick one with --game",
                records.len()
            )),
            (Self::Pgn, _) => each(pgn::write),
            (Self::Pbn, _) => Ok(pbn::HEADER.to_owned() + &each(pbn::write)?),
        }
    }
}

/// As editors save it, in any usual encoding.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_megabytes * MEGABYTE + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    if bytes.len() as u64 > most_megabytes * MEGABYTE {
        return Err(format!(
            "{} is larger than {most_megabytes} MB, the limit for such a file",
            path.display()
        ));
    }
    Ok(decode(&bytes))
}

/// Hands over each game of a file, until `take` says that it has enough.
pub fn read_games<E: From<String>>(
    path: &Path,
    catalogue: &Catalogue,
    mut take: impl FnMut(Record) -> Result<bool, E>,
) -> Result<(), E> {
    let named = Format::named_by(path);
    let text = read_text(path, if named == Some(Format::Saved) { 16 } else { 512 })?;
    let mut games = named.unwrap_or_else(|| Format::guess(&text)).read(&text, catalogue).peekable();
    games.peek().ok_or_else(|| format!("{} holds no game", path.display()))?;
    for game in games {
        if !take(game.map_err(|cause| format!("{}: {cause}", path.display()))?)? {
            break;
        }
    }
    Ok(())
}

/// In the format that the file's name says, or else as a saved game.
pub fn write_games(path: &Path, records: &[Record]) -> Result<(), String> {
    let format = Format::named_by(path).unwrap_or(Format::Saved);
    let text = format.write(records)?;
    let is_occupied = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if format == Format::Saved && is_occupied {
        let is_there = |cause| format!("{} is left as it is, because {cause}", path.display());
        saved::read(&read_text(path, 16)?).map_err(is_there)?;
    }
    write_atomically(path, &text)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Whatever happens meanwhile, the file then holds either all of `text` or all that it held.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link, and a device or a pipe cannot be replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, text);
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft =
        tempfile::Builder::new().prefix(".draft").make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|error| error.error)
}
