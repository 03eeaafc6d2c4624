//! A throw in progress: in the hand, being simulated off the main thread, or being played.

use std::sync::{Arc, mpsc};

use bevy::{platform::cell::SyncCell, tasks::AsyncComputeTaskPool};

use super::{Speed, prelude::*, sound_allowance::SoundAllowance};
use crate::{
    app::art::die_faces::Faces,
    engine::{
        dice::{Impact, Simulation, Solid, Surface, Throw, Toss, Tray, Vector},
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
    /// Whether it counts for nothing: the sum leaves it out, or it names no piece that can move.
    pub is_dropped: bool,
}

impl PhysicalDie {
    pub fn new(index: usize, solid: Solid, faces: Faces) -> Self {
        Self { index, solid, faces, top: None, is_held: false, is_dropped: false }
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

/// The dice have come to rest, and each knows its top face.
#[derive(Event)]
pub struct Landed;

#[derive(Resource)]
pub struct Throwing {
    pub tray: Tray,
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

    pub fn is_poured(&self) -> bool {
        self.dice.len() > Toss::MOST_IN_HAND
    }

    /// Seconds of the throw for each second on screen.
    pub fn rate(&self, speed: Speed) -> f32 {
        match speed {
            _ if self.is_slow() => SLOW_MOTION,
            Speed::Full => 1.0,
            Speed::Quick => ((PICK_UP + self.throw.seconds()) / QUICK_SECONDS).max(1.0),
            Speed::Instant => 1e6,
        }
    }
}

impl Throwing {
    pub fn new(tray: Tray) -> Self {
        Self { tray, hand: None, parts: None, flight: None }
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
        fling: Option<Toss>,
        rng: GameRng,
    ) {
        let toss = fling.unwrap_or(Toss::ordinary(self.tray));
        let (mut simulation, beginning) =
            Simulation::begin(&loose_solids(dice), self.tray, toss, rng);
        let ((sender, parts), empty) = (mpsc::channel(), beginning.sequel());
        let simulate = async move {
            loop {
                let mut part = empty.clone();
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
        let throw =
            Throw::simulate(&loose_solids(dice), self.tray, Toss::ordinary(self.tray), &mut rng);
        self.show(Arc::new(throw.landing_on(faces)), dice, Showing::Retold);
    }

    /// Plays a throw with the dice that are not held.
    pub fn show(
        &mut self,
        throw: Arc<Throw>,
        dice: &Query<(Entity, &PhysicalDie)>,
        showing: Showing,
    ) {
        let dice = loose(dice).into_iter().map(|(entity, _)| entity).collect();
        let wind_up = if self.hand.is_some() { LET_GO } else { PICK_UP };
        let flight = Flight { throw, dice, clock: -wind_up, showing };
        *self = Self { flight: Some(flight), ..Self::new(self.tray) };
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

    /// Ends a replay. Returns whether there was one.
    pub fn skip_replay(&mut self) -> bool {
        let replay = self.flight.as_mut().filter(|flight| flight.is_slow() && !flight.is_over());
        replay.map(|replay| replay.clock = replay.throw.seconds()).is_some()
    }
}

fn loose_solids(dice: &Query<(Entity, &PhysicalDie)>) -> Vec<Solid> {
    loose(dice).iter().map(|(_, die)| die.solid).collect()
}

/// Those that are not held, in their order.
pub fn loose<'a>(dice: &'a Query<(Entity, &PhysicalDie)>) -> Vec<(Entity, &'a PhysicalDie)> {
    let mut loose: Vec<_> = dice.iter().filter(|(_, die)| !die.is_held).collect();
    loose.sort_by_key(|(_, die)| die.index);
    loose
}

fn await_simulation(mut throwing: ResMut<Throwing>, mut redraw: MessageWriter<RequestRedraw>) {
    if !throwing.is_resting() {
        redraw.write(RequestRedraw);
    }
    let Throwing { parts, flight: Some(flight), .. } = throwing.bypass_change_detection() else {
        return;
    };
    for part in parts.iter_mut().flat_map(|parts| parts.get().try_iter()) {
        Arc::make_mut(&mut flight.throw).join(part);
    }
}

fn play_throw(
    mut throwing: ResMut<Throwing>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut dice: Query<&mut PhysicalDie>,
    mut cues: MessageWriter<Cue>,
    mut allowance: Local<SoundAllowance>,
    mut commands: Commands,
) {
    if throwing.flight.as_ref().is_none_or(Flight::is_over) {
        return;
    }
    let Some(flight) = &mut throwing.flight else { return };
    let before = flight.clock;
    let speed = settings.throw_speed();
    flight.clock += time.delta_secs() * flight.rate(speed);
    if !flight.throw.is_whole {
        // Only what is poured takes so long to simulate that it is shown as it comes.
        let is_shown = flight.is_poured() && speed == Speed::Full;
        flight.clock = flight.clock.min(if is_shown { flight.throw.seconds() } else { before });
    }

    let until = |time: f32| flight.throw.impacts.partition_point(|impact| impact.time < time);
    let mut heard = Vec::from_iter(&flight.throw.impacts[until(before)..until(flight.clock)]);
    heard.sort_by(|a, b| b.force.total_cmp(&a.force));
    heard.truncate(allowance.grant(heard.len(), time.delta_secs()));
    cues.write_batch(heard.into_iter().map(cue));

    if flight.is_over() {
        for (&entity, face) in flight.dice.iter().zip(flight.throw.faces()) {
            if let Ok(mut die) = dice.get_mut(entity) {
                die.top = Some(face);
            }
        }
        if flight.showing == Showing::News {
            commands.trigger(Landed);
        }
    }
}

fn cue(impact: &Impact) -> Cue {
    let sound = match impact.surface {
        Surface::Felt => Sound::DieOnFelt,
        Surface::Wall => Sound::DieOnWall,
        Surface::Die => Sound::DieOnDie,
    };
    Cue { strength: (impact.force / 20.0).min(1.0), ..sound.into() }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy::{ecs::system::RunSystemOnce, time::TimeUpdateStrategy};

    use super::*;
    use crate::engine::{
        dice::Marks,
        game::{Purpose, Seed},
    };

    /// The faces of one seeded throw, and the seconds on screen until they were told.
    fn throw_at(frames_a_second: u32, speed: Speed) -> (Vec<usize>, f32) {
        let frame = Duration::from_secs(1) / frames_a_second;
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugin))
            .add_message::<Cue>()
            .add_message::<RequestRedraw>();
        app.insert_resource(Settings { speed, ..default() })
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        let dice = [0, 1, 2].map(|index| {
            app.world_mut()
                .spawn(PhysicalDie::new(index, Solid::Dodecahedron, Faces::Numbered(Marks::Plain)))
                .id()
        });
        let launch = |mut throwing: ResMut<Throwing>, dice: Query<(Entity, &PhysicalDie)>| {
            throwing.launch(&dice, None, Seed(5).stream(Purpose::Chance, 0));
        };
        app.update();
        app.world_mut().run_system_once(launch).unwrap();

        let mut seconds = 0.0;
        loop {
            app.update();
            let throwing = app.world().resource::<Throwing>();
            let is_shown = throwing.flight.as_ref().is_some_and(|flight| flight.throw.is_whole);
            seconds += if is_shown { frame.as_secs_f32() } else { 0.0 };
            let told: Vec<_> =
                dice.iter().filter_map(|&die| app.world().get::<PhysicalDie>(die)?.top).collect();
            if throwing.is_resting() {
                return (told, seconds);
            }
            assert!(told.is_empty(), "a face was told before the dice rested");
        }
    }

    #[test]
    fn one_seed_gives_one_result_at_any_frame_rate_and_speed() {
        let (faces, _) = throw_at(60, Speed::Full);
        assert_eq!(faces.len(), 3);
        for (speed, _) in Speed::all() {
            for frames_a_second in [5, 30, 144] {
                assert_eq!(
                    throw_at(frames_a_second, speed).0,
                    faces,
                    "{speed:?} at {frames_a_second}"
                );
            }
        }
    }

    #[test]
    fn a_quick_throw_is_shown_within_a_second_and_an_instant_one_in_a_frame() {
        let [full, quick, instant] = Speed::all().map(|(speed, _)| throw_at(100, speed).1);
        assert!(
            full > 1.0 && (0.8..1.0).contains(&quick) && instant < 0.015,
            "{full} {quick} {instant}"
        );
    }
}
