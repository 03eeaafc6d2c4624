//! One roll: pools of dice and numbers, joined by arithmetic.

use std::fmt;

use derive_more::Display;
use itertools::Itertools;

use super::pool::{Pool, Selection};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(i64),
    Pool(Pool),
    Negated(Box<Self>),
    Bracketed(Box<Self>),
    /// Worked out from left to right. It is a list, so that a long sum is not a deep tree.
    Chain(Box<Self>, Vec<(Operator, Self)>),
    /// Such as `{d8,d6}kh1`.
    Group(Vec<Self>, Selection),
    Labelled(Box<Self>, String),
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Operator {
    #[display("+")]
    Plus,
    #[display("-")]
    Minus,
    #[display("*")]
    Times,
    #[display("/")]
    Over,
}

impl Operator {
    pub fn is_additive(self) -> bool {
        matches!(self, Self::Plus | Self::Minus)
    }

    /// Division rounds down. A roll that could overflow or divide by zero is refused as it is read.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
            Self::Over => {
                let left = left.saturating_mul(right.signum());
                left.checked_div_euclid(right.saturating_abs()).unwrap_or_default()
            }
        }
    }
}

impl Expression {
    pub(super) fn chain(first: Self, rest: Vec<(Operator, Self)>) -> Self {
        if rest.is_empty() { first } else { Self::Chain(first.into(), rest) }
    }

    /// In the order written, each with the nearest label round it.
    pub fn pools(&self) -> Vec<(Pool, Option<&str>)> {
        match self {
            Self::Number(_) => Vec::new(),
            &Self::Pool(pool) => vec![(pool, None)],
            Self::Negated(inner) | Self::Bracketed(inner) => inner.pools(),
            Self::Chain(first, rest) => {
                first.pools().into_iter().chain(rest.iter().flat_map(|it| it.1.pools())).collect()
            }
            Self::Group(members, _) => members.iter().flat_map(Self::pools).collect(),
            Self::Labelled(inner, label) => {
                inner.pools().into_iter().map(|(pool, own)| (pool, own.or(Some(label)))).collect()
            }
        }
    }

    pub fn explodes(&self) -> bool {
        self.pools().iter().any(|(pool, _)| pool.explosion_chance() > 0.0)
    }

    /// What is added up or taken away at its top level.
    pub(super) fn terms(&self) -> Vec<(Operator, Self)> {
        match self {
            Self::Chain(first, rest) if rest.iter().all(|it| it.0.is_additive()) => {
                [vec![(Operator::Plus, (**first).clone())], rest.clone()].concat()
            }
            _ => vec![(Operator::Plus, self.clone())],
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Pool(pool) => pool.fmt(f),
            Self::Negated(inner) => write!(f, "-{inner}"),
            Self::Bracketed(inner) => write!(f, "({inner})"),
            Self::Chain(first, rest) => {
                first.fmt(f)?;
                rest.iter().try_for_each(|(operator, operand)| write!(f, "{operator}{operand}"))
            }
            Self::Group(members, selection) => {
                write!(f, "{{{}}}{selection}", members.iter().format(","))
            }
            Self::Labelled(inner, label) => write!(f, "{inner}[{label}]"),
        }
    }
}
