//! Splits a PGN file into games.

use std::{io::Read, mem::take};

use itertools::Itertools;

use super::{
    movetext,
    movetext::{Reading, Word},
    writing::ROSTER,
};
use crate::engine::{
    chess::{Action, Fen, Side, Spelled},
    storage::{
        GameReader, LastPosition, Lexer, Record, Replayed, StorageError, SyntaxError, Token,
        check_length, tags,
        tags::{BlankRecords, Tags},
    },
    text::DEEPEST,
    variants::Catalogue,
};

/// The result of a game that both players forfeit, which is also how people write castling.
const DOUBLE_FORFEIT: &str = "0-0";

/// After a blank line, a second of these begins the next game, though this one has had no move.
const OPENING_TAGS: [&str; 3] = ["Event", "White", "FEN"];
/// They say what is played, so two that differ leave the game in doubt.
const RULE_TAGS: [&str; 3] = ["Variant", "FEN", tags::RULES];

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    blanks: BlankRecords<'a>,
    games: usize,
    /// Several lines of play may stand under one heading, and then share its variant and start.
    shared_tags: Tags,
}

/// One game, not yet played.
#[derive(Default)]
struct GameText {
    tags: Tags,
    /// Words, comments and balanced brackets.
    movetext: Vec<Token>,
    /// Of the main line.
    moves: usize,
    is_numbered: bool,
    /// Whether the next tag is the next game's.
    is_past_tags: bool,
    is_after_gap: bool,
    /// The first and the last number before a move of White's in the main line.
    numbers: Option<(u32, u32)>,
    fault: Option<SyntaxError>,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, catalogue: &'a Catalogue) -> Self {
        let blanks = BlankRecords::new(catalogue, "chess");
        Self { lexer: Lexer::new(source), blanks, games: 0, shared_tags: Tags::new() }
    }

    fn next_text(&mut self) -> Option<GameText> {
        let mut game = GameText { tags: take(&mut self.shared_tags), ..GameText::default() };
        let mut depth = 0_usize;
        self.lexer.begin_game().then_some(())?;
        while let Some(token) = self.lexer.next_if(|token| game.takes(token, depth)) {
            game.is_after_gap = token == Token::BlankLine;
            match token {
                Token::Tag(name, value) => self.lexer.has_skipped_text |= game.add_tag(name, value),
                Token::BrokenTag(fault) => _ = game.fault.get_or_insert(fault),
                Token::Fault(fault) => {
                    game.is_past_tags = true;
                    game.fault.get_or_insert(fault);
                }
                Token::Word(word) if depth == 0 => match tags::read_result(&word) {
                    Some(result) => return Some(self.close(game, result)),
                    None => self.lexer.has_skipped_text |= game.add_word(word),
                },
                Token::Open if depth == DEEPEST => {
                    depth += 1;
                    game.fault.get_or_insert(SyntaxError(say!("syntax-too-deep", limit = DEEPEST)));
                }
                Token::Close if depth == 0 => {}
                Token::BlankLine | Token::Row(_) => {}
                token => {
                    depth = depth + usize::from(token == Token::Open)
                        - usize::from(token == Token::Close);
                    game.movetext.push(token);
                }
            }
        }
        if depth > 0 && (game.is_numbered || !game.tags.is_empty()) {
            game.fault.get_or_insert(SyntaxError(say!("syntax-unclosed-variation").into()));
        }
        if let Some(Token::Word(next)) = self.lexer.peek()
            && white_move_number(next) == game.numbers.map(|(first, _)| first)
        {
            let is_shared = |(name, _): &&(String, String)| RULE_TAGS.contains(&&**name);
            self.shared_tags = game.tags.iter().filter(is_shared).cloned().collect();
        }
        game.drop_double_forfeit();
        Some(game)
    }

    fn close(&mut self, mut game: GameText, result: &str) -> GameText {
        if tags::value(&game.tags, "Result").is_none() && result != "*" {
            tags::set(&mut game.tags, "Result", result);
        }
        // Servers say after the result how it came about.
        while let Some(comment) = self.lexer.next_if(|token| matches!(token, Token::Comment(_))) {
            game.movetext.push(comment);
        }
        game
    }

    /// Returns `None` for a title or a remark between games.
    fn play(&mut self, mut game: GameText) -> Option<Result<Replayed, StorageError>> {
        let may_be_prose = game.tags.is_empty() && !game.is_numbered && game.fault.is_none();
        let read = match game.fault.take() {
            Some(SyntaxError(cause)) => Err(StorageError::Invalid(cause)),
            None => check_length(game.moves).and_then(|()| self.read_with_implied_rules(&mut game)),
        };
        let has_moves = read.as_ref().is_ok_and(|(_, it)| !it.main_line.actions.is_empty());
        if may_be_prose && !has_moves {
            self.lexer.has_skipped_text |= !game.movetext.is_empty();
            return None;
        }
        self.games += 1;
        let whole = |(record, mut reading): (_, Reading)| match reading.fault.take() {
            Some(fault) => Err(StorageError::invalid(fault)),
            None => Ok((record, reading)),
        };
        let (mut record, reading) = match read.and_then(whole) {
            Err(cause) => return Some(Err(cause.in_game(self.games, &players(&game.tags)))),
            Ok(read) => read,
        };
        for (seat, side) in record.terms.seats.iter_mut().zip(Side::ALL) {
            seat.name = tags::value(&game.tags, side.as_str()).unwrap_or_default().into();
        }
        (record.tags, record.actions) = (game.tags, reading.main_line.actions);
        record.commentary.annotations = reading.main_line.annotations;
        Some(Ok(Replayed { record, last: LastPosition::Chess(reading.replay.into()) }))
    }

    fn read(&mut self, game: &GameText) -> Result<(Record, Reading), StorageError> {
        let start = tags::value(&game.tags, "FEN").map(String::from);
        let record = game.with_default_start(self.blanks.make(&game.tags, start)?)?;
        let not_chess = || StorageError::invalid(say!("format-bridge-in-pgn"));
        let rules = record.rules.chess().ok_or_else(not_chess)?;
        let reading = movetext::read(rules, &game.movetext);
        Ok((record, reading))
    }

    /// Files do not always say that a game is Chess960 or Crazyhouse. It is taken for one if its
    /// castling rights name rooks by their files, or if its moves can be played in no other way.
    fn read_with_implied_rules(
        &mut self,
        game: &mut GameText,
    ) -> Result<(Record, Reading), StorageError> {
        let is_complete = |read: &Result<(Record, Reading), _>| {
            read.as_ref().is_ok_and(|(_, reading)| reading.fault.is_none())
        };
        let as_named = self.read(game);
        let implied = game.implied_variants();
        let is_certain = implied.contains(&tags::CHESS960) && game.names_castling_files();
        if implied.is_empty() || (is_complete(&as_named) && !is_certain) {
            return as_named;
        }
        let Some(name) = self.blanks.name_with(&game.tags, &implied) else { return as_named };
        let named_tags = game.tags.clone();
        tags::set(&mut game.tags, "Variant", name);
        let with_implied = self.read(game);
        if is_complete(&with_implied) || (is_certain && with_implied.is_ok()) {
            return with_implied;
        }
        game.tags = named_tags;
        as_named
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Replayed, StorageError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = self.next_text()?;
            if let Some(game) = self.play(text) {
                return Some(game);
            }
        }
    }
}

