//! Every word that a player sees comes from the catalogues in `assets/locales`. There is no current
//! language: code passes [`Text`] around, and a screen or a command formats it in its own.

#[macro_use]
mod macros;

mod catalogue;
#[cfg(test)]
mod tests;
mod text;

use catalogue::{Catalogue, catalogues};
use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use text::Node;
pub use text::{Explanation, Message, Text, ToText};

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

    /// The best for a list like `es-MX,en;q=0.8`.
    pub fn best_for(wishes: &str) -> Option<Self> {
        let offered =
            Vec::from_iter(Self::all().map(|language| language.catalogue().locale.clone()));
        let wishes = accepted_languages::parse(wishes);
        let best = negotiate_languages(&wishes, &offered, None, NegotiationStrategy::Filtering);
        offered.iter().position(|locale| best.first() == Some(&locale)).map(Self)
    }

    /// Like `es`.
    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    pub fn own_name(self) -> &'static str {
        self.message(say!("language-name"))
    }

    /// What a language lacks is said in English.
    pub fn message(self, Message(id): Message) -> &'static str {
        let find = |language: Self| language.catalogue().plain(id);
        find(self).or_else(|| find(Self::ENGLISH)).unwrap_or(id)
    }

    pub fn format(self, text: &(impl ToText + ?Sized)) -> String {
        match text.to_text().0 {
            Node::Message(message) => self.message(message).into(),
            Node::Formatted(Message(id), arguments) => {
                let arguments = arguments.iter().map(|(name, text)| (*name, self.argument(text)));
                let arguments = FluentArgs::from_iter(arguments);
                let find = |language: Self| language.catalogue().format(id, &arguments);
                find(self).or_else(|| find(Self::ENGLISH)).unwrap_or_else(|| id.into())
            }
            Node::Verbatim(text) => text.to_string(),
            Node::Identifier(spelling, _) => spelling.into(),
            Node::Integer(number) => number.to_string(),
            Node::Decimal(digits) => digits.replace('.', self.message(say!("decimal-separator"))),
            Node::Joined(separator, parts) => {
                Vec::from_iter(parts.iter().map(|part| self.format(part))).join(separator)
            }
            Node::Capitalised(text) => capitalised(&self.format(&*text)),
            Node::Sentence(text) => capitalised(self.format(&*text).trim_end_matches('.')) + ".",
        }
    }

    /// The messages of one file, with their ids.
    pub fn messages_of(self, file: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
        catalogue::ids_in(file).map(move |id| (id, self.message(Message(id))))
    }

    /// A whole number stays one, so that a plural can follow it.
    fn argument(self, text: &Text) -> FluentValue<'static> {
        match text.0 {
            Node::Integer(number) => number.into(),
            _ => self.format(text).into(),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        &catalogues()[self.0]
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
