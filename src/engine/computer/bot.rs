use std::{sync::atomic::AtomicBool, time::Duration};

use super::Experience;
use crate::engine::{
    game::{GameRng, Level, Player, PlayerSeed, Style},
    matches::{Awaiting, Family, MatchCommand, OfferKind, Snapshot},
};

/// What the computer needs for a decision, besides its seat's snapshot.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub experience: &'a Experience,
    pub seed: PlayerSeed,
    /// These two bound level 5.
    pub most_time: Duration,
    pub most_threads: usize,
    pub stop: &'a AtomicBool,
    pub style: Option<Style>,
}

impl<'a> Resources<'a> {
    pub fn new(experience: &'a Experience, seed: PlayerSeed, stop: &'a AtomicBool) -> Self {
        let (most_time, most_threads) = (Duration::MAX, usize::MAX);
        Self { experience, seed, most_time, most_threads, stop, style: None }
    }
}

/// A family that the computer can play. Like any player, it has only its own seat's snapshot.
pub trait Bot: Family {
    /// One action, or all of a secret plan. It thinks until the level's limit, or until it is
    /// stopped.
    fn choose(snapshot: &Snapshot<Self>, level: Level, resources: Resources) -> Vec<Self::Action>;

    fn choose_at_random(snapshot: &Snapshot<Self>, rng: &mut GameRng) -> Vec<Self::Action> {
        Vec::from_iter(snapshot.choices.sample(rng))
    }

    /// An action that it would rather propose than play on, such as a claim.
    fn proposal(_snapshot: &Snapshot<Self>) -> Option<Self::Action> {
        None
    }

    /// Whether it accepts the draw or the claim that it has been offered.
    fn agrees(snapshot: &Snapshot<Self>, resources: Resources) -> bool;
}

/// The remaining time is divided over this many moves.
const MOVES_TO_GO: f64 = 40.0;

/// The increment comes only after the move, so half of what is left always stays.
fn time_for_move(left: f64, increment: u32) -> Duration {
    Duration::from_secs_f64((left / MOVES_TO_GO + 0.75 * f64::from(increment)).min(left / 2.0))
}

/// What the computer does when its seat is asked. `turn` tells one random choice from the next.
pub fn decide<G: Bot>(
    snapshot: &Snapshot<G>,
    player: Player,
    turn: u64,
    resources: Resources,
) -> Vec<MatchCommand<G::Action>> {
    let status = &snapshot.status;
    if status.awaiting == Awaiting::Answer {
        let agrees = status.offer_kind == OfferKind::Undo || G::agrees(snapshot, resources);
        return vec![MatchCommand::Answer(agrees)];
    }
    if status.awaiting == Awaiting::Report {
        let actions = G::choose(snapshot, Level::ADVISER, resources);
        return actions.into_iter().map(MatchCommand::Report).collect();
    }
    let share = |left| time_for_move(left, status.clocks.increments[status.actor]);
    let most_time = status.clocks.left[status.actor].map_or(Duration::MAX, share);
    let actions = match player.level() {
        Some(_) if let Some(action) = G::proposal(snapshot) => vec![action],
        Some(level) => G::choose(snapshot, level, Resources { most_time, ..resources }),
        None => G::choose_at_random(snapshot, &mut resources.seed.stream(turn)),
    };
    actions.into_iter().map(MatchCommand::Act).collect()
}

#[test]
fn the_increment_is_used_but_never_the_whole_clock() {
    let seconds = [(40.0, 0), (40.0, 4), (1.0, 10)].map(|(left, more)| time_for_move(left, more));
    assert_eq!(seconds.map(|time| time.as_secs_f64()), [1.0, 4.0, 0.5]);
}
