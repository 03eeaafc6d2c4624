//! Text as a value: what is to be said, in no language yet. It has no `Display`, so it cannot become
//! words until somebody names a language.

use std::{io, sync::Arc};

use serde::Serializer;

use super::Language;

/// A message of the catalogues that has no arguments. It costs no more than its id, so a rule can
/// refuse a move with one in the midst of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Message(pub(super) &'static str);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text(pub(super) Node);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Message(Message),
    Formatted(Message, Arc<[(&'static str, Text)]>),
    /// A player's own text, or notation.
    Verbatim(Arc<str>),
    /// As a file spells it, and as a menu calls it.
    Identifier(&'static str, Message),
    Integer(i32),
    /// With a point, which each language replaces by its own separator.
    Decimal(Arc<str>),
    Joined(&'static str, Arc<[Text]>),
    Capitalised(Arc<Text>),
    Sentence(Arc<Text>),
}

impl Message {
    pub const EMPTY: Self = Self("");

    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// For an id that is made from data, such as a game's own.
    pub fn find(id: &str) -> Option<Self> {
        Language::ENGLISH.catalogue().id(id).map(Self)
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn with<const N: usize>(self, arguments: [(&'static str, Text); N]) -> Text {
        Text(Node::Formatted(self, arguments.into()))
    }
}

impl Text {
    pub const EMPTY: Self = Self(Node::Message(Message::EMPTY));

    pub fn identifier(spelling: &'static str, title: Message) -> Self {
        Self(Node::Identifier(spelling, title))
    }

    /// For somebody who knows the identifiers in it from a menu, and not from a file.
    pub fn with_titles(&self) -> Self {
        match &self.0 {
            Node::Identifier(_, title) => say!("quoted", words = title),
            Node::Formatted(message, arguments) => {
                let arguments = arguments.iter().map(|(name, text)| (*name, text.with_titles()));
                Self(Node::Formatted(*message, arguments.collect()))
            }
            Node::Joined(separator, parts) => {
                Self::join(separator, parts.iter().map(Self::with_titles))
            }
            _ => self.clone(),
        }
    }

    pub fn decimal(number: f64, places: usize) -> Self {
        Self(Node::Decimal(format!("{number:.places$}").into()))
    }

    /// Like "12.5%", from 12.5.
    pub fn percent(number: f64, places: usize) -> Self {
        say!("percentage", number = Self::decimal(number, places))
    }

    /// Empty parts are left out.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item: ToText>) -> Self {
        let parts = parts.into_iter().map(|part| part.to_text()).filter(|part| !part.is_empty());
        match parts.collect::<Arc<[_]>>() {
            parts if parts.len() > 1 => Self(Node::Joined(separator, parts)),
            parts => parts.first().cloned().unwrap_or_default(),
        }
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item: ToText>) -> Self {
        Self::list(items, |others, last| say!("list-with-and", others, last))
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item: ToText>) -> Self {
        Self::list(items, |others, last| say!("list-with-or", others, last))
    }

    fn list(items: impl IntoIterator<Item: ToText>, link: fn(Self, Self) -> Self) -> Self {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_text()));
        match items.pop() {
            Some(last) if !items.is_empty() => link(Self::join(", ", items), last),
            only => only.unwrap_or_default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// For a stored playthrough, which has the English.
    pub fn serialize_english<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english())
    }
}

/// Whatever can be said, or be an argument of a message.
pub trait ToText {
    fn to_text(&self) -> Text;

    fn capitalised(&self) -> Text {
        Text(Node::Capitalised(self.to_text().into()))
    }

    /// With a capital, and one full stop.
    fn as_sentence(&self) -> Text {
        Text(Node::Sentence(self.to_text().into()))
    }

    /// As the commands print it.
    fn english(&self) -> String {
        Language::ENGLISH.format(&self.to_text())
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self(Node::Message(message))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::EMPTY } else { Self(Node::Verbatim(text.into())) }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl ToText for Message {
    fn to_text(&self) -> Text {
        (*self).into()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl<T: ToText + ?Sized> ToText for Box<T> {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl<T: ToText> ToText for Option<T> {
    fn to_text(&self) -> Text {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }
}

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                // Fluent's numbers are floats, which would round a very large one.
                i32::try_from(*self).map_or_else(|_| self.to_string().into(), |it| Text(Node::Integer(it)))
            }
        }
    )+};
}

integers!(u8, i8, u16, u32, u64, usize, i16, i32, i64);
verbatim!(
    str,
    String,
    char,
    std::str::EscapeDebug<'_>,
    std::char::EscapeDebug,
    std::path::Display<'_>,
    std::net::SocketAddr
);

/// An error of ours, for where a library wants one of its own kind.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.english())]
pub struct Explanation(pub Text);

impl ToText for io::Error {
    fn to_text(&self) -> Text {
        let ours = self.get_ref().and_then(|inner| inner.downcast_ref::<Explanation>());
        ours.map_or_else(|| self.to_string().into(), |it| it.0.clone())
    }
}

impl From<io::Error> for Text {
    fn from(error: io::Error) -> Self {
        error.to_text()
    }
}

/// A test compares the English.
#[cfg(test)]
mod comparisons {
    use super::{Message, Text, ToText};

    impl PartialEq<&str> for Text {
        fn eq(&self, other: &&str) -> bool {
            self.english() == *other
        }
    }

    impl PartialEq<&str> for Message {
        fn eq(&self, other: &&str) -> bool {
            self.english() == *other
        }
    }
}
