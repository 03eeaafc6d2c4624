//! Finds the action that a written move stands for, however it was typed or typeset.

use arrayvec::{ArrayString, ArrayVec};
use itertools::Itertools;
use smallvec::SmallVec;

use super::language::Language;
use crate::{
    engine::{
        chess::{Action, Choices, File, Move, Position, Rank, Role, Ruleset, Square, Standing},
        game::{Illegal, Named},
    },
    language::Text,
};

/// In bytes. No action is longer, however it is typeset.
const LONGEST: usize = 48;

/// All that a written move may say.
#[derive(Clone, Copy, Default)]
pub struct Description {
    /// Coordinates alone do not say.
    role: Option<Role>,
    from: (Option<File>, Option<Rank>),
    to: (Option<File>, Option<Rank>),
    becomes: Option<Role>,
}

const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

pub fn is_null(word: &str) -> bool {
    NULL_MOVES.contains(&plain(word).as_str())
}

fn is_figurine(symbol: char) -> bool {
    ('♔'..='♟').contains(&symbol)
}

/// The move itself, and the marks that follow it, such as `+!?`.
pub fn split_marks(word: &str) -> (&str, &str) {
    let is_mark =
        |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '@' && !is_figurine(symbol);
    let bare = match word.trim_end_matches(is_mark) {
        "" => word.trim_end_matches(['!', '?', '+']),
        bare => bare,
    };
    word.split_at(bare.len())
}

/// With plain dashes, and nothing after the move. Empty if it is too long to be one.
fn plain(word: &str) -> ArrayString<LONGEST> {
    let (bare, _) = split_marks(word);
    let suffixes = ["e.p", "ep", "ch", "mate"];
    let bare = suffixes.iter().fold(bare, |bare, end| bare.strip_suffix(end).unwrap_or(bare));
    let mut text = ArrayString::new();
    for symbol in bare.chars().filter(|_| bare.len() <= LONGEST) {
        match symbol {
            '\u{fe0e}' | '\u{fe0f}' => {}
            '‐' | '‑' | '‒' | '–' | '—' | '−' => text.push('-'),
            _ => text.push(symbol),
        }
    }
    text
}

/// The likelier reading first: `bc4` is a pawn's move before it is a bishop's.
fn descriptions(text: &ArrayString<LONGEST>, language: &Language) -> [Option<Description>; 2] {
    let is_link = |symbol: &char| matches!(symbol, 'x' | 'X' | '×' | ':' | '-' | '=' | '/' | '(');
    let mut letters: ArrayVec<_, LONGEST> =
        text.chars().filter(|symbol| !is_link(symbol)).collect();
    let is_after_rank = letters.iter().rev().nth(1).is_some_and(char::is_ascii_digit);
    let becomes = letters.last().filter(|_| is_after_rank).and_then(|&last| language.role_of(last));
    letters.truncate(letters.len() - usize::from(becomes.is_some()));

    let read_file = |letter: char| {
        let letter = if language.has_capital_files { letter.to_ascii_lowercase() } else { letter };
        File::try_from(letter).ok()
    };
    let describe = |role: Option<Role>, mut letters: &[char]| {
        let mut take = || {
            let rank = take_last(&mut letters, |letter| Rank::try_from(letter).ok());
            (take_last(&mut letters, read_file), rank)
        };
        let (to, from) = (take(), take());
        // Only a pawn's capture may leave out the rank, as in `ed`.
        let is_whole = letters.is_empty()
            && to.0.is_some()
            && (to.1.is_some() || (role.is_none() && from.0.is_some()));
        let role = role.or((from.0.is_none() || from.1.is_none()).then_some(Role::Pawn));
        is_whole.then_some(Description { role, from, to, becomes })
    };
    let Some((&first, rest)) = letters.split_first() else { return [None; 2] };
    match language.role_of(first).and_then(|role| describe(Some(role), rest)) {
        Some(as_piece) if first.is_uppercase() => [Some(as_piece), None],
        as_piece => [describe(None, &letters), as_piece],
    }
}

/// Takes the last letter off, if it reads as something.
fn take_last<T>(letters: &mut &[char], read: impl Fn(char) -> Option<T>) -> Option<T> {
    let (&last, rest) = letters.split_last()?;
    read(last).inspect(|_| *letters = rest)
}

/// Reads `e4`, `exd5`, `Nf3` or `Nbxd2+`, which is nearly every move of a file, and nothing else.
pub fn standard(text: &str, language: &Language) -> Option<(Description, Role, Square)> {
    let (mut letters, mut role) = (split_marks(text).0.as_bytes(), Role::Pawn);
    if let [first @ b'A'..=b'Z', rest @ ..] = letters {
        (role, letters) = (language.role_of(char::from(*first))?, rest);
    }
    let file_of = |letter: u8| File::try_from(char::from(letter)).ok();
    let rank_of = |digit: u8| Rank::try_from(char::from(digit)).ok();
    let (from, &[file, rank]) = letters.split_last_chunk()?;
    let (file, rank) = (file_of(file)?, rank_of(rank)?);
    let from = match *from {
        [] | [b'x'] => (None, None),
        [file @ b'a'..=b'h'] if role != Role::Pawn => (file_of(file), None),
        [file @ b'a'..=b'h', b'x'] => (file_of(file), None),
        [rank @ b'1'..=b'8'] | [rank @ b'1'..=b'8', b'x'] => (None, rank_of(rank)),
        _ => return None,
    };
    let to = (Some(file), Some(rank));
    Some((Description { role: Some(role), from, to, becomes: None }, role, Square::new(file, rank)))
}

