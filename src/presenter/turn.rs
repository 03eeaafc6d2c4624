//! The headline and the prompt, as far as they are alike in every game.

use super::{Medium, Presentable, Situation, Stage};
use crate::{
    engine::{
        matches::{Awaiting, OfferKind},
        storage::Secrecy,
    },
    language::Text,
};

/// What a player is to do.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Play,
    Answer,
    Choose,
    Call,
    Pass,
    Lead,
}

impl Task {
    /// By which a message selects its wording.
    pub fn selector(self) -> &'static str {
        ["play", "answer", "choose", "call", "pass", "lead"][self as usize]
    }

    /// Like "Ann to play", or on her own phone "Your turn to play".
    pub fn headline<G: Presentable>(self, situation: &Situation<G>, player: Text) -> Text {
        let task = self.selector();
        match situation.is_on_phone() && situation.stage.is_asking() {
            true => say!("headline-your-turn", task),
            false => say!("headline-player-in-turn", player, task),
        }
    }
}

pub(super) fn wording<G: Presentable>(situation: &Situation<G>) -> (Text, Text) {
    let Situation { game, record, stage, medium, deciding, .. } = *situation;
    let headline = match (stage, &game.status.result, game.status.offer_by) {
        (Stage::Held, ..) => return (say!("banner-paused").into(), say!("prompt-paused").into()),
        (Stage::Over, Some(result), _) => {
            return (result.verdict(record), say!("prompt-ended-by", reason = result.reason));
        }
        (Stage::Finishing, ..) => return (say!("headline-last-move").into(), Text::EMPTY),
        (Stage::Reveal, ..) => {
            return (say!("reveal-heading").into(), say!("reveal-prompt").into());
        }
        (Stage::Interlude | Stage::Review, ..) => G::headline(situation),
        _ if let Medium::Table { outgoing: Some(viewer) } = medium => {
            let headline = say!("curtain-heading", player = record.name(viewer));
            return (headline, say!("prompt-secrets-to-be-hidden").into());
        }
        (.., Some(seat)) => match game.status.offer_kind {
            OfferKind::Draw => say!("headline-draw-offered", player = record.title(seat)),
            OfferKind::Undo => say!("headline-undo-asked", player = record.title(seat)),
            OfferKind::Action => G::headline(situation),
        },
        (Stage::Elsewhere, ..) if deciding.len() > 1 => say!("headline-all-at-once").into(),
        _ => G::headline(situation),
    };
    (headline, G::prompt(situation).unwrap_or_else(|| usual_prompt(situation)))
}

fn usual_prompt<G: Presentable>(situation: &Situation<G>) -> Text {
    let Situation { game, record, stage, deciding, .. } = *situation;
    let player = record.name(game.status.actor);
    match stage {
        Stage::Dealing => say!("prompt-dealing").into(),
        Stage::Rolling => say!("banner-rolling").into(),
        Stage::HandOver if record.terms.secrecy == Secrecy::Curtain => {
            say!("prompt-curtain-to-fall").into()
        }
        Stage::HandOver => say!("prompt-table-turns").into(),
        Stage::Curtain => say!("prompt-raise-curtain", player),
        Stage::Computer => say!("prompt-computer-thinking").into(),
        Stage::Automatic if game.status.awaiting == Awaiting::Choice => {
            say!("prompt-only-move").into()
        }
        Stage::Elsewhere if !situation.has_seat() => say!("prompt-watching").into(),
        Stage::Elsewhere if situation.is_on_phone() && deciding.len() < 2 => Text::EMPTY,
        Stage::Elsewhere if situation.is_on_phone() => {
            let players = Text::all_of(deciding.iter().map(|&seat| record.name(seat)));
            say!("prompt-waiting-for", players)
        }
        Stage::Elsewhere => {
            let guests = deciding.iter().filter(|&&seat| record.terms.has_phone(seat));
            let names = Vec::from_iter(guests.map(|&seat| record.name(seat)));
            say!("prompt-over-to-phones", count = names.len(), players = Text::all_of(&names))
        }
        Stage::Answer if situation.is_on_phone() => say!("prompt-do-you-agree").into(),
        Stage::Answer => say!("prompt-does-player-agree", player),
        _ => Text::EMPTY,
    }
}
