//! What holds in every variant: the deal, the auction, and thirteen tricks.

use super::{
    Action, Call, Change, Choices, Deal, Phase::*, Position, Rule, Setup, Step, TRICKS,
    hooks::Registrar,
};
use crate::{
    engine::game::{Named, Passage},
    language::Text,
};

#[derive(Clone, Debug)]
pub struct Basics;

impl Rule for Basics {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Resolve, Self::carry_out).on(JudgeTrick, Self::find_best_card);
        hooks.on(Gather, Self::gather_tricks).on(NextHand, Self::shuffle);
        hooks.on(Prompt, Self::pass_turn).offer(Self::offer_actions);
    }

    fn prompt(&self, _: &[Text], Position { deal, .. }: &Position) -> Option<Text> {
        let source = if deal.turn == deal.actor() { "hand" } else { "dummy" };
        Some(match (deal.step, deal.trick().first()) {
            (Step::Bid, _) => say!("bridge-prompt-call").into(),
            (Step::Play, None) => say!("bridge-prompt-lead", source),
            (Step::Play, Some((_, led))) => {
                match deal.hands[deal.turn].of_suit(led.suit()).is_empty() {
                    true => say!("bridge-prompt-void", suit = led.suit().name(), source),
                    false => say!("bridge-prompt-follow-suit", suit = led.suit().name(), source),
                }
            }
            _ => return None,
        })
    }

    fn passages(&self, _: &Setup) -> Vec<Passage> {
        let auction = Passage::new(say!("bridge-heading-auction"), say!("bridge-rules-auction"));
        let play = Passage::new(say!("postmortem-play"), say!("bridge-rules-play"))
            .paragraph(say!("bridge-rules-claims"));
        vec![auction, play]
    }
}

impl Basics {
    fn offer_actions(&self, Position { deal, .. }: &Position, choices: &mut Choices) {
        match deal.step {
            Step::Deal => {
                for card in deal.stock.distinct().iter() {
                    choices.add_chance(Action::Deal(card), deal.stock.count(card).into());
                }
            }
            Step::Bid => {
                let calls = Call::all().filter(|&call| deal.auction.allows(call));
                choices.actions.extend(calls.map(Action::Call));
            }
            Step::Play => {
                choices.actions.extend(deal.playable().distinct().iter().map(Action::Play))
            }
            _ => {}
        }
    }

    fn carry_out(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        match change.action {
            Some(Action::Deal(card)) => {
                let is_full = deal.hands[deal.turn].len() == TRICKS;
                let piles = if is_full { &mut deal.spares } else { &mut deal.hands };
                piles[deal.turn].add_card(card);
                deal.stock.remove_card(card);
            }
            Some(Action::Call(call)) => {
                deal.auction.push(call);
                change.ends_hand = deal.auction.is_over() && deal.contract().is_none();
            }
            Some(Action::Play(card)) => {
                deal.hands[deal.turn].remove_card(card);
                deal.played.push((deal.turn, card));
                (change.ends_trick, change.ends_hand) =
                    (deal.trick().len() == 4, deal.played.is_full());
            }
            Some(Action::Claim(tricks)) => (deal.claim, change.ends_hand) = (Some(tricks), true),
            _ => {}
        }
    }

    fn find_best_card(&self, _: &Setup, change: &mut Change) {
        let deal = &change.position.deal;
        change.taker = deal.best_of(deal.trick()).map(|(seat, _)| seat);
    }

    /// The taker gets all that lies on the table.
    fn gather_tricks(&self, _: &Setup, change: &mut Change) {
        let takers = &mut change.position.deal.takers;
        takers.push(None);
        takers.iter_mut().for_each(|taker| *taker = taker.or(change.taker));
    }

    fn shuffle(&self, setup: &Setup, change: &mut Change) {
        change.cleared = Some(change.position.clone());
        let Position { rubber, deal } = &mut change.position;
        *deal = Deal::new(deal.dealer().left(), setup.pack());
        rubber.hand += 1;
    }

    fn pass_turn(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        (deal.step, deal.turn) = match deal.contract() {
            // A stock always goes evenly round, and ends with the dealer.
            _ if !deal.stock.is_empty() => {
                (Step::Deal, deal.dealer().after(5 - deal.stock.len() % 4))
            }
            None => (Step::Bid, deal.auction.turn()),
            Some(contract) => {
                let taker = deal.takers.iter().rev().find_map(|&taker| taker);
                (Step::Play, taker.unwrap_or(contract.declarer.left()).after(deal.trick().len()))
            }
        };
    }
}
