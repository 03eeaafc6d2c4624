//! A pick as text. The page sends back what it was given, and never makes one up.

use crate::{
    engine::{
        chess::{
            PieceId, Ruleset,
            picking::{Pick, tokens},
        },
        matches::Snapshot,
    },
    remote::command::Command,
};

impl From<Pick> for Command {
    fn from(pick: Pick) -> Self {
        Self::Pick(match pick {
            Pick::Square(square) => format!("square {square}"),
            Pick::Piece(id) => format!("piece {}", id.home()),
            Pick::Card(card) => format!("card {card}"),
            Pick::Action(action) => format!("action {action}"),
            Pick::Token(word) => format!("token {}", word.as_str()),
            Pick::Suggestion => "suggestion".into(),
            Pick::StartOver => "start-over".into(),
            Pick::TakeBack => "take-back".into(),
            Pick::Nothing => "nothing".into(),
        })
    }
}

pub(super) fn read(text: &str, game: &Snapshot<Ruleset>) -> Option<Pick> {
    Some(match text.split_once(' ').unwrap_or((text, "")) {
        ("square", square) => Pick::Square(square.parse().ok()?),
        ("piece", home) => Pick::Piece(PieceId(home.parse().ok()?)),
        ("card", card) => Pick::Card(card.parse().ok()?),
        ("action", action) => Pick::Action(action.parse().ok()?),
        ("token", word) => {
            Pick::Token(tokens(game).iter().find(|token| token.word.as_str() == word)?.word)
        }
        ("suggestion", "") => Pick::Suggestion,
        ("start-over", "") => Pick::StartOver,
        ("take-back", "") => Pick::TakeBack,
        ("nothing", "") => Pick::Nothing,
        _ => return None,
    })
}
