//! How a rule explains itself: in the rule book, and on the table.

use super::{Board, Move, Position, Square};

/// A section of the rule book.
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

    pub fn ruling(mut self, text: impl Into<String>) -> Self {
        self.rulings.push(text.into());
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

/// Something that a rule wants drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A move that the opponent threatens.
    Threat(Move),
    /// A move that the player should notice.
    Opening(Move),
    Promotion(Square),
}

/// A right that the player to move may switch on before moving.
pub struct Token {
    /// What its button says.
    pub label: String,
    /// What to do while it is on.
    pub prompt: &'static str,
}
