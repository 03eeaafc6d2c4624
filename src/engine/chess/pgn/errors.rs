use crate::engine::{
    chess::{Role, Side},
    game::{Illegal, Named, listed},
    text::quoted,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the game is already over, by {0}")]
    GameOver(&'static str),
    #[error("it is ambiguous: it could be {}", listed(.0, "or"))]
    Ambiguous(Vec<String>),
    #[error("no {} of {}'s can do that", .0.map_or("piece", Role::name), .1.name())]
    NoSuchPiece(Option<Role>, Side),
    #[error("it cannot be read as a move")]
    Unreadable,
    #[error("castling is not allowed here")]
    NoCastling,
}

/// Why a line of play stops short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("move {number} {} is refused: {cause}", quoted(text))]
    Refused { number: String, text: String, cause: MoveError },
    #[error("its language is ambiguous: one move is {} in {} and {} in {}. Write the pieces as K, Q, R, B and N, and pawns with no letter", moves[0], languages[0], moves[1], languages[1])]
    Language { moves: [String; 2], languages: [&'static str; 2] },
}
