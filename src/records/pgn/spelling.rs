//! Finds the action that a written move stands for, however it was typed or typeset.

use crate::{
    chess::{Action, Choices, File, Move, Named, Position, Rank, Role, Ruleset, Square},
    game::listed,
};

/// All that a written move may say.
#[derive(Clone, Copy, Default)]
struct Description {
    /// Coordinates alone do not say.
    role: Option<Role>,
    from: (Option<File>, Option<Rank>),
    to: (Option<File>, Option<Rank>),
    becomes: Option<Role>,
}

pub fn is_null(word: &str) -> bool {
    matches!(plain(word).as_str(), "--" | "Z0" | "0000" | "@@@@" | "null")
}

/// With letters for figurines, plain dashes, and none of the marks that may follow a move.
fn plain(word: &str) -> String {
    let letter = |symbol| match "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|figurine| figurine == symbol)
    {
        Some(index) => ['K', 'Q', 'R', 'B', 'N', 'P'][index % 6],
        None if "‐‑‒–—−".contains(symbol) => '-',
        None => symbol,
    };
    let text: String =
        word.chars().filter(|&symbol| !"\u{fe0e}\u{fe0f}".contains(symbol)).map(letter).collect();
    let is_mark = |symbol: char| !symbol.is_ascii_alphanumeric() && !"@".contains(symbol);
    match text.trim_end_matches(is_mark) {
        "" => text.trim_end_matches(['!', '?', '+']).into(),
        bare => ["e.p", "ep", "ch", "mate"]
            .iter()
            .fold(bare, |bare, end| bare.strip_suffix(end).unwrap_or(bare))
            .into(),
    }
}

/// Also in German, whose letters mean nothing else.
fn role_of(letter: char) -> Option<Role> {
    let index = "PNBRQK".find(letter).or_else(|| "PSLTDK".find(letter))?;
    Role::try_index(index)
}

/// The likelier reading first: `bc4` is a pawn's move before it is a bishop's.
fn descriptions(text: &str) -> Vec<Description> {
    let mut letters: Vec<_> = text.chars().filter(|symbol| !"xX×:-=/(".contains(*symbol)).collect();
    let is_after_rank = letters.iter().rev().nth(1).is_some_and(char::is_ascii_digit);
    let becomes = letters
        .last()
        .and_then(|last| role_of(last.to_ascii_uppercase()))
        .filter(|_| is_after_rank);
    letters.truncate(letters.len() - usize::from(becomes.is_some()));

    let describe = |role: Option<Role>, mut letters: &[char]| {
        let mut take = || {
            let rank = letters
                .split_last()
                .and_then(|(&last, rest)| Rank::try_from(last).ok().inspect(|_| letters = rest));
            let file = letters.split_last().and_then(|(last, rest)| {
                File::try_from(last.to_ascii_lowercase()).ok().inspect(|_| letters = rest)
            });
            (file, rank)
        };
        let (to, from) = (take(), take());
        // Only a pawn's capture may leave out the rank, as in `ed`.
        let is_whole = letters.is_empty()
            && to.0.is_some()
            && (to.1.is_some() || (role.is_none() && from.0.is_some()));
        let role = role.or((from.0.is_none() || from.1.is_none()).then_some(Role::Pawn));
        is_whole.then_some(Description { role, from, to, becomes })
    };
    let Some((&first, rest)) = letters.split_first() else { return Vec::new() };
    let as_piece = role_of(first.to_ascii_uppercase()).and_then(|role| describe(Some(role), rest));
    let mut readings = [describe(None, &letters), as_piece];
    if first.is_uppercase() && as_piece.is_some() {
        readings[0] = None;
    }
    readings.into_iter().flatten().collect()
}

impl Description {
    fn fits(self, position: &Position, step: Move) -> bool {
        let is_at = |(file, rank): (Option<File>, Option<Rank>), square: Square| {
            file.is_none_or(|file| file == square.file())
                && rank.is_none_or(|rank| rank == square.rank())
        };
        is_at(self.from, step.from)
            && is_at(self.to, step.to)
            && self
                .role
                .is_none_or(|role| position.mover(step).is_some_and(|piece| piece.role == role))
    }
}

pub fn resolve(
    rules: &Ruleset,
    position: &Position,
    choices: &Choices,
    word: &str,
) -> Result<Action, String> {
    let text = plain(word);
    let mut exact = [word, &text].into_iter().filter_map(|text| text.parse::<Action>().ok());
    if let Some(action) = exact.clone().find(|action| choices.actions.contains(action)) {
        return Ok(action);
    }
    let steps = |choices: &Choices| -> Vec<Move> {
        let plain_move = |&action| if let Action::Move(step) = action { Some(step) } else { None };
        choices.actions.iter().filter_map(plain_move).filter(|step| !step.spends_token).collect()
    };
    let (legal, castling) = (steps(choices), text.replace(['0', 'o'], "O").replace('-', ""));
    if matches!(castling.as_str(), "OO" | "OOO") {
        let castles = |step: &Move| {
            let files = step.to.file() as i8 - step.from.file() as i8;
            position.mover(*step).is_some_and(|piece| piece.role == Role::King)
                && if castling == "OO" { files > 1 } else { files < -1 }
        };
        return legal
            .into_iter()
            .find(castles)
            .map(Action::Move)
            .ok_or_else(|| "castling is not allowed here".into());
    }

    let descriptions = descriptions(&text);
    for description in &descriptions {
        let mut fitting: Vec<_> =
            legal.iter().copied().filter(|&step| description.fits(position, step)).collect();
        // A pawn that is named by its goal alone goes straight there, if one can.
        let is_straight = |step: &Move| step.from.file() == step.to.file();
        if description.role == Some(Role::Pawn)
            && description.from.0.is_none()
            && !text.contains(['x', '×', ':'])
            && fitting.iter().any(is_straight)
        {
            fitting.retain(is_straight);
        }
        fitting.retain(|step| {
            step.promotion.is_none()
                || description.becomes.is_none()
                || step.promotion == description.becomes
        });
        match fitting[..] {
            [] => {}
            [only] => return Ok(Action::Move(only)),
            _ => {
                return Err(format!(
                    "it is ambiguous: it could be {}",
                    listed(&fitting.iter().map(Move::to_string).collect::<Vec<_>>(), "or")
                ));
            }
        }
    }
    let forbidden = steps(&rules.offered(position)).into_iter().find(|&step| {
        !legal.contains(&step)
            && descriptions.iter().any(|description| description.fits(position, step))
    });
    Err(
        match (
            forbidden
                .map(Action::Move)
                .or(exact.next().filter(|action| !matches!(action, Action::Say(_)))),
            descriptions.first(),
        ) {
            (Some(action), _) => rules.refusal(position, choices, action),
            (None, Some(Description { role, .. })) => format!(
                "no {} of {}'s can do that",
                role.map_or("piece", Role::name),
                position.turn.name()
            ),
            (None, None) => "it cannot be read as a move".into(),
        },
    )
}
