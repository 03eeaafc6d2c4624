//! Types for rules' options that refuse a wrong value where it is written.

use serde::Deserialize;

use crate::chess::{Dial, Knob};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: u16, const MAX: u16>(pub u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub fn knob(self, option: &'static str, label: &'static str) -> Knob {
        Knob { option, label, dial: Dial::Count { now: self.0, least: MIN, most: MAX } }
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let nearest = number.clamp(MIN.into(), MAX.into());
        if nearest == number {
            Ok(Self(nearest as u16))
        } else {
            Err(format!(
                "{number} is out of range: it goes from {MIN} to {MAX}, so the nearest is {nearest}"
            ))
        }
    }
}
