//! Who played a recorded game, where, and how it came out.

use super::{Record, Replayed};
use crate::engine::{
    bridge::Call,
    chess::{Outcome, Side},
    game::{Named, counted},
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
        let numbered = |tag| {
            record.tag(tag).filter(|&value| value != "-").map(|value| format!("{tag} {value}"))
        };
        // A date gives `??` for what is not known of it.
        let date = record.tag("Date").map(|date| date.trim_end_matches(['?', '.']).to_owned());
        let parts =
            [numbered("Board"), record.tag("Event").map(String::from), numbered("Round"), date];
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
        Some(side) => format!("{score}: {} wins", side.name()),
        None if score == "½–½" => format!("{score}: a draw"),
        None => score,
    };
    let on_board =
        game.result().as_ref().map(Outcome::from).filter(|outcome| outcome.winner == winner);
    let stated = || game.record.stated_result()?.reason.map(String::from);
    Some((words, on_board.map(|outcome| format!("by {}", outcome.reason)).or_else(stated)))
}

/// Like "4♠X by S, 10 tricks".
fn contract(record: &Record) -> Option<String> {
    let written = record.tag("Contract")?;
    let bid = written.trim_end_matches(['X', 'x']);
    let Some(label) = bid.parse::<Call>().ok()?.bid().map(|bid| bid.label()) else {
        return Some("Passed out".into());
    };
    let declarer = record.tag("Declarer").map(|seat| format!(" by {seat}")).unwrap_or_default();
    let tricks = record.commentary.tricks.map(|tricks| format!(", {}", counted(tricks, "trick")));
    Some(format!("{label}{}{declarer}{}", &written[bid.len()..], tricks.unwrap_or_default()))
}
