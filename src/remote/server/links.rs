//! Keys and codes, and all else that the server's thread shares with the game's.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;
use constant_time_eq::constant_time_eq;
use rand::seq::IndexedRandom;
use tokio::sync::{mpsc, oneshot, watch};

use super::tasks::Tasks;
use crate::language::Language;

/// No vowels, so that no code is a word, and nothing that looks like a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 5;
/// For all codes and all guessers together.
const WRONG_CODES_A_MINUTE: usize = 10;
/// One more closes the oldest.
const SOCKETS_OF_A_PERSON: usize = 4;
const SOCKETS_OF_A_SHARED_LINK: usize = 100;

/// From the server to the game.
pub enum News {
    Came(Arc<Link>),
    Went,
    /// The socket reads nothing more until the answer is sent or dropped. It goes to that socket alone.
    Said(Arc<Link>, Language, Utf8Bytes, oneshot::Sender<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Invited,
    Here,
    Away,
}

/// One snapshot, in each language that a socket has asked for.
pub(super) type Snapshots = HashMap<Language, Utf8Bytes>;

/// The way in for one seat, or for all who watch.
pub struct Link {
    pub key: String,
    /// The latest snapshot, if there has been one. A slow reader skips to it.
    pub(super) snapshot: watch::Sender<Snapshots>,
    state: Mutex<LinkState>,
}

struct LinkState {
    code: Option<String>,
    kind: LinkKind,
    sockets: Tasks,
    has_been_joined: bool,
    languages: HashSet<Language>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    /// For one person. Its code lapses once it is used.
    Private,
    /// For many at once. It has no code.
    Shared,
    /// The same, with a code that lasts.
    Door,
}

impl LinkState {
    fn spend_code(&mut self) {
        self.code.take_if(|_| self.kind != LinkKind::Door);
    }
}

impl Link {
    pub fn send(&self, mut snapshot: impl FnMut(Language) -> String) {
        let languages = lock(&self.state).languages.clone().into_iter();
        self.snapshot.send_replace(languages.map(|it| (it, snapshot(it).into())).collect());
    }

    /// Whether a socket waits for the latest snapshot in a language that is new to this link.
    pub fn lacks_a_language(&self) -> bool {
        lock(&self.state).languages.len() > self.snapshot.borrow().len()
    }

    /// To be typed in the place of the key, once.
    pub fn code(&self) -> Option<String> {
        lock(&self.state).code.clone()
    }

    pub fn presence(&self) -> Presence {
        match self.snapshot.receiver_count() {
            0 if lock(&self.state).has_been_joined => Presence::Away,
            0 => Presence::Invited,
            _ => Presence::Here,
        }
    }

    /// For a link that is never shown, so that nobody can guess at it.
    pub fn drop_code(&self) {
        lock(&self.state).code = None;
    }

