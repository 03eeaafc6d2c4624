//! Writes files on a thread of its own, and saves the game after every action.

use std::{
    io::{self, ErrorKind},
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::platform::cell::SyncCell;

use super::{Collection, live::LiveMatch, prelude::*};
use crate::engine::{
    matches::Archive,
    storage::{Folders, RETRY_INTERVAL, SharedSlot, UnsavedGames},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saver>()
        .add_systems(Update, (retry, report).chain().after(Flow::Keeping).before(Flow::Table));
}

pub(super) fn autosave<G: TableGame>(app: &mut App) {
    let has_changed = resource_exists_and_changed::<LiveMatch<G>>;
    app.add_systems(Update, save_game::<G>.in_set(Flow::Keeping).run_if(has_changed))
        .add_observer(export::<G>);
}

/// Where things are kept. Without it, as for a screenshot, nothing is read or written.
#[derive(Resource, Clone, Deref)]
pub struct UserDirs(pub Folders);

/// With what to tell the player if it failed.
type Report = (Topic, Option<Text>);
type Job = Box<dyn FnOnce() -> Report + Send>;

/// Does its jobs in their order, and all of them before the program ends.
#[derive(Resource)]
pub struct Saver {
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    reports: SyncCell<mpsc::Receiver<Report>>,
    pending: usize,
    unread: Vec<Report>,
    /// A failure is told once, until that job has worked again.
    failing: Vec<Topic>,
    unsaved: Arc<Mutex<UnsavedGames>>,
}

impl Default for Saver {
    fn default() -> Self {
        let ((jobs, inbox), (outbox, reports)) = (mpsc::channel::<Job>(), mpsc::channel());
        // Nobody reads the reports once the window is gone.
        let thread =
            thread::spawn(move || inbox.into_iter().for_each(|job| _ = outbox.send(job())));
        Self {
            worker: Some((jobs, thread)),
            reports: SyncCell::new(reports),
            pending: 0,
            unread: Vec::new(),
            failing: Vec::new(),
            unsaved: default(),
        }
    }
}

impl Saver {
    pub(super) fn write(
        &mut self,
        topic: Topic,
        write: impl FnOnce() -> io::Result<()> + Send + 'static,
        complain: impl FnOnce(io::Error) -> Text + Send + 'static,
    ) {
        let job = Box::new(move || (topic, write().err().map(complain)));
        let is_taken = self.worker.as_ref().is_some_and(|(jobs, _)| jobs.send(job).is_ok());
        self.pending += usize::from(is_taken);
    }

    /// Writes the games that have failed before, and `game` with them.
    fn save_games(&mut self, folders: &Folders, game: Option<(Archive, SharedSlot)>) {
        let (unsaved, folders) = (self.unsaved.clone(), folders.clone());
        let folder = folders.games.display().to_string();
        let write = move || {
            let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some((archive, slot)) = game {
                archive.queue_for_saving(&slot, &mut unsaved);
            }
            unsaved.save(&folders)
        };
        self.write(Topic::Autosave, write, move |error| {
            let is_full = error.kind() == ErrorKind::StorageFull;
            let cause = if is_full { say!("notice-disk-full").into() } else { error.to_text() };
            say!("notice-autosave-failed", folder, cause)
        });
    }

    /// Whether a game is waiting for the disk to work again.
    pub fn is_failing(&self) -> bool {
        self.failing.contains(&Topic::Autosave)
    }

    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }

    /// Waits until everything is written, for whoever is about to read it.
    pub fn finish(&mut self) {
        while self.pending > 0 {
            self.pending -= 1;
            self.unread.extend(self.reports.get().recv());
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            // A panic there has been logged already.
            let _ = thread.join();
        }
    }
}

fn save_game<G: TableGame>(
    live: Res<LiveMatch<G>>,
    current: Res<CurrentGame>,
    dirs: If<Res<UserDirs>>,
    mut saver: ResMut<Saver>,
) {
    let archive = live.director.game().archive();
    if let Some(slot) = current.slot.clone().filter(|_| !archive.is_blank()) {
        saver.save_games(&dirs, Some((archive, slot)));
    }
}

fn retry(
    mut saver: ResMut<Saver>,
    dirs: If<Res<UserDirs>>,
    time: Res<Time<Real>>,
    mut last_try: Local<Duration>,
) {
    if !saver.is_failing() {
        *last_try = time.elapsed();
    } else if time.elapsed() - *last_try >= RETRY_INTERVAL && !saver.is_busy() {
        *last_try = time.elapsed();
        saver.save_games(&dirs, None);
    }
}

fn report(
    mut saver: ResMut<Saver>,
    mut notifications: ResMut<Notifications>,
    mut commands: Commands,
) {
    while let Ok(report) = saver.reports.get().try_recv() {
        saver.pending -= 1;
        saver.unread.push(report);
    }
    for (topic, complaint) in std::mem::take(&mut saver.unread) {
        let was_failing = saver.failing.contains(&topic);
        saver.failing.retain(|&other| other != topic);
        saver.failing.extend(complaint.is_some().then_some(topic));
        match complaint {
            Some(text) if !was_failing => notifications.post(topic, text),
            None if was_failing => notifications.withdraw(topic),
            _ => {}
        }
    }
    if saver.is_busy() {
        commands.write_message(RequestRedraw);
    }
}

/// Writes the whole game on the table out, with its secrets.
#[derive(Event, Clone)]
pub enum Export {
    File(std::path::PathBuf),
    Clipboard,
}

/// For whoever owns the clipboard.
#[derive(Event)]
pub struct CopyText(pub String);

fn export<G: TableGame>(
    export: On<Export>,
    (live, current): (If<Res<LiveMatch<G>>>, If<Res<CurrentGame>>),
    collection: Option<Res<Collection>>,
    mut notifications: ResMut<Notifications>,
    mut commands: Commands,
) {
    let read = current.playback.as_ref().map(|playback| Record::clone(&playback.record));
    let archive = read.map_or_else(|| live.director.game().archive(), Archive::from);
    let news = match export.event() {
        Export::Clipboard => match archive.into_text(G::FORMAT) {
            Ok(text) => return commands.trigger(CopyText(text)),
            Err(cause) => say!("notice-not-copied", cause),
        },
        Export::File(path) if collection.is_some_and(|games| games.would_be_lost_to(path)) => {
            say!("notice-would-lose-games", path = path.display())
        }
        Export::File(path) => match archive.write_to(path) {
            Ok(omissions) => {
                let saved = say!("notice-saved-as", path = path.display());
                omissions.wording().map_or(saved.clone(), |left_out| {
                    Text::join(" ", [saved.as_sentence(), left_out.as_sentence()])
                })
            }
            Err(cause) => cause.to_text(),
        },
    };
    notifications.post(Topic::Files, news.as_sentence());
}
