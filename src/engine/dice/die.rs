//! What is marked on a solid.

use std::{collections::HashMap, sync::LazyLock};

use derive_more::Display;
use itertools::Itertools;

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
    /// A cube with 1 and 2, with 1 to 3, or with 10 to 60.
    UpToTwo,
    UpToThree,
    TenToSixty,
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
            Self::UpToTwo => [1, 2, 1, 2, 1, 2][face],
            Self::UpToThree => [1, 2, 3, 3, 2, 1][face],
            Self::TenToSixty => 10 * (face as i64 + 1),
        }
    }
}

/// What the notation calls a die, which for `d%` and `d66` is two.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
pub enum Kind {
    #[display("d{}", _0.sides())]
    Plain(Solid),
    #[display("d%")]
    Percent,
    #[display("dF")]
    Fudge,
    #[display("d2")]
    Two,
    #[display("d3")]
    Three,
    #[display("d66")]
    SixtySix,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Percent, Self::Fudge, Self::Two, Self::Three, Self::SixtySix];
        Solid::ALL.into_iter().map(Self::Plain).chain(others)
    }

    pub fn dice(self) -> impl Iterator<Item = Die> + Clone {
        let (solid, marks): (_, &[_]) = match self {
            Self::Plain(solid) => (solid, &[Marks::Plain]),
            Self::Percent => (Solid::Trapezohedron, &[Marks::Tens, Marks::Units]),
            Self::Fudge => (Solid::Cube, &[Marks::Fudge]),
            Self::Two => (Solid::Cube, &[Marks::UpToTwo]),
            Self::Three => (Solid::Cube, &[Marks::UpToThree]),
            Self::SixtySix => (Solid::Cube, &[Marks::TenToSixty, Marks::Plain]),
        };
        marks.iter().map(move |&marks| Die { solid, marks })
    }

    /// From the least up. All are equally likely.
    pub fn values(self) -> &'static [i64] {
        static VALUES: LazyLock<HashMap<Kind, Vec<i64>>> = LazyLock::new(|| {
            let values = |kind: Kind| {
                let throws = kind.dice().map(|die| 0..die.solid.sides()).multi_cartesian_product();
                (kind, throws.map(|faces| kind.value(&faces)).sorted().dedup().collect())
            };
            Kind::all().map(values).collect()
        });
        &VALUES[&self]
    }

    /// From the top faces of its [`Self::dice`].
    pub fn value(self, faces: &[usize]) -> i64 {
        match self.dice().zip(faces).map(|(die, &face)| die.marks.value(face)).sum() {
            0 if self == Self::Percent => 100,
            value => value,
        }
    }
}
