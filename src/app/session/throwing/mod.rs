//! A throw in progress: in the hand, being simulated off the main thread, or being played.

mod playing;

use std::sync::{Arc, mpsc};

use bevy::{platform::cell::SyncCell, tasks::AsyncComputeTaskPool};

pub use playing::{Called, Landed};
use playing::{await_simulation, play_throw};

use super::{DiceLook, Speed, prelude::*};
use crate::{
    app::art::die_faces::Faces,
    drawings::dyes::Dye,
    engine::{
        dice::{Simulation, Solid, Tally, Throw, Thrower, Toss, Tray, Vector, Verdict},
        game::GameRng,
    },
};

/// Seconds in which the dice are picked up, or turned in the hand that flings them.
const PICK_UP: f32 = 0.35;
const LET_GO: f32 = 0.06;
const QUICK_SECONDS: f32 = 0.9;
const SLOW_MOTION: f32 = 0.22;
/// A close-up begins so many seconds before its die turns for the last time.
const RUN_UP: f32 = 0.3;
/// The steps that are simulated before they are handed over.
const PART: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Throwing::new(Tray::for_dice(1)))
        .init_resource::<DiceLook>()
        .add_observer(|_: On<ClearTable>, mut throwing: ResMut<Throwing>| {
            *throwing = Throwing::new(throwing.tray)
        })
        .add_systems(Update, (await_simulation, play_throw).chain().in_set(Flow::Session));
}

/// A die in the tray.
#[derive(Component, Clone, Debug)]
#[require(InGame)]
pub struct PhysicalDie {
    /// Its place among the dice of its set.
    pub index: usize,
    pub solid: Solid,
    pub faces: Faces,
    /// The face on top, once a throw has left it there.
    pub top: Option<usize>,
    pub is_held: bool,
    /// In a game, a die is dropped if it names no piece that can move.
    pub verdict: Verdict,
    pub dye: Option<Dye>,
    pub glow: Option<Glow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glow {
    Lucky,
    Unlucky,
}

impl PhysicalDie {
    pub fn new(index: usize, solid: Solid, faces: Faces) -> Self {
        let (top, is_held, verdict, dye, glow) = default();
        Self { index, solid, faces, top, is_held, verdict, dye, glow }
    }
}

/// What a player's hand does with the dice.
#[derive(Event, Clone, Copy, Debug)]
pub enum DiceGesture {
    /// Holds them over a point of the tray.
    Shake(Vector),
    Fling(Toss),
    /// On a die, or else on the tray.
    Tap(Option<Entity>),
}

#[derive(Resource)]
pub struct Throwing {
    pub tray: Tray,
    pub thrower: Thrower,
    /// Where the player holds the dice.
    pub hand: Option<Vector>,
    /// What is still to come of the flight. Dropping this stops the simulation.
    parts: Option<SyncCell<mpsc::Receiver<Throw>>>,
    /// The throw that is being played, or was played last.
    pub flight: Option<Flight>,
}

#[derive(Clone)]
pub struct Flight {
    pub throw: Arc<Throw>,
    pub dice: Vec<Entity>,
    /// Seconds since the dice left the hand. Negative until then.
    pub clock: f32,
    pub showing: Showing,
    /// A rate that holds whatever the settings say.
    pub pace: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    News,
    /// A result that was known already.
    Retold,
    Replay,
    /// Of the die at this place in the flight.
    CloseUp(usize),
}

impl Flight {
    pub fn is_over(&self) -> bool {
        self.throw.is_whole && self.clock > self.throw.seconds()
    }

    pub fn is_slow(&self) -> bool {
        matches!(self.showing, Showing::Replay | Showing::CloseUp(_))
    }

    /// From 0 as the dice are picked up to 1 as they leave the hand.
    pub fn wound_up(&self) -> f32 {
        (1.0 + self.clock / PICK_UP).clamp(0.0, 1.0)
    }

    /// The die that calls for the next one, if the recording has one that is not on the table yet.
    fn next_caller(&self) -> Option<Entity> {
        self.dice.get(self.throw.entrances.get(self.dice.len())?.caller?).copied()
    }

    /// Without those that explosions add.
    pub fn first_dice(&self) -> usize {
        self.throw.entrances.partition_point(|entrance| entrance.caller.is_none())
    }

    pub fn is_poured(&self) -> bool {
        self.first_dice() > Toss::MOST_IN_HAND
    }

    /// Seconds of the throw for each second on screen.
    pub fn rate(&self, speed: Speed) -> f32 {
        match speed {
            _ if self.is_slow() => SLOW_MOTION,
            _ if let Some(pace) = self.pace => pace,
            Speed::Full => 1.0,
            Speed::Quick => ((PICK_UP + self.throw.seconds()) / QUICK_SECONDS).max(1.0),
            Speed::Instant => 1e6,
        }
    }
}

impl Throwing {
    pub fn new(tray: Tray) -> Self {
        Self { tray, thrower: Thrower::Hand, hand: None, parts: None, flight: None }
    }

