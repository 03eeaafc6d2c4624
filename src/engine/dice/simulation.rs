//! Lets dice fall until every one lies flat, and throws again those that do not, and those that the
//! roll calls for.

use rand::Rng;

use super::{
    Call, Cup, Launch, Pose, Solid, Tally, Throw, Toss, Tower, Tray,
    cup::CupPath,
    physics::{Physics, STEP},
    throw::{Entrance, ease, interpolate},
    toss::Release,
};

/// A die that leans by more degrees than this is thrown again.
const MOST_LEAN: f32 = 1.5;
/// The dice are at rest once they have been still for this many steps.
const STILL_STEPS: usize = 8;
/// A die that still spins or rocks after so many steps is thrown again.
const MAX_ROLLING_STEPS: usize = 300;
/// The steps in which a die is lifted to be thrown again.
const LIFT_STEPS: usize = 36;
/// The steps for which dice are left to be read, before those that the roll calls for are thrown.
const READING_STEPS: usize = 45;
/// A die that has been askew and slower than [`SLOW_SPEED`] for this many steps loses its grip, so
/// that it slides off whatever it leans on.
const SLIPPING_STEPS: usize = 5;
/// With many dice, one that has been so for this many is picked up while the others still roll.
const ASKEW_STEPS: usize = 60;
const SLOW_SPEED: f32 = 6.0;
/// Only this many of the hardest impacts in a step are recorded.
const MOST_IMPACTS: usize = 4;
/// Of the cup's leather, and the felt on the tower's slopes.
const LINING_GRIP: f32 = 0.25;

pub struct Simulation<R> {
    physics: Physics,
    tray: Tray,
    solids: Vec<Solid>,
    phases: Vec<Phase>,
    cup: Option<CupPath>,
    /// The steps for which it has been held upside down for a slow die.
    cup_delay: usize,
    /// Without one, the dice are read only once.
    tally: Option<Tally>,
    /// What it has called for, and at which step that is due.
    calls: Option<(Vec<Call>, usize)>,
    step: usize,
    rng: R,
}

#[derive(Clone, Copy)]
enum Phase {
    /// To be poured or dropped in.
    Waiting(Release),
    /// In the cup or the tower, for so many steps now.
    Coming(usize),
    /// For how many steps running it has been on the felt, still, and askew.
    Rolling { steps: usize, still: usize, askew: usize },
    /// Its body stays where it was until it is let go.
    Lifted { steps: usize, from: Pose, to: Release },
    /// It has been read, and stays as it lies.
    Standing,
}

const LET_GO: Phase = Phase::Rolling { steps: 0, still: 0, askew: 0 };

impl<R: Rng> Simulation<R> {
    /// With the throw's first frame.
    pub fn begin(solids: &[Solid], tray: Tray, launch: Launch, mut rng: R) -> (Self, Throw) {
        let (mut physics, mut cup, count) = (Physics::new(tray), None, solids.len());
        let releases = match launch {
            Launch::Hand(toss) => toss.release(tray, count, &mut rng),
            Launch::Cup => {
                let shape = Cup::for_dice(count);
                let slabs = shape.slabs().into_iter().map(|slab| (slab, LINING_GRIP));
                physics.add_device(slabs, cup.insert(shape.path(tray, &mut rng)).pose(0.0));
                shape.release(tray, count, &mut rng)
            }
            Launch::Tower => {
                let tower = Tower::at(tray);
                let walls = tower.ends().into_iter().chain(tower.sides()).map(|slab| (slab, 0.0));
                physics.add_device(walls.chain(tower.slopes().map(|it| (it, LINING_GRIP))), None);
                tower.release(count, &mut rng)
            }
        };
        let entrance = |(&solid, release): (&Solid, &Release)| Entrance {
            solid,
            time: release.delay,
            caller: None,
        };
        let mut throw = Throw {
            entrances: solids.iter().zip(&releases).map(entrance).collect(),
            ..Throw::default()
        };
        let phases = releases.into_iter().map(Phase::Waiting).collect();
        let solids = solids.into();
        let simulation = Self {
            physics,
            tray,
            solids,
            phases,
            cup,
            cup_delay: 0,
            tally: None,
            calls: None,
            step: 0,
            rng,
        };
        simulation.record(&mut throw);
        (simulation, throw)
    }

    /// Throws the dice of a roll that are not held, and whatever it then calls for.
    pub fn of_roll(tally: Tally, tray: Tray, launch: Launch, rng: R) -> (Self, Throw) {
        let solids = Vec::from_iter(tally.thrown_dice().map(|die| die.solid));
        let (simulation, throw) = Self::begin(&solids, tray, launch, rng);
        (Self { tally: Some(tally), ..simulation }, throw)
    }

