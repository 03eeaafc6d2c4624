//! A recording of a simulated throw. It is played back, so the frame rate cannot change the result.

use rand::Rng;

use super::{Impact, Pose, Simulation, Solid, Toss, Tray, physics::STEP};

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    solids: Vec<Solid>,
    /// When each die is let go, in seconds.
    delays: Vec<f32>,
    /// The pose of every die at every step, step by step.
    pub(super) poses: Vec<Pose>,
    pub impacts: Vec<Impact>,
    /// When dice were picked up to go again, in seconds.
    pub rethrows: Vec<f32>,
    /// Whether the recording reaches the end of the throw. A large one is shown while it is
    /// simulated.
    pub is_whole: bool,
}

impl Throw {
    pub fn simulate(solids: &[Solid], tray: Tray, toss: Toss, rng: &mut impl Rng) -> Self {
        let (mut simulation, mut throw) = Simulation::begin(solids, tray, toss, rng);
        simulation.advance(usize::MAX, &mut throw);
        throw
    }

    pub(super) fn empty(solids: &[Solid], delays: Vec<f32>) -> Self {
        let (poses, impacts, rethrows) = Default::default();
        Self { solids: solids.into(), delays, poses, impacts, rethrows, is_whole: false }
    }

    /// An empty recording, to be filled and then passed to [`Self::join`].
    pub fn sequel(&self) -> Self {
        Self::empty(&self.solids, Vec::new())
    }

    pub fn join(&mut self, sequel: Self) {
        self.poses.extend(sequel.poses);
        self.impacts.extend(sequel.impacts);
        self.rethrows.extend(sequel.rethrows);
        self.is_whole = sequel.is_whole;
    }

    pub fn delay(&self, die: usize) -> f32 {
        self.delays[die]
    }

    /// The last die to turn up another face, and when it does.
    pub fn decider(&self) -> Option<(usize, f32)> {
        let faces = self.faces();
        (0..self.last_step()).rev().find_map(|step| {
            let is_undecided = |&die: &usize| {
                self.solids[die].top(self.pose_at(die, step).rotation).0 != faces[die]
            };
            Some(((0..faces.len()).find(is_undecided)?, step as f32 * STEP))
        })
    }

    /// The same motion, ending on the given faces. Each die is turned by one of its own symmetries
    /// from the first frame on, so nothing is corrected at the end.
    pub fn landing_on(mut self, faces: &[usize]) -> Self {
        let turn =
            |((solid, landed), &wanted): ((&Solid, usize), &usize)| solid.symmetry(wanted, landed);
        let turns: Vec<_> = self.solids.iter().zip(self.faces()).zip(faces).map(turn).collect();
        for (pose, turn) in self.poses.iter_mut().zip(turns.iter().cycle()) {
            pose.rotation *= *turn;
        }
        self
    }

    pub fn seconds(&self) -> f32 {
        self.last_step() as f32 * STEP
    }

    /// The face that ends on top of each die.
    pub fn faces(&self) -> Vec<usize> {
        (0..self.solids.len()).map(|die| self.top(die).0).collect()
    }

    /// How many degrees each die leans at the end.
    pub fn leans(&self) -> impl Iterator<Item = f32> {
        (0..self.solids.len()).map(|die| self.top(die).1)
    }

    /// How many dice were outside the tray at any moment.
    pub fn escaped(&self, tray: Tray) -> usize {
        let count = self.solids.len();
        let leaves = |&die: &usize| {
            self.poses[die..].iter().step_by(count).any(|pose| !tray.contains(pose.translation))
        };
        (0..count).filter(leaves).count()
    }

    /// Where a die is at any time. Before the start and after the end it stands still.
    pub fn pose(&self, die: usize, seconds: f32) -> Pose {
        let steps = (seconds / STEP).clamp(0.0, self.last_step() as f32);
        let [before, after] = [0, 1].map(|later| self.pose_at(die, steps as usize + later));
        interpolate(before, after, steps.fract())
    }

    fn pose_at(&self, die: usize, step: usize) -> Pose {
        self.poses[step.min(self.last_step()) * self.solids.len() + die]
    }

    fn last_step(&self) -> usize {
        (self.poses.len() / self.solids.len().max(1)).saturating_sub(1)
    }

    fn top(&self, die: usize) -> (usize, f32) {
        self.solids[die].top(self.pose_at(die, usize::MAX).rotation)
    }
}

