//! The phases of an action, and the functions that a variant's rules have hooked into each.

use std::{any::type_name, sync::Arc};

use super::{Action, Choices, Direction, Entry, Position, Setup};
use crate::engine::game::Hook;

pub type Apply = dyn Fn(&Setup, &mut Change) + Send + Sync;
pub type Offer = dyn Fn(&Position, &mut Choices) + Send + Sync;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Carries out the action.
    Resolve,
    /// Decides who takes a full trick.
    JudgeTrick,
    Gather,
    /// Lists what a finished hand is worth.
    Score,
    /// Adds that to the players' accounts, and may end the rubber.
    Book,
    NextHand,
    /// Says what is to happen next, and who does it. The last rule to say is heard.
    Prompt,
}

impl Phase {
    pub const ALL: [Self; 7] = {
        use Phase::*;
        [Resolve, JudgeTrick, Gather, Score, Book, NextHand, Prompt]
    };

    pub fn is_due(self, change: &Change) -> bool {
        let goes_on = change.position.rubber.end.is_none();
        match self {
            Self::Resolve => true,
            Self::JudgeTrick | Self::Gather => change.ends_trick,
            Self::Score | Self::Book => change.ends_hand,
            Self::NextHand => change.ends_hand && goes_on,
            Self::Prompt => goes_on,
        }
    }
}

/// An action on its way through the phases.
#[derive(Clone, Debug)]
pub struct Change {
    pub position: Position,
    /// None as a rubber opens.
    pub action: Option<Action>,
    pub ends_trick: bool,
    /// Nobody, if the trick is left lying.
    pub taker: Option<Direction>,
    pub ends_hand: bool,
    pub entries: Vec<Entry>,
    /// The position as the hand ended, once the next has taken its place.
    pub cleared: Option<Position>,
}

impl Change {
    pub fn new(position: &Position, action: Option<Action>) -> Self {
        Self {
            position: position.clone(),
            action,
            ends_trick: false,
            taker: None,
            ends_hand: false,
            entries: Vec::new(),
            cleared: None,
        }
    }
}

#[derive(Default)]
pub struct Hooks {
    phases: [Vec<Hook<Apply>>; Phase::ALL.len()],
    pub offer: Vec<Hook<Offer>>,
}

impl Hooks {
    pub fn of(&self, phase: Phase) -> &[Hook<Apply>] {
        &self.phases[phase as usize]
    }
}

/// Lets one rule add its methods to the phases.
pub struct Registrar<'a, R> {
    pub(super) rule: &'a R,
    pub(super) hooks: &'a mut Hooks,
}

impl<R: Clone + Send + Sync + 'static> Registrar<'_, R> {
    pub fn on<F>(&mut self, phase: Phase, hook: F) -> &mut Self
    where
        F: Fn(&R, &Setup, &mut Change) + Send + Sync + 'static,
    {
        let rule = self.rule.clone();
        let run = Arc::new(move |setup: &Setup, change: &mut Change| hook(&rule, setup, change));
        self.hooks.phases[phase as usize].push(Hook { name: type_name::<F>(), run });
        self
    }

    /// Lists what chance or the player may do.
    pub fn offer<F>(&mut self, hook: F) -> &mut Self
    where
        F: Fn(&R, &Position, &mut Choices) + Send + Sync + 'static,
    {
        let rule = self.rule.clone();
        let run = Arc::new(move |position: &Position, choices: &mut Choices| {
            hook(&rule, position, choices)
        });
        self.hooks.offer.push(Hook { name: type_name::<F>(), run });
        self
    }
}
