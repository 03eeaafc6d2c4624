use std::{
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::Serialize;

use super::NotationError;
use crate::{engine::game::Named, language::Message};

/// Clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Direction {
    #[default]
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The seat so many places further clockwise.
    pub fn after(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % 4]
    }

    pub fn left(self) -> Self {
        self.after(1)
    }

    pub fn partner(self) -> Self {
        self.after(2)
    }

    /// How many places clockwise this seat is from `other`.
    pub fn places_from(self, other: Self) -> usize {
        (4 + self as usize - other as usize) % 4
    }

    /// This seat and its partner.
    pub fn side(self) -> [Self; 2] {
        [self, self.partner()]
    }

    pub fn is_with(self, other: Self) -> bool {
        self.side().contains(&other)
    }

    /// All four, beginning with this one.
    pub fn clockwise(self) -> [Self; 4] {
        std::array::from_fn(|places| self.after(places))
    }

    /// For a narrow column.
    pub fn initial(self) -> Message {
        [say!("north-initial"), say!("east-initial"), say!("south-initial"), say!("west-initial")]
            [self as usize]
    }

    /// As files spell it.
    pub fn as_str(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    pub fn letter(self) -> &'static str {
        ["N", "E", "S", "W"][self as usize]
    }
}

impl Named for Direction {
    fn name(self) -> Message {
        [say!("seat-north"), say!("seat-east"), say!("seat-south"), say!("seat-west")]
            [self as usize]
    }
}

impl FromStr for Direction {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let is_it = |seat: &Self| {
            [seat.letter(), seat.as_str()].iter().any(|own| own.eq_ignore_ascii_case(text))
        };
        Self::ALL.into_iter().find(is_it).ok_or_else(|| NotationError::Seat(text.into()))
    }
}

/// One of something for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ByDirection<T>(pub [T; 4]);

impl<T> ByDirection<T> {
    pub fn from_fn(each: impl FnMut(Direction) -> T) -> Self {
        Self(Direction::ALL.map(each))
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    fn index(&self, seat: Direction) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    fn index_mut(&mut self, seat: Direction) -> &mut T {
        &mut self.0[seat as usize]
    }
}
