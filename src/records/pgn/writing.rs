use textwrap::{Options, WordSeparator, WordSplitter, fill};

use super::spelling;
use crate::{
    chess::{Action, Choices, Named, Position, Ruleset, Side},
    game::{Game, Standing},
    records::{Record, tags},
};

const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

pub fn write(record: &Record) -> Result<String, String> {
    let rules = record.rules.chess().ok_or("PGN cannot hold bridge; write it to a .pbn file")?;
    let (referee, mut tags) = (record.replayed()?, record.tags.clone());
    let result = match referee.game().outcome().map(|outcome| outcome.winner) {
        Some(Some(Side::White)) => "1-0",
        Some(Some(Side::Black)) => "0-1",
        Some(None) => "1/2-1/2",
        None => ["1-0", "0-1", "1/2-1/2"]
            .into_iter()
            .find(|&result| tags::value(&tags, "Result") == Some(result))
            .unwrap_or("*"),
    };
    tags::set(&mut tags, "Result", result);
    if tags::value(&tags, "Date").is_none() {
        tags::set(&mut tags, "Date", "????.??.??");
    }
    for (seat, side) in
        record.terms.seats.iter().zip(Side::ALL).filter(|(seat, _)| !seat.name.is_empty())
    {
        tags::set(&mut tags, side.name(), &seat.name);
    }
    tags::name_variant(&mut tags, &record.variant, "chess");
    if let Some(fen) = &record.start {
        tags::set(&mut tags, "SetUp", "1");
        tags::set(&mut tags, "FEN", fen);
    }

    let (mut position, mut choices, mut words) = (rules.start(), Choices::default(), Vec::new());
    let mut numbered = None;
    for &action in referee.game().actions() {
        if numbered.replace(position.round) != Some(position.round) {
            words.push(format!(
                "{}{}",
                position.round,
                if position.turn == Side::White { "." } else { "..." }
            ));
        }
        rules.list(&position, &mut choices);
        words.push(spell(rules, &position, &choices, action));
        position = rules.after(&position, action);
    }
    words.push(result.into());
    let lines = Options::new(79)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    Ok(format!("{}\n{}\n\n", tags::write(&tags, &ROSTER), fill(&words.join(" "), lines)))
}

/// In algebraic notation wherever that reads back as the same action, and otherwise in our own.
fn spell(rules: &Ruleset, position: &Position, choices: &Choices, action: Action) -> String {
    if !choices.actions.contains(&action) {
        return "--".into();
    }
    let change = rules.applied(position, action);
    let is_faithful =
        |word: &String| spelling::resolve(rules, position, choices, word) == Ok(action);
    let mut algebraic = rules.notate(position, choices, &change, position.turn);
    let Some(word) = algebraic.pop().filter(|word| {
        matches!(action, Action::Move(_)) && !word.contains([' ', '(']) && is_faithful(word)
    }) else {
        return action.to_string();
    };
    if !change.ends_turn || !rules.in_check(&change.position, !position.turn) {
        return word;
    }
    let mut replies = Choices::default();
    rules.list(&change.position, &mut replies);
    word + if rules.judge(&Standing { position: &change.position, choices: &replies }).is_some() {
        "#"
    } else {
        "+"
    }
}
