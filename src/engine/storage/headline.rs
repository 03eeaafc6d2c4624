//! Who played a recorded game, where, and how it came out.

use super::{Record, Replayed};
use crate::{
    engine::{
        bridge::Call,
        chess::{Outcome, Side},
        game::Named,
    },
    language::translated,
};

#[derive(Clone)]
pub struct Headline {
    pub players: String,
    pub event: String,
    pub result: Option<String>,
}

impl Headline {
    pub fn of(game: &Replayed) -> Self {
        let record = &game.record;
        let names: Vec<_> = (0..record.terms.seats.len()).map(|seat| record.name(seat)).collect();
        let players = match names[..] {
            [white, black] => format!("{white} – {black}"),
            _ => names.join(", "),
        };
        let number = |tag| record.tag(tag).filter(|&value| value != "-");
        let board = number("Board").map(|number| say!("headline-board-number", number));
        let round = number("Round").map(|number| say!("headline-round-number", number));
        // A date gives `??` for what is not known of it.
        let date = record.tag("Date").map(|date| date.trim_end_matches(['?', '.']).to_owned());
        let parts = [board, record.tag("Event").map(String::from), round, date];
        let event: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
        Self {
            players, event: event.join(" · "), result: score(game).or_else(|| contract(record))
        }
    }
}

/// Nobody, for a draw. A win on the board stands, whatever the tags say.
fn chess_winner(game: &Replayed) -> Option<Option<Side>> {
    game.record.rules.chess()?;
    let on_board = game.result().as_ref().map(Outcome::from).map(|outcome| outcome.winner);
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
pub(in crate::engine) fn chess_verdict(game: &Replayed) -> Option<(String, Option<String>)> {
    let (winner, score) = (chess_winner(game)?, score(game)?);
    let words = match winner {
        Some(side) => say!("headline-score-side-wins", score, side = side.name()),
        None if score == "½–½" => say!("headline-score-a-draw", score),
        None => score,
    };
    let on_board =
        game.result().as_ref().map(Outcome::from).filter(|outcome| outcome.winner == winner);
    let stated = || game.record.stated_result()?.reason.map(String::from);
    Some((
        words,
        on_board
            .map(|outcome| say!("ending-by-reason", reason = translated(outcome.reason)))
            .or_else(stated),
    ))
}

/// Like "4♠X by S, 10 tricks".
fn contract(record: &Record) -> Option<String> {
    let written = record.tag("Contract")?;
    let bid = written.trim_end_matches(['X', 'x']);
    let Some(label) = bid.parse::<Call>().ok()?.bid().map(|bid| bid.label()) else {
        return Some(say!("passed-out").into());
    };
    let declarer =
        record.tag("Declarer").map(|seat| say!("headline-by-seat", seat)).unwrap_or_default();
    let tricks = record
        .commentary
        .tricks
        .map(|tricks| format!(", {}", say!("tricks-counted", count = tricks)));
    Some(format!("{label}{}{declarer}{}", &written[bid.len()..], tricks.unwrap_or_default()))
}
