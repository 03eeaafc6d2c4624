//! The dice tray, for a phone. It has no secrets and no turns.

use super::{
    client::Refused,
    command::{Command, Envelope, Verb},
};
use crate::{engine::matches::Refusal, language::Text};

#[derive(Default)]
pub struct TrayView {
    pub set: String,
    pub is_rolling: bool,
    /// What the dice show, and how that is made up.
    pub result: [Text; 2],
    /// Each throw's set and result.
    pub history: Vec<[Text; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AskedThrow {
    Ordinary,
    /// So far right and up.
    Flicked([f32; 2]),
}

impl TrayView {
    /// `is_taken` if another phone was quicker.
    pub(super) fn obey(&self, text: &str, is_taken: bool) -> Result<AskedThrow, Refused> {
        let Envelope { command, .. } =
            serde_json::from_str(text).map_err(|_| Refused::Malformed)?;
        match command {
            _ if self.is_rolling || is_taken => Err(Refusal::DiceInTheAir.into()),
            Command::Flick(flick) => Ok(AskedThrow::Flicked(flick)),
            command if command == Verb::Throw.into() => Ok(AskedThrow::Ordinary),
            _ => Err(Refusal::NotNow.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_throws_only_dice_that_lie_still() {
        let (lying, rolling) =
            (TrayView::default(), TrayView { is_rolling: true, ..TrayView::default() });
        let (tap, flick) = (r#"{"seq": 1, "act": "throw"}"#, r#"{"seq": 1, "flick": [0, 1]}"#);
        assert_eq!(lying.obey(tap, false).ok(), Some(AskedThrow::Ordinary));
        assert_eq!(lying.obey(flick, false).ok(), Some(AskedThrow::Flicked([0.0, 1.0])));
        assert!(lying.obey(tap, true).is_err() && rolling.obey(flick, false).is_err());
        assert!(lying.obey(r#"{"seq": 1, "act": "resign"}"#, false).is_err());
    }
}
