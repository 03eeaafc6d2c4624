//! The keys and values of a file, which may have line ends anywhere.

use std::io::Read;

use crate::engine::storage::{Lines, MOST_BYTES, SyntaxError, check_size};

pub struct Pairs<'a> {
    /// None once a limit is passed.
    lines: Option<Lines<'a>>,
    line: String,
    /// Where the next field begins in it.
    at: usize,
    /// Since the board began.
    bytes: usize,
    pairs: usize,
}

impl<'a> Pairs<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { lines: Some(Lines::new(source)), line: String::new(), at: 0, bytes: 0, pairs: 0 }
    }

    pub fn begin_board(&mut self) {
        (self.bytes, self.pairs) = (0, 0);
    }

    /// The last may lack its `|`.
    fn field(&mut self) -> Result<Option<String>, SyntaxError> {
        let mut field = String::new();
        loop {
            let rest = &self.line[self.at..];
            let end = rest.find('|');
            field += &rest[..end.unwrap_or(rest.len())];
            self.bytes += end.unwrap_or(rest.len()) + 1;
            check_size(self.bytes, self.pairs)?;
            if let Some(end) = end {
                self.at += end + 1;
                return Ok(Some(field.trim().trim_start_matches('\u{feff}').into()));
            }
            self.at = 0;
            if !self
                .lines
                .as_mut()
                .map_or(Ok(false), |lines| lines.read(&mut self.line, MOST_BYTES))?
            {
                self.line.clear();
                return Ok(Some(field.trim().into()).filter(|field: &String| !field.is_empty()));
            }
            field.push(' ');
        }
    }

    fn pair(&mut self) -> Result<Option<(String, String)>, SyntaxError> {
        self.pairs += 1;
        // A stray `|` must not turn every later value into a key.
        while let Some(key) = self.field()? {
            if !key.is_empty() {
                return Ok(Some((key.to_lowercase(), self.field()?.unwrap_or_default())));
            }
        }
        Ok(None)
    }
}

impl Iterator for Pairs<'_> {
    type Item = Result<(String, String), SyntaxError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pair()
            .inspect_err(|_| *self = Self { lines: None, ..Self::new(std::io::empty()) })
            .transpose()
    }
}
