use std::{sync::atomic::AtomicBool, time::Duration};

use super::{Level, Player};
use crate::engine::{
    game::{GameRng, PlayerSeed},
    matches::{Awaiting, Family, MatchCommand, Snapshot},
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

/// A choice takes no more than this share of the time on the clock.
const SHARE_OF_CLOCK: f64 = 1.0 / 40.0;

/// What the computer does when its seat is asked. `turn` tells one random choice from the next.
pub fn decide<G: Bot>(
    snapshot: &Snapshot<G>,
    player: Player,
    seed: PlayerSeed,
    turn: u64,
    stop: &AtomicBool,
) -> Vec<MatchCommand<G::Action>> {
    let status = &snapshot.status;
    if status.awaiting == Awaiting::Answer {
        return vec![MatchCommand::Answer(G::agrees(snapshot, seed, stop))];
    }
    let share = |left: f64| Duration::from_secs_f64(left * SHARE_OF_CLOCK);
    let time = status.clocks.left[status.actor].map_or(Duration::MAX, share);
    let actions = match player.level() {
        Some(level) => G::choose(snapshot, level, time, seed, stop),
        None => G::choose_at_random(snapshot, &mut seed.stream(turn)),
    };
    actions.into_iter().map(MatchCommand::Act).collect()
}
