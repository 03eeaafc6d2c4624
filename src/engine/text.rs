//! Files that are read whole: their encodings, and the limits that RON files share.

use std::{
    borrow::Cow,
    fs::File,
    io,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs::{UTF_8, WINDOWS_1252};
use ron::{
    Error, Options,
    error::{Position, SpannedError},
    extensions::Extensions,
};
use serde::Deserialize;

use crate::language::{Text, ToText};

verbatim!(SpannedError, Error);

/// How deep brackets may be nested, in any format.
pub const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum TextError {
    Unopened { path: PathBuf, cause: Text },
    InFile { path: PathBuf, cause: Box<Self> },
    Unreadable(Text),
    TooLarge(u64),
    VersionZero,
    TooNew { version: u32, newest: u32 },
    Damaged(Box<SpannedError>),
}

impl ToText for TextError {
    fn to_text(&self) -> Text {
        match self {
            Self::Unopened { path, cause } => {
                say!("file-cannot-open", path = path.display(), cause)
            }
            Self::InFile { path, cause } => text!(path.display(), ": ", cause),
            Self::Unreadable(cause) => say!("file-unreadable", cause),
            Self::TooLarge(megabytes) => say!("file-too-large", megabytes),
            Self::VersionZero => say!("file-version-zero").into(),
            Self::TooNew { version, newest } => say!("file-version-too-new", version, newest),
            Self::Damaged(error) => {
                let Position { line, col } = error.span.start;
                say!("ron-damaged", line, column = col, cause = complaint(&error.code))
            }
        }
    }
}

impl TextError {
    pub fn in_file(self, path: &Path) -> Self {
        Self::InFile { path: path.into(), cause: self.into() }
    }
}

/// As editors save it: UTF-8, UTF-16 with its mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    unless_marked.decode(bytes).0
}

/// With each line ended by `\n`. RON needs that after a last line of comment.
pub fn decode_lines(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

/// Stops reading just past the limit.
pub fn read_from(source: impl Read, most_megabytes: u64) -> Result<String, TextError> {
    let (mut bytes, most) = (Vec::new(), most_megabytes << 20);
    let read = source.take(most + 1).read_to_end(&mut bytes);
    if read.map_err(|error| TextError::Unreadable(error.into()))? as u64 > most {
        return Err(TextError::TooLarge(most_megabytes));
    }
    Ok(decode_lines(&bytes))
}

/// The same from a file, which any fault names.
pub fn read(path: &Path, most_megabytes: u64) -> Result<String, TextError> {
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    read_from(file, most_megabytes).map_err(|cause| cause.in_file(path))
}

pub fn unreadable(path: &Path, error: io::Error) -> TextError {
    TextError::Unopened { path: path.into(), cause: error.into() }
}

/// Quotes a word from a file for an error message: escaped, and truncated if it is long.
pub fn quoted(word: &str) -> String {
    match word.split_at(word.floor_char_boundary(60)) {
        (whole, "") => format!("`{}`", whole.escape_debug()),
        (start, _) => format!("`{}…`", start.escape_debug()),
    }
}

pub fn parse_ron<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SpannedError> {
    // RON counts a bracket and the value within it as a level each.
    let ron = Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(2 * DEEPEST);
    ron.from_str(text).map_err(|mut error| {
        if error.code == Error::ExceededRecursionLimit {
            error.code = Error::Message(say!("ron-too-deep", limit = DEEPEST).english());
        }
        error
    })
}

/// Outside its strings, where `//` may be part of an address.
pub fn has_ron_comment(text: &str) -> bool {
    let (mut symbols, mut is_in_string) = (text.chars().peekable(), false);
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' => is_in_string = !is_in_string,
            '\\' => _ = symbols.next(),
            '/' if !is_in_string && matches!(symbols.peek(), Some('/' | '*')) => return true,
            _ => {}
        }
    }
    false
}

/// A RON syntax error, in plainer words.
pub fn complaint(error: &Error) -> Text {
    match error {
        Error::ExpectedString => say!("ron-expected-string").into(),
        Error::ExpectedIdentifier => say!("ron-expected-name").into(),
        Error::ExpectedNamedStructLike(_) => say!("ron-expected-opening").into(),
        Error::ExpectedStructLikeEnd => say!("ron-expected-closing").into(),
        Error::UnexpectedChar(quote @ ('“' | '”' | '„' | '‘' | '’')) => {
            say!("ron-typographic-quote", quote)
        }
        other => {
            let text = other.to_string();
            let (first, rest) = text.split_at(text.ceil_char_boundary(1));
            (first.to_lowercase() + rest).into()
        }
    }
}

/// A format's versions count from 1.
pub fn check_version(version: u32, newest: u32) -> Result<(), TextError> {
    match version {
        0 => Err(TextError::VersionZero),
        _ if version > newest => Err(TextError::TooNew { version, newest }),
        _ => Ok(()),
    }
}

/// Reads a file that the program wrote. A newer one is not taken for a damaged one.
pub fn parse_versioned<'a, T: Deserialize<'a>>(text: &'a str, newest: u32) -> Result<T, TextError> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }
    let damaged = |error: SpannedError| TextError::Damaged(error.into());
    let Header { version } = parse_ron(text).map_err(damaged)?;
    check_version(version.unwrap_or(newest), newest)?;
    parse_ron(text).map_err(damaged)
}

#[cfg(test)]
mod tests {
    use serde::de::IgnoredAny;

    use super::*;

    #[test]
    fn brackets_go_as_deep_as_the_limit_and_no_deeper() {
        for (open, close) in [("[", "]"), ("(", ")"), ("(a: ", ")"), ("{1: ", "}")] {
            let nested = |depth| {
                let text = open.repeat(depth) + "1" + &close.repeat(depth);
                parse_ron::<IgnoredAny>(&text).map(drop).map_err(|error| error.code.to_string())
            };
            assert_eq!(nested(64), Ok(()), "{open}");
            assert_eq!(nested(65).unwrap_err(), "it is nested more than 64 deep", "{open}");
        }
    }

    #[test]
    fn a_file_may_be_as_large_as_its_limit_and_no_larger() {
        let of_length = |length| read_from(io::repeat(b' ').take(length), 1);
        assert!(of_length(1 << 20).is_ok());
        assert!(of_length((1 << 20) + 1) == Err(TextError::TooLarge(1)));
    }
}
