use crate::{
    engine::{
        chess::{Role, Side},
        game::{Illegal, Named, Reason},
        text::quoted,
    },
    language::{Message, Text, ToText},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum MoveError {
    Illegal(#[from] Illegal),
    GameOver(Reason),
    Ambiguous(Vec<String>),
    NoSuchPiece(Option<Role>, Side),
    Unreadable,
    NoCastling,
}

impl ToText for MoveError {
    fn to_text(&self) -> Text {
        match self {
            Self::Illegal(cause) => cause.to_text(),
            Self::GameOver(value) => say!("pgn-game-over", reason = value),
            Self::Ambiguous(value) => say!("pgn-ambiguous-move", moves = Text::one_of(value)),
            Self::NoSuchPiece(first, second) => say!(
                "pgn-impossible-move",
                piece = first.map_or(say!("pgn-any-piece"), Role::name),
                side = second.name()
            ),
            Self::Unreadable => say!("pgn-unreadable-move").into(),
            Self::NoCastling => say!("pgn-no-castling").into(),
        }
    }
}

/// Why a line of play stops short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum LineError {
    Refused { number: String, text: String, cause: MoveError },
    Language { moves: [String; 2], languages: [Message; 2] },
}

impl ToText for LineError {
    fn to_text(&self) -> Text {
        match self {
            Self::Refused { number, text, cause } => {
                say!("pgn-move-refused", number, written = quoted(text), cause)
            }
            Self::Language { moves, languages } => say!(
                "pgn-ambiguous-language",
                moves = moves[0],
                languages = languages[0],
                other_moves = moves[1],
                other_languages = languages[1]
            ),
        }
    }
}
