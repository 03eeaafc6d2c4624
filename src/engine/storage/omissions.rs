//! What a format cannot hold of a game, so that the player can be told.

use std::collections::BTreeSet;

use super::{Format, LastPosition, Replayed};
use crate::{engine::storage::lin, language::Text};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    format: Option<Format>,
    parts: BTreeSet<Part>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Tag(String),
    Glyphs,
    Clocks,
    Undone,
    SecretChoices,
    RubberScore,
    Ending,
}

impl Omissions {
    pub(super) fn add(&mut self, format: Format, Replayed { record, last }: &Replayed) {
        if format == Format::Saved {
            return;
        }
        self.format = Some(format);
        let is_lin = format == Format::Lin;
        let tags = record.tags.iter().map(|(name, _)| name);
        let tags =
            tags.filter(|name| is_lin && !lin::holds_tag(name) && record.tag(name).is_some());
        self.parts.extend(tags.cloned().map(Part::Tag));

        let hands_over = match last {
            LastPosition::Bridge(replay) => Some(replay.position.rubber.hands_over),
            LastPosition::Chess(_) => None,
        };
        let has_glyphs = record.commentary.annotations.values().any(|it| !it.glyphs.is_empty());
        let parts = [
            (Part::Glyphs, is_lin && has_glyphs),
            (Part::Clocks, record.terms.has_clocks()),
            (Part::Undone, !record.undone.is_empty()),
            (Part::SecretChoices, !record.held.is_empty()),
            (Part::RubberScore, hands_over.is_some_and(|hands| hands > 1)),
            (Part::Ending, hands_over.is_some() && record.ending().is_some()),
        ];
        self.parts.extend(parts.into_iter().filter(|(_, is_lost)| *is_lost).map(|(part, _)| part));
    }

    /// A sentence that lists them, if there are any.
    pub fn wording(&self) -> Option<Text> {
        let format = self.format.filter(|_| !self.parts.is_empty())?.extension().to_uppercase();
        let parts = self.parts.iter().map(|part| match part {
            Part::Tag(tag) => say!("omitted-tag", tag),
            Part::Glyphs => say!("omitted-glyphs").into(),
            Part::Clocks => say!("omitted-clocks").into(),
            Part::Undone => say!("omitted-undone").into(),
            Part::SecretChoices => say!("omitted-secret-choices").into(),
            Part::RubberScore => say!("omitted-rubber-score").into(),
            Part::Ending => say!("omitted-ending").into(),
        });
        Some(say!("omitted-by-format", format, parts = Text::all_of(parts)))
    }
}