    /// Adds up to so many steps to `throw`, which may be empty, to be joined on later.
    pub fn advance(&mut self, steps: usize, throw: &mut Throw) {
        for _ in 0..steps {
            self.take_step(throw);
            if throw.is_whole {
                return;
            }
        }
    }

    fn now(&self) -> f32 {
        self.step as f32 * STEP
    }

    fn is_crowd(&self) -> bool {
        self.solids.len() > Toss::HANDFUL
    }

    fn take_step(&mut self, throw: &mut Throw) {
        if let Some((calls, _)) = self.calls.take_if(|&mut (_, due)| due <= self.step) {
            self.obey(&calls, throw);
        }
        self.let_go();
        self.step += 1;
        // A handful lies still while one of them is lifted.
        let is_lifted = |phase: &Phase| matches!(phase, Phase::Lifted { .. });
        let is_paused =
            self.calls.is_some() || (!self.is_crowd() && self.phases.iter().any(is_lifted));
        if !is_paused {
            self.move_cup();
            self.physics.step();
            let mut impacts = Vec::from_iter(self.physics.impacts(self.now()));
            impacts.sort_by(|a, b| b.force.total_cmp(&a.force));
            throw.impacts.extend(impacts.into_iter().take(MOST_IMPACTS));
        }
        for die in 0..self.phases.len() {
            self.phases[die] = self.next_phase(die, is_paused);
        }
        self.record(throw);
        let again = if is_paused { Vec::new() } else { self.cocked() };
        throw.rethrows.extend((!again.is_empty()).then_some(self.now()));
        for die in again {
            self.phases[die] = self.lift(self.pose(die));
        }
        if !is_paused && self.is_round_over() && self.cup_pose().is_none() {
            self.read(throw);
        }
    }

    fn record(&self, throw: &mut Throw) {
        throw.frames.push((0..self.phases.len()).map(|die| self.pose(die)).collect());
        throw.cup.extend(self.cup_pose());
    }

    fn cup_pose(&self) -> Option<Pose> {
        self.cup.as_ref()?.pose(self.cup_time())
    }

    fn cup_time(&self) -> f32 {
        (self.step - self.cup_delay) as f32 * STEP
    }

