//! The agreements by which the computer bids, and reads everybody's calls.

use serde::{Deserialize, Serialize};

use crate::engine::game::Within;

/// The default is the Standard American Yellow Card, with Texas transfers and splinters.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    /// The fewest points for an opening 1NT. The most is two more.
    pub no_trump: Within<12, 16>,
    pub stayman: bool,
    /// With 2♠ for a long minor.
    pub transfers: bool,
    pub texas: bool,
    pub weak_twos: bool,
    pub jacoby: bool,
    pub splinters: bool,
    pub fourth_suit: bool,
    pub negative_doubles: bool,
    pub jordan: bool,
    pub michaels: bool,
    pub unusual_no_trump: bool,
    pub gerber: bool,
    /// With the grand slam force.
    pub blackwood: bool,
    pub key_cards: bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            no_trump: Within(15),
            stayman: true,
            transfers: true,
            texas: true,
            weak_twos: true,
            jacoby: true,
            splinters: true,
            fourth_suit: true,
            negative_doubles: true,
            jordan: true,
            michaels: true,
            unusual_no_trump: true,
            gerber: true,
            blackwood: true,
            key_cards: false,
        }
    }
}

impl Conventions {
    pub fn no_trump_range(&self) -> [u8; 2] {
        [0, 2].map(|more| self.no_trump.0 as u8 + more)
    }
}
