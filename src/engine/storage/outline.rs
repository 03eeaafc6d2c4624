//! A recorded game, laid out for reading: the steps to stop at, and the rows that show them.

use itertools::Itertools;

use super::{Annotation, Record, Replayed, Secrecy};
use crate::{
    engine::{chess::Face, game::Player, variants::Rules},
    language::Text,
};

/// Its place in [`Outline::steps`].
pub type StepId = usize;

/// The step before anybody has chosen anything.
pub const START: StepId = 0;

pub struct Outline {
    pub steps: Vec<Step>,
    pub rows: Vec<Row>,
}

/// A turn, a call, a card, or a result.
#[derive(Default)]
pub struct Step {
    pub previous: StepId,
    /// In its own line.
    pub next: Option<StepId>,
    /// The step in whose place its line began.
    pub fork: Option<StepId>,
    /// The first steps of the lines that could have been played instead.
    pub variations: Vec<StepId>,
    pub(in crate::engine) actions: Vec<String>,
    /// What goes before its words where no column tells, like `12…` or `North:`.
    pub lead: Text,
    /// Whether running text gives its lead even straight after the step before.
    pub opens_round: bool,
    /// What the dice or the card showed.
    pub faces: Vec<Face>,
    pub words: Text,
    pub comments: Vec<Text>,
}

#[derive(Debug, PartialEq)]
pub enum Row {
    Heading(Text),
    /// The names over the columns that follow.
    Names(Vec<Text>),
    /// Of the main line.
    Columns {
        label: Text,
        steps: Vec<Option<StepId>>,
    },
    /// A step that has a row to itself.
    Whole(StepId),
    Remark(Text),
    /// Running text, with its comments in it. The depth counts from 1.
    Variation {
        depth: usize,
        steps: Vec<StepId>,
    },
}

impl Outline {
    pub fn of(game: &Replayed) -> Self {
        let comments = game.record.commentary.opening_comments().filter_map(|text| readable(text));
        let start = Step { comments: comments.map(Text::from).collect(), ..Step::default() };
        let rows = start.comments.iter().cloned().map(Row::Remark).collect();
        let mut outline = Self { steps: vec![start], rows };
        match &game.record.rules {
            Rules::Chess(rules) => outline.add_chess(game, rules),
            Rules::Bridge(rules) => outline.add_bridge(game, rules),
        }
        outline
    }

    /// The first step to follow another continues its line.
    pub(in crate::engine) fn push(&mut self, step: Step) -> StepId {
        let id = self.steps.len();
        self.steps[step.previous].next.get_or_insert(id);
        self.steps.push(step);
        id
    }

    /// Adds a step that has a row to itself.
    pub(super) fn add_whole(&mut self, previous: StepId, words: Text) -> StepId {
        let id = self.push(Step { previous, words, ..Step::default() });
        self.rows.push(Row::Whole(id));
        id
    }

    /// All the actions that lead to a step, its own too.
    pub(in crate::engine) fn actions_to(&self, step: StepId) -> Vec<String> {
        let back = |&id: &StepId| (id != START).then(|| self.steps[id].previous);
        let path: Vec<_> = std::iter::successors(Some(step), back).collect();
        path.iter().rev().flat_map(|&id| self.steps[id].actions.clone()).collect()
    }

    /// The game as far as a step, for people to read with every hand on show.
    pub fn reading_at(&self, whole: &Record, step: StepId) -> Record {
        whole.reading_of(self.actions_to(step))
    }

    /// The last step of the main line that is complete after so many actions.
    pub fn step_after(&self, actions: usize) -> StepId {
        let (mut step, mut count) = (START, self.steps[START].actions.len());
        while let Some(next) = self.steps[step].next {
            count += self.steps[next].actions.len();
            if count > actions {
                break;
            }
            step = next;
        }
        step
    }

    /// A game of the players' own, that goes on from a step.
    pub fn branch_at(&self, whole: &Record, step: StepId) -> Record {
        let mut record = whole.clone();
        record.branch_at(self.actions_to(step));
        record.seeded()
    }

    pub fn end_of_line(&self, step: StepId) -> StepId {
        std::iter::successors(Some(step), |&id| self.steps[id].next).last().unwrap_or(step)
    }

    /// Another way to play this step, or else the next one.
    pub fn alternative(&self, id: StepId) -> Option<StepId> {
        let step = &self.steps[id];
        let siblings = step.fork.map_or(&[][..], |fork| &self.steps[fork].variations);
        let sibling = siblings.iter().skip_while(|&&first| first != id).nth(1);
        let ahead = step.next.and_then(|next| self.steps[next].variations.first());
        step.variations.first().or(sibling).or(ahead).copied()
    }
}

impl Record {
    /// Its first actions, for people to read with every hand on show.
    pub fn reading_after(&self, actions: usize) -> Self {
        self.reading_of(self.actions.iter().take(actions).cloned().collect())
    }

    fn reading_of(&self, actions: Vec<String>) -> Self {
        let mut record = self.afresh(self.seed).with_actions(actions);
        record.terms.secrecy = Secrecy::Open;
        for seat in &mut record.terms.seats {
            (seat.player, seat.clock) = (Player::Human, None);
        }
        record
    }
}

impl Step {
    /// Whether anything happens in it, and it is not just a result.
    pub fn has_actions(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(super) fn annotate(
        &mut self,
        annotation: &Annotation,
        sign_of: fn(u8) -> Option<&'static str>,
    ) {
        for sign in annotation.glyphs.iter().filter_map(|&glyph| sign_of(glyph)) {
            let gap = if sign.starts_with(['!', '?']) { "" } else { " " };
            self.words = text!(self.words, gap, sign);
        }
        let texts = annotation.note.iter().chain(&annotation.comments);
        self.comments.extend(texts.filter_map(|text| readable(text)).map(Text::from));
    }
}

impl Row {
    pub fn shows(&self, step: StepId) -> bool {
        match self {
            Self::Columns { steps, .. } => steps.contains(&Some(step)),
            Self::Variation { steps, .. } => steps.contains(&step),
            Self::Whole(own) => *own == step,
            Self::Heading(_) | Self::Names(_) | Self::Remark(_) => false,
        }
    }
}

/// Without the commands for other programs, like `[%clk 0:03:00]`, and with signs for suits.
fn readable(comment: &str) -> Option<String> {
    let mut parts = comment.split("[%");
    let mut text = parts.next()?.to_owned();
    text.extend(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)));
    for (letter, sign) in [('S', "♠"), ('H', "♥"), ('D', "♦"), ('C', "♣")] {
        text = text.replace(&format!("\\{letter}"), sign).replace(&format!("!{letter}"), sign);
    }
    Some(text.split_whitespace().join(" ")).filter(|text| !text.is_empty())
}
