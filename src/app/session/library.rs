//! The variants on offer, with the player's own, whose file is read again whenever it changes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::SystemTime,
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::prelude::*;
use crate::{
    director,
    engine::{
        storage::write_atomically,
        text::{self, TextError},
        variants::{
            Catalogue, Definition, Fault, MOST_MEGABYTES, OnDuplicateId, VariantError, add_entries,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let was_edited =
        |watch: Option<Res<FileWatch>>| watch.is_some_and(|it| it.has_news.swap(false, Relaxed));
    app.init_resource::<Waker>()
        .add_systems(Startup, watch_file)
        .add_systems(Update, reload.in_set(Flow::Session).run_if(was_edited));
}

/// Ends the window's sleep, from any thread.
#[derive(Resource, Clone)]
pub struct Waker(pub director::Waker);

/// For an app that never sleeps.
impl Default for Waker {
    fn default() -> Self {
        Self(Arc::new(|| {}))
    }
}

#[derive(Resource)]
struct FileWatch {
    /// Set when the file may have changed.
    has_news: Arc<AtomicBool>,
    _watcher: Option<RecommendedWatcher>,
}

fn watch_file(dirs: If<Res<UserDirs>>, waker: Res<Waker>, mut commands: Commands) {
    let has_news = Arc::new(AtomicBool::new(true));
    let (flag, Waker(wake), path) = (has_news.clone(), waker.clone(), dirs.variants());
    let tell = move |event: notify::Result<notify::Event>| {
        let is_ours = |changed: &PathBuf| changed.file_name() == path.file_name();
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
            flag.store(true, Relaxed);
            wake();
        }
    };
    // The folder, since an editor saves by putting a new file in the old one's place.
    let watch = |mut watcher: RecommendedWatcher| {
        fs::create_dir_all(&dirs.config)?;
        watcher.watch(&dirs.config, RecursiveMode::NonRecursive).map(|()| watcher)
    };
    // Without it, the file is still read at every start.
    let _watcher = notify::recommended_watcher(tell).and_then(watch).ok();
    commands.insert_resource(FileWatch { has_news, _watcher });
}

#[derive(Resource)]
pub struct VariantLibrary {
    /// What the program was started with.
    base: Catalogue,
    pub all: Catalogue,
    read: Option<Stamp>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub enum LibraryError {
    Text(#[from] TextError),
    Variant(#[from] VariantError),
    Unsound(Fault),
    Full(PathBuf),
    Unwritable(PathBuf, std::io::Error),
    NoName,
    NoFolder,
    Empty,
}

impl ToText for LibraryError {
    fn to_text(&self) -> Text {
        match self {
            Self::Text(cause) => cause.to_text(),
            Self::Variant(cause) => cause.to_text(),
            Self::Unsound(cause) => cause.cause.clone(),
            Self::Full(value) => {
                say!("library-too-large", path = value.display(), megabytes = MOST_MEGABYTES)
            }
            Self::Unwritable(first, value) => {
                say!("library-cannot-write", path = first.display(), cause = value)
            }
            Self::NoName => say!("library-needs-name").into(),
            Self::NoFolder => say!("library-no-folder").into(),
            Self::Empty => say!("library-empty").into(),
        }
    }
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
        on_duplicate: OnDuplicateId,
    ) -> Result<(), LibraryError> {
        let path = home.variants();
        let old = if path.exists() { text::read(&path, MOST_MEGABYTES)? } else { String::new() };

        let text =
            add_entries(&old, entries, on_duplicate).map_err(|cause| cause.in_file(&path))?;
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
        self.add(home, &text::read(path, MOST_MEGABYTES)?, OnDuplicateId::Stays)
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
            OnDuplicateId::Goes,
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
            let text = say!("library-faulty", cause = error);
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
                .map(|()| say!("library-exported", path = path.display())),
            Self::Import(path) => world
                .resource_mut::<VariantLibrary>()
                .import(&home, path)
                .map(|()| say!("library-imported", path = path.display())),
        };
        world
            .resource_mut::<Notifications>()
            .post(Topic::Files, done.unwrap_or_else(|reason| reason.to_text()).as_sentence());
    }
}
