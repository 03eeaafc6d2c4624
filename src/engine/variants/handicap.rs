//! A handicap, which is added to a game as one more rule.

use std::str::FromStr;

use super::{RuleName, RuleOption, Variant, VariantError, combine::NamedRule};
use crate::engine::chess::{Side, Spelled};

const RULE: &str = "Handicap";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// The side that it helps.
    pub side: Side,
    pub steps: u8,
}

impl Handicap {
    pub const MOST_STEPS: u8 = 5;

    /// For the side that is owed more steps, by the difference.
    pub fn between([white, black]: [u8; Side::NUM]) -> Option<Self> {
        let side = if white > black { Side::White } else { Side::Black };
        (white != black).then_some(Self { side, steps: white.abs_diff(black) })
    }
}

/// Like `white:3`.
impl FromStr for Handicap {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(name, steps): (&str, &str)| {
            let is_it = |side: &Side| side.as_str().eq_ignore_ascii_case(name.trim());
            let steps =
                steps.trim().parse().ok().filter(|it| (1..=Self::MOST_STEPS).contains(it))?;
            Some(Self { side: Side::ALL.into_iter().find(is_it)?, steps })
        };
        let advice = "write it like white:3, with white or black and from 1 to 5 steps";
        text.split_once(':').and_then(read).ok_or(advice)
    }
}

impl Variant {
    pub fn handicap(&self) -> Option<Handicap> {
        let rule = self.rules.iter().find(|rule| rule.name.as_str() == RULE)?;
        let options = rule.name.complete(&rule.options)?;
        format!("{}:{}", options.get("helps")?.as_str()?, options.get("steps")?).parse().ok()
    }

    /// In the place of any that it has.
    pub fn with_handicap(mut self, handicap: Option<Handicap>) -> Result<Self, VariantError> {
        self.rules.retain(|rule| rule.name.as_str() != RULE);
        let Some(Handicap { side, steps }) = handicap else { return Ok(self) };
        let name = RuleName::all().find(|name| name.as_str() == RULE).filter(|_| !self.is_bridge());
        let name = name.ok_or(VariantError::Invalid(say!("handicap-only-chess").into()))?;
        let options = [("helps", side.as_str().into()), ("steps", steps.to_string())]
            .map(|(option, value)| RuleOption { option: option.into(), value });
        // It is the last in the order of the rules of chess.
        self.rules.push(NamedRule { name, rule: name.build(&options)?, options: options.into() });
        Ok(self)
    }
}
