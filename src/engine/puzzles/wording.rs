//! What a puzzle asks, and what its answer says.

use std::sync::Arc;

use itertools::Itertools;

use super::{Idea, Puzzle};
use crate::{
    engine::{
        bridge::{self, Direction, Suit, TRICKS, View},
        chess::{Action, Move, Ruleset},
        game::{Named, Replay},
        variants::Rules,
    },
    language::Text,
};

/// With two packs, more are unseen than anybody would count.
const MOST_CARDS_LISTED: usize = 16;

impl Puzzle {
    pub fn question(&self, rules: &Rules) -> Text {
        match rules {
            Rules::Chess(_) if self.idea == Idea::Ambush => say!("puzzle-ask-order").into(),
            Rules::Chess(rules) if rules.setup.has_chance() => say!("puzzle-ask-odds").into(),
            Rules::Chess(_) => say!("puzzle-ask-move").into(),
            Rules::Bridge(rules) => self.question_of_bridge(rules).unwrap_or_default(),
        }
    }

    /// With what the solver would know, had they played the earlier tricks.
    fn question_of_bridge(&self, rules: &Arc<bridge::Ruleset>) -> Option<Text> {
        let mut game = Replay::new(rules);
        game.play_all(&self.actions).ok()?;
        let (deal, us) = (&game.position.deal, game.position.deal.actor());
        let (contract, view) = (deal.contract()?, View::new(&game.position, Some(us)));
        let more = |needed: u8| needed.saturating_sub(deal.tricks_won(us));
        let (to_make, label) = (contract.bid.tricks(), contract.label());
        let question = match us == contract.declarer {
            true => say!("puzzle-ask-declarer", contract = label, count = more(to_make)),
            false => say!(
                "puzzle-ask-defender",
                contract = label,
                count = more(TRICKS as u8 + 1 - to_make)
            ),
        };
        let unseen = view.unseen(&rules.setup);
        let suits = Suit::FROM_SPADES.into_iter().filter(|&suit| !unseen.of_suit(suit).is_empty());
        let holding = |suit: Suit| {
            let ranks = unseen.of_suit(suit).iter().map(|card| card.rank()).sorted().rev();
            text!(suit.symbol(), ranks.map(|rank| rank.index()).join(" "))
        };
        let hidden = (unseen.len() <= MOST_CARDS_LISTED).then(|| {
            say!("puzzle-hidden-cards", cards = Text::join("  ", suits.clone().map(holding)))
        });
        let voids =
            Direction::ALL.into_iter().filter(|&seat| !view.shown[seat]).filter_map(|seat| {
                let void = suits.clone().filter(|suit| deal.shown_voids(seat).contains(suit));
                let suits = String::from_iter(void.map(Suit::symbol));
                (!suits.is_empty()).then(|| say!("puzzle-void", seat = seat.name(), suits))
            });
        Some(Text::join(" ", [question].into_iter().chain(hidden).chain(voids)))
    }

    /// The other side's secret orders, where the solver is told them.
    pub fn known_orders(&self) -> impl Iterator<Item = Move> {
        let actions = self.actions.iter().rev().skip(1).filter(|_| self.idea == Idea::Ambush);
        actions.map_while(|text| text.parse::<Action>().ok()?.endpoints())
    }

    /// The idea, and where luck has a say, the odds.
    pub fn answer(&self, rules: &Rules) -> Text {
        let spell = |action: &str| match rules {
            Rules::Chess(rules) => self.notation(rules, action),
            Rules::Bridge(_) => Some(action.parse::<bridge::Action>().ok()?.card()?.label().into()),
        };
        let entry = |(action, percent): &(String, u8)| {
            Some(text!(spell(action)?, " ", Text::percent((*percent).into(), 0)))
        };
        let has_luck = rules.chess().is_none_or(|rules| rules.setup.has_uncertain_captures());
        let odds =
            || say!("puzzle-odds", odds = Text::join(" · ", self.odds.iter().filter_map(entry)));
        Text::join(" ", [self.idea.explanation().into()].into_iter().chain(has_luck.then(odds)))
    }

    fn notation(&self, rules: &Arc<Ruleset>, action: &str) -> Option<Text> {
        let mut game = Replay::new(rules);
        game.play_all(&self.actions).ok()?;
        Some(rules.spell(&game.position, &game.choices, game.read(action).ok()?))
    }
}
