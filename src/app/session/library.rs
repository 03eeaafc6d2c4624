//! The variants on offer, with the player's own, whose file is read again whenever it changes.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::prelude::*;

use super::{Flow, Notifications, UserDirs};
use crate::engine::{
    storage::write_atomically,
    text,
    variants::{Catalogue, Definition, MOST_MEGABYTES, Namesake, add_entries},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(Flow::Session));
}

#[derive(Resource)]
pub struct VariantLibrary {
    /// What the program was started with.
    base: Catalogue,
    pub all: Catalogue,
    read: Option<Stamp>,
}

/// Tells one state of a file from the next.
pub type Stamp = (SystemTime, u64);

pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl VariantLibrary {
    /// Whether the player has a file of their own.
    pub fn has_file(&self) -> bool {
        self.read.is_some()
    }

    pub fn new(catalogue: Catalogue) -> Self {
        Self { base: catalogue.clone(), all: catalogue, read: None }
    }

    /// Puts these entries of a variants file into the player's own, if the whole is then sound.
    fn add(&mut self, home: &UserDirs, entries: &str, namesake: Namesake) -> Result<(), String> {
        let path = home.variants();
        let old = if path.exists() { text::read(&path, MOST_MEGABYTES)? } else { String::new() };
        let named = |fault| format!("{}: {fault}", path.display());
        let text = add_entries(&old, entries, namesake).map_err(named)?;
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(named(format!("it would grow past {MOST_MEGABYTES} MB, its limit")));
        }
        let all = self.base.with(&text).map_err(|fault| fault.cause)?;
        let has_crlf = fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        fs::create_dir_all(&home.config)
            .and_then(|()| {
                write_atomically(&path, &text.replace('\n', if has_crlf { "\r\n" } else { "\n" }))
            })
            .map_err(|error| named(error.to_string()))?;
        (self.all, self.read) = (all, stamp(&path));
        Ok(())
    }

    /// It never takes the place of a game of the player's own.
    fn import(&mut self, home: &UserDirs, path: &Path) -> Result<(), String> {
        self.all.with_file(path)?;
        self.add(home, &text::read(path, MOST_MEGABYTES)?, Namesake::Stays)
    }

    /// That of a game which is saved under this name.
    fn id_for(&self, name: &str) -> Option<String> {
        let name = name.to_lowercase();
        let words: Vec<_> = name
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let mut id = Some(words.join("-")).filter(|id| !id.is_empty())?;
        // It must not take the place of a game that other games are built on.
        while self.base.has_id(&id) {
            id.insert_str(0, "my-");
        }
        Some(id)
    }

    /// Whether a game saved under this name would replace one of the player's own.
    pub fn is_taken(&self, name: &str) -> bool {
        self.id_for(name).is_some_and(|id| self.all.has_id(&id))
    }

    /// The name itself, or else with the first number that makes it free.
    pub fn free_name(&self, name: &str) -> String {
        let mut names =
            [name.into()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| !self.is_taken(name)).unwrap_or_default()
    }

    /// Returns the id that it got.
    pub fn save(&mut self, home: &UserDirs, definition: &Definition) -> Result<String, String> {
        let id = self.id_for(&definition.name).ok_or("give it a name first")?;
        self.add(
            home,
            &format!("(version: 1, variants: [\n{}])", definition.entry(&id)),
            Namesake::Goes,
        )
        .map(|()| id)
    }
}

fn reload(
    home: If<Res<UserDirs>>,
    mut library: ResMut<VariantLibrary>,
    mut notifications: ResMut<Notifications>,
    mut complaint: Local<String>,
) {
    let (path, now) = (home.variants(), stamp(&home.variants()));
    if now == library.read {
        return;
    }
    library.bypass_change_detection().read = now;
    notifications.withdraw(&complaint);
    match now.map_or_else(|| Ok(library.base.clone()), |_| library.base.with_file(&path)) {
        Ok(all) => library.all = all,
        Err(error) => {
            *complaint =
                format!("{error}. Until that is mended, your games stay as they last were.");
            notifications.post(complaint.clone());
        }
    }
}

/// Carries the player's variants to or from another file.
pub enum Transfer {
    Export(PathBuf),
    Import(PathBuf),
}

impl Command for Transfer {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(home) = world.get_resource::<UserDirs>().cloned() else { return };
        let done = match &self {
            Self::Export(_) if !home.variants().exists() => {
                Err("You have saved no game of your own yet".into())
            }
            Self::Export(path) => text::read(&home.variants(), MOST_MEGABYTES)
                .and_then(|text| {
                    write_atomically(path, &text)
                        .map_err(|error| format!("Cannot write {}: {error}", path.display()))
                })
                .map(|()| format!("Your games are now in {} too", path.display())),
            Self::Import(path) => world
                .resource_mut::<VariantLibrary>()
                .import(&home, path)
                .map(|()| format!("The games of {} are now among your own", path.display())),
        };
        world.resource_mut::<Notifications>().post(done.unwrap_or_else(|reason| reason) + ".");
    }
}
