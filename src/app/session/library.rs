//! The variants on offer, with the player's own, whose file is read again whenever it changes.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::SystemTime,
};

use itertools::Itertools;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::prelude::*;
use crate::{
    director,
    engine::{
        storage::write_atomically,
        text,
        variants::{Catalogue, Definition, MOST_MEGABYTES, OnDuplicateId, add_entries},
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
    pub(super) base: Catalogue,
    pub all: Catalogue,
    read: Option<Stamp>,
}

/// Tells one state of a file from the next.
type Stamp = (SystemTime, u64);

fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn read(path: &Path) -> Result<String, Text> {
    text::read(path, MOST_MEGABYTES).map_err(|cause| cause.to_text())
}

pub(super) fn write(path: &Path, text: &str) -> Result<(), Text> {
    write_atomically(path, text).map_err(|cause| unwritable(path, cause))
}

fn unwritable(path: &Path, cause: io::Error) -> Text {
    say!("library-cannot-write", path = path.display(), cause)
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
    pub(super) fn add(
        &mut self,
        home: &UserDirs,
        entries: &str,
        rule: OnDuplicateId,
    ) -> Result<(), Text> {
        let path = home.variants();
        let old = if path.exists() { read(&path)? } else { String::new() };
        let text = add_entries(&old, entries, rule).map_err(|it| it.in_file(&path).to_text())?;
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            let path = path.display();
            return Err(say!("library-too-large", path, megabytes = MOST_MEGABYTES));
        }
        let all = self.base.with(&text).map_err(|fault| fault.cause)?;
        let has_crlf = fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        fs::create_dir_all(&home.config).map_err(|cause| unwritable(&path, cause))?;
        write(&path, &text.replace('\n', if has_crlf { "\r\n" } else { "\n" }))?;
        (self.all, self.read) = (all, stamp(&path));
        Ok(())
    }

    /// That of a game which is saved under this name.
    pub(super) fn id_for(&self, name: &str) -> Option<String> {
        let name = name.to_lowercase();
        let words = name.split(|symbol: char| !symbol.is_alphanumeric());
        let mut id =
            Some(words.filter(|it| !it.is_empty()).join("-")).filter(|it| !it.is_empty())?;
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
    pub fn save(&mut self, home: &UserDirs, definition: &Definition) -> Result<String, Text> {
        let id = self.id_for(&definition.name).ok_or(say!("library-needs-name"))?;
        let file = format!("(version: 1, variants: [\n{}])", definition.entry(&id));
        self.add(home, &file, OnDuplicateId::Goes).map(|()| id)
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
        Err(cause) => notifications.post(Topic::Variants, say!("library-faulty", cause)),
    }
}