    pub fn is_resting(&self) -> bool {
        self.hand.is_none() && !self.is_in_the_air()
    }

    pub fn is_in_the_air(&self) -> bool {
        self.flight.as_ref().is_some_and(|flight| !flight.is_over())
    }

    /// Whether the dice are still to say something new.
    pub fn is_undecided(&self) -> bool {
        let is_news = |flight: &Flight| flight.showing == Showing::News && !flight.is_over();
        self.hand.is_some() || self.flight.as_ref().is_some_and(is_news)
    }

    /// Whether a die of the throw that is being played has been picked up to go again.
    pub fn is_going_again(&self) -> bool {
        let has_gone_again = |flight: &Flight| {
            flight.throw.rethrows.first().is_some_and(|&time| flight.clock >= time)
        };
        self.flight.as_ref().is_some_and(|flight| !flight.is_over() && has_gone_again(flight))
    }

    /// Throws the dice that are not held, as the button does unless they are flung.
    pub fn launch(
        &mut self,
        dice: &Query<(Entity, &PhysicalDie)>,
        tally: Tally,
        fling: Option<Toss>,
        mut rng: GameRng,
    ) {
        let launch = fling.map_or_else(|| self.thrower.launch(self.tray, &mut rng), Into::into);
        let (mut simulation, beginning) = Simulation::of_roll(tally, self.tray, launch, rng);
        let (sender, parts) = mpsc::channel();
        let simulate = async move {
            loop {
                let mut part = Throw::default();
                simulation.advance(PART, &mut part);
                let is_last = part.is_whole;
                if sender.send(part).is_err() || is_last {
                    return;
                }
            }
        };
        AsyncComputeTaskPool::get().spawn(simulate).detach();
        self.show(Arc::new(beginning), dice, Showing::News);
        self.parts = Some(SyncCell::new(parts));
    }

    /// Lands the dice that are not held on faces that are known already.
    pub fn retell(
        &mut self,
        dice: &Query<(Entity, &PhysicalDie)>,
        faces: &[usize],
        mut rng: GameRng,
    ) {
        let solids = Vec::from_iter(loose(dice).iter().map(|(_, die)| die.solid));
        let toss = Toss::ordinary(self.tray, &mut rng);
        let throw = Throw::simulate(&solids, self.tray, toss.into(), &mut rng);
        self.show(Arc::new(throw.landing_on(faces)), dice, Showing::Retold);
    }

    /// Plays a throw with the dice that are not held.
    pub fn show(
        &mut self,
        throw: Arc<Throw>,
        dice: &Query<(Entity, &PhysicalDie)>,
        showing: Showing,
    ) {
        let dice = loose(dice).into_iter().take(throw.entrances.len()).map(|it| it.0).collect();
        let wind_up = if self.hand.is_some() { LET_GO } else { PICK_UP };
        let flight = Flight { throw, dice, clock: -wind_up, showing, pace: None };
        (self.flight, self.hand, self.parts) = (Some(flight), None, None);
    }

    /// Moves the hand that holds the dice. Returns their rattle, if that makes one.
    pub fn shake(&mut self, to: Vector) -> Option<Cue> {
        let cell = |point: Vector| (point / 1.5).floor();
        let from = self.hand.replace(to)?;
        (cell(from) != cell(to))
            .then(|| Cue { strength: from.distance(to).clamp(0.15, 0.6), ..Sound::DieOnDie.into() })
    }

    pub fn replay(&mut self) {
        if let Some(flight) = &mut self.flight {
            (flight.clock, flight.showing) = (-2.0 * PICK_UP * SLOW_MOTION, Showing::Replay);
        }
    }

    /// Replays the end of the throw, for the die that kept the result open longest.
    pub fn close_up(&mut self) {
        if let Some(flight) = &mut self.flight {
            let (die, time) = flight.throw.decider().unwrap_or_default();
            (flight.clock, flight.showing) = ((time - RUN_UP).max(0.0), Showing::CloseUp(die));
        }
    }

    /// To the last moment of a throw that is in the air.
    pub fn skip(&mut self) {
        if let Some(flight) = self.flight.as_mut().filter(|flight| flight.throw.is_whole) {
            flight.clock = flight.clock.max(flight.throw.seconds());
        }
    }
}

/// Those that are not held, in their order.
pub fn loose<'a>(dice: &'a Query<(Entity, &PhysicalDie)>) -> Vec<(Entity, &'a PhysicalDie)> {
    let mut loose: Vec<_> = dice.iter().filter(|(_, die)| !die.is_held).collect();
    loose.sort_by_key(|(_, die)| die.index);
    loose
}

#[cfg(test)]
mod tests;
