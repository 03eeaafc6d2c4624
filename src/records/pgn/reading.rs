use std::io::Read;

use super::spelling;
use crate::{
    chess::{Action, Choices, Named, Side},
    game::{Game, Standing},
    records::{
        Record,
        lexer::{Lexer, Token},
        record::check_length,
        tags::{self, Tags},
    },
    text::{DEEPEST, quoted},
    variants::Catalogue,
};

/// One game's text, less comments and variations.
#[derive(Default)]
struct Score {
    tags: Tags,
    words: Vec<String>,
    is_numbered: bool,
    fault: Option<String>,
}

pub fn read<'a>(
    source: impl Read + 'a,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Result<Record, String>> + 'a {
    let (mut tokens, mut number) = (Lexer::new(source), 0);
    std::iter::from_fn(move || next_score(&mut tokens)).filter_map(move |score| {
        let record = play(&score, catalogue);
        // A title, or a remark between games.
        let is_prose = score.tags.is_empty() && !score.is_numbered && score.fault.is_none();
        if is_prose
            && record
                .as_ref()
                .map_or_else(|(played, _)| *played == 0, |record| record.actions.is_empty())
        {
            return None;
        }
        number += 1;
        Some(record.map_err(|(_, cause)| format!("game {number}{}: {cause}", players(&score.tags))))
    })
}

fn players(tags: &Tags) -> String {
    let names = tags::value(tags, "White").zip(tags::value(tags, "Black"));
    names
        .map(|(white, black)| format!(" ({white} – {black})").replace(char::is_control, " "))
        .unwrap_or_default()
}

fn result_of(word: &str) -> Option<&'static str> {
    match word.replace(['–', '—', '−', '‑', ':'], "-").replace('½', "1/2").as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "1/2" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

fn next_score(tokens: &mut Lexer) -> Option<Score> {
    let (mut score, mut depth) = (Score::default(), 0_usize);
    tokens.begin_game().then_some(())?;
    let belongs = |score: &Score, token: &Token| match token {
        Token::Tag(name, _) => {
            score.tags.len() < tags::MOST
                && score.words.is_empty()
                && score.tags.iter().all(|(earlier, _)| earlier != name)
        }
        _ => true,
    };
    while let Some(token) = tokens.next_if(|token| belongs(&score, token)) {
        match token {
            Token::Tag(name, value) => score.tags.push((name, value)),
            Token::Open => {
                depth += 1;
                if depth > DEEPEST {
                    let fault = || format!("its variations are nested more than {DEEPEST} deep");
                    score.fault.get_or_insert_with(fault);
                }
            }
            Token::Close => depth = depth.saturating_sub(1),
            Token::Fault(fault) => _ = score.fault.get_or_insert(fault),
            Token::Word(word) if depth == 0 => {
                if let Some(result) = result_of(&word) {
                    if tags::value(&score.tags, "Result").is_none() && result != "*" {
                        tags::set(&mut score.tags, "Result", result);
                    }
                    return Some(score);
                }
                let bare = past_number(&word);
                if score.tags.is_empty()
                    && !score.is_numbered
                    && (word == "1" || word.starts_with("1."))
                {
                    // Whatever stood before the first move was a title.
                    (score.words, score.is_numbered) = (Vec::new(), word != "1");
                }
                score
                    .words
                    .extend(Some(bare).filter(|bare| !is_annotation(bare)).map(String::from));
            }
            _ => {}
        }
    }
    if depth > 0 && (score.is_numbered || !score.tags.is_empty()) {
        score.fault = score.fault.or(Some("a variation is opened with ( and never closed".into()));
    }
    Some(score)
}

fn past_number(word: &str) -> &str {
    match word.trim_start_matches(|symbol: char| symbol.is_ascii_digit()) {
        _ if word.starts_with('0') => word,
        rest => rest.trim_start_matches(['.', '…']),
    }
}

fn is_annotation(word: &str) -> bool {
    let is_sign = !word.contains(char::is_alphanumeric) && !spelling::is_null(word);
    is_sign
        || word.starts_with('$')
        || matches!(word.trim_end_matches(['+', '#', '!', '?']), "e.p." | "ep" | "N" | "TN")
}

/// A fault comes with the number of actions before it.
fn play(score: &Score, catalogue: &Catalogue) -> Result<Record, (usize, String)> {
    let set_out = || {
        score.fault.clone().map_or(Ok(()), Err)?;
        check_length(score.words.len())?;
        let variant = tags::variant(&score.tags, "chess", catalogue)?;
        Record::new(variant, tags::value(&score.tags, "FEN").map(String::from))
    };
    let mut record = set_out().map_err(|cause: String| (0, cause))?;
    let rules =
        record.rules.chess().cloned().ok_or_else(|| (0, "PGN cannot hold bridge".into()))?;
    let (mut position, mut choices) = (rules.start(), Choices::default());
    for word in &score.words {
        rules.list(&position, &mut choices);
        let action = match rules.judge(&Standing { position: &position, choices: &choices }) {
            Some(outcome) => Err(format!("the game is already over, by {}", outcome.reason)),
            None if spelling::is_null(word) => {
                rules.check_null_move(&position, &choices).map(|()| Action::Pass)
            }
            None => spelling::resolve(&rules, &position, &choices, word),
        };
        let dots = if position.turn == Side::White { "." } else { "..." };
        let refused = |reason| {
            (
                record.actions.len(),
                format!("move {}{dots} {} is refused: {reason}", position.round, quoted(word)),
            )
        };
        let action = action.map_err(refused)?;
        position = rules.after(&position, action);
        record.actions.push(action.to_string());
    }
    for (seat, side) in record.terms.seats.iter_mut().zip(Side::ALL) {
        seat.name = tags::value(&score.tags, side.name()).unwrap_or_default().into();
    }
    record.tags = score.tags.clone();
    Ok(record)
}
