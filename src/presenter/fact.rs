use crate::language::{Text, ToText};

/// Something that is true of the game now.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub kind: FactKind,
    /// Empty where the value is a sentence.
    pub label: Text,
    pub value: Text,
}

/// A screen places each kind as suits it. It may draw the thing itself in the place of the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactKind {
    /// What the viewer's side is playing for.
    Aim,
    /// What a rule keeps count of, such as checks or tokens.
    Status,
    /// What a rule wants said.
    Remark,
    /// Who plays with whom, who sits out, and who is vulnerable.
    Seating,
    Score,
    /// Pieces or cards that lie beside the board.
    Supply,
    /// Cards that the viewer has seen and may look at again.
    SeenCards,
}

impl FactKind {
    pub fn labelled(self, label: impl ToText, value: impl ToText) -> Fact {
        Fact { kind: self, label: label.to_text(), value: value.to_text() }
    }

    pub fn stating(self, sentence: impl ToText) -> Fact {
        self.labelled(Text::EMPTY, sentence)
    }
}

impl ToText for Fact {
    fn to_text(&self) -> Text {
        Text::join(": ", [&self.label, &self.value])
    }
}
