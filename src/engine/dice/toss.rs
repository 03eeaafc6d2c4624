//! How dice leave the hand.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{Pose, Rotation, Solid, Tray, Vector};

/// Where the hand lets go, and how fast it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toss {
    pub from: Vector,
    pub velocity: Vector,
}

/// One die at the moment it is let go.
#[derive(Clone, Copy)]
pub(super) struct Release {
    /// Seconds after the first.
    pub delay: f32,
    pub pose: Pose,
    pub velocity: Vector,
    pub spin: Vector,
}

impl Release {
    /// A short, spinning drop onto the emptiest felt, for a die that goes again.
    pub fn clear_of(others: &[Vector], tray: Tray, rng: &mut impl Rng) -> Self {
        let room = |spot: &Vector| {
            let to_dice =
                others.iter().map(|other| other.with_y(0.0).distance(*spot) - Solid::REACH);
            let to_walls = tray.walls().map(|(on, inward)| (*spot - on).dot(inward));
            to_dice.chain(to_walls).fold(f32::MAX, f32::min)
        };
        let spots = (0..64).map(|_| jitter(rng) * tray.half_size());
        let spot = spots.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default();
        let pose = Pose::from_parts(spot.with_y(2.5 * Solid::REACH), uniform_rotation(rng));
        Self { delay: 0.0, pose, velocity: Vector::ZERO, spin: jitter(rng) * 5.0 }
    }
}

impl Toss {
    /// How high the lowest dice are held.
    pub const HEIGHT: f32 = 1.7;
    /// More dice than this are fanned out as they leave the hand.
    const FEW: usize = 3;
    /// With more dice than this, cocked ones are thrown again while the others still roll.
    pub(super) const HANDFUL: usize = 5;
    /// More dice than this are poured in.
    pub const MOST_IN_HAND: usize = 100;
    const POURED_A_SECOND: f32 = 180.0;
    const SPACING: f32 = 2.4 * Solid::REACH;

    /// From either end, across the tray or along it, and never twice with the same force.
    pub fn ordinary(tray: Tray, rng: &mut impl Rng) -> Self {
        let end = if rng.random() { 1.0 } else { -1.0 };
        let from = tray.half_size() * Vector::new(rng.random_range(-1.0..1.0), 0.0, end);
        let target = tray.half_size() * jitter(rng) * Vector::new(1.3, 0.0, 0.3);
        let speed = rng.random_range(0.42..0.72) * Self::top_speed(tray);
        Self { from, velocity: (target - from).normalize() * speed }
    }

    pub fn weakest() -> Self {
        Self { from: Vector::ZERO, velocity: Vector::ZERO }
    }

    pub fn hardest(tray: Tray) -> Self {
        let direction = Vector::new(0.2, 0.0, -1.0).normalize();
        Self { from: Vector::Z * tray.half_length, velocity: direction * Self::top_speed(tray) }
    }

    /// From the near end, by a flick that went so far right and up. A length of 1 is the hardest.
    pub fn flicked(tray: Tray, [right, up]: [f32; 2]) -> Self {
        let flick = Vector::new(right, 0.0, -up.abs());
        let speed = flick.length().clamp(0.3, 1.0) * Self::top_speed(tray);
        Self { velocity: flick.normalize_or(Vector::NEG_Z) * speed, ..Self::hardest(tray) }
    }

    /// A faster fling is slowed to this.
    fn top_speed(tray: Tray) -> f32 {
        17.0 * tray.half_length.sqrt()
    }

    /// Where each of `count` dice is, in a hand held over `point`.
    pub fn handful(tray: Tray, point: Vector, count: usize) -> Vec<Vector> {
        let across = (count.isqrt() * 2 / 3).max(2).min(count.div_ceil(2).max(1));
        let rows = count.div_ceil(across).clamp(1, across + 2);
        let spread = Vector::new(across as f32 - 1.0, 0.0, rows as f32 - 1.0) * Self::SPACING / 2.0;
        let corner = tray.clear_of_walls(point, spread).with_y(Self::HEIGHT) - spread;
        let cell = |n: usize| {
            Vector::new((n % across) as f32, (n / across / rows) as f32, (n / across % rows) as f32)
        };
        (0..count).map(|n| corner + cell(n) * Self::SPACING).collect()
    }

