//! Who played a recorded game, where, and how it came out.

use super::{Record, Replayed};
use crate::{
    engine::{bridge::Call, chess::Side, game::Named},
    language::Text,
};

#[derive(Clone)]
pub struct Headline {
    pub players: Text,
    pub event: Text,
    pub result: Option<Text>,
}

impl Headline {
    pub fn of(game: &Replayed) -> Self {
        let record = &game.record;
        let names: Vec<_> = (0..record.terms.seats.len()).map(|seat| record.name(seat)).collect();
        let players = match &names[..] {
            [white, black] => text!(white, " – ", black),
            _ => Text::join(", ", &names),
        };
        let number = |tag| record.tag(tag).filter(|&value| value != "-");
        let board = number("Board").map(|number| say!("summary-board", number));
        let round = number("Round").map(|number| say!("summary-round", number));
        // A date gives `??` for what is not known of it.
        let date = record.tag("Date").map(|date| date.trim_end_matches(['?', '.']).into());
        let parts = [board, record.tag("Event").map(Text::from), round, date];
        let result = score(game).map(Text::from).or_else(|| contract(record));
        Self { players, event: Text::join(" · ", parts), result }
    }
}

/// Nobody, for a draw. A win on the board stands, whatever the tags say.
fn chess_winner(game: &Replayed) -> Option<Option<Side>> {
    game.record.rules.chess()?;
    let on_board = game.chess_outcome().map(|outcome| outcome.winner);
    let stated = game.record.stated_result().map(|stated| stated.winner);
    on_board.filter(Option::is_some).or(stated).or(on_board)
}

fn score(game: &Replayed) -> Option<String> {
    Some(match (chess_winner(game)?, game.record.stated_result()) {
        (Some(Side::White), _) => "1–0".into(),
        (Some(Side::Black), _) => "0–1".into(),
        (None, Some(stated)) => stated.score.replace("1/2", "½").replace('-', "–"),
        (None, None) => "½–½".into(),
    })
}

/// Like "1–0: White wins", with how.
pub(in crate::engine) fn chess_verdict(game: &Replayed) -> Option<(Text, Option<Text>)> {
    let (winner, score) = (chess_winner(game)?, score(game)?);
    let words = match winner {
        Some(side) => say!("summary-win", score, side = side.name()),
        None if score == "½–½" => say!("summary-draw", score),
        None => score.into(),
    };
    let on_board = game.chess_outcome().filter(|outcome| outcome.winner == winner);
    let reason = on_board.map(|outcome| say!("ending-by-reason", reason = outcome.reason));
    Some((words, reason.or_else(|| game.record.stated_result()?.reason.map(Text::from))))
}

/// Like "4♠X by S, 10 tricks".
fn contract(record: &Record) -> Option<Text> {
    let written = record.tag("Contract")?;
    let bid = written.trim_end_matches(['X', 'x']);
    let Some(label) = bid.parse::<Call>().ok()?.bid().map(|bid| bid.label()) else {
        return Some(say!("summary-passed-out").into());
    };
    let contract = text!(label, &written[bid.len()..]);
    let contract = match record.tag("Declarer") {
        Some(declarer) => say!("contract-by-declarer", contract, declarer),
        None => contract,
    };
    let tricks = record.commentary.tricks.map(|count| say!("tricks-counted", count));
    Some(Text::join(", ", [Some(contract), tricks]))
}
