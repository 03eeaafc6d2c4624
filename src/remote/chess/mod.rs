//! Chess on a phone.

mod board;
mod tray;

use serde_json::{Value, json};

use super::PhoneLayout;
use crate::{
    engine::{
        chess::{Action, PieceId, Ruleset, Turn},
        dice::Toss,
        game::Named,
        matches::{Description, Family, Snapshot},
    },
    language::{Language, Text},
    presenter::{
        Button,
        chess::{
            ChessSituation,
            picking::{Pick, tokens},
            turn_in_words,
        },
    },
};

/// The move list goes back so far.
const TURNS_SENT: usize = 60;

impl PhoneLayout for Ruleset {
    const SEAT_NAMES: &[&str] = &["white", "black"];

    fn description(game: &Snapshot<Self>) -> Description {
        Self::describe(&game.view.position, game.status.result.as_ref())
    }

    fn hand(game: &Snapshot<Self>) -> Vec<String> {
        tray::own_cards(&game.view).iter().map(ToString::to_string).collect()
    }

    fn write_pick(pick: Pick) -> String {
        match pick {
            Pick::Square(square) => format!("square {square}"),
            Pick::Piece(id) => format!("piece {}", id.home()),
            Pick::Card(card) => format!("card {card}"),
            Pick::Action(action) => format!("action {action}"),
            Pick::Token(word) => format!("token {}", word.as_str()),
            Pick::Suggestion => "suggestion".into(),
            Pick::StartOver => "start-over".into(),
            Pick::TakeBack => "take-back".into(),
            Pick::Nothing => "nothing".into(),
        }
    }

    fn read_pick(text: &str, game: &Snapshot<Self>) -> Option<Pick> {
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

    fn toss(&self, flick: [f32; 2]) -> Option<Toss> {
        Some(Toss::flicked(self.setup.tray(), flick))
    }

    fn table(situation: &ChessSituation, advice: &[Action], language: Language) -> Value {
        let picker = situation.picker();
        json!({
            "kind": "chess",
            "board": board::draw(&picker, advice, language),
            "faces": board::faces(situation.game, language),
            "tray": tray::draw(&picker, language),
        })
    }

    fn choosers(situation: &ChessSituation) -> Vec<Button<Self>> {
        tray::crowd(&situation.picker())
    }

    fn history(situation: &ChessSituation) -> Vec<[Text; 2]> {
        let (rules, turns) = (&situation.game.rules, &situation.game.log.turns);
        let line =
            |turn: &Turn| [text!(turn.round, ". ", turn.side.name()), turn_in_words(rules, turn)];
        turns[turns.len().saturating_sub(TURNS_SENT)..].iter().map(line).collect()
    }
}
