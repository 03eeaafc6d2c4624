use super::{language::Language, movetext::move_number, spelling};
use crate::engine::{
    chess::{Action, Choices, Fen, Ruleset, Side, Spelled},
    game::{Game, Replay, Standing},
    storage::{Annotations, Cause, Replayed, StorageError, TextLines, tags, tags::Tags},
};

pub(super) const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const WIDTH: usize = 79;

pub fn write(game: &Replayed) -> Result<String, StorageError> {
    let record = &game.record;
    let not_chess = || StorageError::unsupported(say!("format-bridge-to-pgn"));
    let rules = record.rules.chess().ok_or_else(not_chess)?;
    let mut tags = record.tags.clone();
    let result = note_result(game, &mut tags);
    if tags::value(&tags, "Date").is_none() {
        tags::set(&mut tags, "Date", "????.??.??");
    }
    let seats = record.terms.seats.iter().zip(Side::ALL);
    for (seat, side) in seats.filter(|(seat, _)| !seat.name.is_empty()) {
        tags::set(&mut tags, side.as_str(), &seat.name);
    }
    tags::name_variant(&mut tags, &record.variant, "chess");
    // Other programs know nothing of lots, but can start from what one has led to.
    let lot = record.actions.first().and_then(|text| text.parse().ok());
    let lot =
        lot.filter(|action| matches!(action, Action::Lot(..)) && rules.setup.can_start_after_lot());
    let start = record.start.as_deref().or(lot.map(|_| record.variant.start()));
    // We take a FEN that stops short, but other readers need all six fields.
    if let Some(mut fen) = start.and_then(|fen| fen.parse::<Fen>().ok()) {
        if let Some(drawn) = lot.map(|lot| rules.after(&rules.start(), lot)) {
            (fen.position.board, fen.position.castling) = (drawn.board, drawn.castling);
        } else if !rules.setup.castles_from_anywhere {
            fen.position.castling = fen.position.orthodox_castling();
        }
        fen.has_pockets = rules.setup.has_pockets;
        tags::set(&mut tags, "SetUp", "1");
        tags::set(&mut tags, "FEN", fen.to_string());
    }
    let line = |(name, value): (&str, &str)| tags::line(name, &value.replace('\\', "\\\\"));
    let header: String = tags::in_export_order(&tags, &ROSTER).into_iter().map(line).collect();

    let mut text = TextLines::new(WIDTH);
    write_line(&mut text, Replay::new(rules), &record.actions, &record.commentary.annotations)?;
    text.word(result);
    Ok(format!("{header}\n{}\n", text.finish()))
}

/// Sets the tags that say how the game ended, and returns the word that closes its moves.
fn note_result(game: &Replayed, tags: &mut Tags) -> &'static str {
    let (outcome, stated) = (game.chess_outcome(), game.record.stated_result());
    let ending = game.record.ending().zip(outcome);
    let score = match (outcome.map(|outcome| outcome.winner), stated) {
        (Some(Some(Side::White)), _) => "1-0",
        (Some(Some(Side::Black)), _) => "0-1",
        // Other laws than ours may not have drawn it.
        (_, Some(stated)) if ending.is_none() => stated.score,
        (Some(None), _) => "1/2-1/2",
        (None, _) => "*",
    };
    tags::set(tags, "Result", score);
    if let Some((ending, outcome)) = ending {
        let termination = if ending.cause == Cause::Time { "time forfeit" } else { "normal" };
        tags::set(tags, "Termination", termination);
        tags::set(tags, tags::ENDING, outcome.reason.as_str());
    }
    tags::read_result(score).unwrap_or("*")
}

fn write_line(
    text: &mut TextLines,
    mut replay: Replay<Ruleset>,
    actions: &[String],
    annotations: &Annotations,
) -> Result<(), StorageError> {
    let (mut before, mut numbered_round) = (replay.position, None);
    for played in 0..=actions.len() {
        if let Some(annotation) = annotations.get(&played) {
            annotation.glyphs.iter().for_each(|glyph| text.word(&format!("${glyph}")));
            annotation.comments.iter().for_each(|comment| text.flowing_comment(comment));
            for variation in &annotation.variations {
                text.word("(");
                let replay = Replay::from_position(&replay.rules, before);
                write_line(text, replay, &variation.actions, &variation.annotations)?;
                text.word(")");
            }
            if !annotation.comments.is_empty() || !annotation.variations.is_empty() {
                numbered_round = None;
            }
        }
        let Some(written) = actions.get(played) else { break };
        let refused = |cause| StorageError::Invalid(say!("record-variation-refused", cause));
        let action = replay.read(written).map_err(refused)?;
        if matches!(action, Action::Lot(..)) && replay.rules.setup.can_start_after_lot() {
            before = replay.play(action);
            continue;
        }
        if numbered_round.replace(replay.position.round) != Some(replay.position.round) {
            text.word(&move_number(&replay.position));
        }
        text.word(&spell(&replay.rules, &replay.standing(), action));
        before = replay.play(action);
    }
    Ok(())
}

/// In algebraic notation wherever that reads back as the same action, and otherwise in our own.
fn spell(rules: &Ruleset, standing: &Standing<Ruleset>, action: Action) -> String {
    let Standing { position, choices } = standing;
    if !choices.actions.contains(&action) {
        return "--".into();
    }
    let change = rules.applied(position, action);
    let round_trips =
        |word: &String| spelling::resolve(rules, standing, word, &Language::ENGLISH) == Ok(action);
    let is_drop = matches!(action, Action::Place(..)) && rules.setup.has_pockets;
    let is_move = is_drop || matches!(action, Action::Move(_));
    let word = rules.notate(position, choices, &change, position.turn).pop().map(|it| it.notation);
    let word = word.filter(|word| is_move && !word.contains('(') && round_trips(word));
    let Some(word) = word else { return action.to_string() };
    if !change.ends_turn || !rules.in_check(&change.position, !position.turn) {
        return word;
    }
    let mut replies = Choices::default();
    rules.list(&change.position, &mut replies);
    let verdict = rules.judge(&Standing { position: &change.position, choices: &replies });
    word + if verdict.is_some() { "#" } else { "+" }
}
