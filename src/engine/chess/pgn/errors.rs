use crate::{
    engine::{
        chess::{Role, Side},
        game::{Illegal, Named, listed},
        text::quoted,
    },
    language::translated,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{}", say!("errors-game-already-over", value = translated(.0)))]
    GameOver(&'static str),
    #[error("{}", say!("errors-ambiguous-could", list = listed(.0, say!("or"))))]
    Ambiguous(Vec<String>),
    #[error("{}", say!("errors-no-can-do", piece = .0.map_or(say!("piece"), Role::name), name = .1.name()))]
    NoSuchPiece(Option<Role>, Side),
    #[error("{}", say!("errors-cannot-read-move"))]
    Unreadable,
    #[error("{}", say!("errors-castling-not-allowed"))]
    NoCastling,
}

/// Why a line of play stops short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("{}", say!("errors-move-number-text", number, text = quoted(text), cause))]
    Refused { number: String, text: String, cause: MoveError },
    #[error("{}", say!("errors-language-ambiguous-one", moves = moves[0], languages = translated(languages[0]), other_moves = moves[1], other_languages = translated(languages[1])))]
    Language { moves: [String; 2], languages: [&'static str; 2] },
}
