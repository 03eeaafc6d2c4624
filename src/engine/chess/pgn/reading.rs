//! Cuts a file into games.

use std::io::Read;

use super::{movetext, movetext::Word};
use crate::engine::{
    chess::{Action, Position, Side},
    game::Named,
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

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    blanks: BlankRecords<'a>,
    games: usize,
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
    fault: Option<SyntaxError>,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, catalogue: &'a Catalogue) -> Self {
        Self { lexer: Lexer::new(source), blanks: BlankRecords::new(catalogue, "chess"), games: 0 }
    }

    fn next_text(&mut self) -> Option<GameText> {
        let (mut game, mut depth) = (GameText::default(), 0_usize);
        self.lexer.begin_game().then_some(())?;
        while let Some(token) = self.lexer.next_if(|token| game.takes(token)) {
            match token {
                Token::Tag(name, value) => game.tags.push((name, value)),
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
                    game.fault.get_or_insert(SyntaxError::TooDeep);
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
            game.fault.get_or_insert(SyntaxError::OpenVariation);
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

    /// Nothing, for a title or a remark between games.
    fn play(&mut self, mut game: GameText) -> Option<Result<Replayed, StorageError>> {
        let may_be_prose = game.tags.is_empty() && !game.is_numbered && game.fault.is_none();
        let start = tags::value(&game.tags, "FEN").map(String::from);
        game.name_free_castling();
        let blank = game
            .fault
            .take()
            .map_or_else(|| check_length(game.moves), |fault| Err(fault.into()))
            .and_then(|()| self.blanks.make(&game.tags, start))
            .and_then(|record| game.undrawn(record));
        let read = blank.and_then(|record| {
            let reading = movetext::read(
                record.rules.chess().ok_or(StorageError::BridgeInPgn)?,
                &game.movetext,
            );
            Ok((record, reading))
        });
        if may_be_prose
            && !read.as_ref().is_ok_and(|(_, reading)| !reading.main_line.actions.is_empty())
        {
            self.lexer.has_skipped_text |= !game.movetext.is_empty();
            return None;
        }
        self.games += 1;
        let whole = |(record, mut reading): (_, movetext::Reading)| match reading.fault.take() {
            Some(fault) => Err(fault.into()),
            None => Ok((record, reading)),
        };
        let (mut record, reading) = match read.and_then(whole) {
            Err(cause) => {
                return Some(Err(StorageError::InGame {
                    number: self.games,
                    players: players(&game.tags),
                    cause: cause.into(),
                }));
            }
            Ok(read) => read,
        };
        for (seat, side) in record.terms.seats.iter_mut().zip(Side::ALL) {
            seat.name = tags::value(&game.tags, side.english_name()).unwrap_or_default().into();
        }
        (record.tags, record.actions) = (game.tags, reading.main_line.actions);
        record.commentary.annotations = reading.main_line.annotations;
        Some(Ok(Replayed { record, last: LastPosition::Chess(reading.replay.into()) }))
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
    fn takes(&self, token: &Token) -> bool {
        match token {
            Token::Tag(name, _) => {
                !self.is_past_tags
                    && self.tags.len() < tags::MOST
                    && self.tags.iter().all(|(earlier, _)| earlier != name)
            }
            Token::BrokenTag(_) => !self.is_past_tags,
            _ => true,
        }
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
        self.moves += usize::from(matches!(Word::of(&word), Word::Move(_)));
        self.is_past_tags |= self.moves > 0;
        self.movetext.push(Token::Word(word));
        had_title
    }

    /// Files of Chess960 do not always say so, but only it needs rooks named by their files.
    fn name_free_castling(&mut self) {
        let is_unnamed = tags::value(&self.tags, "Variant")
            .is_none_or(|name| name.eq_ignore_ascii_case("From Position"));
        let names_files = |fen: &&str| {
            fen.split_whitespace()
                .nth(2)
                .is_some_and(|rights| rights.contains(|right| !"KQkq-".contains(right)))
        };
        let position = tags::value(&self.tags, "FEN")
            .filter(names_files)
            .and_then(|fen| fen.parse::<Position>().ok());
        if is_unnamed
            && position.is_some_and(|position| position.castling != position.orthodox_castling())
        {
            tags::set(&mut self.tags, "Variant", "Chess960");
        }
    }

    /// Where a lot decides the start and the moves begin without one, it is the variant's own.
    fn undrawn(&self, record: Record) -> Result<Record, StorageError> {
        let is_lot = |token: &Token| matches!(token, Token::Word(word) if matches!(Word::of(word), Word::Move(text) if matches!(text.parse(), Ok(Action::Lot(..)))));
        let awaits_lot = record.rules.chess().is_some_and(|rules| rules.awaits_lot());
        match awaits_lot && self.moves > 0 && !self.movetext.iter().any(is_lot) {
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
    let names: Vec<_> =
        Side::ALL.iter().filter_map(|side| tags::value(tags, side.english_name())).collect();
    match names.join(" – ").replace(char::is_control, " ") {
        names if names.is_empty() => names,
        names => format!(" ({names})"),
    }
}
