//! The phases of an action, and the functions that a variant's rules have hooked into each.

use std::{any::type_name, sync::Arc};

use super::{
    Action, BitBoard, Change, Choices, FeatureCounts, Forcing, Move, Outcome, Position, Role,
    Ruleset, Side, Standing,
};
use crate::engine::game::{Draw, Hook};

/// Why an action is not allowed, as a sentence for the player.
pub type Refusal = &'static str;

pub type Apply = dyn Fn(&Ruleset, &mut Change) + Send + Sync;
pub type List = dyn Fn(&Ruleset, &Position, &mut Choices) + Send + Sync;
pub type Explain = dyn Fn(&Ruleset, &Position, Action) -> Option<Refusal> + Send + Sync;
pub type Threat = dyn Fn(&Ruleset, &Position, Side) -> bool + Send + Sync;
pub type NeedsFullCheck = dyn Fn(&Ruleset, &Position) -> bool + Send + Sync;
pub type Waive = dyn Fn(&Ruleset, &Position, Routine) -> bool + Send + Sync;
pub type Exempt = dyn Fn(&Ruleset, &Position, Move, Routine) -> bool + Send + Sync;
pub type Count = dyn Fn(&Ruleset, &Position, &mut FeatureCounts) + Send + Sync;
pub type Force = dyn Fn(&Ruleset, &Position, &mut Forcing) + Send + Sync;
pub type Judge = dyn Fn(&Ruleset, &Standing) -> Option<Outcome> + Send + Sync;
pub type Adjudicate = dyn Fn(&Ruleset, &Standing, &[u64]) -> Option<Draw> + Send + Sync;

/// A part of the game that one rule carries on, and another may suspend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Ordinary turns, as against setting the pieces out.
    Play,
    Check,
    /// That cards or dice have a say in this turn.
    Ruling,
    Cards,
    Dice,
}

impl Routine {
    /// Whether a free turn does without it.
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::Ruling | Self::Cards | Self::Dice)
    }
}

/// The actions that a rule might forbid. Those that are no plain move or placement always are.
#[derive(Clone, Copy)]
pub struct Suspects {
    pub from: BitBoard,
    pub to: BitBoard,
    /// Moves from the first of these to the second are above suspicion.
    pub cleared: [BitBoard; 2],
}

impl Suspects {
    pub const ALL: Self = Self::moves(BitBoard::FULL, BitBoard::FULL);

    /// Those that leave `from`, and those that reach `to`.
    pub const fn moves(from: BitBoard, to: BitBoard) -> Self {
        Self { from, to, cleared: [BitBoard::EMPTY; 2] }
    }

    #[inline]
    fn include(self, action: Action) -> bool {
        let (from, to) = match action {
            Action::Move(step) | Action::Play(_, step) => (step.from, step.to),
            Action::Hop(route) if !route.is_jump() => (route.from, route.end()),
            Action::Place(recruit, to) => return recruit.role == Role::King || self.to.has(to),
            _ => return true,
        };
        (self.from.has(from) || self.to.has(to))
            && !(self.cleared[0].has(from) && self.cleared[1].has(to))
    }
}

