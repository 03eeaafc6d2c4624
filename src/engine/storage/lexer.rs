//! The syntax that PGN and PBN share.

use std::{collections::VecDeque, io::Read};

use super::{Lines, errors::SyntaxError};

pub const MOST_BYTES: usize = 16 << 20;
/// Far more than the longest game that the rules allow, and few enough to be kept.
const MOST_TOKENS: usize = 500_000;
/// How far a comment is followed past a line that looks like the next game's tag.
const LOOK_AHEAD: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Tag(String, String),
    /// With what is wrong with it.
    BrokenTag(SyntaxError),
    Word(String),
    /// A whole line, while [`Lexer::is_in_table`].
    Row(String),
    Comment(String),
    /// Round a variation.
    Open,
    Close,
    BlankLine,
    /// A syntax error, which invalidates its game. No token follows an exceeded limit.
    Fault(SyntaxError),
}

/// Holds one line or comment at a time.
#[derive(Default)]
pub struct Lexer<'a> {
    /// None once a limit is passed.
    lines: Option<Lines<'a>>,
    /// Lines that were read ahead while looking for the end of an unclosed comment.
    put_back: VecDeque<String>,
    line: String,
    at: usize,
    /// Since the game began.
    bytes: usize,
    tokens: usize,
    peeked: Option<Token>,
    pub is_in_table: bool,
    /// Whether the file has text that belongs to no game, such as a title.
    pub has_skipped_text: bool,
}

pub fn check_size(bytes: usize, tokens: usize) -> Result<(), SyntaxError> {
    match (bytes, tokens) {
        (..=MOST_BYTES, ..=MOST_TOKENS) => Ok(()),
        (..=MOST_BYTES, _) => Err(SyntaxError(say!("syntax-too-many-words", limit = MOST_TOKENS))),
        _ => Err(SyntaxError(say!("syntax-too-long").into())),
    }
}

impl<'a> Lexer<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { lines: Some(Lines::new(source)), ..Self::default() }
    }

    /// Resets the size limits, and returns whether any input is left.
    pub fn begin_game(&mut self) -> bool {
        (self.bytes, self.tokens) = (0, 0);
        self.peek().is_some()
    }

    pub fn peek(&mut self) -> Option<&Token> {
        self.next_if(|_| false);
        self.peeked.as_ref()
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Token) -> bool) -> Option<Token> {
        if self.peeked.is_none() {
            self.peeked = self.read().unwrap_or_else(|fault| {
                self.put_back.clear();
                (self.lines, self.at, self.bytes, self.tokens) = (None, self.line.len(), 0, 0);
                Some(Token::Fault(fault))
            });
        }
        self.peeked.take_if(|token| is_wanted(token))
    }

    fn next_line(&mut self) -> Result<bool, SyntaxError> {
        let was_read = match (self.put_back.pop_front(), &mut self.lines) {
            (Some(line), _) => {
                self.line = line;
                true
            }
            (None, Some(lines)) => lines.read(&mut self.line, MOST_BYTES)?,
            (None, None) => false,
        };
        self.at = 0;
        self.bytes += self.line.len() + 1;
        self.line.truncate(if was_read { self.line.trim_end().len() } else { 0 });
        check_size(self.bytes, self.tokens).map(|()| was_read)
    }

    fn read(&mut self) -> Result<Option<Token>, SyntaxError> {
        self.tokens += 1;
        check_size(self.bytes, self.tokens)?;
        loop {
            let rest = self.line[self.at..].trim_start_matches(is_blank);
            let is_line_start = self.at == 0;
            self.at = self.line.len() - rest.len();
            let (token, length) = match rest.chars().next() {
                None => {
                    if !self.next_line()? {
                        return Ok(None);
                    } else if self.line.chars().all(is_blank) {
                        return Ok(Some(Token::BlankLine));
                    }
                    continue;
                }
                Some('%') if is_line_start => {
                    self.has_skipped_text |= !is_format_header(rest);
                    (Token::Comment(String::new()), rest.len())
                }
                Some(';') => (Token::Comment(rest[1..].trim().into()), rest.len()),
                Some('{') => (self.read_comment()?, 0),
                Some('[') if let Some(found) = tag(rest) => found,
                Some(_) if self.is_in_table && is_line_start => {
                    (Token::Row(self.line.clone()), rest.len())
                }
                Some('(') => (Token::Open, 1),
                Some(')') => (Token::Close, 1),
                Some(_) => {
                    let word = word(rest);
                    (Token::Word(word.into()), word.len())
                }
            };
            self.at += length;
            if !matches!(&token, Token::Comment(text) if text.is_empty()) {
                return Ok(Some(token));
            }
        }
    }

    /// A comment that runs over a tag and into another `{` was never closed. Reading then goes on
    /// from that tag, so that it does not swallow the next game.
    fn read_comment(&mut self) -> Result<Token, SyntaxError> {
        let (mut text, mut next_tag) = (String::new(), None);
        self.at += 1;
        loop {
            let rest = &self.line[self.at..];
            let brace = rest.find(|symbol| symbol == '}' || (symbol == '{' && next_tag.is_some()));
            if let Some(end) = brace.filter(|&end| rest[end..].starts_with('}')) {
                text += &rest[..end];
                self.at += end + 1;
                return Ok(Token::Comment(trimmed(&text).into()));
            }
            text.extend([rest, "\n"]);
            let has_looked_enough = next_tag.is_some_and(|at| text.len() - at > LOOK_AHEAD);
            if brace.is_some() || has_looked_enough || !self.next_line()? {
                break;
            }
            if self.line.starts_with('[') && matches!(tag(&self.line), Some((Token::Tag(..), _))) {
                next_tag.get_or_insert(text.len());
            }
        }
        for line in text[next_tag.unwrap_or(text.len())..].lines().rev() {
            self.put_back.push_front(line.into());
        }
        self.at = self.line.len();
        Ok(Token::Fault(SyntaxError(say!("syntax-unclosed-comment").into())))
    }
}