    /// Each die starts in a uniformly random orientation. A solid moves the same way under
    /// any of its symmetries, so this alone makes every face equally likely, whatever the toss.
    pub(super) fn release(self, tray: Tray, count: usize, rng: &mut impl Rng) -> Vec<Release> {
        if count > Self::MOST_IN_HAND {
            return Self::pour(tray, count, rng);
        }
        let velocity = self.velocity.with_y(0.0).try_normalize().unwrap_or_default()
            * self.velocity.length().min(Self::top_speed(tray));
        let mut places = Self::handful(tray, self.from, count);
        // No die has its own place in the hand.
        places.shuffle(rng);
        let release = |(place, velocity): (Vector, Vector)| {
            let speed = velocity.length();
            Release {
                delay: 0.0,
                pose: Pose::from_parts(place, uniform_rotation(rng)),
                velocity: velocity + jitter(rng) * Vector::new(1.0, 0.3, 1.0) * speed * 0.26,
                spin: (Vector::Y.cross(velocity) * 0.5 + jitter(rng) * speed * 0.7)
                    .clamp_length_max(26.0),
            }
        };
        let velocities =
            if count > Self::FEW { fan(velocity, &places) } else { vec![velocity; count] };
        places.into_iter().zip(velocities).map(release).collect()
    }

    /// From a spout that swings from side to side on its way along the tray.
    fn pour(tray: Tray, count: usize, rng: &mut impl Rng) -> Vec<Release> {
        let half = tray.half_size() - 2.0 * Solid::REACH;
        let in_a_swing = (2.0 * half.x / Self::SPACING) as usize;
        let release = |index: usize| {
            let (swing, part) =
                (index / in_a_swing, ((index % in_a_swing) as f32 + 0.5) / in_a_swing as f32);
            let across = (2.0 * part - 1.0) * if swing.is_multiple_of(2) { 1.0 } else { -1.0 };
            let place = half * Vector::new(across, 0.0, 1.0 - 2.0 * index as f32 / count as f32);
            let place = tray.clear_of_walls(place, Vector::ZERO).with_y(9.0);
            Release {
                delay: index as f32 / Self::POURED_A_SECOND,
                pose: Pose::from_parts(place, uniform_rotation(rng)),
                velocity: Vector::NEG_Y * 8.0 + jitter(rng) * 2.0,
                spin: jitter(rng) * 9.0,
            }
        };
        (0..count).map(release).collect()
    }
}

/// As an opening hand lets go: those in front fly furthest, and those at the sides outward.
fn fan(velocity: Vector, places: &[Vector]) -> Vec<Vector> {
    let (along, across) = (velocity.normalize_or_zero(), Vector::Y.cross(velocity));
    // From 0 to 1. Dice that are level are told apart by their height, and then by their order.
    let rank = |die: usize, direction: Vector| {
        let measure = |die: usize| (places[die].dot(direction + Vector::Y * 0.3), die);
        ((0..places.len()).filter(|&other| measure(other) < measure(die)).count() as f32 + 0.5)
            / places.len() as f32
    };
    let velocity_of =
        |die| velocity * 0.75 * rank(die, along) + across * 0.55 * (rank(die, across) - 0.5);
    (0..places.len()).map(velocity_of).collect()
}

pub(super) fn jitter(rng: &mut impl Rng) -> Vector {
    Vector::from(rng.random::<[f32; 3]>()) * 2.0 - 1.0
}

/// Rejection sampling in the four-dimensional ball gives a uniform quaternion. It avoids sines,
/// which differ between platforms.
pub(super) fn uniform_rotation(rng: &mut impl Rng) -> Rotation {
    loop {
        let point = Rotation::from_array(rng.random::<[f32; 4]>().map(|part| part * 2.0 - 1.0));
        if (0.01..=1.0).contains(&point.length_squared()) {
            return point.normalize();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_handful_starts_in_a_wall_or_in_itself() {
        for count in 1..=100 {
            let tray = Tray::for_dice(count);
            for point in tray.corners().into_iter().chain([Vector::splat(1e4)]) {
                let places = Toss::handful(tray, point, count);
                for (index, &place) in places.iter().enumerate() {
                    let gap = |&(on, inward): &(Vector, Vector)| (place - on).dot(inward);
                    assert!(
                        tray.walls().iter().all(|wall| gap(wall) > Solid::REACH - 0.01),
                        "{count}"
                    );
                    assert!(
                        places[..index]
                            .iter()
                            .all(|other| other.distance(place) > 2.0 * Solid::REACH - 0.01)
                    );
                }
            }
        }
    }
}
