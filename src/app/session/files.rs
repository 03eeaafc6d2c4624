//! Opens games and variants from files and from the clipboard.

use std::path::PathBuf;

use super::{Collection, Transfer, library::VariantLibrary, prelude::*};
use crate::engine::{chess::Position, storage::Stored, variants::is_variants_file};

pub enum FileCommand {
    Resume(Stored),
    Open(PathBuf),
    /// A game in any format, a variants file, or a start position for the variant on the table.
    Paste(String),
    /// One of the [`Collection`].
    Choose(usize),
}

impl Command for FileCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(cause) = self.run(world) {
            world.resource_mut::<Notifications>().post(Topic::Files, cause.as_sentence());
        }
    }
}

impl FileCommand {
    fn run(self, world: &mut World) -> Result<(), Text> {
        let catalogue = &world.resource::<VariantLibrary>().all;
        match self {
            Self::Resume(stored) => {
                let (record, slot) =
                    stored.open().map_err(|cause| say!("notice-cannot-open-game", cause))?;
                NewGame { slot: Some(slot.into()), ..NewGame::unsaved(record.replayed()?.record) }
                    .apply(world);
            }
            Self::Choose(index) => {
                let Some(mut games) = world.get_resource_mut::<Collection>() else { return Ok(()) };
                games.choose(index)?.apply(world);
            }
            Self::Open(path) if Transfer::is_import(&path) => Transfer::Import(path).apply(world),
            Self::Open(path) => offer(Collection::read(&path, 0, catalogue)?, world)?,
            Self::Paste(text) if let Some(path) = copied_file(&text) => {
                Self::Open(path).run(world)?
            }
            Self::Paste(text) if is_variants_file(unfenced(&text)) => {
                Transfer::Paste(unfenced(&text).into()).apply(world)
            }
            Self::Paste(text) if text.trim().parse::<Position>().is_ok() => {
                let shown = world.get_resource::<CurrentGame>().map(|current| &current.record);
                let shown = shown
                    .filter(|record| record.rules.equipment().has_board)
                    .ok_or(say!("notice-paste-needs-chess"))?;
                NewGame::saved(shown.starting_from(text.trim().into())?.seeded()).apply(world);
            }
            Self::Paste(text) => offer(Collection::paste(&text, catalogue), world)?,
        }
        Ok(())
    }
}

/// A file manager copies a file as its path or its address.
fn copied_file(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches('"');
    let path = match text.strip_prefix("file://") {
        Some(address) => {
            let escaped = address.replace('+', "%2B").replace('&', "%26").replace('=', "%3D");
            PathBuf::from(&*form_urlencoded::parse(escaped.as_bytes()).next()?.0)
        }
        None => text.into(),
    };
    (path.is_absolute() && path.is_file()).then_some(path)
}

/// Without the marks in which a chat sets code apart.
fn unfenced(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim();
    let inner = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.map_or(text, |inner| inner.trim_start_matches(char::is_alphabetic))
}

/// One game alone is opened at once.
fn offer(mut collection: Collection, world: &mut World) -> Result<(), Text> {
    match collection.games.len() {
        0 => return Err(say!("notice-paste-unrecognised").into()),
        1 => collection.choose(0)?.apply(world),
        _ => {}
    }
    world.insert_resource(collection);
    Ok(())
}
