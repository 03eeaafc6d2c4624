//! The variants on offer, with the player's own, whose file is read again whenever it changes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::{Flow, Notifications, Topic, UserDirs};
use crate::engine::{
    storage::write_atomically,
    text,
    text::TextError,
    variants::{Catalogue, Definition, Fault, MOST_MEGABYTES, Namesake, VariantError, add_entries},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let was_edited =
        |watch: Option<Res<FileWatch>>| watch.is_some_and(|it| it.0.swap(false, Relaxed));
    app.add_systems(Startup, watch_file)
        .add_systems(Update, reload.in_set(Flow::Session).run_if(was_edited));
}

/// Ends the window's sleep, from any thread.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

/// Set when the file may have changed. Its thread ends when it is dropped.
#[derive(Resource)]
struct FileWatch(Arc<AtomicBool>);

fn watch_file(dirs: If<Res<UserDirs>>, waker: Option<Res<Waker>>, mut commands: Commands) {
    let (has_news, path) = (Arc::new(AtomicBool::new(true)), dirs.variants());
    let (flag, waker, mut seen) =
        (Arc::downgrade(&has_news), waker.as_deref().cloned(), stamp(&path));
    commands.insert_resource(FileWatch(has_news));
    thread::spawn(move || {
        while let Some(flag) = flag.upgrade() {
            let now = stamp(&path);
            if std::mem::replace(&mut seen, now) != now {
                flag.store(true, Relaxed);
                waker.iter().for_each(|waker| waker.0());
            }
            drop(flag);
            thread::sleep(BETWEEN_LOOKS);
        }
    });
}

#[derive(Resource)]
pub struct VariantLibrary {
    /// What the program was started with.
    base: Catalogue,
    pub all: Catalogue,
    read: Option<Stamp>,
}

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error("{}", .0.cause)]
    Unsound(Fault),
    #[error("{}", say!("library-would-grow-past", path = .0.display(), most_megabytes = MOST_MEGABYTES))]
    Full(PathBuf),
    #[error("{}", say!("library-cannot-write-path-value", path = .0.display(), value = .1))]
    Unwritable(PathBuf, std::io::Error),
    #[error("{}", say!("library-give-name-first"))]
    NoName,
    #[error("{}", say!("library-system-no-folder"))]
    NoFolder,
    #[error("{}", say!("library-saved-no-game"))]
    Empty,
}

/// Tells one state of a file from the next.
type Stamp = (SystemTime, u64);

fn stamp(path: &Path) -> Option<Stamp> {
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
    fn add(
        &mut self,
        home: &UserDirs,
        entries: &str,
        namesake: Namesake,
    ) -> Result<(), LibraryError> {
        let path = home.variants();
        let old = if path.exists() { text::read(&path, MOST_MEGABYTES)? } else { String::new() };

        let text = add_entries(&old, entries, namesake).map_err(|cause| cause.in_file(&path))?;
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(LibraryError::Full(path));
        }
        let all = self.base.with(&text).map_err(LibraryError::Unsound)?;
        let has_crlf = fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        fs::create_dir_all(&home.config)
            .and_then(|()| {
                write_atomically(&path, &text.replace('\n', if has_crlf { "\r\n" } else { "\n" }))
            })
            .map_err(|error| LibraryError::Unwritable(path.clone(), error))?;
        (self.all, self.read) = (all, stamp(&path));
        Ok(())
    }

    /// It never takes the place of a game of the player's own.
    fn import(&mut self, home: &UserDirs, path: &Path) -> Result<(), LibraryError> {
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
    pub fn save(
        &mut self,
        home: &UserDirs,
        definition: &Definition,
    ) -> Result<String, LibraryError> {
        let id = self.id_for(&definition.name).ok_or(LibraryError::NoName)?;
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
) {
    let (path, now) = (home.variants(), stamp(&home.variants()));
    if now == library.read {
        return;
    }
    library.bypass_change_detection().read = now;
    notifications.withdraw(Topic::Variants);
    match now.map_or_else(|| Ok(library.base.clone()), |_| library.base.with_file(&path)) {
        Ok(all) => library.all = all,
        Err(error) => {
            let text = say!("library-until-mended-games", error);
            notifications.post(Topic::Variants, text);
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
            Self::Export(_) if !home.variants().exists() => Err(LibraryError::Empty),
            Self::Export(path) => text::read(&home.variants(), MOST_MEGABYTES)
                .map_err(LibraryError::from)
                .and_then(|text| {
                    write_atomically(path, &text)
                        .map_err(|error| LibraryError::Unwritable(path.clone(), error))
                })
                .map(|()| say!("library-games-now-too", path = path.display())),
            Self::Import(path) => world
                .resource_mut::<VariantLibrary>()
                .import(&home, path)
                .map(|()| say!("library-games-now-among", path = path.display())),
        };
        world
            .resource_mut::<Notifications>()
            .post(Topic::Files, done.unwrap_or_else(|reason| reason.to_string()) + ".");
    }
}
