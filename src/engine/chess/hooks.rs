//! The phases of an action, and the functions that a variant's rules have hooked into each.

use std::{any::type_name, sync::Arc};

use super::{
    Action, BitBoard, Change, Choices, FeatureCounts, Forcing, Move, Outcome, Position, Role,
    Ruleset, Side, Standing,
};
use crate::{
    engine::game::{Draw, Hook},
    language::Message,
};

/// Why an action is not allowed, as a sentence for the player.
pub type Refusal = Message;

pub type Apply = dyn Fn(&Ruleset, &mut Change) + Send + Sync;
pub type List = dyn Fn(&Ruleset, &Position, &mut Choices) + Send + Sync;
pub type Refuse = dyn Fn(&Ruleset, &Position, Action) -> Option<Refusal> + Send + Sync;
pub type Threat = dyn Fn(&Ruleset, &Position, Side) -> bool + Send + Sync;
pub type NeedsFullCheck = dyn Fn(&Ruleset, &Position) -> bool + Send + Sync;
pub type Suspend = dyn Fn(&Ruleset, &Position, Mechanic) -> bool + Send + Sync;
pub type Exempt = dyn Fn(&Ruleset, &Position, Move, Mechanic) -> bool + Send + Sync;
pub type Count = dyn Fn(&Ruleset, &Position, &mut FeatureCounts) + Send + Sync;
pub type Force = dyn Fn(&Ruleset, &Position, &mut Forcing) + Send + Sync;
pub type Judge = dyn Fn(&Ruleset, &Standing) -> Option<Outcome> + Send + Sync;
pub type Adjudicate = dyn Fn(&Ruleset, &Standing, &[u64]) -> Option<Draw> + Send + Sync;

/// A game mechanic that one rule provides and another may suspend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    /// Ordinary turns, as opposed to setting the pieces out.
    Play,
    Check,
    /// Cards or dice restrict this turn.
    Ruling,
    Cards,
    Dice,
}

impl Mechanic {
    /// Whether a free turn suspends it.
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::Ruling | Self::Cards | Self::Dice)
    }
}

/// Selects the actions whose legality a rule must test. Any action other than a plain move or a
/// placement is always tested.
#[derive(Clone, Copy)]
pub struct LegalityMask {
    pub from: BitBoard,
    pub to: BitBoard,
    /// Moves from the first set of squares to the second need no test.
    pub known_legal: [BitBoard; 2],
}

impl LegalityMask {
    pub const ALL: Self = Self::moves(BitBoard::FULL, BitBoard::FULL);

    /// Selects the moves that leave `from`, and those that reach `to`.
    pub const fn moves(from: BitBoard, to: BitBoard) -> Self {
        Self { from, to, known_legal: [BitBoard::EMPTY; 2] }
    }

    #[inline]
    fn needs_test(self, action: Action) -> bool {
        let (from, to) = match action {
            Action::Move(step) | Action::Play(_, step) => (step.from, step.to),
            Action::Hop(route) if !route.is_jump() => (route.from, route.end()),
            Action::Place(rack_piece, to) => {
                return rack_piece.role == Role::King || self.to.has(to);
            }
            _ => return true,
        };
        (self.from.has(from) || self.to.has(to))
            && !(self.known_legal[0].has(from) && self.known_legal[1].has(to))
    }
}

