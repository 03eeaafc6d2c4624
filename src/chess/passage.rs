//! How a rule words itself for the rule book.

use super::{Board, Move, Position};

pub struct Passage {
    pub heading: &'static str,
    pub text: String,
    /// Points that the inventor left open, and that we settled.
    pub rulings: Vec<String>,
    pub diagram: Option<Diagram>,
}

pub struct Diagram {
    pub board: Board,
    pub arrows: Vec<Move>,
    pub caption: &'static str,
}

impl Passage {
    pub fn new(heading: &'static str, text: impl Into<String>) -> Self {
        Self { heading, text: text.into(), rulings: Vec::new(), diagram: None }
    }

    /// Adds a sentence to the text, if it applies.
    pub fn and_if(mut self, applies: bool, sentence: &str) -> Self {
        if applies {
            self.text = format!("{} {sentence}", self.text);
        }
        self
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

    /// `board` is in FEN, and `arrows` are moves separated by spaces.
    pub fn diagram(mut self, board: &str, arrows: &str, caption: &'static str) -> Self {
        let board = board.parse::<Position>().expect("the tests open every rule book").board;
        let arrows = arrows
            .split_whitespace()
            .map(|step| step.parse().expect("the tests open every rule book"))
            .collect();
        self.diagram = Some(Diagram { board, arrows, caption });
        self
    }
}
