//! Expectimax: what a throw or a card is worth on average.

use super::{
    budget::Spent,
    search::{Scope, Search, scrambled},
};
use crate::engine::chess::{Choices, Position, Zone};

impl Search<'_> {
    pub fn average(
        &mut self,
        position: &Position,
        choices: &Choices,
        scope: Scope,
    ) -> Result<i32, Spent> {
        let (rules, actor) = (self.mind.rules, position.actor());
        if position.cards.owed != [0, 0] {
            // A card for a hand matters less than the depth that trying them all would cost. The
            // pile is taken to lie in one order, which differs from deal to deal.
            let left = position.cards[Zone::Pile].len() as u64;
            let mut ticket = (scrambled(self.whim ^ left) % 1024) as f64 / 1024.0;
            let mut cards = choices.odds().skip_while(|(_, odds)| {
                ticket -= odds;
                ticket >= 0.0
            });
            let card = cards.next().map_or(choices.actions[0], |(card, _)| card);
            return self.follow(actor, &rules.applied(position, card), scope);
        }
        let mut sum = 0.0;
        for (action, odds) in choices.odds() {
            let change = rules.applied(position, action);
            sum += odds
                * f64::from(self.follow(actor, &change, Scope::whole(scope.depth, scope.ply))?);
        }
        Ok(sum.round() as i32)
    }
}
