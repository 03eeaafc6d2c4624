//! A rule's options as the new-game screen offers them.

use serde::{Deserialize, Serialize};

use crate::language::{Explanation, Message, Text, ToText};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    /// The field in `variants.ron`.
    pub option: &'static str,
    pub label: Message,
    /// What it means, where the label is only a name.
    pub note: Message,
    pub current: OptionValue,
    /// Whether only the workshop offers it. The menu has variations for most of these.
    pub is_advanced: bool,
}

/// An option's current value, with the values that it allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Flag(bool),
    Count {
        now: u16,
        least: u16,
        most: u16,
    },
    /// A piece's name, or its move in Betza's notation.
    Text(String),
    /// Each choice in RON, with its label.
    Choice {
        now: String,
        all: Vec<(String, Text)>,
    },
}

impl OptionValue {
    /// As RON writes it.
    pub fn value(&self) -> String {
        match self {
            Self::Flag(now) => now.to_string(),
            Self::Count { now, .. } => now.to_string(),
            Self::Text(now) => ron::to_string(now).unwrap_or_default(),
            Self::Choice { now, .. } => now.clone(),
        }
    }
}

impl OptionSpec {
    fn new(option: &'static str, label: Message, current: OptionValue) -> Self {
        Self { option, label, note: Message::EMPTY, current, is_advanced: false }
    }

    pub fn flag(option: &'static str, label: Message, now: bool) -> Self {
        Self::new(option, label, OptionValue::Flag(now))
    }

    pub fn advanced(self) -> Self {
        Self { is_advanced: true, ..self }
    }

    pub fn choice<T: Serialize>(
        option: &'static str,
        label: Message,
        now: T,
        all: &[(T, impl ToText)],
    ) -> Self {
        let spelled = |value| ron::to_string(value).unwrap_or_default();
        let all = all.iter().map(|(value, label)| (spelled(value), label.to_text())).collect();
        Self::new(option, label, OptionValue::Choice { now: spelled(&now), all })
    }
}

/// A whole number from `MIN` to `MAX`. A wrong one is refused where it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: u16, const MAX: u16>(pub u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub fn option_spec(self, option: &'static str, label: Message) -> OptionSpec {
        OptionSpec::new(option, label, OptionValue::Count { now: self.0, least: MIN, most: MAX })
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Within<MIN, MAX> {
    type Error = Explanation;

    fn try_from(number: i64) -> Result<Self, Explanation> {
        let nearest = number.clamp(MIN.into(), MAX.into());
        if nearest == number {
            Ok(Self(nearest as u16))
        } else {
            Err(Explanation(say!("variant-out-of-range", number, least = MIN, most = MAX, nearest)))
        }
    }
}
