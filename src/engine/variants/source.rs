//! The text of a variants file, and the place in it of every value.

use ron::{error::Position, value::RawValue};
use serde::Deserialize;

use super::fault::{Fault, reword};
use crate::{engine::text::parse_ron, language::ToText};

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub value: T,
    pub at: Position,
}

impl<T> Located<T> {
    pub fn fault(&self, cause: impl ToText) -> Fault {
        Fault::new(self.at, cause)
    }
}

pub struct Source<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1));
        Self { text, line_starts: line_starts.collect() }
    }

    /// Where `part` begins. It must be a slice of this text.
    pub fn locate(&self, part: &str) -> Position {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.line_starts.partition_point(|&start| start <= offset);
        Position { line, col: self.text[self.line_starts[line - 1]..offset].chars().count() + 1 }
    }

    /// Reads a slice of this text as RON.
    pub fn parse<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, Fault> {
        parse_ron(part).map_err(|error| {
            let (origin, Position { line, col }) = (self.locate(part), error.span.start);
            let col = if line == 1 { origin.col + col - 1 } else { col };
            let at = Position { line: origin.line + line - 1, col };
            Fault::new(at, reword(&error.code, say!("name-kind-field")))
        })
    }

    pub fn read<T: Deserialize<'a>>(&self, raw: &'a RawValue) -> Result<Located<T>, Fault> {
        let part = skip_comments(raw.get_ron());
        Ok(Located { value: self.parse(part)?, at: self.locate(part) })
    }
}

/// RON counts the comments before a value as part of it.
pub fn skip_comments(mut text: &str) -> &str {
    let mut depth = 0;
    loop {
        text = text.trim_start();
        text = match text.as_bytes() {
            [b'/', b'*', ..] => {
                depth += 1;
                &text[2..]
            }
            [b'*', b'/', ..] if depth > 0 => {
                depth -= 1;
                &text[2..]
            }
            [_, ..] if depth > 0 => &text[text.ceil_char_boundary(1)..],
            [b'/', b'/', ..] => &text[text.find('\n').unwrap_or(text.len())..],
            _ => return text,
        };
    }
}
