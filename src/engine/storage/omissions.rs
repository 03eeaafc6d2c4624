//! What a format cannot hold of a game, so that the player can be told.

use std::collections::{BTreeMap, BTreeSet};

use super::{Format, LastPosition, Replayed};
use crate::{
    engine::storage::lin,
    language::{Message, Text},
};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    format: Option<Format>,
    tags: BTreeSet<String>,
    /// Each under its place in the sentence.
    parts: BTreeMap<usize, Message>,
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
        self.tags.extend(tags.cloned());

        let hands_over = match last {
            LastPosition::Bridge(replay) => Some(replay.position.rubber.hands_over),
            LastPosition::Chess(_) => None,
        };
        let has_glyphs = record.commentary.annotations.values().any(|it| !it.glyphs.is_empty());
        let parts = [
            (say!("omitted-glyphs"), is_lin && has_glyphs),
            (say!("omitted-clocks"), record.terms.has_clocks()),
            (say!("omitted-undone"), !record.undone.is_empty()),
            (say!("omitted-secret-choices"), !record.held.is_empty()),
            (say!("omitted-rubber-score"), hands_over.is_some_and(|hands| hands > 1)),
            (say!("omitted-ending"), hands_over.is_some() && record.ending().is_some()),
        ];
        let lost = parts.into_iter().enumerate().filter(|(_, (_, is_lost))| *is_lost);
        self.parts.extend(lost.map(|(place, (part, _))| (place, part)));
    }

    /// A sentence that lists them, if there are any.
    pub fn wording(&self) -> Option<Text> {
        let format = self.format?.extension().to_uppercase();
        let tags = self.tags.iter().map(|tag| say!("omitted-tag", tag));
        let parts = Text::all_of(tags.chain(self.parts.values().map(|&part| part.into())));
        (!parts.is_empty()).then(|| say!("omitted-by-format", format, parts))
    }
}