/// The hooks of a variant. The phases run in the order of these fields.
#[derive(Default)]
pub struct Hooks {
    pub resolve: Vec<Hook<Apply>>,
    pub capture: Vec<Hook<Apply>>,
    pub aftermath: Vec<Hook<Apply>>,
    pub prolong: Vec<Hook<Apply>>,
    pub end_turn: Vec<Hook<Apply>>,
    pub begin_turn: Vec<Hook<Apply>>,
    pub chance: Vec<Hook<List>>,
    pub offer: Vec<Hook<List>>,
    pub forbid: Vec<Hook<List>>,
    pub stuck: Vec<Hook<List>>,
    pub aside: Vec<Hook<List>>,
    pub judge: Vec<Hook<Judge>>,
    pub adjudicate: Vec<Hook<Adjudicate>>,
    /// The `forbid` hooks again, asked about one action.
    pub explain: Vec<Hook<Explain>>,
    /// The same for those that compare actions, and so never strike out the last.
    pub explain_narrowing: Vec<Hook<Explain>>,
    // These are asked by other rules and by the table, in no phase of their own.
    pub threat: Vec<Hook<Threat>>,
    pub needs_full_check: Vec<Hook<NeedsFullCheck>>,
    pub waive: Vec<Hook<Waive>>,
    pub exempt: Vec<Hook<Exempt>>,
    // These are asked by the computer.
    pub count: Vec<Hook<Count>>,
    pub force: Vec<Hook<Force>>,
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
        /// Carries out the action, and deals its blows.
        resolve(change: &mut Change)
    }
    phase! {
        /// Decides what the blows do. Runs only if there are any.
        capture(change: &mut Change)
    }
    phase! {
        /// Runs once the victims have left the board.
        aftermath(change: &mut Change)
    }
    phase! {
        /// May keep the turn from ending. Runs only if it is about to.
        prolong(change: &mut Change)
    }
    phase! {
        /// Runs as a turn ends, after the turn has passed to the other side. The king's safety is
        /// tested on what this phase leaves.
        end_turn(change: &mut Change)
    }
    phase! {
        /// Runs as a turn begins, the first too. Unlike the phases before, it may list actions.
        begin_turn(change: &mut Change)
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
        /// Offers a way out to a player who has been left with no action. The last rule with one
        /// is heard.
        stuck(position: &Position, choices: &mut Choices)
    }
    phase! {
        /// Adds actions that the player may take beside a move, or beside the way out. It alone
        /// lists the answers of an opponent who is asked.
        aside(position: &Position, choices: &mut Choices)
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
        /// Says whether a side's king could be taken.
        threat(position: &Position, side: Side) -> bool
    }
    phase! {
        /// Says that a move might be unsafe even though it opens no line to the king.
        needs_full_check(position: &Position) -> bool
    }
    phase! {
        /// Says whether a routine is suspended just now.
        waive(position: &Position, routine: Routine) -> bool
    }
    phase! {
        /// Says whether a move can do without the cards, or without the dice.
        exempt(position: &Position, step: Move, from: Routine) -> bool
    }
    phase! {
        /// Counts the rule's own features of a position, for a computer player to weigh.
        count(position: &Position, counts: &mut FeatureCounts)
    }
    phase! {
        /// Names the actions that a computer player must not overlook, though they capture
        /// nothing, such as the first step of a turn that ends in a capture. Any that are not
        /// legal are ignored.
        force(position: &Position, actions: &mut Forcing)
    }

    /// Strikes out actions by comparing them with the others that are left, for one reason.
    /// It must leave at least one.
    pub fn narrow<F>(&mut self, hook: F, reason: fn() -> Refusal) -> &mut Self
    where
        F: Fn(&R, &Ruleset, &Position, &mut Choices) + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, position: &Position, action| {
            (!rules.allowed(position).actions.contains(&action)).then(reason)
        };
        self.hooks.explain_narrowing.push(Hook { name, run: Arc::new(explain) });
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
        self.forbid_among(|_: &R, _: &Ruleset, _: &Position| Some(Suspects::ALL), hook)
    }

    /// As [`Self::forbid`], but quicker: `hook` sees only the suspects, if there are any.
    pub fn forbid_among<S, F>(&mut self, suspects: S, hook: F) -> &mut Self
    where
        S: Fn(&R, &Ruleset, &Position) -> Option<Suspects> + Copy + Send + Sync + 'static,
        F: Fn(&R, &Ruleset, &Position, Action) -> Option<Refusal> + Copy + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, position: &Position, action| {
            suspects(&rule, rules, position).and_then(|_| hook(&rule, rules, position, action))
        };
        self.hooks.explain.push(Hook { name, run: Arc::new(explain) });
        let rule = self.rule.clone();
        let filter = move |rules: &Ruleset, position: &Position, choices: &mut Choices| {
            let Some(suspects) = suspects(&rule, rules, position) else { return };
            choices.actions.retain(|&action| {
                !suspects.include(action) || hook(&rule, rules, position, action).is_none()
            });
        };
        self.hooks.forbid.push(Hook { name, run: Arc::new(filter) });
        self
    }
}
