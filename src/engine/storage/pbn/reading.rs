//! Cuts a file into boards, and each board into its sections.

use std::io::Read;

use super::{heads_table, writing::ROSTER};
use crate::engine::{
    storage::{
        CARD_OFFSET, GameReader, Lexer, Replayed, Section, StorageError, SyntaxError, Token,
        boards::{ALERT, Board, BoardSeries, Written},
        read_glyph, tags,
    },
    text::quoted,
    variants::Catalogue,
};

/// After a blank line, any of these begins the next board.
const OPENING_TAGS: [&str; 7] = ["Event", "Site", "Date", "Board", "Dealer", "Deal", "Variant"];
/// So do these, wherever they come a second time.
const TABLE_TAGS: [&str; 7] = ["West", "North", "East", "South", "Room", "Table", "Auction"];
/// Tags without any of these are only a heading for what follows.
const GAME_TAGS: [&str; 5] = ["Deal", "Auction", "Play", "Contract", "Result"];

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    boards: BoardSeries<'a>,
    /// Those since the last blank line, which belong to whatever comes next.
    loose_comments: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Tags,
    Auction,
    Play,
}

#[derive(Default)]
struct BoardText {
    board: Board,
    part: Part,
    /// The last one, notes apart.
    tag: String,
    is_after_gap: bool,
    notes: Vec<Note>,
}

struct Note {
    part: Part,
    number: String,
    text: String,
    is_used: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, catalogue: &'a Catalogue) -> Self {
        let boards = BoardSeries::new(catalogue);
        Self { lexer: Lexer::new(source), boards, loose_comments: Vec::new() }
    }

    fn next_board(&mut self) -> Option<Board> {
        let mut text = BoardText::default();
        self.lexer.begin_game().then_some(())?;
        while let Some(token) = self.lexer.next_if(|token| text.takes(token)) {
            if !matches!(token, Token::Comment(_) | Token::BlankLine) {
                self.loose_comments.drain(..).for_each(|comment| text.add_comment(comment));
            }
            match token {
                Token::Tag(name, value) => {
                    self.lexer.is_in_table = heads_table(&name);
                    self.lexer.has_skipped_text |= text.add_tag(name, value);
                }
                Token::Comment(comment) if text.is_after_gap => self.loose_comments.push(comment),
                Token::Comment(comment) => text.add_comment(comment),
                Token::Word(word) if text.part != Part::Tags => text.add_word(&word),
                Token::Row(row) => text.section().rows.push(row),
                Token::BlankLine => (text.is_after_gap, self.lexer.is_in_table) = (true, false),
                Token::BrokenTag(fault) | Token::Fault(fault) => {
                    _ = text.board.fault.get_or_insert(fault)
                }
                Token::Word(_) | Token::Open | Token::Close => self.lexer.has_skipped_text = true,
            }
        }
        if !self.lexer.begin_game() {
            self.loose_comments.drain(..).for_each(|comment| text.add_comment(comment));
        }
        (!text.board.tags.is_empty() || text.board.fault.is_some()).then(|| text.finish())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Replayed, StorageError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.next_board()?;
        Some(self.boards.play(board))
    }
}

impl GameReader for Reader<'_> {
    fn has_skipped_text(&self) -> bool {
        self.lexer.has_skipped_text
    }
}

impl BoardText {
    /// The standard parts boards by a blank line, but files have those within boards and lack them
    /// between.
    fn takes(&self, token: &Token) -> bool {
        let has = |name: &str| tags::get(&self.board.tags, name).is_some();
        let is_next = match token {
            Token::BrokenTag(_) => self.is_after_gap,
            Token::Tag(..) if self.board.tags.len() >= tags::MOST => return false,
            Token::Tag(name, _) if name == "Note" => false,
            Token::Tag(name, _) if self.is_after_gap => {
                OPENING_TAGS.contains(&&**name) || has(name)
            }
            Token::Tag(name, _) => {
                OPENING_TAGS.iter().chain(&TABLE_TAGS).any(|own| own == name) && has(name)
            }
            _ => false,
        };
        !(is_next && (GAME_TAGS.into_iter().any(has) || self.board.fault.is_some()))
    }

