//! What is wrong with a file, where, and what was probably meant.

use std::fmt;

use ron::error::{Error, Position};

use crate::engine::text::{complaint, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {cause}", at.line, at.col)]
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
        Some(nearest) => format!("there is no {thing} {found}; the nearest is `{nearest}`"),
        None => format!("there is no {thing} {found}, nor any other"),
    }
}

/// RON's complaint in the words of this file. `field` is what a named value is called here.
pub fn reword(error: &Error, field: &str) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            unknown(field, found, expected.iter().copied())
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown("choice", found, expected.iter().copied())
        }
        Error::MissingStructField { field: name, .. } => format!("the {field} `{name}` is missing"),
        Error::DuplicateStructField { field: name, .. } => {
            format!("the {field} `{name}` is given twice")
        }
        other => complaint(other),
    }
}
