//! Lets dice fall until every one lies flat, and throws again those that do not.

use rand::Rng;

use super::{
    Pose, Solid, Throw, Toss, Tray,
    physics::{Physics, STEP},
    throw::interpolate,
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
/// With many dice, one that has been askew for this many steps, and moves slower than
/// [`SLOW_SPEED`], is picked up while the others still roll.
const ASKEW_STEPS: usize = 16;
const SLOW_SPEED: f32 = 6.0;
/// Only this many of the hardest impacts in a step are recorded.
const MOST_IMPACTS: usize = 4;

pub struct Simulation<R> {
    physics: Physics,
    tray: Tray,
    solids: Vec<Solid>,
    phases: Vec<Phase>,
    step: usize,
    rng: R,
}

#[derive(Clone, Copy)]
enum Phase {
    /// To be poured in.
    Waiting(Release),
    /// For how many steps running it has been on the felt, still, and askew.
    Rolling { steps: usize, still: usize, askew: usize },
    /// Its body stays where it was until it is let go.
    Lifted { steps: usize, from: Pose, to: Release },
}

const LET_GO: Phase = Phase::Rolling { steps: 0, still: 0, askew: 0 };

impl<R: Rng> Simulation<R> {
    /// With the throw's first frame.
    pub fn begin(solids: &[Solid], tray: Tray, toss: Toss, mut rng: R) -> (Self, Throw) {
        let releases = toss.release(tray, solids.len(), &mut rng);
        let mut throw =
            Throw::empty(solids, releases.iter().map(|release| release.delay).collect());
        throw.poses.extend(releases.iter().map(|release| release.pose));
        let phases = releases.into_iter().map(Phase::Waiting).collect();
        let physics = Physics::new(tray);
        (Self { physics, tray, solids: solids.into(), phases, step: 0, rng }, throw)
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

    fn is_crowd(&self) -> bool {
        self.solids.len() > Toss::HANDFUL
    }

    fn take_step(&mut self, throw: &mut Throw) {
        self.let_go();
        self.step += 1;
        let now = self.step as f32 * STEP;
        // A handful lies still while one of them is lifted.
        let is_paused = !self.is_crowd()
            && self.phases.iter().any(|phase| matches!(phase, Phase::Lifted { .. }));
        if !is_paused {
            self.physics.step();
            let mut impacts = Vec::from_iter(self.physics.impacts(now));
            impacts.sort_by(|a, b| b.force.total_cmp(&a.force));
            throw.impacts.extend(impacts.into_iter().take(MOST_IMPACTS));
        }
        for die in 0..self.phases.len() {
            self.phases[die] = self.next_phase(die, is_paused);
            throw.poses.push(self.pose(die));
        }
        let again = if is_paused { Vec::new() } else { self.cocked() };
        throw.rethrows.extend((!again.is_empty()).then_some(now));
        again.into_iter().for_each(|die| self.pick_up(die));
        throw.is_whole = !is_paused && self.is_round_over();
    }

    fn let_go(&mut self) {
        for die in 0..self.phases.len() {
            let release = match self.phases[die] {
                Phase::Waiting(release) if release.delay <= self.step as f32 * STEP => {
                    self.physics.add(self.solids[die], self.is_crowd());
                    release
                }
                Phase::Lifted { steps: LIFT_STEPS, to, .. } => to,
                _ => continue,
            };
            self.physics.release(die, &release);
            self.phases[die] = LET_GO;
        }
    }

    fn next_phase(&self, die: usize, is_paused: bool) -> Phase {
        match self.phases[die] {
            Phase::Lifted { steps, from, to } => Phase::Lifted { steps: steps + 1, from, to },
            Phase::Rolling { .. } if is_paused => LET_GO,
            Phase::Rolling { steps, still, askew } => {
                let speed = self.physics.relative_speed(die);
                let count = |steps: usize, holds: bool| if holds { steps + 1 } else { 0 };
                // One that has long lain flat and still is not looked at again.
                let is_known_flat = speed < 1.0 && still > STILL_STEPS && askew == 0;
                let is_askew = !is_known_flat && speed < SLOW_SPEED && !self.lies_flat(die);
                Phase::Rolling {
                    steps: count(steps, !self.is_crowd() || still < STILL_STEPS),
                    still: count(still, speed < 1.0),
                    askew: count(askew, is_askew),
                }
            }
            waiting => waiting,
        }
    }

    fn pose(&self, die: usize) -> Pose {
        match self.phases[die] {
            Phase::Waiting(release) => release.pose,
            Phase::Rolling { .. } => self.physics.pose(die),
            Phase::Lifted { steps, from, to: Release { pose: to, .. } } => {
                let part = steps as f32 / LIFT_STEPS as f32;
                let mut pose = interpolate(from, to, part * part * (3.0 - 2.0 * part));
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
            _ => false,
        };
        (0..self.phases.len()).filter(is_cocked).collect()
    }

    fn pick_up(&mut self, die: usize) {
        let place = |other: usize| match self.phases[other] {
            Phase::Lifted { to, .. } => to.pose.translation,
            _ => self.pose(other).translation,
        };
        let others: Vec<_> =
            (0..self.phases.len()).filter(|&other| other != die).map(place).collect();
        let to = Release::clear_of(&others, self.tray, &mut self.rng);
        self.phases[die] = Phase::Lifted { steps: 0, from: self.physics.pose(die), to };
    }
}
