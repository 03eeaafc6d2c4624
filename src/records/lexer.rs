//! The syntax that PGN and PBN share.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Word(&'a str),
    /// Round a variation.
    Open,
    Close,
    BlankLine,
    /// A comment with no end, which would swallow all that follows.
    Unclosed,
}

/// Leaves out comments. Lines must end in `\n`.
pub struct Lexer<'a> {
    rest: &'a str,
    is_at_line_start: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, is_at_line_start: true }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn line(&self) -> &'a str {
        self.rest.split('\n').next().unwrap_or_default()
    }

    fn word(&mut self) -> &'a str {
        let first = self.rest.ceil_char_boundary(1);
        let ends = |symbol: char| symbol.is_whitespace() || "{;()[$".contains(symbol);
        let mut length =
            self.rest[first..].find(ends).map_or(self.rest.len(), |length| first + length);
        // A promotion may be written e8(Q).
        if matches!(
            self.rest.as_bytes()[length..],
            [b'(', b'Q' | b'R' | b'B' | b'N' | b'K', b')', ..]
        ) {
            length += 3;
        }
        self.take(length)
    }
}

/// A tag at the start of `line`, and its length. A quote that nobody escaped is part of the value.
fn tag(line: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = line[1..].split_once(['"', '“'])?;
    let (name, start) = (name.trim(), line.len() - rest.len());
    if name.is_empty() || name.contains(|symbol: char| !symbol.is_alphanumeric() && symbol != '_') {
        return None;
    }
    let closing = if line[..start].ends_with('"') { '"' } else { '”' };
    let (mut value, mut symbols) = (String::new(), rest.char_indices().peekable());
    while let Some((at, symbol)) = symbols.next() {
        let after = rest[at + symbol.len_utf8()..].trim_start();
        match symbol {
            _ if symbol == closing && after.starts_with(']') => {
                return Some((Token::Tag(name, value), start + rest.len() - after.len() + 1));
            }
            // The last quote of the line ends the tag, even after a backslash.
            '\\' if after.trim_end() != "\"]" => {
                value.push(
                    symbols
                        .next_if(|(_, next)| matches!(next, '"' | '\\'))
                        .map_or('\\', |(_, next)| next),
                );
            }
            _ => value.push(symbol),
        }
    }
    None
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let symbol = self.rest.chars().next()?;
            let was_at_line_start = std::mem::replace(&mut self.is_at_line_start, false);
            match symbol {
                '\n' => {
                    self.take(1);
                    self.is_at_line_start = true;
                    if was_at_line_start {
                        return Some(Token::BlankLine);
                    }
                }
                // Files that were joined have their byte order marks inside.
                _ if symbol.is_whitespace() || symbol.is_control() || symbol == '\u{feff}' => {
                    self.take(symbol.len_utf8());
                    self.is_at_line_start = was_at_line_start;
                }
                '%' if was_at_line_start => _ = self.take(self.line().len()),
                ';' => _ = self.take(self.line().len()),
                '{' => match self.rest.find('}') {
                    Some(end) => _ = self.take(end + 1),
                    None => {
                        self.rest = "";
                        return Some(Token::Unclosed);
                    }
                },
                '[' if let Some((tag, length)) = tag(self.line()) => {
                    self.take(length);
                    return Some(tag);
                }
                '(' | ')' => {
                    return Some(if self.take(1) == "(" { Token::Open } else { Token::Close });
                }
                _ => return Some(Token::Word(self.word())),
            }
        }
    }
}
