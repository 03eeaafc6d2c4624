//! What is marked on a solid.

use derive_more::Display;

use super::Solid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marks {
    /// From 1 up.
    Plain,
    /// 00 to 90, and 0 to 9.
    Tens,
    Units,
    /// Two each of minus, blank and plus, and each opposite its like.
    Fudge,
}

/// One physical die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub solid: Solid,
    pub marks: Marks,
}

impl Marks {
    pub fn value(self, face: usize) -> i64 {
        match self {
            Self::Plain => face as i64 + 1,
            Self::Tens => 10 * face as i64,
            Self::Units => face as i64,
            Self::Fudge => [-1, 0, 1, 1, 0, -1][face],
        }
    }
}

/// What the notation calls a die, which for percent is two.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Kind {
    #[display("d{}", _0.sides())]
    Plain(Solid),
    #[display("d%")]
    Percent,
    #[display("dF")]
    Fudge,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        Solid::ALL.into_iter().map(Self::Plain).chain([Self::Percent, Self::Fudge])
    }

    pub fn dice(self) -> impl Iterator<Item = Die> + Clone {
        let (solid, marks): (_, &[_]) = match self {
            Self::Plain(solid) => (solid, &[Marks::Plain]),
            Self::Percent => (Solid::Trapezohedron, &[Marks::Tens, Marks::Units]),
            Self::Fudge => (Solid::Cube, &[Marks::Fudge]),
        };
        marks.iter().map(move |&marks| Die { solid, marks })
    }

    /// Its least value, and how many it has. All are equally likely.
    pub fn range(self) -> (i64, usize) {
        match self {
            Self::Plain(solid) => (1, solid.sides()),
            Self::Percent => (1, 100),
            Self::Fudge => (-1, 3),
        }
    }

    /// From the top faces of its [`Self::dice`].
    pub fn value(self, faces: &[usize]) -> i64 {
        match self.dice().zip(faces).map(|(die, &face)| die.marks.value(face)).sum() {
            0 if self == Self::Percent => 100,
            value => value,
        }
    }
}
