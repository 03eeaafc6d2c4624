//! A dice cup: its shape, and how a hand shakes it and tips it out.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    Pose, Rotation, Slab, Solid, Tray, Vector,
    throw::{ease, interpolate},
    toss::{Release, jitter, uniform_rotation},
};

const SHAKES: usize = 4;
const SECONDS_OF_A_SHAKE: f32 = 0.12;
/// From when it is empty until it has been put down.
pub(super) const SECONDS_TO_RETURN: f32 = 0.45;
const THICKNESS: f32 = 0.3;

/// Its origin is the middle of the space within, and its mouth is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cup {
    pub radius: f32,
    pub height: f32,
}

/// Where the cup is at each time.
pub(super) struct CupPath(Vec<(f32, Pose)>);

impl Cup {
    pub fn for_dice(count: usize) -> Self {
        let (radius, height) = match count {
            ..=6 => (2.25, 5.6),
            7..=12 => (2.7, 6.8),
            _ => (4.25, 7.6),
        };
        Self { radius, height }
    }

    /// `point` is in its own frame.
    pub(super) fn holds(self, point: Vector) -> bool {
        point.y < self.height / 2.0 && point.with_y(0.0).length() < 1.1 * self.radius
    }

    /// A bottom, and eight staves.
    pub(super) fn slabs(self) -> Vec<Slab> {
        let Self { radius, height, .. } = self;
        let bottom = Slab {
            pose: Pose::from_translation(Vector::NEG_Y * (height / 2.0 + THICKNESS)),
            half_size: Vector::new(radius, THICKNESS, radius),
        };
        let outward = itertools::iproduct!([-1.0, 0.0, 1.0], [-1.0, 0.0, 1.0])
            .filter_map(|(x, z)| Vector::new(x, 0.0, z).try_normalize());
        let stave = |outward: Vector| {
            let turn = match outward.z {
                -1.0 => Rotation::IDENTITY,
                _ => Rotation::from_rotation_arc(Vector::Z, outward),
            };
            let pose = Pose::from_parts(outward * (radius + THICKNESS), turn);
            Slab { pose, half_size: Vector::new(0.5 * radius, height / 2.0, THICKNESS) }
        };
        outward.map(stave).chain([bottom]).collect()
    }

    /// Where it is held while the dice are put in.
    fn start(self, tray: Tray) -> Vector {
        Vector::new(0.0, self.height / 2.0 + 1.6, tray.half_length - self.radius - 1.0)
    }

    pub(super) fn release(self, tray: Tray, count: usize, rng: &mut impl Rng) -> Vec<Release> {
        // In three layers. Two dice lie across the two below them.
        let cell = |n: usize| match count {
            ..=6 => {
                let along = if n / 2 == 1 { Vector::X } else { Vector::Z };
                along * ((n % 2) as f32 - 0.5) + Vector::Y * 0.72 * (n / 2) as f32
            }
            _ => {
                let across = if count > 12 { 3 } else { 2 };
                let cell = [n % across, n / across / across, n / across % across];
                Vector::from(cell.map(|it| it as f32))
                    - Vector::ONE.with_y(0.0) * (across - 1) as f32 / 2.0
            }
        };
        let lowest = self.start(tray) + Vector::Y * (Solid::REACH - self.height / 2.0);
        let mut places = Vec::from_iter((0..count).map(|n| lowest + cell(n) * 2.0 * Solid::REACH));
        places.shuffle(rng);
        let release = |place| Release {
            delay: 0.0,
            pose: Pose::from_parts(place, uniform_rotation(rng)),
            velocity: Vector::ZERO,
            spin: jitter(rng) * 6.0,
        };
        places.into_iter().map(release).collect()
    }

    pub(super) fn path(self, tray: Tray, rng: &mut impl Rng) -> CupPath {
        let start = self.start(tray);
        let toward = |mouth: Vector| Rotation::from_rotation_arc(Vector::Y, mouth.normalize());
        let mut poses = vec![(0.0, Pose::from_translation(start))];
        let mut then = |seconds: f32, place: Vector, mouth: Vector| {
            poses
                .push((poses[poses.len() - 1].0 + seconds, Pose::from_parts(place, toward(mouth))));
        };
        for side in [1.0, -1.0].into_iter().cycle().take(SHAKES) {
            let swing = Vector::new(0.35, 0.0, 0.3) * side + jitter(rng) * 0.14;
            then(SECONDS_OF_A_SHAKE, start + swing, Vector::Y + swing.with_y(0.0) * 0.25);
        }
        let aim = Vector::new(rng.random_range(-0.3..0.3), 0.0, -1.0);
        // It is swung forward, and then drawn back from under the dice as it tips.
        let low = start.with_y(self.radius + 0.25 * self.height + 0.8) + aim * 1.6;
        then(rng.random_range(0.24..0.3), low, aim - Vector::Y * 0.4);
        let high = (low - aim * 1.6).with_y(0.45 * self.height + 0.7 * self.radius + 2.0);
        then(0.3, high, aim - Vector::Y * 1.3);
        then(0.11 * self.radius, high + Vector::Y * 0.7, aim - Vector::Y * 1.8);
        then(SECONDS_TO_RETURN, self.resting_place(tray), Vector::Y);
        CupPath(poses)
    }

    /// On the table, beyond the tray's near end.
    pub fn resting_place(self, tray: Tray) -> Vector {
        Vector::new(
            -0.3 * tray.half_width,
            self.height / 2.0 + 0.1,
            tray.half_length + self.radius + 1.2,
        )
    }
}

impl CupPath {
    /// None once it has been put down.
    pub fn pose(&self, seconds: f32) -> Option<Pose> {
        let next = self.0.iter().position(|&(time, _)| time > seconds)?;
        let ((start, from), (end, to)) = (self.0[next - 1], self.0[next]);
        let part = ease((seconds - start) / (end - start));
        let mut pose = interpolate(from, to, part);
        // On its last way it stays high until it has cleared the rim.
        if next == self.0.len() - 1 {
            pose.translation.y += (from.translation.y - to.translation.y) * (part - part.powi(4));
        }
        Some(pose)
    }

    /// From then on it is on its way back, and touches no die.
    pub fn seconds_until_empty(&self) -> f32 {
        self.0[self.0.len() - 2].0
    }
}
