//! What the dice tray tells of a throw, in the window and on the phones.

use itertools::Itertools;

use crate::{
    drawings::dyes::Dye,
    engine::{
        chess::Face,
        dice::{Moment, Set, Sum, signed},
    },
    language::{Message, Text, ToText},
};

/// A longer list of totals or pieces is cut short.
const MOST_LISTED: usize = 12;

/// A guest who throws from a phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Caller {
    pub name: String,
    pub dye: Dye,
}

#[derive(Clone)]
pub enum Reading {
    /// One for each roll, and the colour of each of the set's dice.
    Sums(Vec<Sum>, Vec<Dye>),
    Pieces(Vec<Face>),
}

#[derive(Clone)]
pub struct PastThrow {
    /// None for whoever is at the window.
    pub by: Option<Caller>,
    /// The set as it is written, and what it showed. None for a viewer from whom it is secret.
    pub result: Option<(String, Reading)>,
}

/// The colour of each die: its label's, or else its roll's where there are several, or else `own`,
/// or else its shape's.
pub fn dyes(set: &Set, own: Option<Dye>) -> Vec<Dye> {
    let (origins, dice) = (set.origins(), set.dice());
    let labels = Vec::from_iter(origins.iter().filter_map(|it| it.1).unique());
    let meant = Vec::from_iter(labels.iter().map(|label| Dye::of_label(label)));
    let (free, taken): (Vec<_>, Vec<_>) =
        Dye::ALL.iter().partition(|&&it| !meant.contains(&Some(it)));
    let palette = own.into_iter().chain(free.into_iter().chain(taken)).unique();
    let palette = Vec::from_iter(palette);
    let rolls = set.rolls().count();
    let dye = |((roll, label), die): ((usize, Option<&str>), _)| match label
        .and_then(|label| labels.iter().position(|&known| known == label))
    {
        Some(label) => meant[label].unwrap_or(palette[(rolls + label) % palette.len()]),
        None if rolls > 1 || !labels.is_empty() => palette[roll % palette.len()],
        None => own.unwrap_or(Dye::of_shape(die)),
    };
    origins.into_iter().zip(dice).map(dye).collect()
}

impl Reading {
    /// The first that there is. With many rolls, there would always be one.
    pub fn moment(&self) -> Option<Moment> {
        let Self::Sums(sums, _) = self else { return None };
        sums.iter().filter_map(|sum| sum.moment).min().filter(|_| sums.len() <= MOST_LISTED)
    }

    pub fn cry(&self) -> Option<Message> {
        self.moment().map(|moment| match moment {
            Moment::NaturalTwenty(_) => say!("tray-natural-twenty"),
            Moment::NaturalOne(_) => say!("tray-natural-one"),
            Moment::HighestTotal => say!("tray-highest-total"),
        })
    }

    /// The totals, or the pieces.
    pub fn headline(&self) -> Text {
        let all = match self {
            Self::Sums(sums, _) => Vec::from_iter(sums.iter().map(|it| signed(it.total).to_text())),
            Self::Pieces(faces) => faces.iter().map(|face| face.name(false).to_text()).collect(),
        };
        let rest = if all.len() > MOST_LISTED { "…" } else { "" };
        text!(Text::join(", ", all.into_iter().take(MOST_LISTED)), rest)
    }

    /// How the totals were made, in plain text.
    pub fn working(&self) -> String {
        let Self::Sums(sums, _) = self else { return String::new() };
        sums.iter().take(MOST_LISTED).join(";  ")
    }
}

fn who(caller: Option<&Caller>) -> Text {
    match caller {
        None => say!("tray-thrower-table").into(),
        Some(caller) if caller.name.is_empty() => say!("tray-thrower-guest").into(),
        Some(caller) => caller.name.to_text(),
    }
}

/// Who throws what.
pub fn title(caller: Option<&Caller>, set: &str) -> Text {
    caller.map_or_else(|| set.to_text(), |_| text!(who(caller), ": ", set))
}

impl PastThrow {
    pub fn title(&self) -> Text {
        match &self.result {
            Some((set, _)) => title(self.by.as_ref(), set),
            None => say!("tray-thrown-in-secret", name = who(self.by.as_ref())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Dye::*, *};

    #[test]
    fn dice_take_the_colour_of_their_label_their_roll_their_owner_or_their_shape() {
        let dyes = |set: &str, own| dyes(&set.parse().unwrap(), own);
        assert_eq!(dyes("d6+d20", None), [Blue, Red]);
        assert_eq!(dyes("d6+d20", Some(Teal)), [Teal, Teal]);
        assert_eq!(dyes("2xd6", Some(Teal)), [Teal, Red]);
        assert_eq!(dyes("d6[Fire]+d6[veneno]+d20", None), [Red, Green, Blue]);
        assert!(dyes("d6[axe]+d6[hex]+d6[red]+d6", None).iter().all_unique());
    }
}
