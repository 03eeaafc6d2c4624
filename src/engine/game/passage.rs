//! How a rule words itself for the rule book.

pub struct Passage {
    pub heading: String,
    pub text: String,
    /// Points that the inventor left open, and that we settled.
    pub rulings: Vec<String>,
    pub diagram: Option<Diagram>,
}

/// An example, in the notation of its game.
pub struct Diagram {
    pub position: String,
    /// Separated by spaces.
    pub actions: String,
    pub caption: &'static str,
    /// The squares to which a piece moves, and those on which it captures, as bits.
    pub reach: [u64; 2],
}

impl Passage {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), rulings: Vec::new(), diagram: None }
    }

    /// Adds a sentence to the text, if it applies.
    pub fn and_if(mut self, applies: bool, sentence: &str) -> Self {
        if applies {
            self.text = format!("{} {sentence}", self.text);
        }
        self
    }

    pub fn and(self, sentence: &str) -> Self {
        self.and_if(true, sentence)
    }

    pub fn paragraph(mut self, text: &str) -> Self {
        self.text = format!("{}\n\n{text}", self.text);
        self
    }

    pub fn ruling(self, text: impl Into<String>) -> Self {
        self.ruling_if(true, text)
    }

    pub fn ruling_if(mut self, applies: bool, text: impl Into<String>) -> Self {
        self.rulings.extend(applies.then(|| text.into()));
        self
    }

    /// Adds one ruling, made of whichever of these sentences apply.
    pub fn ruling_of(self, sentences: &[(bool, &str)]) -> Self {
        let applying = sentences.iter().filter(|(applies, _)| *applies);
        let sentences: Vec<_> = applying.map(|&(_, sentence)| sentence).collect();
        self.ruling_if(!sentences.is_empty(), sentences.join(" "))
    }

    pub fn diagram(mut self, position: &str, actions: &str, caption: &'static str) -> Self {
        self.diagram = Some(Diagram {
            position: position.into(),
            actions: actions.into(),
            caption,
            reach: [0; 2],
        });
        self
    }
}
