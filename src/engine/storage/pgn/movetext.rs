//! Plays the moves of one game with their comments and variations, all in one language.

use std::{cmp::Reverse, slice, sync::Arc};

use itertools::Itertools;

use super::{cursor::Cursor, language::Language, spelling};
use crate::engine::{
    chess::{Action, Position, Ruleset, Side},
    game::{Game, Illegal, Replay},
    storage::{Annotations, Token, Variation, read_glyph, tags::read_result},
    text::quoted,
};

/// A game as it reads in one language.
pub struct Reading {
    pub main_line: Variation,
    pub replay: Replay<Ruleset>,
    language: &'static Language,
    /// Why the main line stops short.
    pub fault: Option<Illegal>,
    /// How many variations do.
    broken_variations: usize,
}

/// What a word is, once its move number is gone.
pub enum Word<'a> {
    Move(&'a str),
    Glyph(u8),
    /// A bare number, a remark such as `e.p.`, or a result within a variation.
    Filler,
}

impl<'a> Word<'a> {
    pub fn of(word: &'a str) -> Self {
        if let [b'A'..=b'Z' | b'a'..=b'h', b'1'..=b'8' | b'a'..=b'h' | b'x', ..] = word.as_bytes() {
            return Self::Move(word);
        }
        let rest = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        // Zeros are also castling and the null move, but some programs count moves from 0.
        let is_numbered = !word.starts_with('0') || rest.starts_with(['.', '…']);
        let bare = if is_numbered { rest.trim_start_matches(['.', '…']) } else { word };
        if bare.is_empty() {
            return Self::Filler;
        }
        let is_sign = !bare.contains(char::is_alphanumeric) && !spelling::is_null(bare);
        match bare.trim_end_matches(['+', '#', '!', '?']) {
            "e.p." | "ep" => Self::Filler,
            novelty @ ("N" | "TN") => read_glyph(novelty).map_or(Self::Filler, Self::Glyph),
            _ if is_sign || bare.starts_with('$') => {
                read_glyph(bare).map_or(Self::Filler, Self::Glyph)
            }
            _ if read_result(word).is_some() => Self::Filler,
            _ => Self::Move(bare),
        }
    }
}

/// The moves among some tokens, variations included, without their numbers.
pub fn moves(tokens: &[Token]) -> impl Iterator<Item = &str> {
    tokens.iter().filter_map(|token| match token {
        Token::Word(word) if let Word::Move(text) = Word::of(word) => Some(text),
        _ => None,
    })
}

/// In English if all of it reads so, and otherwise in whichever language reads the most.
pub fn read(rules: &Arc<Ruleset>, tokens: &[Token]) -> Reading {
    let read_in = |language| Reading::new(rules, tokens, language);
    let mut best = read_in(&Language::ENGLISH);
    let rivals: &[_] = match best.unread_part() == Unread::Variations(0) {
        true if may_be_dutch(tokens) => &[Language::DUTCH],
        true => return best,
        false => &Language::FOREIGN,
    };
    let mut ambiguity = None;
    for rival in rivals.iter().map(read_in) {
        if rival.unread_part() < best.unread_part() {
            (best, ambiguity) = (rival, None);
        } else if rival.unread_part() == best.unread_part()
            && (best.language != &Language::ENGLISH || rivals.len() == 1)
        {
            ambiguity = ambiguity.or(best.differs_from(&rival));
        }
    }
    let loose = read_in(&Language::LOOSE);
    if loose.unread_part() < best.unread_part() {
        return loose;
    }
    Reading { fault: best.fault.or(ambiguity), ..best }
}

/// Whoever writes `e4` does not write `Pf3` for a pawn. We ourselves write `Pgf3`, in games where
/// two pawns can step to one square.
fn may_be_dutch(tokens: &[Token]) -> bool {
    let bare = || moves(tokens).map(|text| spelling::split_marks(text).0.as_bytes());
    tokens.iter().any(|token| matches!(token, Token::Word(word) if word.contains('P')))
        && bare().any(|text| matches!(text, [b'P', _, _] | [b'P', b'x', _, _]))
        && bare().any(|text| matches!(text, [b'a'..=b'h', _]))
}

/// How much of a game a language leaves unread, from the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Unread {
    Variations(usize),
    /// The main line, after so many actions.
    MainLine(Reverse<usize>),
}

impl Reading {
    fn new(rules: &Arc<Ruleset>, tokens: &[Token], language: &'static Language) -> Self {
        let has_variations = tokens.contains(&Token::Open);
        let mut reader =
            LineReader { tokens: tokens.iter(), language, has_variations, broken_variations: 0 };
        let mut cursor = Cursor::new(rules, rules.start());
        let (main_line, fault) = reader.read_line(&mut cursor);
        let replay = cursor.into_replay();
        Self { main_line, replay, language, fault, broken_variations: reader.broken_variations }
    }