/// Text of several lines may be a diagram, whose first line needs its indent.
fn trimmed(comment: &str) -> &str {
    let text = comment.trim_end();
    let indent = text.len() - text.trim_start().len();
    match text[..indent].rfind('\n') {
        _ if !text.trim_start().contains('\n') => text.trim_start(),
        Some(end) => &text[end + 1..],
        None => text,
    }
}

/// The lines that open a PBN file, and that we write anew.
fn is_format_header(escaped: &str) -> bool {
    let text = escaped[1..].trim_start();
    ["PBN ", "EXPORT", "IMPORT", "Content-type:"].iter().any(|start| text.starts_with(start))
}

/// Files that were joined have their byte order marks inside.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_control() || symbol == '\u{feff}'
}

fn word(text: &str) -> &str {
    let first = text.ceil_char_boundary(1);
    let ends = |symbol| matches!(symbol, '{' | ';' | '(' | ')' | '[' | '$') || is_blank(symbol);
    let length = text[first..].find(ends).map_or(text.len(), |length| first + length);
    // A promotion may be written e8(Q).
    let is_promoted =
        matches!(text.as_bytes()[length..], [b'(', b'Q' | b'R' | b'B' | b'N' | b'K', b')', ..]);
    &text[..length + 3 * usize::from(is_promoted)]
}

/// A tag at the start of `line`, and its length. A quote that nobody escaped is part of the value.
fn tag(line: &str) -> Option<(Token, usize)> {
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
                return Some((Token::Tag(name.into(), value), line.len() - after().len() + 1));
            }
            // The last quote of the line ends the tag, even after a backslash.
            '\\' if after() != "\"]" => {
                let escaped = symbols.next_if(|(_, next)| matches!(next, '"' | '\\'));
                value.push(escaped.map_or('\\', |(_, next)| next));
            }
            _ => value.push(symbol),
        }
    }
    let fault = say!("syntax-unclosed-tag", tag = &name[..name.floor_char_boundary(40)]);
    Some((Token::BrokenTag(SyntaxError(fault)), line.len()))
}
