//! Sets out a tray with some dice.

use super::{DiceTray, Histogram};
use crate::{
    app::{
        art::die_faces::Faces,
        session::{BackgroundTask, prelude::*},
    },
    engine::{
        chess::DiceSet,
        dice::{Die, Odds, Set, Toss, Tray},
    },
};

/// Clears the table, and sets out a tray with these dice.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenTray {
    pub(super) set: Set,
    pub(super) is_numbered: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub struct NoDice(Set);

impl ToText for NoDice {
    fn to_text(&self) -> Text {
        say!("dice-error-only-a-number", number = self.0.to_string())
    }
}

impl OpenTray {
    /// Dice that cannot bear pieces are numbered anyway.
    pub fn new(set: Set, is_numbered: bool) -> Result<Self, NoDice> {
        match set.dice().is_empty() {
            true => Err(NoDice(set)),
            false => Ok(Self { is_numbered: is_numbered || !set.may_be_heraldic(), set }),
        }
    }

    /// The dice that were used last, or Solans's dice on the first visit.
    pub fn last(settings: &Settings) -> Self {
        let last = settings.last_dice.as_ref();
        last.and_then(|(set, is_numbered)| Self::new(set.parse().ok()?, *is_numbered).ok())
            .unwrap_or(Self { set: Set::whole(), is_numbered: false })
    }

    /// Heraldic dice of one shape cycle through the faces of Solans's dice of that shape.
    fn faces(&self, die: Die, earlier: &[Die]) -> Faces {
        if self.is_numbered {
            return Faces::Numbered(die.marks);
        }
        let heraldic = DiceSet::ALL.into_iter().flat_map(DiceSet::dice);
        let heraldic: Vec<_> = heraldic.filter(|faces| faces.len() == die.solid.sides()).collect();
        let alike = earlier.iter().filter(|&&other| other == die).count();
        Faces::Heraldic(heraldic[alike % heraldic.len()].clone())
    }
}

impl Command for OpenTray {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.trigger(ClearTable);
        world.flush();
        let (dice, set) = (self.set.dice(), self.set.clone());
        let physical = |(index, &die): (usize, &Die)| {
            PhysicalDie::new(index, die.solid, self.faces(die, &dice[..index]))
        };
        world.spawn_batch(Vec::from_iter(dice.iter().enumerate().map(physical)));
        world.insert_resource(Throwing::new(Tray::for_dice(dice.len())));
        world.resource_mut::<Settings>().last_dice = Some((set.to_string(), self.is_numbered));
        world.insert_resource(DiceTray {
            faces: Histogram::of_faces(&dice, self.is_numbered),
            dice: self,
            throws: 0,
            totals: Vec::new(),
            odds: BackgroundTask::begin(move |_| Odds::of(&set)),
            odds_with_held: None,
            is_auto_throwing: false,
            is_inviting: false,
            has_many_dice: dice.len() > Toss::MOST_IN_HAND,
            seed: Seed::or_random(None),
        });
    }
}