    fn is_cup_full(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| self.cup_time() < cup.seconds_until_empty())
    }

    fn move_cup(&mut self) {
        let has_dice = || self.phases.iter().any(|phase| matches!(phase, Phase::Coming(_)));
        self.cup_delay += usize::from(self.cup.is_some() && !self.is_cup_full() && has_dice());
        match self.cup_pose() {
            Some(pose) if self.is_cup_full() => self.physics.move_device(pose),
            Some(_) => self.physics.remove_device(),
            None => {}
        }
    }

    fn read(&mut self, throw: &mut Throw) {
        let face = |die: usize| self.solids[die].top(self.pose(die).rotation).0;
        let faces = Vec::from_iter((0..self.solids.len()).map(face));
        let calls = self.tally.as_mut().map(|tally| tally.read(&faces)).unwrap_or_default();
        throw.readings.push(faces);
        throw.is_whole = calls.is_empty();
        throw.calls.extend(calls.iter().map(|&call| (self.now(), call)));
        self.calls = Some((calls, self.step + READING_STEPS));
    }

    fn obey(&mut self, calls: &[Call], throw: &mut Throw) {
        for die in (0..self.phases.len()).filter(|&die| !calls.contains(&Call::Again(die))) {
            self.physics.fix(die);
            self.phases[die] = Phase::Standing;
        }
        for &call in calls {
            match call {
                Call::Again(die) => self.phases[die] = self.lift(self.pose(die)),
                // The new die rises out of the one that calls it.
                Call::Explodes(die) => {
                    let (solid, phase) = (self.solids[die], self.lift(self.pose(die)));
                    throw.entrances.push(Entrance { solid, time: self.now(), caller: Some(die) });
                    self.solids.push(solid);
                    self.phases.push(phase);
                }
            }
        }
    }

    fn let_go(&mut self) {
        for die in 0..self.phases.len() {
            let release = match self.phases[die] {
                Phase::Waiting(release) if release.delay <= self.now() => release,
                Phase::Lifted { steps: LIFT_STEPS, to, .. } => to,
                _ => continue,
            };
            let is_within = self.tray.contains(release.pose.translation) && !self.is_cup_full();
            self.physics.release(die, self.solids[die], self.is_crowd(), &release);
            self.physics.set_within_walls(die, is_within);
            self.phases[die] = if is_within { LET_GO } else { Phase::Coming(0) };
        }
    }

    /// A die in the cup may swing beyond the walls.
    fn has_come(&self, die: usize) -> bool {
        let place = self.physics.pose(die).translation;
        let shape = Cup::for_dice(self.solids.len());
        let cup = self.cup_pose().filter(|_| self.is_cup_full());
        self.tray.contains(place) && cup.is_none_or(|cup| !shape.holds(cup.inverse() * place))
    }

    fn next_phase(&mut self, die: usize, is_paused: bool) -> Phase {
        match self.phases[die] {
            Phase::Lifted { steps, from, to } => Phase::Lifted { steps: steps + 1, from, to },
            Phase::Coming(_) if self.has_come(die) => {
                self.physics.set_within_walls(die, true);
                LET_GO
            }
            Phase::Coming(steps) => Phase::Coming(steps + 1),
            Phase::Rolling { .. } if is_paused => LET_GO,
            Phase::Rolling { steps, still, askew } => {
                let speed = self.physics.relative_speed(die);
                let count = |steps: usize, holds: bool| if holds { steps + 1 } else { 0 };
                // One that has long lain flat and still is not looked at again.
                let is_known_flat = speed < 1.0 && still > STILL_STEPS && askew == 0;
                let is_slow =
                    speed < SLOW_SPEED || askew >= SLIPPING_STEPS && speed < 8.0 * SLOW_SPEED;
                let is_askew = !is_known_flat && is_slow && !self.lies_flat(die);
                if (askew >= SLIPPING_STEPS) != (count(askew, is_askew) >= SLIPPING_STEPS) {
                    self.physics.set_grip(die, !is_askew);
                }
                Phase::Rolling {
                    steps: count(steps, !self.is_crowd() || still < STILL_STEPS),
                    still: count(still, speed < 1.0),
                    askew: count(askew, is_askew),
                }
            }
            other => other,
        }
    }

    fn pose(&self, die: usize) -> Pose {
        match self.phases[die] {
            Phase::Waiting(release) => release.pose,
            Phase::Coming(_) | Phase::Rolling { .. } | Phase::Standing => self.physics.pose(die),
            Phase::Lifted { steps, from, to: Release { pose: to, .. } } => {
                let part = steps as f32 / LIFT_STEPS as f32;
                let mut pose = interpolate(from, to, ease(part));
                // It rises before it travels, to clear its neighbours.
                pose.translation.y = to.translation.y
                    - (to.translation.y - from.translation.y) * (1.0 - part).powi(4);
                pose
            }
        }
    }

    fn lies_flat(&self, die: usize) -> bool {
        let (solid, pose) = (self.solids[die], self.physics.pose(die));
        pose.translation.y < solid.resting_height() + 0.1 && solid.top(pose.rotation).1 <= MOST_LEAN
    }

    fn max_rolling_steps(&self) -> usize {
        MAX_ROLLING_STEPS + 2 * self.solids.len().min(Toss::HANDFUL)
    }

    /// Whether every die has come to rest, or run out of time.
    fn is_round_over(&self) -> bool {
        self.phases.iter().all(|phase| match *phase {
            Phase::Rolling { still, askew, .. } if self.is_crowd() => {
                still >= STILL_STEPS && askew == 0
            }
            Phase::Rolling { still, steps, .. } => {
                still >= STILL_STEPS || steps >= self.max_rolling_steps()
            }
            Phase::Standing => true,
            _ => false,
        })
    }

    /// The dice to throw again. This depends on a die's tilt and never on its face, so it is fair.
    /// With few dice, another may yet knock it flat, so all come to rest first.
    fn cocked(&self) -> Vec<usize> {
        let is_round_over = !self.is_crowd() && self.is_round_over();
        let is_cocked = |&die: &usize| match self.phases[die] {
            Phase::Rolling { steps, askew, .. } if self.is_crowd() => {
                askew >= ASKEW_STEPS || steps >= self.max_rolling_steps()
            }
            Phase::Rolling { still, askew, .. } => is_round_over && (still == 0 || askew > 0),
            Phase::Coming(steps) => steps > MAX_ROLLING_STEPS,
            _ => false,
        };
        (0..self.phases.len()).filter(is_cocked).collect()
    }

    fn lift(&mut self, from: Pose) -> Phase {
        let place = |die: usize| match self.phases[die] {
            Phase::Lifted { to, .. } => to.pose.translation,
            _ => self.pose(die).translation,
        };
        let taken = Vec::from_iter((0..self.phases.len()).map(place));
        Phase::Lifted { steps: 0, from, to: Release::clear_of(&taken, self.tray, &mut self.rng) }
    }
}
