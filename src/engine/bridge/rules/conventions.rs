use super::prelude::*;
use crate::language::{Message, Text, ToText};

/// The agreements by which the computer bids, and reads everybody's calls.
/// The default is the Standard American Yellow Card, with Texas transfers and splinters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

impl Rule for Conventions {
    fn set_up(&self, setup: &mut Setup) {
        setup.conventions = *self;
    }

    fn hook(&self, _: &mut Registrar<Self>) {}

    fn is_idle(&self) -> bool {
        *self == Self::default()
    }

    fn option_specs(&self) -> Vec<OptionSpec> {
        let range = self.no_trump.option_spec("no_trump", say!("convention-option-no-trump"));
        let flags = self.switches().map(|(option, is_on, name, note)| OptionSpec {
            note,
            ..OptionSpec::flag(option, name, is_on)
        });
        [range].into_iter().chain(flags).collect()
    }

    fn passages(&self, _: &Setup) -> Vec<Passage> {
        let lines = self.lines().map(|(name, meaning)| text!(name, ": ", meaning).as_sentence());
        let text = Text::join(" ", lines);
        let [least, most] = self.no_trump_range();
        let system = say!("convention-system", least, most);
        vec![Passage::new(say!("convention-title"), system).paragraph(text)]
    }
}

impl Conventions {
    pub fn no_trump_range(&self) -> [u8; 2] {
        [0, 2].map(|more| self.no_trump.0 as u8 + more)
    }

    /// The name and the meaning of each that is played.
    pub fn lines(&self) -> impl Iterator<Item = (Message, Message)> {
        let played = self.switches().into_iter().filter(|&(_, is_on, ..)| is_on);
        played.map(|(.., name, meaning)| (name, meaning))
    }

    /// Each option, whether it is played, its name and its meaning.
    #[rustfmt::skip]
    fn switches(&self) -> [(&'static str, bool, Message, Message); 14] {
        [
            ("stayman", self.stayman, say!("convention-stayman"), say!("convention-stayman-meaning")),
            ("transfers", self.transfers, say!("convention-transfers"), say!("convention-transfers-meaning")),
            ("texas", self.texas, say!("convention-texas"), say!("convention-texas-meaning")),
            ("weak_twos", self.weak_twos, say!("convention-weak-twos"), say!("convention-weak-twos-meaning")),
            ("jacoby", self.jacoby, say!("convention-jacoby"), say!("convention-jacoby-meaning")),
            ("splinters", self.splinters, say!("convention-splinters"), say!("convention-splinters-meaning")),
            ("fourth_suit", self.fourth_suit, say!("convention-fourth-suit"), say!("convention-fourth-suit-meaning")),
            ("negative_doubles", self.negative_doubles, say!("convention-negative-doubles"), say!("convention-negative-doubles-meaning")),
            ("jordan", self.jordan, say!("convention-jordan"), say!("convention-jordan-meaning")),
            ("michaels", self.michaels, say!("convention-michaels"), say!("convention-michaels-meaning")),
            ("unusual_no_trump", self.unusual_no_trump, say!("convention-unusual-no-trump"), say!("convention-unusual-no-trump-meaning")),
            ("gerber", self.gerber, say!("convention-gerber"), say!("convention-gerber-meaning")),
            ("blackwood", self.blackwood, say!("convention-blackwood"), say!("convention-blackwood-meaning")),
            ("key_cards", self.key_cards, say!("convention-key-cards"), say!("convention-key-cards-meaning")),
        ]
    }
}