impl Description {
    /// If just one of the listed moves fits.
    pub fn only_move(self, standing: &Standing) -> Option<Move> {
        self.fitting(standing).exactly_one().ok()
    }

    fn fitting(self, standing: &Standing) -> impl Iterator<Item = Move> {
        plain_moves(standing.choices).filter(move |&step| self.fits(standing.position, step))
    }

    fn fits(self, position: &Position, step: Move) -> bool {
        let is_at = |(file, rank): (Option<File>, Option<Rank>), square: Square| {
            file.is_none_or(|file| file == square.file())
                && rank.is_none_or(|rank| rank == square.rank())
        };
        let moves = |role| position.mover(step).is_some_and(|piece| piece.role == role);
        is_at(self.to, step.to) && is_at(self.from, step.from) && self.role.is_none_or(moves)
    }

    /// The one move that it stands for, if any.
    fn find(self, standing: &Standing, is_capture: bool) -> Result<Option<Move>, Illegal> {
        let mut fitting: SmallVec<[_; 4]> = self.fitting(standing).collect();
        // A pawn that is named by its goal alone goes straight there, if one can.
        let is_straight = |step: &Move| step.from.file() == step.to.file();
        let is_push = self.role == Some(Role::Pawn) && self.from.0.is_none() && !is_capture;
        if is_push && fitting.iter().any(is_straight) {
            fitting.retain(|step| is_straight(step));
        }
        fitting.retain(|step| {
            step.promotion.is_none() || self.becomes.is_none() || step.promotion == self.becomes
        });
        if fitting.len() > 1 {
            let moves = Text::one_of(fitting.iter().map(Move::to_string));
            return Err(Illegal(say!("pgn-ambiguous-move", moves)));
        }
        Ok(fitting.pop())
    }
}

fn plain_moves(choices: &Choices) -> impl Iterator<Item = Move> {
    choices.actions.iter().filter_map(|&action| match action {
        Action::Move(step) if !step.spends_token => Some(step),
        _ => None,
    })
}

/// Whether the text is castling, and if so whether on the king's side.
fn castling_side(text: &str) -> Option<bool> {
    let circles = text.bytes().filter(|&symbol| symbol != b'-');
    let is_castling = circles.clone().all(|symbol| matches!(symbol, b'O' | b'o' | b'0'));
    let count = is_castling.then(|| circles.count())?;
    (2..=3).contains(&count).then_some(count == 2)
}

fn castle(rules: &Ruleset, standing: &Standing, is_short: bool) -> Result<Action, Illegal> {
    let &Standing { position, choices } = standing;
    let castles = |step: &Move| {
        let change = || rules.resolved(position, Action::Move(*step));
        let written = || rules.notate(position, choices, &change(), position.turn);
        (step.to > step.from) == is_short
            && step.to.rank() == step.from.rank()
            && position.mover(*step).is_some_and(|piece| piece.role == Role::King)
            && written().iter().any(|word| castling_side(&word.notation).is_some())
    };
    let step = plain_moves(choices).find(castles);
    step.map(Action::Move).ok_or_else(|| Illegal(say!("pgn-no-castling").into()))
}

pub fn resolve(
    rules: &Ruleset,
    standing: &Standing,
    word: &str,
    language: &Language,
) -> Result<Action, Illegal> {
    let Standing { position, choices } = standing;
    let text = plain(word);
    if NULL_MOVES.contains(&text.as_str()) {
        return rules.check_null_move(position, choices).map(|()| Action::Pass);
    }
    // A pawn's drop is often written with no letter.
    let pawn_drop = text.starts_with('@').then(|| format!("P{text}"));
    let tidied = Some(text.as_str()).filter(|&text| text != word);
    let spellings = [word].into_iter().chain(tidied).chain(pawn_drop.as_deref());
    // Nothing in our own notation is shorter.
    let mut exact =
        spellings.filter(|text| text.len() > 2).filter_map(|text| text.parse::<Action>().ok());
    if let Some(action) = exact.clone().find(|action| choices.actions.contains(action)) {
        return Ok(action);
    }
    if let Some(is_short) = castling_side(&text) {
        return castle(rules, standing, is_short);
    }
    let mut descriptions = descriptions(&text, language).into_iter().flatten();
    for description in descriptions.clone() {
        if let Some(step) = description.find(standing, text.contains(['x', '×', ':']))? {
            return Ok(Action::Move(step));
        }
    }
    let forbidden = plain_moves(&rules.offered(position)).find(|&step| {
        !choices.actions.contains(&Action::Move(step))
            && descriptions.clone().any(|description| description.fits(position, step))
    });
    let named = exact.next().filter(|action| !matches!(action, Action::Say(_)));
    Err(Illegal(match (forbidden.map(Action::Move).or(named), descriptions.next()) {
        (Some(action), _) => rules.refusal(position, choices, action),
        (None, Some(Description { role, .. })) => {
            let piece = role.map_or(say!("pgn-any-piece"), Role::name);
            say!("pgn-impossible-move", piece, side = position.turn.name())
        }
        (None, None) => say!("pgn-unreadable-move").into(),
    }))
}
