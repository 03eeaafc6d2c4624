//! The syntax that PGN and PBN share.

use std::io::Read;

use super::lines::Lines;

const MOST_BYTES: usize = 16 << 20;
/// Far more than the longest game that the rules allow, and few enough to be kept.
const MOST_TOKENS: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Tag(String, String),
    Word(String),
    /// Round a variation.
    Open,
    Close,
    BlankLine,
    /// Nothing follows it.
    Fault(String),
}

/// Leaves out comments, and holds one line at a time.
pub struct Lexer<'a> {
    /// None after a fault.
    lines: Option<Lines<'a>>,
    line: String,
    at: usize,
    /// Since the game began.
    bytes: usize,
    tokens: usize,
    peeked: Option<Token>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            lines: Some(Lines::new(source)),
            line: String::new(),
            at: 0,
            bytes: 0,
            tokens: 0,
            peeked: None,
        }
    }

    /// Whether there is anything left to make one of.
    pub fn begin_game(&mut self) -> bool {
        (self.bytes, self.tokens) = (0, 0);
        self.next_if(|_| false);
        self.peeked.is_some()
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token> {
        if self.peeked.is_none() {
            self.peeked = self.read().unwrap_or_else(|fault| {
                (self.lines, self.at, self.tokens) = (None, self.line.len(), 0);
                Some(Token::Fault(fault))
            });
        }
        self.peeked.take_if(|token| is_wanted(token))
    }

    fn next_line(&mut self) -> Result<bool, String> {
        let Some(lines) = &mut self.lines else { return Ok(false) };
        self.at = 0;
        let was_read = lines.read(&mut self.line, MOST_BYTES);
        if !was_read.map_err(|error| format!("it cannot be read: {error}"))? {
            return Ok(false);
        }
        self.bytes += self.line.len() + 1;
        self.line.truncate(self.line.trim_end().len());
        if self.bytes > MOST_BYTES {
            Err("it is longer than 16 MB, the limit for one game".into())
        } else {
            Ok(true)
        }
    }

    fn read(&mut self) -> Result<Option<Token>, String> {
        self.tokens += 1;
        if self.tokens > MOST_TOKENS {
            return Err(format!("it has more than {MOST_TOKENS} words, the limit for one game"));
        }
        loop {
            let rest = self.line[self.at..].trim_start_matches(is_blank);
            self.at = self.line.len() - rest.len();
            let (token, length) = match rest.chars().next() {
                None | Some(';') => {
                    if !self.next_line()? {
                        return Ok(None);
                    }
                    match self.line.trim_start_matches(is_blank).chars().next() {
                        None => return Ok(Some(Token::BlankLine)),
                        Some('%') => self.at = self.line.len(),
                        Some(_) => {}
                    }
                    continue;
                }
                Some('{') => {
                    self.skip_comment()?;
                    continue;
                }
                Some('[') if let Some(found) = tag(rest) => found?,
                Some('(') => (Token::Open, 1),
                Some(')') => (Token::Close, 1),
                Some(_) => (Token::Word(word(rest).into()), word(rest).len()),
            };
            self.at += length;
            return Ok(Some(token));
        }
    }

    fn skip_comment(&mut self) -> Result<(), String> {
        loop {
            if let Some(end) = self.line[self.at..].find('}') {
                self.at += end + 1;
                return Ok(());
            }
            if !self.next_line()? {
                return Err("a comment is opened with { and never closed".into());
            }
        }
    }
}

/// Files that were joined have their byte order marks inside.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_control() || symbol == '\u{feff}'
}

fn word(text: &str) -> &str {
    let first = text.ceil_char_boundary(1);
    let ends = |symbol: char| is_blank(symbol) || "{;()[$".contains(symbol);
    let length = text[first..].find(ends).map_or(text.len(), |length| first + length);
    // A promotion may be written e8(Q).
    let is_promoted =
        matches!(text.as_bytes()[length..], [b'(', b'Q' | b'R' | b'B' | b'N' | b'K', b')', ..]);
    &text[..length + 3 * usize::from(is_promoted)]
}

/// A tag at the start of `line`, and its length. A quote that nobody escaped is part of the value.
fn tag(line: &str) -> Option<Result<(Token, usize), String>> {
    let named = line[1..].trim_start();
    let (name, rest) =
        named.split_at(named.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')?);
    let rest = rest.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty())?;
    let start = line.len() - rest.len();
    let closing = if line[..start].ends_with('"') { '"' } else { '”' };
    let (mut value, mut symbols) = (String::new(), rest.char_indices().peekable());
    while let Some((at, symbol)) = symbols.next() {
        let after = || rest[at + symbol.len_utf8()..].trim_start();
        match symbol {
            _ if symbol == closing && after().starts_with(']') => {
                return Some(Ok((Token::Tag(name.into(), value), line.len() - after().len() + 1)));
            }
            // The last quote of the line ends the tag, even after a backslash.
            '\\' if after() != "\"]" => {
                value.push(
                    symbols
                        .next_if(|(_, next)| matches!(next, '"' | '\\'))
                        .map_or('\\', |(_, next)| next),
                );
            }
            _ => value.push(symbol),
        }
    }
    Some(Err(format!(
        "the tag {} does not end in \"] on its line",
        &name[..name.floor_char_boundary(40)]
    )))
}
