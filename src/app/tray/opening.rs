//! Sets out a tray with some dice.

use super::{DiceTray, Histogram};
use crate::{
    app::{
        art::die_faces::Faces,
        session::{BackgroundTask, prelude::*},
    },
    engine::{
        chess::DiceSet,
        dice::{Die, NoDice, Odds, Set, Tally, Thrower},
    },
};

/// Clears the table, and sets out a tray with these dice.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenTray {
    pub(super) set: Set,
    pub(super) is_numbered: bool,
    /// Of the dice that are first thrown.
    pub(super) count: usize,
}

impl OpenTray {
    /// Dice that cannot bear pieces are numbered anyway.
    pub fn new(set: Set, is_numbered: bool) -> Result<Self, NoDice> {
        let count = set.dice_to_throw()?;
        Ok(Self { is_numbered: is_numbered || !set.may_be_heraldic(), set, count })
    }

    /// The dice that were used last, or Solans's dice on the first visit.
    pub fn last(settings: &Settings) -> Self {
        let last = settings.last_dice.as_ref();
        last.and_then(|(set, is_numbered)| Self::new(set.parse().ok()?, *is_numbered).ok())
            .unwrap_or_else(|| Self::new(Set::whole(), false).expect("his box has dice"))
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

    /// Brings back the window's own dice.
    pub(super) fn reopen(world: &mut World) {
        Self::last(world.resource()).apply(world);
    }

    /// Puts them in the place of whatever is in the tray, and does not remember them.
    pub(super) fn set_out(self, thrower: Thrower, world: &mut World) {
        let old = Vec::from_iter(world.query_filtered::<Entity, With<PhysicalDie>>().iter(world));
        old.into_iter().for_each(|die| _ = world.despawn(die));
        let (dice, set) = (self.set.dice(), self.set.clone());
        let physical = |(index, &die): (usize, &Die)| {
            PhysicalDie::new(index, die.solid, self.faces(die, &dice[..index]))
        };
        world.spawn_batch(Vec::from_iter(dice.iter().enumerate().map(physical)));
        let thrower = thrower.for_dice(dice.len());
        let mut throwing = Throwing::new(thrower.tray(set.room()));
        throwing.thrower = thrower;
        world.insert_resource(throwing);
        world.insert_resource(DiceTray {
            faces: Histogram::of_faces(&dice, self.is_numbered),
            dice: self,
            is_own: false,
            caller: None,
            tally: Tally::new(&set, &[]),
            is_secret: false,
            throws: 0,
            reading: None,
            totals: Vec::new(),
            odds: BackgroundTask::begin(move |_| Odds::of(&set)),
            odds_with_held: None,
            rows: Vec::new(),
            seed: Seed::or_random(None),
        });
    }
}

impl Command for OpenTray {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.trigger(ClearTable);
        world.flush();
        world.resource_mut::<Settings>().last_dice = Some((self.set.to_string(), self.is_numbered));
        self.set_out(world.resource::<Settings>().thrower, world);
        world.resource_mut::<DiceTray>().is_own = true;
    }
}
