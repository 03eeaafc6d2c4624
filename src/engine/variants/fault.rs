//! What is wrong with a file, where, and what was probably meant.

use ron::error::{Error, Position};

use crate::{
    engine::text::{complaint, quoted},
    language::{Message, Text, ToText},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub struct Fault {
    pub at: Position,
    pub cause: Text,
}

impl ToText for Fault {
    fn to_text(&self) -> Text {
        let Self { at, cause } = self;
        say!("variant-fault-at", line = at.line, column = at.col, cause)
    }
}

impl Fault {
    pub fn new(at: Position, cause: impl ToText) -> Self {
        Self { at, cause: cause.to_text() }
    }
}

/// Says that `found` is no such `kind`, and which of `names` comes nearest.
pub fn unknown<'a>(kind: Message, found: &str, names: impl IntoIterator<Item = &'a str>) -> Text {
    let (wanted, found) = (found[..found.floor_char_boundary(60)].to_lowercase(), quoted(found));
    let similarity = |name: &str| strsim::jaro_winkler(&wanted, &name.to_lowercase());
    let closer = |best, name| if similarity(name) > similarity(best) { name } else { best };
    match names.into_iter().reduce(closer) {
        Some(nearest) => say!("name-unknown", kind, name = found, nearest),
        None => say!("name-unknown-none-exist", kind, name = found),
    }
}

/// RON's complaint in the words of this file. `field` is what a named value is called here.
pub fn reword(error: &Error, field: Message) -> Text {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            unknown(field, found, expected.iter().copied())
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown(say!("name-kind-choice"), found, expected.iter().copied())
        }
        Error::MissingStructField { field: name, .. } => say!("name-missing", kind = field, name),
        Error::DuplicateStructField { field: name, .. } => {
            say!("name-repeated", kind = field, name)
        }
        other => complaint(other),
    }
}
