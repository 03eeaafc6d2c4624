//! What is wrong with a file, where, and what was probably meant.

use std::fmt;

use ron::error::{Error, Position};

use crate::engine::text::{complaint, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("fault-line-line-column", line = at.line, col = at.col, cause))]
pub struct Fault {
    pub at: Position,
    pub cause: String,
}

impl Fault {
    pub fn new(at: Position, cause: impl fmt::Display) -> Self {
        Self { at, cause: cause.to_string() }
    }
}

/// Says that `found` is no such `thing`, and which of `names` comes nearest.
pub fn unknown<'a>(thing: &str, found: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let (wanted, found) = (found[..found.floor_char_boundary(60)].to_lowercase(), quoted(found));
    let likeness = |name: &str| strsim::jaro_winkler(&wanted, &name.to_lowercase());
    let closer = |best, name| if likeness(name) > likeness(best) { name } else { best };
    match names.into_iter().reduce(closer) {
        Some(nearest) => say!("fault-there-no-nearest", thing, found, nearest),
        None => say!("fault-there-no-nor", thing, found),
    }
}

/// RON's complaint in the words of this file. `field` is what a named value is called here.
pub fn reword(error: &Error, field: &str) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            unknown(field, found, expected.iter().copied())
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown(say!("choice"), found, expected.iter().copied())
        }
        Error::MissingStructField { field: name, .. } => {
            say!("fault-field-name-missing", field, name)
        }
        Error::DuplicateStructField { field: name, .. } => {
            say!("fault-the-is-given-twice", field, name)
        }
        other => complaint(other),
    }
}