    pub(super) fn admit(
        &self,
        language: Language,
        socket: impl Future<Output = ()> + Send + 'static,
    ) {
        let mut state = lock(&self.state);
        state.spend_code();
        state.has_been_joined = true;
        state.languages.insert(language);
        state.sockets.spawn(socket);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum CodeError {
    Unknown,
    TooManyTries,
}

/// Works out the page of this name, which may take seconds.
pub type Pages = Arc<dyn Fn(&str, Language) -> Option<serde_json::Value> + Send + Sync>;

pub struct Lobby {
    links: Mutex<Vec<Arc<Link>>>,
    wrong_codes: Mutex<VecDeque<Instant>>,
    /// Of the game on the table, as JSON.
    rule_book: Mutex<HashMap<Language, String>>,
    review: Mutex<Option<(String, Pages)>>,
    /// Held while a page is worked out, so that requests cannot pile up threads.
    reviewing: Arc<tokio::sync::Mutex<()>>,
    outbox: mpsc::UnboundedSender<News>,
    pub wake: OnceLock<Arc<dyn Fn() + Send + Sync>>,
}

impl Lobby {
    pub(super) fn new(outbox: mpsc::UnboundedSender<News>) -> Self {
        let (links, wrong_codes, rule_book, review, reviewing, wake) = Default::default();
        Self { links, wrong_codes, rule_book, review, reviewing, outbox, wake }
    }

    pub fn new_link(&self, key: String, kind: LinkKind) -> Arc<Link> {
        let letter = |_| CODE_LETTERS.choose(&mut rand::rng()).copied().map(char::from);
        let code =
            (kind != LinkKind::Shared).then(|| (0..CODE_LENGTH).filter_map(letter).collect());
        let state = LinkState {
            code,
            kind,
            sockets: Tasks::at_most(match kind {
                LinkKind::Private => SOCKETS_OF_A_PERSON,
                _ => SOCKETS_OF_A_SHARED_LINK,
            }),
            has_been_joined: false,
            languages: [Language::ENGLISH].into(),
        };
        let link = Arc::new(Link { key, snapshot: watch::Sender::default(), state: state.into() });
        lock(&self.links).push(link.clone());
        link
    }

    pub fn revoke(&self, link: &Arc<Link>) {
        lock(&self.links).retain(|other| !Arc::ptr_eq(other, link));
        lock(&link.state).sockets.close();
    }

    pub fn set_rule_book(&self, book: impl Fn(Language) -> String) {
        *lock(&self.rule_book) = Language::all().map(|it| (it, book(it))).collect();
    }

    pub(super) fn rule_book(&self, language: Language) -> String {
        lock(&self.rule_book).get(&language).cloned().unwrap_or_default()
    }

    /// What has been worked out is kept for as long as the subject is the same.
    pub fn set_review(&self, new: Option<(String, Pages)>) {
        let mut review = lock(&self.review);
        if review.as_ref().map(|(subject, _)| subject) != new.as_ref().map(|(subject, _)| subject) {
            *review = new;
        }
    }

    pub(super) async fn review(&self, page: String, language: Language) -> Option<String> {
        let (_, pages) = lock(&self.review).clone()?;
        let turn = self.reviewing.clone().lock_owned().await;
        let (answer, answered) = tokio::sync::oneshot::channel();
        // Unlike the runtime's own threads, this one does not hold up the program's end.
        std::thread::spawn(move || {
            _ = answer.send(pages(&page, language));
            drop(turn);
        });
        Some(answered.await.ok()??.to_string())
    }

    pub(super) fn find(&self, key: &str) -> Option<Arc<Link>> {
        let is_it = |link: &&Arc<Link>| constant_time_eq(link.key.as_bytes(), key.as_bytes());
        lock(&self.links).iter().find(is_it).cloned()
    }

    /// Gives the key for a code, which then lapses.
    pub(super) fn redeem(&self, code: &str, now: Instant) -> Result<String, CodeError> {
        // Such as a browser's own request for an icon, which is no guess.
        if code.len() != CODE_LENGTH {
            return Err(CodeError::Unknown);
        }
        let mut wrong = lock(&self.wrong_codes);
        wrong.retain(|&time| now - time < Duration::from_secs(60));
        if wrong.len() >= WRONG_CODES_A_MINUTE {
            return Err(CodeError::TooManyTries);
        }
        let spend = |link: &Arc<Link>| {
            let mut state = lock(&link.state);
            state.code.as_ref().filter(|own| own.eq_ignore_ascii_case(code))?;
            state.spend_code();
            Some(link.key.clone())
        };
        lock(&self.links).iter().find_map(spend).ok_or_else(|| {
            wrong.push_back(now);
            CodeError::Unknown
        })
    }

    pub(super) fn tell(&self, news: News) {
        // It fails only while the server is being stopped.
        let _ = self.outbox.send(news);
        self.wake.get().inspect(|wake| wake());
    }
}

/// `rand`'s usual generator is seeded by the system, and fit for keys.
pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// No panic can leave any of these half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_once_in_any_case_and_not_for_a_minute_after_ten_wrong_ones() {
        let (lobby, now) = (Lobby::new(mpsc::unbounded_channel().0), Instant::now());
        let link = lobby.new_link(new_key(), LinkKind::Private);
        let code = link.code().unwrap().to_lowercase();
        (0..10).for_each(|_| assert_eq!(lobby.redeem("AAAAA", now), Err(CodeError::Unknown)));
        assert_eq!(lobby.redeem(&code, now), Err(CodeError::TooManyTries));
        let later = now + Duration::from_secs(60);
        assert_eq!(lobby.redeem(&code, later), Ok(link.key.clone()));
        assert_eq!(lobby.redeem(&code, later), Err(CodeError::Unknown));
    }
}
