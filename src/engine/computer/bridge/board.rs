//! Four computers bid and play one deal.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::decide;
use crate::engine::{
    bridge::{Cards, Choices, Deal, Hands, Position, Ruleset, Step, View},
    game::{Game, Level, PlayerSeed},
};

/// The end of a hand with these cards, and the dealer and the score of `like`. Each seat knows only
/// its own view. `None` if it was stopped.
pub fn play_board(
    rules: &Ruleset,
    like: &Position,
    hands: Hands,
    level: Level,
    seed: PlayerSeed,
    stop: &AtomicBool,
) -> Option<Deal> {
    let dealer = like.deal.dealer();
    let deal = Deal { step: Step::Bid, turn: dealer, hands, ..Deal::new(dealer, Cards::NONE) };
    let (mut position, mut choices) = (Position { deal, ..like.clone() }, Choices::default());
    let mut rng = seed.stream(u64::MAX / 2);
    while !position.deal.is_played_out() {
        rules.list(&position, &mut choices);
        let action = match choices.is_chance() {
            true => choices.sample(&mut rng),
            false => {
                let view = View::new(&position, Some(position.deal.actor()));
                decide(rules, &view, level.effort(), seed, stop)
            }
        };
        let change = rules.applied(&position, action.filter(|_| !stop.load(Relaxed))?);
        position = change.cleared.unwrap_or(change.position);
    }
    Some(position.deal)
}
