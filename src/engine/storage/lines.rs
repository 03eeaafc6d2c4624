//! The lines of a file of any length, as editors save them.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::SyntaxError;
use crate::engine::text::decode;

pub struct Lines<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    /// Reused between lines, since a file may have millions of short ones.
    line: Vec<u8>,
    is_after_return: bool,
}

impl<'a> Lines<'a> {
    /// UTF-16 is known by its mark. In other files each line is UTF-8, or else Windows-1252.
    pub fn new(source: impl Read + 'a) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { bytes: BufReader::new(Box::new(decoded)), line: Vec::new(), is_after_return: false }
    }

    /// Puts the next line in place of `text`, without its end, and says whether there was one.
    /// A line that is longer than `most` bytes is cut off a little past that.
    pub fn read(&mut self, text: &mut String, most: usize) -> Result<bool, SyntaxError> {
        text.clear();
        self.line.clear();
        loop {
            let buffer = self
                .bytes
                .fill_buf()
                .map_err(|cause| SyntaxError(say!("file-unreadable", cause)))?;
            if std::mem::take(&mut self.is_after_return) && buffer.first() == Some(&b'\n') {
                self.bytes.consume(1);
                continue;
            }
            if buffer.is_empty() && self.line.is_empty() {
                return Ok(false);
            }
            let (end, length) =
                (buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')), buffer.len());
            self.line.extend(&buffer[..end.unwrap_or(length)]);
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.bytes.consume(end.map_or(length, |end| end + 1));
            if end.is_some() || length == 0 || self.line.len() > most {
                text.push_str(&decode(&self.line));
                return Ok(true);
            }
        }
    }
}
