//! What a player is told, and what they may do without the board.

use super::{Pick, Picker, options::is_on_board, picker::Warning, tokens};
use crate::{
    engine::chess::{Action, Sign},
    language::{Text, ToText},
};

/// A button.
pub struct Offer {
    pub text: Text,
    pub pick: Pick,
    /// Whether it is the one thing to do next.
    pub is_main: bool,
    pub is_down: bool,
}

impl Offer {
    fn new(text: impl Into<Text>, pick: Pick) -> Self {
        Self { text: text.into(), pick, is_main: false, is_down: false }
    }
}

impl Picker<'_> {
    pub fn prompt(&self) -> Text {
        let (game, selection) = (self.game, self.selection);
        let ways = self.options.ways(selection).filter(|way| Some(way.piece) == selection.piece);
        let held: Vec<_> = ways.map(|way| way.action).collect();
        let armed = tokens(game).into_iter().find(|token| self.armed.contains(&token.word));
        let question = |warning: Warning| match warning.peril {
            Some(_) => say!("chess-prompt-confirm-bluff"),
            None => say!("chess-prompt-confirm-joker"),
        };
        let special = selection
            .unconfirmed_move
            .and_then(|action| self.warning(action))
            .map(question)
            .or_else(|| self.rules().prompt_while_holding(&held, selection.route.is_some()))
            .or_else(|| Some(armed.filter(|_| !self.position().has_moved)?.prompt));
        special.map_or_else(|| self.rules().prompt(&game.view, &game.choices), Text::from)
    }

    pub fn offers(&self) -> Vec<Offer> {
        let (game, actions, mut offers) = (self.game, &self.options.actions, Vec::new());
        let has_board_action = actions.iter().copied().any(is_on_board);
        for &action in actions.iter().filter(|action| matches!(action, Action::Say(_))) {
            let text = self.rules().caption(&game.view, action).unwrap_or_else(|| action.to_text());
            let is_main = action == Action::DONE || !has_board_action;
            offers.push(Offer { is_main, ..Offer::new(text, Pick::Action(action)) });
        }
        if actions.contains(&Action::Pass) {
            offers.push(Offer::new(say!("chess-button-decline"), Pick::Action(Action::Pass)));
        } else if has_board_action && !self.position().asks_opponent {
            for token in tokens(game) {
                let text = token
                    .left
                    .map_or(token.label.into(), |left| text!(token.label, " (", left, ")"));
                let is_down = self.armed.contains(&token.word);
                offers.push(Offer { is_down, ..Offer::new(text, Pick::Token(token.word)) });
            }
        }
        let is_screened = self.rules().signs(&game.view, &game.choices).contains(&Sign::Screen);
        let others = [
            (is_screened, say!("chess-button-suggest-layout"), Pick::Suggestion),
            (!game.draft.is_empty(), say!("chess-button-start-over"), Pick::StartOver),
            (game.status.may_take_back, say!("chess-button-take-back"), Pick::TakeBack),
        ];
        let others = others.into_iter().filter(|&(applies, ..)| applies);
        offers.extend(others.map(|(_, text, pick)| Offer::new(text, pick)));
        offers
    }
}
