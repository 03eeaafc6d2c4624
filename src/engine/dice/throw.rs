//! A whole throw, simulated first and played afterwards, so that the frame rate changes nothing.

use rand::Rng;

use super::{
    Impact, Pose, Solid, Toss, Tray,
    physics::{Physics, STEP},
    toss::Release,
};

/// A die that leans by more degrees than this is thrown again.
const MOST_LEAN: f32 = 1.5;
/// The dice are at rest once they have been still for this many steps.
const STILL_STEPS: usize = 8;
/// A die that still spins or rocks after so many steps is thrown again.
const PATIENCE: usize = 300;
/// The steps in which a die is lifted to be thrown again.
const LIFT_STEPS: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    solids: Vec<Solid>,
    /// The pose of every die at every step, step by step.
    poses: Vec<Pose>,
    pub impacts: Vec<Impact>,
    /// When dice were picked up to go again, in seconds.
    pub rethrows: Vec<f32>,
}

impl Throw {
    pub fn simulate(solids: &[Solid], tray: Tray, toss: Toss, rng: &mut impl Rng) -> Self {
        let mut throw = Self {
            solids: solids.into(),
            poses: Vec::new(),
            impacts: Vec::new(),
            rethrows: Vec::new(),
        };
        let mut physics = Physics::new(tray, solids);
        for (die, release) in toss.release(tray, solids.len(), rng).iter().enumerate() {
            physics.release(die, release);
        }
        throw.poses.extend(physics.poses());
        loop {
            throw.roll_to_rest(&mut physics);
            // Only a die's posture decides this, never its face, so going again is fair.
            let cocked = |&die: &usize| !physics.is_still(die) || !throw.lies_flat(die);
            let again: Vec<_> = (0..solids.len()).filter(cocked).collect();
            if again.is_empty() {
                return throw;
            }
            throw.rethrows.push(throw.seconds());
            for &die in &again {
                let others = physics.poses().enumerate().filter(|&(other, _)| other != die);
                let others: Vec<_> = others.map(|(_, pose)| pose.translation).collect();
                physics.release(die, &Release::clear_of(&others, tray, rng));
            }
            throw.lift_to(&physics.poses().collect::<Vec<_>>());
        }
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
        between(
            self.pose_at(die, steps as usize),
            self.pose_at(die, steps as usize + 1),
            steps.fract(),
        )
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

    fn lies_flat(&self, die: usize) -> bool {
        let is_on_felt =
            self.pose_at(die, usize::MAX).translation.y < self.solids[die].resting_height() + 0.1;
        is_on_felt && self.top(die).1 <= MOST_LEAN
    }

    fn roll_to_rest(&mut self, physics: &mut Physics) {
        let mut still_for = 0;
        // A crowd takes longer to settle.
        for _ in 0..PATIENCE + 2 * self.solids.len() {
            physics.step();
            self.poses.extend(physics.poses());
            self.impacts.extend(physics.impacts(self.seconds()));
            let is_still = (0..self.solids.len()).all(|die| physics.is_still(die));
            still_for = if is_still { still_for + 1 } else { 0 };
            if still_for == STILL_STEPS {
                return;
            }
        }
    }

    fn lift_to(&mut self, hand: &[Pose]) {
        let rest = self.poses[self.poses.len() - hand.len()..].to_vec();
        for step in 1..=LIFT_STEPS {
            let part = step as f32 / LIFT_STEPS as f32;
            self.poses.extend(rest.iter().zip(hand).map(|(&from, &to)| {
                let mut pose = between(from, to, part * part * (3.0 - 2.0 * part));
                // It rises before it travels, to clear its neighbours.
                pose.translation.y = to.translation.y
                    - (to.translation.y - from.translation.y) * (1.0 - part).powi(4);
                pose
            }));
        }
    }
}

fn between(from: Pose, to: Pose, part: f32) -> Pose {
    Pose::from_parts(
        from.translation.lerp(to.translation, part),
        from.rotation.lerp(to.rotation, part),
    )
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
        let faces: Vec<_> = (0..2000)
            .into_par_iter()
            .map(|seed| throw("d20", |_| Toss::weakest(), seed).0.faces()[0])
            .collect();
        let counts: Vec<_> =
            (0..20).map(|face| faces.iter().filter(|&&top| top == face).count() as u64).collect();
        assert!(ChiSquare::of_uniform(&counts).p() > 0.001, "{counts:?}");
    }

    #[test]
    fn a_hundred_dice_at_full_force_all_end_flat_in_the_tray() {
        let (throw, tray) = throw("25d6+25d8+25d12+25d20", Toss::hardest, 1);
        assert_eq!(throw.escaped(tray), 0);
        assert!(throw.leans().all(|lean| lean <= 2.0));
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