impl GameReader for Reader<'_> {
    fn has_skipped_text(&self) -> bool {
        self.lexer.has_skipped_text
    }
}

impl GameText {
    /// `depth` counts the variations that are open.
    fn takes(&self, token: &Token, depth: usize) -> bool {
        match token {
            Token::Tag(name, _) => {
                let is_opening = OPENING_TAGS.contains(&&**name)
                    || self.tags.first().is_some_and(|(first, _)| first == name);
                let is_repeated = self.tags.iter().any(|(earlier, _)| earlier == name);
                let is_next = self.is_after_gap && is_opening && is_repeated;
                !self.is_past_tags && !is_next && self.tags.len() < tags::MOST
            }
            Token::BrokenTag(_) => !self.is_past_tags,
            Token::Word(word) => depth > 0 || !self.is_renumbered_by(word),
            _ => true,
        }
    }

    /// Whether the moves are counted from the start again, as when a game has no result.
    fn is_renumbered_by(&self, word: &str) -> bool {
        let Some((number, (first, last))) = white_move_number(word).zip(self.numbers) else {
            return false;
        };
        // One number may stand twice in a game: before Black's move, or after a comment.
        let is_after_word = matches!(self.movetext.last(), Some(Token::Word(_)));
        let signs = [self.moves > 1, self.is_after_gap, is_after_word];
        let is_repeat_new = number == last && signs.into_iter().filter(|&sign| sign).count() > 1;
        self.moves > 0 && (number == first || number == 1) && (number < last || is_repeat_new)
    }