    fn unread_part(&self) -> Unread {
        match self.fault {
            Some(_) => Unread::MainLine(Reverse(self.main_line.actions.len())),
            None => Unread::Variations(self.broken_variations),
        }
    }

    /// Says where the two main lines part, if they do.
    fn differs_from(&self, other: &Self) -> Option<Illegal> {
        let mut pairs = self.main_line.actions.iter().zip(&other.main_line.actions);
        let (own, theirs) = pairs.find(|(own, theirs)| own != theirs)?;
        Some(Illegal(say!(
            "pgn-ambiguous-language",
            moves = own,
            languages = self.language.name,
            other_moves = theirs,
            other_languages = other.language.name
        )))
    }
}

struct LineReader<'a> {
    tokens: slice::Iter<'a, Token>,
    language: &'static Language,
    /// Without any, no position need be kept to go back to.
    has_variations: bool,
    broken_variations: usize,
}

impl LineReader<'_> {
    /// Up to its `)`, or up to a move that is refused, with the reason.
    fn read_line(&mut self, cursor: &mut Cursor) -> (Variation, Option<Illegal>) {
        let (mut actions, mut annotations) = (Vec::new(), Annotations::new());
        let mut before = cursor.position;
        let fault = loop {
            let (unread, played) = (self.tokens.clone(), actions.len());
            let glyph = match self.tokens.next() {
                Some(Token::Word(word)) => match Word::of(word) {
                    Word::Move(text) => match cursor.resolve(text, self.language) {
                        Ok(action) => {
                            if self.has_variations {
                                before = cursor.position;
                            }
                            cursor.play(action);
                            actions.push(action.to_string());
                            glyph_after(text, action)
                        }
                        Err(cause) => {
                            self.tokens = unread;
                            let (number, written) = (move_number(&cursor.position), quoted(text));
                            break Some(Illegal(say!("pgn-move-refused", number, written, cause)));
                        }
                    },
                    Word::Glyph(glyph) => Some(glyph).filter(|_| played > 0),
                    Word::Filler => None,
                },
                Some(Token::Comment(text)) => {
                    annotations.entry(played).or_default().comments.push(unwrapped(text));
                    None
                }
                Some(Token::Open) => {
                    let variation = self.read_variation(cursor.rules, before);
                    annotations.entry(played).or_default().variations.push(variation);
                    None
                }
                _ => break None,
            };
            if let Some(glyph) = glyph {
                annotations.entry(actions.len()).or_default().glyphs.push(glyph);
            }
        };
        (Variation { actions, annotations }, fault)
    }

    /// A slip in the analysis does not spoil the game: what cannot be played is kept as a comment.
    fn read_variation(&mut self, rules: &Arc<Ruleset>, from: Position) -> Variation {
        let (mut variation, fault) = self.read_line(&mut Cursor::new(rules, from));
        if fault.is_some() {
            self.broken_variations += 1;
            let last = variation.annotations.entry(variation.actions.len()).or_default();
            last.comments.push(self.rest_of_variation());
        }
        variation
    }

    fn rest_of_variation(&mut self) -> String {
        let (mut words, mut depth) = (Vec::new(), 0);
        for token in self.tokens.by_ref() {
            words.push(match token {
                Token::Word(text) | Token::Comment(text) => text,
                Token::Open => {
                    depth += 1;
                    "("
                }
                _ if depth == 0 => break,
                _ => {
                    depth -= 1;
                    ")"
                }
            });
        }
        unwrapped(&words.join(" "))
    }
}

pub fn move_number(position: &Position) -> String {
    format!("{}{}", position.round, if position.turn == Side::White { "." } else { "..." })
}

/// The marks after a move, unless they are part of it: `e4d5!` spends a token.
fn glyph_after(text: &str, action: Action) -> Option<u8> {
    let (_, marks) = spelling::split_marks(text);
    let is_token = action.as_move().is_some_and(|step| step.spends_token);
    // `Nf3+-` is a verdict, and `Nf3+!` a good check.
    let glyph = || read_glyph(marks).or_else(|| read_glyph(marks.trim_matches(['+', '#', ')'])));
    (!marks.is_empty() && !is_token).then(glyph)?
}

/// Where a line of PGN ends means nothing, but a blank one parts two paragraphs.
fn unwrapped(comment: &str) -> String {
    let paragraphs = comment.split("\n\n").map(|text| text.split_ascii_whitespace().join(" "));
    paragraphs.filter(|text| !text.is_empty()).join("\n\n")
}