    /// Returns whether it displaces another value.
    fn add_tag(&mut self, name: String, value: String) -> bool {
        self.is_after_gap = false;
        if name == "Note" {
            let (number, text) = value.split_once(':').unwrap_or(("", &value));
            let (number, text) = (number.trim().into(), text.trim().into());
            self.notes.push(Note { part: self.part, number, text, is_used: false });
            self.board.tags.push((name, value));
            return false;
        }
        let parts = [("Auction", Part::Auction), ("Play", Part::Play)];
        let part = parts.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(&name));
        let singles = [&ROSTER[..], &OPENING_TAGS, &TABLE_TAGS, &["Play"]].concat();
        let has_displaced = tags::add(&mut self.board.tags, name.clone(), value, &singles);
        (self.tag, self.part) = part.map_or((name, Part::Tags), |(name, part)| (name.into(), part));
        has_displaced
    }

    fn section(&mut self) -> &mut Section {
        let sections = &mut self.board.sections;
        let known = sections.iter().position(|section| section.tag == self.tag);
        let index = known.unwrap_or_else(|| {
            sections.push(Section { tag: self.tag.clone(), ..Section::default() });
            sections.len() - 1
        });
        &mut sections[index]
    }

    fn words(&mut self) -> Option<&mut Vec<Written>> {
        match self.part {
            Part::Tags => None,
            Part::Auction => Some(&mut self.board.calls),
            Part::Play => Some(&mut self.board.cards),
        }
    }

    /// It is about the tag, the call or the card before it.
    fn add_comment(&mut self, comment: String) {
        if let Some(last) = self.words().and_then(|words| words.last_mut()) {
            last.annotation.comments.push(comment);
        } else if self.board.tags.is_empty() {
            self.board.opening.comments.push(comment);
        } else {
            self.section().comments.push(comment);
        }
    }

    /// A call or a card, any marks that follow it such as `!` and `=1=`, or both.
    fn add_word(&mut self, word: &str) {
        if word.contains('^') {
            let fault = say!("syntax-irregularity", text = quoted(word));
            self.board.fault.get_or_insert(SyntaxError(fault));
        }
        // A star marks an alerted call. After a card, as on its own, it ends the play.
        let bare = word.trim_end_matches('*');
        if !bare.is_empty() && bare != word {
            self.add_word(bare);
            return self.add_word(if self.part == Part::Auction { "=*=" } else { "*" });
        }
        let offset = if self.part == Part::Play { CARD_OFFSET } else { 0 };
        let Some(words) = self.words() else { return };
        let (bare, marks) = word.split_at(word.find(['=', '!', '?', '$']).unwrap_or(word.len()));
        words.extend((!bare.is_empty()).then(|| Written::new(bare)));
        let Some(Written { annotation, .. }) = words.last_mut() else { return };
        for (index, mark) in marks.split('=').enumerate().filter(|(_, mark)| !mark.is_empty()) {
            match read_glyph(mark) {
                // Its number, until the notes have been read.
                _ if index % 2 == 1 => annotation.note = Some(mark.into()),
                Some(glyph @ 1..=CARD_OFFSET) if !mark.starts_with('$') => {
                    annotation.glyphs.push(glyph + offset)
                }
                glyph => annotation.glyphs.extend(glyph),
            }
        }
    }

    /// Puts each note where it is referred to. One that nothing refers to becomes a comment.
    fn finish(mut self) -> Board {
        let Board { calls, cards, opening, .. } = &mut self.board;
        for (part, words) in [(Part::Auction, calls), (Part::Play, cards)] {
            for number in words.iter_mut().filter_map(|word| word.annotation.note.as_mut()) {
                let fitting = self.notes.iter_mut().filter(|note| note.number == *number);
                *number = match fitting.min_by_key(|note| note.part != part) {
                    Some(note) => {
                        note.is_used = true;
                        note.text.clone()
                    }
                    None => ALERT.into(),
                };
            }
        }
        let unused = self.notes.into_iter().filter(|note| !note.is_used && !note.text.is_empty());
        opening.comments.extend(unused.map(|note| note.text));
        self.board
    }
}
