//! Every word that a player sees comes from the catalogues in `assets/locales`.

#[macro_use]
mod macros;

mod catalogue;
mod phrase;
#[cfg(test)]
mod tests;

use std::{
    cell::Cell,
    fmt::Display,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use catalogue::{Catalogue, catalogues};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
pub use macros::Plain;
pub use phrase::Phrase;

/// The window's. A command never sets it, and so prints English.
static USUAL: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..catalogues().len() - usize::from(cfg!(test))).map(Self)
    }

    /// English, made longer, for seeing that no panel clips.
    #[cfg(test)]
    pub fn stretched() -> Self {
        Self(catalogues().len() - 1)
    }

    /// The best for a list like `es-MX,en;q=0.8`, or else English.
    pub fn best_for(wishes: &str) -> Self {
        let offered =
            Vec::from_iter(Self::all().map(|language| language.catalogue().locale.clone()));
        let wishes = accepted_languages::parse(wishes);
        let best = negotiate_languages(&wishes, &offered, None, NegotiationStrategy::Filtering);
        Self(offered.iter().position(|locale| best.first() == Some(&locale)).unwrap_or_default())
    }

    pub fn current() -> Self {
        SPOKEN.get().unwrap_or_else(Self::usual)
    }

    pub fn usual() -> Self {
        Self(USUAL.load(Relaxed))
    }

    pub fn make_usual(self) {
        USUAL.store(self.0, Relaxed);
    }

    /// Whatever `words` says is in this language.
    pub fn speak<T>(self, words: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(Some(self));
        let said = words();
        SPOKEN.set(before);
        said
    }

    /// Like `es`.
    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    pub fn own_name(self) -> &'static str {
        self.speak(|| say!("language-name"))
    }

    fn catalogue(self) -> &'static Catalogue {
        &catalogues()[self.0]
    }
}

/// One of something in each language.
#[derive(Clone, Debug)]
pub struct Multilingual<T>(Vec<T>);

impl<T> Multilingual<T> {
    pub fn new(make: impl Fn() -> T) -> Self {
        Self((0..catalogues().len()).map(|index| Language(index).speak(&make)).collect())
    }

    pub fn get(&self, language: Language) -> &T {
        &self.0[language.0]
    }
}

/// A message that has no arguments. What a language lacks is said in English.
pub fn message(id: &str) -> &str {
    let find = |language: Language| language.catalogue().plain(id);
    find(Language::current()).or_else(|| find(Language::ENGLISH)).unwrap_or(id)
}

pub fn message_with(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let find = |language: Language| language.catalogue().format(id, arguments);
    find(Language::current()).or_else(|| find(Language::ENGLISH)).unwrap_or_else(|| id.into())
}

/// For a text that is kept in English, such as a game's name or how it ended. Any other is returned
/// as it is.
pub fn translated(english: &str) -> &str {
    catalogue::name_id(english).map_or(english, message)
}

/// The messages of one file, with their ids.
pub fn messages_of(file: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    catalogue::ids_in(file).map(|id| (id, message(id)))
}
