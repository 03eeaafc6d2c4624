use super::{Solid, Vector};

/// A tray with its corners cut off, centred on the origin, with its floor at height 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tray {
    /// Half the width of the floor, along X.
    pub half_width: f32,
    /// Half its length, along Z.
    pub half_length: f32,
}

impl Tray {
    /// The tray that stands beside the board, which suits up to three dice.
    const SMALLEST: Self = Self { half_width: 2.7, half_length: 4.2 };

    /// Dice lean on each other in a crowd, so the floor grows with their number.
    pub fn for_dice(count: usize) -> Self {
        let more = count.saturating_sub(3) as f32;
        let growth = (1.0 + 0.4 * more.sqrt() + 0.15 * more).sqrt();
        let Self { half_width, half_length } = Self::SMALLEST;
        Self { half_width: half_width * growth, half_length: half_length * growth }
    }

    pub(super) fn half_size(self) -> Vector {
        Vector::new(self.half_width, 0.0, self.half_length)
    }

    /// The corners of the floor, anticlockwise from above.
    pub fn corners(self) -> [Vector; 8] {
        let (x, z, cut) = (self.half_width, self.half_length, self.half_width * 0.36);
        let half = [(x, z - cut), (x, cut - z), (x - cut, -z), (cut - x, -z)]
            .map(|(x, z)| Vector::new(x, 0.0, z));
        std::array::from_fn(|index| if index < 4 { half[index] } else { -half[index - 4] })
    }

    /// A point on each wall, and the direction from it into the tray.
    pub fn walls(self) -> [(Vector, Vector); 8] {
        let corners = self.corners();
        std::array::from_fn(|index| {
            let (from, to) = (corners[index], corners[(index + 1) % 8]);
            (from.midpoint(to), Vector::Y.cross(to - from).normalize())
        })
    }

    pub fn contains(self, point: Vector) -> bool {
        point.y > 0.0 && self.walls().iter().all(|&(on, inward)| (point - on).dot(inward) > 0.0)
    }

    /// `point`, pushed far enough from every wall for dice that lie within `spread` of it.
    pub fn clear_of_walls(self, point: Vector, spread: Vector) -> Vector {
        let bounds = self.half_size();
        let mut point = if point.is_nan() { Vector::ZERO } else { point.clamp(-bounds, bounds) };
        // A push from one wall may lead toward its neighbour, so go round more than once.
        for (on, inward) in self.walls().repeat(4) {
            let needed = Solid::REACH + inward.abs().dot(spread);
            point += inward * (needed - (point - on).dot(inward)).max(0.0);
        }
        point
    }
}
