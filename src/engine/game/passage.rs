//! A rule's section of the rule book.

use crate::language::{Message, Text, ToText};

pub struct Passage {
    pub heading: Text,
    pub text: Text,
    /// Points that the inventor left open, and that we settled.
    pub rulings: Vec<Text>,
    pub diagram: Option<Diagram>,
}

/// An example, in the notation of its game.
pub struct Diagram {
    pub position: String,
    /// Separated by spaces.
    pub actions: String,
    pub caption: Message,
    /// The squares to which a piece moves, and those on which it captures, as bits.
    pub reach: [u64; 2],
}

impl Passage {
    pub fn new(heading: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self { heading: heading.into(), text: text.into(), rulings: Vec::new(), diagram: None }
    }

    /// Adds a sentence to the text, if it applies.
    pub fn and_if(mut self, applies: bool, sentence: impl ToText) -> Self {
        if applies {
            self.text = Text::join(" ", [self.text, sentence.to_text()]);
        }
        self
    }

    pub fn and(self, sentence: impl ToText) -> Self {
        self.and_if(true, sentence)
    }

    pub fn paragraph(mut self, text: impl ToText) -> Self {
        self.text = text!(self.text, "\n\n", text);
        self
    }

    pub fn ruling(self, text: impl Into<Text>) -> Self {
        self.ruling_if(true, text)
    }

    pub fn ruling_if(mut self, applies: bool, text: impl Into<Text>) -> Self {
        self.rulings.extend(applies.then(|| text.into()));
        self
    }

    /// Adds one ruling, made of whichever of these sentences apply.
    pub fn ruling_of(self, sentences: &[(bool, Message)]) -> Self {
        let applying = sentences.iter().filter(|(applies, _)| *applies);
        let sentences: Vec<_> = applying.map(|&(_, sentence)| sentence).collect();
        self.ruling_if(!sentences.is_empty(), Text::join(" ", sentences))
    }

    pub fn diagram(mut self, position: &str, actions: &str, caption: Message) -> Self {
        let (position, actions) = (position.into(), actions.into());
        self.diagram = Some(Diagram { position, actions, caption, reach: [0; 2] });
        self
    }
}
