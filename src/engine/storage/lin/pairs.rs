//! The keys and values of a file, which may have line ends anywhere.

use std::io::Read;

use super::link;
use crate::engine::storage::{Lines, MOST_BYTES, SyntaxError, check_size};

#[derive(Default)]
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
        Self { lines: Some(Lines::new(source)), ..Self::default() }
    }

    pub fn begin_board(&mut self) {
        (self.bytes, self.pairs) = (0, 0);
    }

    /// A link to the hand viewer is read as the record that it stands for.
    fn next_line(&mut self) -> Result<bool, SyntaxError> {
        self.at = 0;
        self.line.clear();
        let lines = self.lines.as_mut();
        let was_read = lines.map_or(Ok(false), |lines| lines.read(&mut self.line, MOST_BYTES))?;
        if let Some(record) = link::to_lin(&self.line) {
            self.line = record;
        }
        Ok(was_read)
    }

    /// Up to the next `|` or the end of the line, with whether it was a `|`.
    fn piece(&mut self) -> Result<(String, bool), SyntaxError> {
        let rest = &self.line[self.at..];
        let (piece, is_closed) = rest.split_once('|').map_or((rest, false), |it| (it.0, true));
        self.at += piece.len() + usize::from(is_closed);
        self.bytes += piece.len() + 1;
        check_size(self.bytes, self.pairs)?;
        Ok((piece.trim_start_matches('\u{feff}').into(), is_closed))
    }

    /// Passes over remarks that begin with `%`, lines with no `|`, and a stray `|`, which must not
    /// turn every later value into a key.
    fn key(&mut self) -> Result<Option<String>, SyntaxError> {
        let mut last_word = String::new();
        loop {
            let is_line_start = self.at == 0;
            let (piece, is_closed) = self.piece()?;
            let is_remark = piece.trim_start().starts_with('%');
            // A line may end between a key and its `|`.
            let key = Some(piece.trim()).filter(|key| !key.is_empty() || !is_line_start);
            let key = key.unwrap_or(&last_word).to_lowercase();
            if is_closed && !is_remark && !key.is_empty() {
                return Ok(Some(key));
            }
            last_word = if key.len() == 2 && !is_remark { key } else { String::new() };
            if (is_remark || !is_closed) && !self.next_line()? {
                return Ok(None);
            }
        }
    }

    /// The last may lack its `|`.
    fn value(&mut self) -> Result<String, SyntaxError> {
        let mut value = String::new();
        loop {
            let (piece, is_closed) = self.piece()?;
            value += &piece;
            if is_closed || !self.next_line()? {
                return Ok(value.trim().into());
            }
            value.push(' ');
        }
    }

    fn pair(&mut self) -> Result<Option<(String, String)>, SyntaxError> {
        self.pairs += 1;
        self.key()?.map(|key| Ok((key, self.value()?))).transpose()
    }
}

impl Iterator for Pairs<'_> {
    type Item = Result<(String, String), SyntaxError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pair().inspect_err(|_| *self = Self::default()).transpose()
    }
}
