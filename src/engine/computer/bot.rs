use std::{sync::atomic::AtomicBool, time::Duration};

use super::{Experience, Level, Player};
use crate::engine::{
    game::{GameRng, PlayerSeed},
    matches::{Awaiting, Family, MatchCommand, Snapshot},
};

/// All that the computer brings to a choice, beside its seat's snapshot.
#[derive(Clone, Copy)]
pub struct Thinker<'a> {
    pub experience: &'a Experience,
    pub seed: PlayerSeed,
    /// These two bound level 5.
    pub most_time: Duration,
    pub most_threads: usize,
    pub stop: &'a AtomicBool,
}

impl<'a> Thinker<'a> {
    pub fn new(experience: &'a Experience, seed: PlayerSeed, stop: &'a AtomicBool) -> Self {
        Self { experience, seed, most_time: Duration::MAX, most_threads: usize::MAX, stop }
    }
}

/// A family that the computer can play. Like any player, it has only its own seat's snapshot.
pub trait Bot: Family {
    /// One action, or all of a secret plan. It thinks until its level is spent, or it is stopped.
    fn choose(snapshot: &Snapshot<Self>, level: Level, thinker: Thinker) -> Vec<Self::Action>;

    fn choose_at_random(snapshot: &Snapshot<Self>, rng: &mut GameRng) -> Vec<Self::Action> {
        Vec::from_iter(snapshot.choices.sample(rng))
    }

    /// To the draw or the claim that it has been offered.
    fn agrees(snapshot: &Snapshot<Self>, thinker: Thinker) -> bool;
}

/// A choice takes no more than this share of the time on the clock.
const SHARE_OF_CLOCK: f64 = 1.0 / 40.0;

/// What the computer does when its seat is asked. `turn` tells one random choice from the next.
pub fn decide<G: Bot>(
    snapshot: &Snapshot<G>,
    player: Player,
    turn: u64,
    thinker: Thinker,
) -> Vec<MatchCommand<G::Action>> {
    let status = &snapshot.status;
    if status.awaiting == Awaiting::Answer {
        return vec![MatchCommand::Answer(G::agrees(snapshot, thinker))];
    }
    let share = |left: f64| Duration::from_secs_f64(left * SHARE_OF_CLOCK);
    let most_time = status.clocks.left[status.actor].map_or(Duration::MAX, share);
    let actions = match player.level() {
        Some(level) => G::choose(snapshot, level, Thinker { most_time, ..thinker }),
        None => G::choose_at_random(snapshot, &mut thinker.seed.stream(turn)),
    };
    actions.into_iter().map(MatchCommand::Act).collect()
}