pub(super) fn interpolate(from: Pose, to: Pose, part: f32) -> Pose {
    let translation = from.translation.lerp(to.translation, part);
    Pose::from_parts(translation, from.rotation.lerp(to.rotation, part))
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::engine::{
        dice::{ChiSquare, Set, Vector},
        game::{Purpose, Seed},
    };

    fn throw(set: &str, toss: fn(Tray) -> Toss, seed: u64) -> (Throw, Tray) {
        let solids = set.parse::<Set>().unwrap().solids();
        let tray = Tray::for_dice(solids.len());
        (
            Throw::simulate(&solids, tray, toss(tray), &mut Seed(seed).stream(Purpose::Chance, 0)),
            tray,
        )
    }

    #[test]
    fn one_seed_gives_one_throw() {
        assert_eq!(throw("3d6", Toss::ordinary, 7), throw("3d6", Toss::ordinary, 7));
        assert_ne!(throw("3d6", Toss::ordinary, 7), throw("3d6", Toss::ordinary, 8));
    }

    #[test]
    fn even_a_bare_drop_is_fair() {
        for (die, sides, throws) in [("d20", 20, 2000), ("d10", 10, 1000), ("d4", 4, 500)] {
            let faces: Vec<_> = (0..throws)
                .into_par_iter()
                .map(|seed| throw(die, |_| Toss::weakest(), seed).0.faces()[0])
                .collect();
            let counts: Vec<_> = (0..sides)
                .map(|face| faces.iter().filter(|&&top| top == face).count() as u64)
                .collect();
            assert!(ChiSquare::of_uniform(&counts).p() > 0.001, "{die}: {counts:?}");
        }
    }

    #[test]
    fn a_hundred_dice_at_full_force_all_end_flat_in_the_tray() {
        let (throw, tray) = throw("25d6+25d8+25d12+25d20", Toss::hardest, 1);
        assert_eq!(throw.escaped(tray), 0);
        assert!(throw.leans().all(|lean| lean <= 2.0));
    }

    #[test]
    fn a_throw_in_parts_is_the_same_as_a_whole_one() {
        let (whole, tray) = throw("3d4+3d10+d%+4dF", Toss::ordinary, 2);
        let (mut simulation, mut joined) = Simulation::begin(
            &whole.solids,
            tray,
            Toss::ordinary(tray),
            Seed(2).stream(Purpose::Chance, 0),
        );
        while !joined.is_whole {
            let mut part = joined.sequel();
            simulation.advance(7, &mut part);
            joined.join(part);
        }
        assert_eq!(joined, whole);
    }

    #[test]
    fn a_handful_spreads_over_the_tray() {
        let ends = (0..20).flat_map(|seed| {
            let (throw, _) = throw("3d6+2d8+2d12+d20", Toss::ordinary, seed);
            (0..8).map(move |die| throw.pose(die, f32::MAX).translation.z)
        });
        let in_the_near_half = ends.filter(|&z| z > 0.0).count();
        assert!((50..110).contains(&in_the_near_half), "{in_the_near_half} of 160");
    }

    #[test]
    fn dice_that_are_poured_in_all_end_flat_in_the_tray() {
        let (throw, tray) = throw("60d4+60d6+60d10", Toss::ordinary, 1);
        assert!(throw.delay(0) == 0.0 && throw.delay(179) > 0.5);
        assert!(throw.escaped(tray) == 0 && throw.leans().all(|lean| lean <= 2.0));
    }

    #[test]
    fn a_senseless_fling_is_still_a_throw() {
        let tosses: [fn(Tray) -> Toss; 2] = [
            |_| Toss { from: Vector::NAN, velocity: Vector::NAN },
            |_| Toss { from: Vector::splat(1e30), velocity: Vector::splat(1e30) },
        ];
        for toss in tosses {
            let (throw, tray) = throw("2d12", toss, 1);
            assert_eq!(throw.escaped(tray), 0);
        }
    }

    #[test]
    fn a_replay_lands_on_its_recorded_faces_with_no_late_turn() {
        for solid in Solid::ALL {
            let (free, _) = throw(&format!("d{}", solid.sides()), Toss::ordinary, 3);
            for face in 0..solid.sides() {
                let replay = free.clone().landing_on(&[face]);
                assert_eq!(replay.faces(), [face]);
                let turn = |step| {
                    free.pose_at(0, step).rotation.inverse() * replay.pose_at(0, step).rotation
                };
                assert!((0..=free.last_step()).all(|step| turn(step).dot(turn(0)).abs() > 0.99999));
            }
        }
    }

    #[test]
    fn impacts_tell_felt_from_wall_from_die() {
        use crate::engine::dice::Surface::*;
        let surfaces = |(throw, _): (Throw, _)| {
            [Felt, Wall, Die]
                .map(|surface| throw.impacts.iter().any(|impact| impact.surface == surface))
        };
        assert_eq!(surfaces(throw("d6", |_| Toss::weakest(), 1)), [true, false, false]);
        assert_eq!(surfaces(throw("8d6", Toss::hardest, 1)), [true, true, true]);
    }
}
