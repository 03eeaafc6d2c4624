//! Gives a variant to a friend, and takes in theirs.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use super::{Learnt, VariantLibrary, library, prelude::*};
use crate::engine::{
    computer::{Experience, SharedVariants},
    storage::is_same_file,
    text,
    variants::{Definition, MOST_MEGABYTES, OnDuplicateId, is_variants_file},
};

const MOST_ENTRIES: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Imported>();
}

pub enum Transfer {
    /// Writes what [`VariantLibrary::share`] has made.
    Export(PathBuf, String),
    Import(PathBuf),
    Paste(String),
}

/// The id of a game that has just come in.
#[derive(Message)]
pub struct Imported(pub String);

impl Command for Transfer {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (Ok(news) | Err(news)) = self.run(world);
        world.resource_mut::<Notifications>().post(Topic::Files, news.as_sentence());
        world.write_message(RequestRedraw);
    }
}

impl Transfer {
    /// By what a file holds, since a saved game has the same ending.
    pub fn is_import(path: &Path) -> bool {
        // What is read from a pipe would be gone.
        if !path.is_file() {
            return false;
        }
        let mut start = Vec::new();
        let read =
            File::open(path).and_then(|it| it.take(MOST_MEGABYTES << 20).read_to_end(&mut start));
        read.is_ok() && is_variants_file(&text::decode_lines(&start))
    }

    fn run(self, world: &mut World) -> Result<Text, Text> {
        let home = world.get_resource::<UserDirs>().cloned();
        let known = &world.resource::<VariantLibrary>().all;
        let shared = match self {
            Self::Export(path, text) => return export(&path, &text, home.as_ref()),
            Self::Import(path) => SharedVariants::open(&path, known),
            Self::Paste(text) => SharedVariants::read(text::decode_lines(text.as_bytes()), known),
        };
        let shared = shared.map_err(|cause| say!("library-not-imported", cause))?;
        let home = home.ok_or(say!("library-no-folder"))?;
        let added = world.resource_mut::<VariantLibrary>().import(&home, &shared);
        let (games, is_new) = added.map_err(|cause| say!("library-not-imported", cause))?;
        let first = games.first().ok_or(say!("library-no-games"))?;
        world.write_message(Imported(first.id.clone()));
        let (game, count) = (first.title(), games.len());
        let news = match is_new {
            true => say!("library-imported", game, count),
            false => say!("library-imported-before", game, count),
        };
        let practice = match adopt_practice(world, &home, &shared, &games) {
            Ok(has_learnt) => has_learnt.then_some(say!("library-practice-imported")).to_text(),
            Err(cause) => say!("library-practice-not-imported", cause),
        };
        Ok(Text::join(" ", [news, practice]))
    }
}

fn export(path: &Path, text: &str, home: Option<&UserDirs>) -> Result<Text, Text> {
    let mut own = home.into_iter().flat_map(|it| [it.variants(), it.settings(), it.experience()]);
    if own.any(|own| is_same_file(&own, path)) {
        return Err(say!("library-export-over-own", path = path.display()));
    }
    library::write(path, text).map(|()| say!("library-exported", path = path.display()))
}

/// Returns whether the computer has learnt anything. No file changes how it plays a built-in game.
fn adopt_practice(
    world: &mut World,
    home: &UserDirs,
    shared: &SharedVariants,
    games: &[Variant],
) -> Result<bool, Text> {
    let (path, mut has_learnt) = (home.experience(), false);
    for rules in games.iter().filter_map(|game| game.ruleset(None).ok()) {
        let (practice, traits) = (shared.practice_of(&rules), rules.traits());
        let is_alike = |game: Variant| game.ruleset(None).is_ok_and(|it| it.traits() == traits);
        if !practice.is_empty() && !world.resource::<VariantLibrary>().base.games().any(is_alike) {
            has_learnt |= Experience::adopt(&path, &rules, practice).map_err(|it| it.to_text())?;
        }
    }
    if has_learnt {
        world.resource_mut::<Learnt>().0 =
            Experience::load(&path).map_err(|it| it.to_text())?.into();
    }
    Ok(has_learnt)
}

impl VariantLibrary {
    /// The name of a game's file, without its ending, and its text. The game need not be saved.
    pub fn share(&self, game: &Variant, experience: &Experience) -> Result<(String, String), Text> {
        let id = self.id_for(&game.name).ok_or(say!("library-needs-name"))?;
        let text = SharedVariants::write(game, &id, experience);
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(say!("variant-file-too-large", megabytes = MOST_MEGABYTES));
        }
        Ok((id, text))
    }

    /// Returns the file's games as they are now called here, and whether any is new. None takes the
    /// place of another game.
    fn import(
        &mut self,
        home: &UserDirs,
        shared: &SharedVariants,
    ) -> Result<(Vec<Variant>, bool), Text> {
        let ids = Vec::from_iter(shared.catalogue.added_to(&self.all));
        if ids.len() > MOST_ENTRIES {
            return Err(say!("library-too-many-games", limit = MOST_ENTRIES));
        }
        let is_of_file = |game: &Variant| ids.iter().any(|&(id, _)| id == game.id);
        let mut games = Vec::from_iter(shared.catalogue.games().filter(is_of_file));
        if !games.is_empty() && ids.iter().all(|&(_, is_taken)| !is_taken) {
            self.add(home, &shared.text, OnDuplicateId::Stays)?;
            return Ok((games, true));
        }
        // Under other ids its entries could not build on each other, so each is written out in full.
        let mut entries = String::new();
        for game in &mut games {
            let numbered =
                |number| (format!("{}-{number}", game.id), format!("{} {number}", game.name));
            let names =
                [(game.id.clone(), game.name.clone())].into_iter().chain((2..).map(numbered));
            let is_it = |id: &str| self.all.variant(id).is_ok_and(|own| own.plays_as(game));
            let is_free =
                |id: &str| !self.all.has_id(id) && (id == game.id || !shared.catalogue.has_id(id));
            let (id, name) =
                names.into_iter().find(|(id, _)| is_it(id) || is_free(id)).unwrap_or_default();
            if !self.all.has_id(&id) {
                entries += &Definition { name, ..game.definition() }.entry(&id);
            }
            game.id = id;
        }
        if !entries.is_empty() {
            self.add(
                home,
                &format!("(version: 1, variants: [\n{entries}])"),
                OnDuplicateId::Stays,
            )?;
        }
        let games = games.iter().filter_map(|game| self.all.variant(&game.id).ok());
        Ok((games.collect(), !entries.is_empty()))
    }
}
