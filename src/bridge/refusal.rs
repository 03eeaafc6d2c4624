//! Why an action is not allowed, as a sentence for the player.

use super::{Action, Position, Ruleset, Step};
use crate::game::Named;

impl Ruleset {
    /// For an action that is not listed.
    pub fn refusal(&self, Position { rubber, deal }: &Position, action: Action) -> String {
        let name = deal.turn.name();
        match (deal.step, action) {
            _ if rubber.end.is_some() => "The rubber is over.".into(),
            (Step::Deal, Action::Deal(card)) => format!("The {} is not in the pack.", card.name()),
            (Step::Bid, Action::Call(call)) => {
                deal.auction.objection(call).unwrap_or_default().into()
            }
            (Step::Play, Action::Play(card)) | (Step::Give, Action::Give(card)) => {
                match deal.trick().first() {
                    Some((_, led)) if deal.hands[deal.turn].has(card) => {
                        format!("{name} must follow suit, and still has {}.", led.suit().name())
                    }
                    _ => format!("{name} does not hold the {}.", card.name()),
                }
            }
            (Step::Deal, _) => "The cards are still being dealt.".into(),
            (Step::ChoosePile, _) => format!("{name} must first keep this pile or swap it."),
            (Step::Bid, _) => format!("The auction comes first, and it is {name}'s call."),
            (Step::Give, _) => format!("{name} must first pass a card on."),
            (Step::Play, _) => format!("The auction is over, and a card from {name} is next."),
        }
    }
}
