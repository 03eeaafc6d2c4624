use crate::language::Text;

/// Something that has happened in everybody's sight, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Move,
    Capture,
    /// A special rule has struck.
    Rule,
    LostTurn,
    /// An offer has been turned down.
    Declined,
    Score,
}

impl EventKind {
    pub fn saying(self, text: impl Into<Text>) -> Event {
        Event { kind: self, text: text.into() }
    }
}
