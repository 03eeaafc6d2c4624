use std::{sync::atomic::AtomicBool, time::Duration};

use super::Level;
use crate::engine::{
    game::{GameRng, PlayerSeed},
    matches::{Family, Snapshot},
};

/// A family that the computer can play. Like any player, it has only its own seat's snapshot.
pub trait Bot: Family {
    /// One action, or all of a secret plan. It thinks until its level is spent, or `stop` is set.
    fn choose(
        snapshot: &Snapshot<Self>,
        level: Level,
        most_time: Duration,
        seed: PlayerSeed,
        stop: &AtomicBool,
    ) -> Vec<Self::Action>;

    fn choose_at_random(snapshot: &Snapshot<Self>, rng: &mut GameRng) -> Vec<Self::Action> {
        Vec::from_iter(snapshot.choices.sample(rng))
    }

    /// To the draw or the claim that it has been offered.
    fn agrees(snapshot: &Snapshot<Self>, seed: PlayerSeed, stop: &AtomicBool) -> bool;
}
