use rand::Rng;
use serde::Serialize;

use super::seed::below;

/// The actions open in a position: either a seat's options, or chance's outcomes with their odds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choices<Action> {
    pub actions: Vec<Action>,
    /// In how many equally likely ways each action comes about. Empty when a seat acts.
    ways: Vec<u32>,
}

impl<Action> Default for Choices<Action> {
    fn default() -> Self {
        Self { actions: Vec::new(), ways: Vec::new() }
    }
}

impl<Action: Copy + Eq> Choices<Action> {
    pub fn clear(&mut self) {
        self.actions.clear();
        self.ways.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    pub fn is_chance(&self) -> bool {
        !self.ways.is_empty()
    }

    /// Adds an outcome of chance that comes about in `ways` ways.
    pub fn add_chance(&mut self, action: Action, ways: u32) {
        self.actions.push(action);
        self.ways.push(ways);
    }

    /// Each outcome of chance with its probability.
    pub fn odds(&self) -> impl Iterator<Item = (Action, f64)> {
        let total = f64::from(self.ways.iter().sum::<u32>());
        let odds = self.ways.iter().map(move |&ways| f64::from(ways) / total);
        self.actions.iter().copied().zip(odds)
    }

    /// One action at random: by its odds if chance acts, and otherwise evenly.
    pub fn sample(&self, rng: &mut impl Rng) -> Option<Action> {
        if !self.is_chance() {
            return self.actions.get(below(rng, self.actions.len() as u32) as usize).copied();
        }
        let ticket = below(rng, self.ways.iter().sum());
        let mut passed = 0;
        let winner = self.ways.iter().position(|&ways| {
            passed += ways;
            ticket < passed
        })?;
        Some(self.actions[winner])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::{Purpose, Seed};

    #[test]
    fn chance_is_sampled_by_its_odds() {
        let mut choices = Choices::default();
        choices.add_chance('a', 1);
        choices.add_chance('b', 3);
        let mut rng = Seed(1).stream(Purpose::Chance, 0);
        let drawn = (0..4000).filter(|_| choices.sample(&mut rng) == Some('a')).count();
        assert!((900..1100).contains(&drawn), "{drawn} of 4000");
    }

    #[test]
    fn nothing_is_sampled_from_nothing() {
        let mut rng = Seed(1).stream(Purpose::Chance, 0);
        assert_eq!(Choices::<char>::default().sample(&mut rng), None);
    }
}