    /// Returns whether it displaces another value.
    fn add_tag(&mut self, name: String, value: String) -> bool {
        let is_contradicted = tags::is_among(&name, &RULE_TAGS)
            && tags::value(&self.tags, &name).is_some_and(|earlier| earlier != value.trim());
        if is_contradicted {
            self.fault.get_or_insert(SyntaxError(say!("syntax-contradictory-tags", tag = name)));
        }
        tags::add(&mut self.tags, name, value, &ROSTER)
    }

    /// Returns whether this is the first move number, and what stood before it was a title.
    fn add_word(&mut self, word: String) -> bool {
        let is_first_number =
            self.tags.is_empty() && !self.is_numbered && (word == "1" || word.starts_with("1."));
        let had_title = is_first_number && self.moves > 0;
        if is_first_number {
            self.movetext.retain(|token| matches!(token, Token::Comment(_)));
            (self.moves, self.is_numbered) = (0, word != "1");
        }
        if let Some(number) = white_move_number(&word) {
            self.numbers = Some((self.numbers.map_or(number, |(first, _)| first), number));
        }
        self.moves += usize::from(matches!(Word::of(&word), Word::Move(_)));
        self.is_past_tags |= self.moves > 0;
        self.movetext.push(Token::Word(word));
        had_title
    }

    /// The ids of the games that its start and its moves suggest.
    fn implied_variants(&self) -> Vec<&'static str> {
        let fen = tags::value(&self.tags, "FEN").and_then(|fen| fen.parse::<Fen>().ok());
        let is_shuffled =
            fen.is_some_and(|fen| fen.position.castling != fen.position.orthodox_castling());
        let is_drop = |token: &Token| matches!(token, Token::Word(word) if word.contains('@'));
        let has_drops = tags::is_plain(&self.tags) && self.movetext.iter().any(is_drop);
        let ids = [has_drops.then_some("crazyhouse"), is_shuffled.then_some(tags::CHESS960)];
        ids.into_iter().flatten().collect()
    }

    fn names_castling_files(&self) -> bool {
        let rights = tags::value(&self.tags, "FEN").and_then(|fen| fen.split_whitespace().nth(2));
        rights.is_some_and(|rights| rights.contains(|right| !"KQkq-".contains(right)))
    }

    /// Where a lot decides the start and the moves begin without one, it is the variant's own.
    fn with_default_start(&self, record: Record) -> Result<Record, StorageError> {
        let is_lot = |text: &str| matches!(text.parse(), Ok(Action::Lot(..)));
        let awaits_lot = record.rules.chess().is_some_and(|rules| rules.awaits_lot());
        match awaits_lot && self.moves > 0 && !movetext::moves(&self.movetext).any(is_lot) {
            true => record.starting_from(record.variant.start().into()),
            false => Ok(record),
        }
    }

    /// In a game with no other result. Unless the tag says so too, it must be all that there is.
    fn drop_double_forfeit(&mut self) {
        let is_stated = tags::value(&self.tags, "Result") == Some(DOUBLE_FORFEIT);
        let cannot_castle = self.moves == 1 && tags::value(&self.tags, "FEN").is_none();
        let last = self.movetext.iter().rposition(|token| !matches!(token, Token::Comment(_)));
        if let Some(last) = last.filter(|_| is_stated || (cannot_castle && !self.tags.is_empty()))
            && matches!(&self.movetext[last], Token::Word(word) if word.replace(['–', ':'], "-") == DOUBLE_FORFEIT)
        {
            self.movetext.remove(last);
            tags::set(&mut self.tags, "Result", DOUBLE_FORFEIT);
        }
    }
}

fn players(tags: &Tags) -> String {
    let mut names = Side::ALL.iter().filter_map(|side| tags::value(tags, side.as_str()));
    match names.join(" – ").replace(char::is_control, " ") {
        names if names.is_empty() => names,
        names => format!(" ({names})"),
    }
}

/// From `12.` or `12.e4`, but not from Black's `12...`.
fn white_move_number(word: &str) -> Option<u32> {
    let (number, rest) = word.split_once('.').unwrap_or((word, ""));
    number.parse().ok().filter(|_| !rest.starts_with(['.', '…']) && word != "0000")
}
