//! A recording of a simulated throw. It is played back, so the frame rate cannot change the result.

use rand::Rng;

use super::{Call, Impact, Launch, Pose, Simulation, Solid, Tally, Tray, physics::STEP};

/// The default is empty, to be filled and then passed to [`Self::join`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Throw {
    /// One for each die.
    pub entrances: Vec<Entrance>,
    /// At every step, the pose of each die that there is by then.
    pub(super) frames: Vec<Vec<Pose>>,
    /// At every step until it is put down.
    pub(super) cup: Vec<Pose>,
    pub impacts: Vec<Impact>,
    /// When dice that lay askew were picked up to go again, in seconds.
    pub rethrows: Vec<f32>,
    /// The top faces, at each time that all dice came to rest.
    pub readings: Vec<Vec<usize>>,
    /// What the roll then called for, and when.
    pub calls: Vec<(f32, Call)>,
    /// Whether the recording reaches the end of the throw. A large one is shown while it is
    /// simulated.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entrance {
    pub solid: Solid,
    /// In seconds.
    pub time: f32,
    /// The die whose explosion it comes of.
    pub caller: Option<usize>,
}

impl Throw {
    pub fn simulate(solids: &[Solid], tray: Tray, launch: Launch, rng: &mut impl Rng) -> Self {
        Self::finish(Simulation::begin(solids, tray, launch, rng))
    }

    pub fn of_roll(tally: &Tally, tray: Tray, launch: Launch, rng: &mut impl Rng) -> Self {
        Self::finish(Simulation::of_roll(tally.clone(), tray, launch, rng))
    }

    fn finish((mut simulation, mut throw): (Simulation<impl Rng>, Self)) -> Self {
        simulation.advance(usize::MAX, &mut throw);
        throw
    }

    pub fn join(&mut self, sequel: Self) {
        let Self { entrances, frames, cup, impacts, rethrows, readings, calls, is_whole } = sequel;
        self.entrances.extend(entrances);
        self.frames.extend(frames);
        self.cup.extend(cup);
        self.impacts.extend(impacts);
        self.rethrows.extend(rethrows);
        self.readings.extend(readings);
        self.calls.extend(calls);
        self.is_whole = is_whole;
    }

    /// The last die to turn up another face, and when it does.
    pub fn decider(&self) -> Option<(usize, f32)> {
        let faces = self.faces();
        (0..self.last_step()).rev().find_map(|step| {
            let is_undecided = |&die: &usize| self.top(die, step).0 != faces[die];
            Some(((0..faces.len()).find(is_undecided)?, step as f32 * STEP))
        })
    }

    /// The same motion, ending on the given faces. Each die is turned by one of its own symmetries
    /// from the first frame on, so nothing is corrected at the end.
    pub fn landing_on(mut self, faces: &[usize]) -> Self {
        let turn = |((die, landed), &wanted): ((&Entrance, usize), &usize)| {
            die.solid.symmetry(wanted, landed)
        };
        let turns: Vec<_> = self.entrances.iter().zip(self.faces()).zip(faces).map(turn).collect();
        for (pose, turn) in self.frames.iter_mut().flat_map(|frame| frame.iter_mut().zip(&turns)) {
            pose.rotation *= *turn;
        }
        Self { readings: vec![faces.into()], ..self }
    }

    pub fn seconds(&self) -> f32 {
        self.last_step() as f32 * STEP
    }

    /// The face that ends on top of each die.
    pub fn faces(&self) -> Vec<usize> {
        (0..self.entrances.len()).map(|die| self.top(die, usize::MAX).0).collect()
    }

    /// How many degrees each die leans at the end.
    pub fn leans(&self) -> impl Iterator<Item = f32> {
        (0..self.entrances.len()).map(|die| self.top(die, usize::MAX).1)
    }

    /// How many dice never came down into the tray, or were outside it at any moment after that.
    pub fn escaped(&self, tray: Tray) -> usize {
        let leaves = |&die: &usize| {
            let places = self.frames.iter().filter_map(|frame| Some(frame.get(die)?.translation));
            let is_coming = |&place: &_| !tray.contains(place) || place.y > 2.0 * Solid::REACH;
            let mut places = places.skip_while(is_coming).peekable();
            places.peek().is_none() || places.any(|place| !tray.contains(place))
        };
        (0..self.entrances.len()).filter(leaves).count()
    }

    /// Where a die is at any time. Before it comes and after the end it stands still.
    pub fn pose(&self, die: usize, seconds: f32) -> Pose {
        self.between_steps(seconds, |step| self.pose_at(die, step))
    }

    /// None if there is no cup, or once it has been put down.
    pub fn cup_pose(&self, seconds: f32) -> Option<Pose> {
        let last = self.cup.len().checked_sub(1).filter(|&last| seconds < last as f32 * STEP)?;
        Some(self.between_steps(seconds, |step| self.cup[step.min(last)]))
    }

    fn between_steps(&self, seconds: f32, pose_at: impl Fn(usize) -> Pose) -> Pose {
        let steps = (seconds / STEP).clamp(0.0, self.last_step() as f32);
        interpolate(pose_at(steps as usize), pose_at(steps as usize + 1), steps.fract())
    }

    fn pose_at(&self, die: usize, step: usize) -> Pose {
        let first = || self.frames[self.frames.partition_point(|frame| frame.len() <= die)][die];
        self.frames[step.min(self.last_step())].get(die).copied().unwrap_or_else(first)
    }

    fn last_step(&self) -> usize {
        self.frames.len().saturating_sub(1)
    }

    fn top(&self, die: usize, step: usize) -> (usize, f32) {
        self.entrances[die].solid.top(self.pose_at(die, step).rotation)
    }
}

pub(super) fn interpolate(from: Pose, to: Pose, part: f32) -> Pose {
    let translation = from.translation.lerp(to.translation, part);
    Pose::from_parts(translation, from.rotation.lerp(to.rotation, part))
}

/// Smoothstep.
pub(super) fn ease(part: f32) -> f32 {
    part * part * (3.0 - 2.0 * part)
}

#[cfg(test)]
mod tests;
