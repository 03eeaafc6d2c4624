//! A throw in progress: in the hand, being simulated off the main thread, or being played.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};

use super::{Cue, Flow, InGame, Settings, Speed, current::ClearTable};
use crate::{
    app::art::{die_faces::Faces, sounds::Sound},
    engine::{
        dice::{Impact, Solid, Surface, Throw, Toss, Tray, Vector},
        game::GameRng,
    },
};

/// Seconds in which the dice are picked up, or turned in the hand that flings them.
const PICK_UP: f32 = 0.35;
const LET_GO: f32 = 0.06;
const QUICK_SECONDS: f32 = 0.9;
const SLOW_MOTION: f32 = 0.22;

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
}

impl PhysicalDie {
    pub fn new(index: usize, solid: Solid, faces: Faces) -> Self {
        Self { index, solid, faces, top: None, is_held: false }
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
    simulation: Option<Task<Flight>>,
    /// Whether that is of a throw whose faces are known already.
    is_retelling: bool,
    /// The throw that is being played, or was played last.
    pub flight: Option<Flight>,
}

#[derive(Clone)]
pub struct Flight {
    pub throw: Arc<Throw>,
    pub dice: Vec<Entity>,
    /// Seconds since the dice left the hand. Negative until then.
    pub clock: f32,
    pub is_replay: bool,
    /// Whether the result is news, and not just shown.
    counts: bool,
}

impl Flight {
    pub fn is_over(&self) -> bool {
        self.clock > self.throw.seconds()
    }

    /// Seconds of the throw for each second on screen.
    pub fn rate(&self, speed: Speed) -> f32 {
        match speed {
            _ if self.is_replay => SLOW_MOTION,
            Speed::Full => 1.0,
            Speed::Quick => ((PICK_UP + self.throw.seconds()) / QUICK_SECONDS).max(1.0),
            Speed::Instant => 1e6,
        }
    }
}

impl Throwing {
    pub fn new(tray: Tray) -> Self {
        Self { tray, hand: None, simulation: None, is_retelling: false, flight: None }
    }

    pub fn is_resting(&self) -> bool {
        self.hand.is_none() && !self.is_in_the_air()
    }

    pub fn is_in_the_air(&self) -> bool {
        self.simulation.is_some() || self.flight.as_ref().is_some_and(|flight| !flight.is_over())
    }

    /// Whether the dice are still to say something new.
    pub fn is_undecided(&self) -> bool {
        let is_news = |flight: &Flight| flight.counts && !flight.is_over();
        self.hand.is_some()
            || (self.simulation.is_some() && !self.is_retelling)
            || self.flight.as_ref().is_some_and(is_news)
    }

    /// Whether a die of the throw that is being played has been picked up to go again.
    pub fn is_going_again(&self) -> bool {
        let has_gone_again = |flight: &Flight| {
            flight.throw.rethrows.first().is_some_and(|&time| flight.clock >= time)
        };
        self.flight.as_ref().is_some_and(|flight| !flight.is_over() && has_gone_again(flight))
    }

    /// Throws the dice that are not held, as the button does unless they are flung.
    /// With `faces` it shows a result that is already known.
    pub fn launch(
        &mut self,
        dice: &Query<(Entity, &PhysicalDie)>,
        fling: Option<Toss>,
        faces: Option<Vec<usize>>,
        mut rng: GameRng,
    ) {
        let (dice, solids): (Vec<_>, Vec<_>) =
            loose(dice).into_iter().map(|(entity, die)| (entity, die.solid)).unzip();
        let (tray, wind_up) = (self.tray, if fling.is_some() { LET_GO } else { PICK_UP });
        self.is_retelling = faces.is_some();
        self.simulation = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut throw =
                Throw::simulate(&solids, tray, fling.unwrap_or(Toss::ordinary(tray)), &mut rng);
            if let Some(faces) = &faces {
                throw = throw.landing_on(faces);
            }
            Flight {
                throw: Arc::new(throw),
                dice,
                clock: -wind_up,
                is_replay: false,
                counts: faces.is_none(),
            }
        }));
    }

    /// Plays a throw that has been simulated already, with the dice that are not held.
    pub fn show(&mut self, throw: Arc<Throw>, dice: &Query<(Entity, &PhysicalDie)>) {
        let dice = loose(dice).into_iter().map(|(entity, _)| entity).collect();
        let wind_up = if self.hand.is_some() { LET_GO } else { PICK_UP };
        let flight = Flight { throw, dice, clock: -wind_up, is_replay: false, counts: true };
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
            (flight.clock, flight.is_replay, flight.counts) =
                (-2.0 * PICK_UP * SLOW_MOTION, true, false);
        }
    }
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
    if let Some(flight) =
        throwing.bypass_change_detection().simulation.as_mut().and_then(check_ready)
    {
        *throwing = Throwing { flight: Some(flight), ..Throwing::new(throwing.tray) };
    }
}

fn play_throw(
    mut throwing: ResMut<Throwing>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut dice: Query<&mut PhysicalDie>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    if throwing.flight.as_ref().is_none_or(Flight::is_over) {
        return;
    }
    let Some(flight) = &mut throwing.flight else { return };
    let before = flight.clock;
    flight.clock += time.delta_secs() * flight.rate(settings.throw_speed());

    // A hundred dice strike more often than an ear, or the mixer, can take.
    let mut heard: Vec<_> = flight
        .throw
        .impacts
        .iter()
        .filter(|impact| (before..flight.clock).contains(&impact.time))
        .collect();
    heard.sort_by(|a, b| b.force.total_cmp(&a.force));
    cues.write_batch(heard.into_iter().take(3).map(cue));

    if flight.is_over() {
        for (&entity, face) in flight.dice.iter().zip(flight.throw.faces()) {
            if let Ok(mut die) = dice.get_mut(entity) {
                die.top = Some(face);
            }
        }
        if flight.counts {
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
    use crate::engine::game::{Purpose, Seed};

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
                .spawn(PhysicalDie::new(index, Solid::Dodecahedron, Faces::Numbered))
                .id()
        });
        let launch = |mut throwing: ResMut<Throwing>, dice: Query<(Entity, &PhysicalDie)>| {
            throwing.launch(&dice, None, None, Seed(5).stream(Purpose::Chance, 0));
        };
        app.update();
        app.world_mut().run_system_once(launch).unwrap();

        let mut seconds = 0.0;
        loop {
            app.update();
            let throwing = app.world().resource::<Throwing>();
            seconds += if throwing.flight.is_some() { frame.as_secs_f32() } else { 0.0 };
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
        for (speed, _) in Speed::ALL {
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
        let [full, quick, instant] = Speed::ALL.map(|(speed, _)| throw_at(100, speed).1);
        assert!(
            full > 1.0 && (0.8..1.0).contains(&quick) && instant < 0.015,
            "{full} {quick} {instant}"
        );
    }
}