/// The hooks of a variant. The phases run in the order of these fields.
#[derive(Default)]
pub struct Hooks {
    pub resolve: Vec<Hook<Apply>>,
    pub capture: Vec<Hook<Apply>>,
    pub after_move: Vec<Hook<Apply>>,
    pub extend_turn: Vec<Hook<Apply>>,
    pub end_turn: Vec<Hook<Apply>>,
    pub begin_turn: Vec<Hook<Apply>>,
    pub chance: Vec<Hook<List>>,
    pub offer: Vec<Hook<List>>,
    pub forbid: Vec<Hook<List>>,
    pub stuck: Vec<Hook<List>>,
    pub side_actions: Vec<Hook<List>>,
    pub judge: Vec<Hook<Judge>>,
    pub adjudicate: Vec<Hook<Adjudicate>>,
    /// The `forbid` hooks again, asked about one action.
    pub explain: Vec<Hook<Refuse>>,
    /// The same for the `restrict` hooks, which never remove the last action.
    pub explain_restriction: Vec<Hook<Refuse>>,
    // These are asked by other rules and by the table, in no phase of their own.
    pub threat: Vec<Hook<Threat>>,
    pub needs_full_check: Vec<Hook<NeedsFullCheck>>,
    pub suspend: Vec<Hook<Suspend>>,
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

/// For each phase, defines a method that binds a function to a copy of its rule and adds it.
macro_rules! phases {
    ($($(#[$doc:meta])* $phase:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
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
    )*};
}

impl<'a, R: Clone + Send + Sync + 'static> Registrar<'a, R> {
    pub fn new(rule: &'a R, hooks: &'a mut Hooks) -> Self {
        Self { rule, hooks }
    }

    phases! {
        /// Carries out the action, and records its pending captures.
        resolve(change: &mut Change);
        /// Decides what the pending captures do. Runs only if there are any.
        capture(change: &mut Change);
        /// Runs once the victims have left the board.
        after_move(change: &mut Change);
        /// May keep the turn from ending. Runs only if it is about to.
        extend_turn(change: &mut Change);
        /// Runs as a turn ends, after the turn has passed to the other side. The king's safety is
        /// tested on what this phase leaves.
        end_turn(change: &mut Change);
        /// Runs as a turn begins, the first too. Unlike the phases before, it may list actions.
        begin_turn(change: &mut Change);
        /// Lists what chance may do. If any rule does, no seat acts.
        chance(position: &Position, choices: &mut Choices);
        /// Adds to the player's actions, or rewrites those offered so far.
        offer(position: &Position, choices: &mut Choices);
        /// Offers a fallback to a player with no legal action. The last rule that offers one is
        /// used.
        stuck(position: &Position, choices: &mut Choices);
        /// Adds actions besides the moves or the fallback. It is the only phase that lists the
        /// opponent's answers while `asks_opponent` is set.
        side_actions(position: &Position, choices: &mut Choices);
        /// Ends the game. The last rule that returns an outcome decides.
        judge(standing: &Standing) -> Option<Outcome>;
        /// Imposes or allows a draw by repetition, count or material.
        adjudicate(standing: &Standing, history: &[u64]) -> Option<Draw>;
        /// Says whether a side's king could be taken.
        threat(position: &Position, side: Side) -> bool;
        /// Says that a move might be unsafe even though it opens no line to the king.
        needs_full_check(position: &Position) -> bool;
        /// Says whether a mechanic is suspended in this position.
        suspend(position: &Position, mechanic: Mechanic) -> bool;
        /// Says whether a move can do without the cards, or without the dice.
        exempt(position: &Position, step: Move, from: Mechanic) -> bool;
        /// Counts the rule's own features of a position, for a computer player to weigh.
        count(position: &Position, counts: &mut FeatureCounts);
        /// Lists non-capturing actions for the quiescence search, such as the first move of a turn
        /// that ends in a capture. Illegal ones are ignored.
        force(position: &Position, actions: &mut Forcing);
    }

    /// Removes actions depending on which others are legal, as a forced capture does. It must leave
    /// at least one.
    pub fn restrict<F>(&mut self, hook: F, reason: fn() -> Refusal) -> &mut Self
    where
        F: Fn(&R, &Ruleset, &Position, &mut Choices) + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, position: &Position, action| {
            (!rules.allowed(position).actions.contains(&action)).then(reason)
        };
        self.hooks.explain_restriction.push(Hook { name, run: Arc::new(explain) });
        let filter = move |rules: &Ruleset, position: &Position, choices: &mut Choices| {
            hook(&rule, rules, position, choices)
        };
        self.hooks.forbid.push(Hook { name, run: Arc::new(filter) });
        self
    }

    /// Removes offered actions, and says why.
    pub fn forbid<F>(&mut self, hook: F) -> &mut Self
    where
        F: Fn(&R, &Ruleset, &Position, Action) -> Option<Refusal> + Copy + Send + Sync + 'static,
    {
        self.forbid_among(|_: &R, _: &Ruleset, _: &Position| Some(LegalityMask::ALL), hook)
    }

    /// As [`Self::forbid`], but faster: `hook` sees only the actions that the mask selects, and
    /// none if there is no mask.
    pub fn forbid_among<S, F>(&mut self, mask: S, hook: F) -> &mut Self
    where
        S: Fn(&R, &Ruleset, &Position) -> Option<LegalityMask> + Copy + Send + Sync + 'static,
        F: Fn(&R, &Ruleset, &Position, Action) -> Option<Refusal> + Copy + Send + Sync + 'static,
    {
        let (name, rule) = (type_name::<F>(), self.rule.clone());
        let explain = move |rules: &Ruleset, position: &Position, action| {
            mask(&rule, rules, position).and_then(|_| hook(&rule, rules, position, action))
        };
        self.hooks.explain.push(Hook { name, run: Arc::new(explain) });
        let rule = self.rule.clone();
        let filter = move |rules: &Ruleset, position: &Position, choices: &mut Choices| {
            let Some(mask) = mask(&rule, rules, position) else { return };
            choices.actions.retain(|&action| {
                !mask.needs_test(action) || hook(&rule, rules, position, action).is_none()
            });
        };
        self.hooks.forbid.push(Hook { name, run: Arc::new(filter) });
        self
    }
}
