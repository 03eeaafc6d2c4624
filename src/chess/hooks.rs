//! The phases of an action, and the functions that a variant's rules have hooked into each.

use std::{any::type_name, ops::Deref, sync::Arc};

use super::{Action, Change, Choices, Outcome, Position, Ruleset, Side, Standing};
use crate::game::Draw;

/// Why an action is not allowed, as a sentence for the player.
pub type Refusal = &'static str;

pub type Apply = dyn Fn(&Ruleset, &mut Change) + Send + Sync;
pub type List = dyn Fn(&Ruleset, &Position, &mut Choices) + Send + Sync;
pub type Explain = dyn Fn(&Ruleset, &Position, Action) -> Option<Refusal> + Send + Sync;
pub type Threat = dyn Fn(&Ruleset, &Position, Side) -> bool + Send + Sync;
pub type Judge = dyn Fn(&Ruleset, &Standing) -> Option<Outcome> + Send + Sync;
pub type Adjudicate = dyn Fn(&Ruleset, &Standing, &[u64]) -> Option<Draw> + Send + Sync;

/// One function of one rule, with the rule's options bound to it.
pub struct Hook<F: ?Sized> {
    /// The function's path, such as `…::Cannibal::become_victim`.
    pub name: &'static str,
    run: Arc<F>,
}

impl<F: ?Sized> Clone for Hook<F> {
    fn clone(&self) -> Self {
        Self { name: self.name, run: self.run.clone() }
    }
}

impl<F: ?Sized> Deref for Hook<F> {
    type Target = F;

    fn deref(&self) -> &F {
        &self.run
    }
}

/// The hooks of a variant. The phases run in the order of these fields.
#[derive(Default)]
pub struct Hooks {
    pub resolve: Vec<Hook<Apply>>,
    pub prolong: Vec<Hook<Apply>>,
    pub end_turn: Vec<Hook<Apply>>,
    pub chance: Vec<Hook<List>>,
    pub offer: Vec<Hook<List>>,
    pub forbid: Vec<Hook<List>>,
    pub stuck: Vec<Hook<List>>,
    pub judge: Vec<Hook<Judge>>,
    pub adjudicate: Vec<Hook<Adjudicate>>,
    /// The `forbid` hooks again, asked about one action.
    pub explain: Vec<Hook<Explain>>,
    /// Asked by other rules and by the table, in no phase of its own.
    pub threat: Vec<Hook<Threat>>,
}

/// Lets one rule add its methods to the phases.
pub struct Registrar<'a, R> {
    rule: &'a R,
    hooks: &'a mut Hooks,
}

/// Defines a method that binds a function to a copy of its rule, and adds it to a phase.
macro_rules! phase {
    ($(#[$doc:meta])* $phase:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?) => {
        $(#[$doc])*
        pub fn $phase<F>(&mut self, hook: F) -> &mut Self
        where
            F: Fn(&R, &Ruleset, $($type),*) $(-> $result)? + Send + Sync + 'static,
        {
            let rule = self.rule.clone();
            let run = move |rules: &Ruleset, $($arg: $type),*| hook(&rule, rules, $($arg),*);
            self.hooks.$phase.push(Hook { name: type_name::<F>(), run: Arc::new(run) });
            self
        }
    };
}

impl<'a, R: Clone + Send + Sync + 'static> Registrar<'a, R> {
    pub fn new(rule: &'a R, hooks: &'a mut Hooks) -> Self {
        Self { rule, hooks }
    }

    phase! {
        /// Carries out the action. The king's safety is tested on what this phase leaves.
        resolve(change: &mut Change)
    }
    phase! {
        /// May keep the turn from ending. Runs only if it is about to.
        prolong(change: &mut Change)
    }
    phase! {
        /// Runs as a turn ends, after the turn has passed to the other side.
        end_turn(change: &mut Change)
    }
    phase! {
        /// Lists what chance may do. If any rule does, no seat acts.
        chance(position: &Position, choices: &mut Choices)
    }
    phase! {
        /// Adds to the player's actions, or rewrites those offered so far.
        offer(position: &Position, choices: &mut Choices)
    }
    phase! {
        /// Offers a way out to a player who has been left with no action.
        stuck(position: &Position, choices: &mut Choices)
    }
    phase! {
        /// Ends the game. The last rule with a verdict is heard.
        judge(standing: &Standing) -> Option<Outcome>
    }
    phase! {
        /// Imposes or allows a draw by repetition, count or material.
        adjudicate(standing: &Standing, history: &[u64]) -> Option<Draw>
    }
    phase! {
        /// Says whether a side is in check.
        threat(position: &Position, side: Side) -> bool
    }

    /// Strikes out actions by comparing them with the others that are left, for one reason.
    pub fn narrow<F>(&mut self, hook: F, reason: Refusal) -> &mut Self
    where
        F: Fn(&R, &Ruleset, &Position, &mut Choices) + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, position: &Position, action| {
            (!rules.allowed(position).actions.contains(&action)).then_some(reason)
        };
        self.hooks.explain.push(Hook { name, run: Arc::new(explain) });
        let filter = move |rules: &Ruleset, position: &Position, choices: &mut Choices| {
            hook(&rule, rules, position, choices)
        };
        self.hooks.forbid.push(Hook { name, run: Arc::new(filter) });
        self
    }

    /// Strikes out offered actions, and says why.
    pub fn forbid<F>(&mut self, hook: F) -> &mut Self
    where
        F: Fn(&R, &Ruleset, &Position, Action) -> Option<Refusal> + Copy + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, at: &Position, action| hook(&rule, rules, at, action);
        self.hooks.explain.push(Hook { name, run: Arc::new(explain.clone()) });
        let filter = move |rules: &Ruleset, position: &Position, choices: &mut Choices| {
            choices.actions.retain(|&action| explain(rules, position, action).is_none());
        };
        self.hooks.forbid.push(Hook { name, run: Arc::new(filter) });
        self
    }
}
