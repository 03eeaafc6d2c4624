//! What a file says about a game beside its tags and its actions.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

/// Each under the number of actions before it in its line, so the one at 0 comes before them all.
pub type Annotations = BTreeMap<usize, Annotation>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Commentary {
    #[serde(skip_serializing_if = "is_default")]
    pub annotations: Annotations,
    #[serde(skip_serializing_if = "is_default")]
    pub sections: Vec<Section>,
    /// The calls that we made up to reach the contract, where a file gave too few. The range is
    /// empty where it broke off the auction and named no contract.
    #[serde(skip_serializing_if = "is_default")]
    pub made_up_calls: Option<Range<usize>>,
    /// Whether the file says that no more cards will be given, as after a claim.
    #[serde(skip_serializing_if = "is_default")]
    pub is_play_closed: bool,
    /// The declarer's tricks in the end, as the file states them.
    #[serde(skip_serializing_if = "is_default")]
    pub tricks: Option<u8>,
}

/// What is said about one action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Annotation {
    /// As PGN or PBN numbers them, such as 1 for `!`.
    #[serde(skip_serializing_if = "is_default")]
    pub glyphs: Vec<u8>,
    /// What an alerted call or a signal means.
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub comments: Vec<String>,
    /// A saved game lists them apart, so that its own nesting stays shallow.
    #[serde(skip)]
    pub variations: Vec<Variation>,
}

/// A line whose first action takes the place of the annotated one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variation {
    pub actions: Vec<String>,
    pub annotations: Annotations,
}

/// What follows a tag of PBN: the rows of a table, and comments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    pub tag: String,
    #[serde(skip_serializing_if = "is_default")]
    pub rows: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub comments: Vec<String>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Annotation {
    /// Adds what another says about the same action.
    pub fn absorb(&mut self, other: Self) {
        self.glyphs.extend(other.glyphs);
        self.note = self.note.take().or(other.note);
        self.comments.extend(other.comments);
    }
}

impl Commentary {
    /// Those that come before the first action, in their order.
    pub fn opening_comments(&self) -> impl Iterator<Item = &String> {
        let first = self.annotations.get(&0).into_iter().flat_map(|first| &first.comments);
        first.chain(self.sections.iter().flat_map(|section| &section.comments))
    }

    /// Those of the main line, as far as so many actions.
    pub fn comments(&self, actions: usize) -> impl Iterator<Item = &String> {
        let later = self.annotations.range(1..actions + 1).flat_map(|(_, one)| &one.comments);
        self.opening_comments().chain(later)
    }

    /// Forgets what is said of the game beyond so many actions, and of its end.
    pub(super) fn truncate(&mut self, actions: usize) {
        self.annotations.split_off(&(actions + 1));
        self.made_up_calls.take_if(|calls| calls.start == calls.end || actions < calls.end);
        (self.is_play_closed, self.tricks) = (false, None);
    }
}
