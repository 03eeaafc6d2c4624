//! Reads the dice each time that they come to rest, and calls for those that must go again or be added.

use std::ops::Range;

use super::{Die, Set, pool::Pool};

#[derive(Clone, Debug)]
pub struct Tally {
    pub(super) set: Set,
    pub(super) entries: Vec<Entry>,
    /// Those of the set, and then those that explosions have added.
    dice: Vec<Die>,
    /// The place among them of each die that is thrown. A held one is not.
    thrown: Vec<usize>,
}

/// What the notation calls one die.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// Its pool's place in the set.
    pub owner: usize,
    pool: Pool,
    pub dice: Range<usize>,
    /// What it showed before it was thrown again.
    pub earlier: Vec<i64>,
    /// Once it stands.
    pub value: Option<i64>,
}

/// Each names a die by its place among those that are thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Again(usize),
    /// Another like it comes into the tray.
    Explodes(usize),
}

impl Call {
    pub fn die(self) -> usize {
        let (Self::Again(die) | Self::Explodes(die)) = self;
        die
    }
}

impl Tally {
    /// `held` has, for each of [`Set::dice`], its top face if it is not thrown. It may be empty.
    pub fn new(set: &Set, held: &[Option<usize>]) -> Self {
        let (entries, dice, thrown) = Default::default();
        let mut tally = Self { set: set.clone(), entries, dice, thrown };
        for (owner, pool) in set.pools().enumerate() {
            for _ in 0..pool.count {
                let places = tally.dice.len()..tally.dice.len() + pool.kind.dice().count();
                let faces: Option<Vec<_>> = places.map(|place| *held.get(place)?).collect();
                tally.add(owner, pool, faces.map(|faces| pool.kind.value(&faces)));
            }
        }
        tally
    }

    fn add(&mut self, owner: usize, pool: Pool, value: Option<i64>) {
        let first = self.dice.len();
        self.dice.extend(pool.kind.dice());
        let dice = first..self.dice.len();
        self.thrown.extend(dice.clone().filter(|_| value.is_none()));
        self.entries.push(Entry { owner, pool, dice, earlier: Vec::new(), value });
    }

    pub fn thrown_dice(&self) -> impl Iterator<Item = Die> {
        self.thrown.iter().map(|&place| self.dice[place])
    }

    /// The places of the dice that make one value with the die at this place: two for `d%`.
    pub fn read_with(&self, place: usize) -> Range<usize> {
        let mut all = self.entries.iter().map(|entry| entry.dice.clone());
        all.find(|dice| dice.contains(&place)).unwrap_or_default()
    }

    /// The values that stand, in the pool at this place.
    pub(super) fn values(&self, owner: usize) -> Vec<i64> {
        self.entries.iter().filter(|it| it.owner == owner).filter_map(|it| it.value).collect()
    }

    /// `faces` has the top face of each of [`Self::thrown_dice`]. The roll is over if nothing is called.
    pub fn read(&mut self, faces: &[usize]) -> Vec<Call> {
        let mut calls = Vec::new();
        for index in 0..self.entries.len() {
            let entry = &mut self.entries[index];
            if entry.value.is_some() {
                continue;
            }
            let (owner, pool) = (entry.owner, entry.pool);
            let first = self.thrown.partition_point(|&place| place < entry.dice.start);
            let slots = first..first + entry.dice.len();
            let value = pool.kind.value(&faces[slots.clone()]);
            let reroll = pool.reroll.filter(|it| !it.is_once || entry.earlier.is_empty());
            if reroll.is_some_and(|reroll| reroll.test.passes(value)) {
                entry.earlier.push(value);
                calls.extend(slots.map(Call::Again));
                continue;
            }
            entry.value = Some(value);
            if pool.explodes_on(value) {
                calls.extend(slots.map(Call::Explodes));
                self.add(owner, pool, None);
            }
        }
        calls
    }

    /// After all the times that the dice of a throw came to rest.
    pub fn having_read(mut self, readings: &[Vec<usize>]) -> Self {
        readings.iter().for_each(|faces| _ = self.read(faces));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::{Call::*, *};

    #[test]
    fn a_die_goes_again_before_it_may_explode_and_so_does_the_one_that_it_adds() {
        let mut tally = Tally::new(&"d4+2d6r1!".parse().unwrap(), &[Some(2)]);
        assert_eq!(tally.read(&[0, 5]), [Again(0), Explodes(1)]);
        assert_eq!(tally.read(&[5, 5, 0]), [Explodes(0), Again(2)]);
        assert_eq!(tally.read(&[5, 5, 1, 2]), []);
        assert_eq!(tally.sums()[0].total, 3 + 6 + 6 + 2 + 3);
    }

    #[test]
    fn both_dice_of_a_pair_go_again_and_once_means_once() {
        let mut tally = Tally::new(&"d66ro<20".parse().unwrap(), &[]);
        assert_eq!(tally.read(&[0, 3]), [Again(0), Again(1)]);
        assert_eq!(tally.read(&[0, 1]), []);
        assert_eq!(tally.sums()[0].total, 12);
    }
}
