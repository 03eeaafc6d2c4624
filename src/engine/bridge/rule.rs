//! What a rule of bridge is.

use std::{fmt::Debug, sync::Arc};

use super::{
    Cards, Conventions, Deal, Direction, Position, Rubber,
    hooks::{Hooks, Registrar},
};
use crate::{
    engine::game::{Level, Named, OptionSpec, Passage},
    language::{Message, Text},
};

/// What the rules bring to the table.
#[derive(Clone, Debug)]
pub struct Setup {
    pub players: usize,
    pub packs: u8,
    /// Whether players change seats, so that each has a name and a column of their own.
    pub changes_partners: bool,
    pub scoring: Scoring,
    pub conventions: Conventions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Rubber,
    Chicago,
    /// Each board by itself.
    Duplicate,
    /// Against another table, whose computers play at this level.
    Imps(Level),
}

impl Scoring {
    /// As PBN's tag spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Rubber => "Rubber",
            Self::Chicago => "Chicago",
            Self::Duplicate => "MP",
            Self::Imps(_) => "IMP",
        }
    }

    /// A figure of the score sheet, with its unit if that is not points.
    pub fn worth(self, count: u32) -> Text {
        if matches!(self, Self::Imps(_)) { say!("imps-counted", count) } else { text!(count) }
    }

    /// Whether part scores add up to a game.
    pub fn has_line(self) -> bool {
        matches!(self, Self::Rubber | Self::Chicago)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            players: 4,
            packs: 1,
            changes_partners: false,
            scoring: Scoring::Rubber,
            conventions: Conventions::default(),
        }
    }
}

impl Setup {
    pub fn pack(&self) -> Cards {
        Cards::packs(self.packs)
    }

    pub fn name_of(&self, player: usize) -> Message {
        match self.changes_partners {
            true => [
                say!("bridge-player-amber"),
                say!("bridge-player-jade"),
                say!("bridge-player-ruby"),
                say!("bridge-player-slate"),
                say!("bridge-player-violet"),
            ][player],
            false => Direction::ALL[player].name(),
        }
    }
}

/// One rule of a game. Its fields are its options in `variants.ron`.
pub trait Rule: Debug + Send + Sync + 'static {
    fn set_up(&self, _setup: &mut Setup) {}

    /// Registers this rule's functions with the phases that it takes part in.
    fn hook(&self, hooks: &mut Registrar<Self>)
    where
        Self: Sized;

    /// Alters the start position.
    fn arrange(&self, _start: &mut Position) {}

    /// The rule in the rule book's words, with its options filled in.
    fn passages(&self, setup: &Setup) -> Vec<Passage>;

    /// The options that the new-game screen offers.
    fn option_specs(&self) -> Vec<OptionSpec> {
        Vec::new()
    }

    /// Whether it scores the hands and ends the game, as exactly one rule must.
    fn keeps_score(&self) -> bool {
        false
    }

    /// Whether the game is the same without it, as it is in files from before the rule existed.
    fn is_idle(&self) -> bool {
        false
    }

    /// How one wins, in a sentence.
    fn goal(&self, _setup: &Setup) -> Option<Message> {
        None
    }

    /// What the player should do now, in a sentence.
    fn prompt(&self, _names: &[Text], _position: &Position) -> Option<Text> {
        None
    }

    /// What everyone at the table should know about this hand.
    fn remarks(&self, _names: &[Text], _position: &Position) -> Vec<Text> {
        Vec::new()
    }

    /// Where the next card that is given goes, if to a seat.
    fn recipient(&self, _rubber: &Rubber, _deal: &Deal) -> Option<Direction> {
        None
    }
}

/// A [`Rule`] whose type is forgotten, as a variant's list holds it.
pub trait AnyRule: Rule {
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule>;
}

impl<R: Rule + Clone> AnyRule for R {
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule> {
        self.set_up(setup);
        self.hook(&mut Registrar { rule: self, hooks });
        Arc::new(self.clone())
    }
}
