//! Why a game cannot be read or written.

use std::path::PathBuf;

use ron::error::SpannedError;

use super::{lexer::MOST_TOKENS, record::MOST_ACTIONS, saved::MOST_MEGABYTES, tags::RULES};
use crate::{
    engine::{
        bridge::BoardError,
        game::{Illegal, RefusedAction},
        storage::pgn::LineError,
        text::{DEEPEST, IoError, TextError, quoted},
        variants::{CompileError, VariantError},
    },
    language::{Text, ToText},
};

/// In the text of PGN, PBN or LIN, before any rule is asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum SyntaxError {
    Text(#[from] TextError),
    TooManyWords,
    TooLong,
    OpenComment,
    OpenTag(String),
    ContradictoryTags(String),
    OpenVariation,
    TooDeep,
    Irregularity(String),
    NoKey(String),
    NoSuit(String),
}

impl ToText for SyntaxError {
    fn to_text(&self) -> Text {
        match self {
            Self::Text(cause) => cause.to_text(),
            Self::TooManyWords => say!("syntax-too-many-words", limit = MOST_TOKENS),
            Self::TooLong => say!("syntax-too-long").into(),
            Self::OpenComment => say!("syntax-unclosed-comment").into(),
            Self::OpenTag(tag) => say!("syntax-unclosed-tag", tag),
            Self::ContradictoryTags(tag) => say!("syntax-contradictory-tags", tag),
            Self::OpenVariation => say!("syntax-unclosed-variation").into(),
            Self::TooDeep => say!("syntax-too-deep", limit = DEEPEST),
            Self::Irregularity(word) => {
                say!("syntax-irregularity", text = quoted(word))
            }
            Self::NoKey(key) => say!("syntax-unknown-lin-key", text = quoted(key)),
            Self::NoSuit(hand) => say!("syntax-hand-without-suit", text = quoted(hand)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum StorageError {
    // Wrappers that say where the error is.
    InFile {
        path: PathBuf,
        cause: Box<Self>,
    },
    /// `players` is empty, or is their names in brackets.
    InGame {
        number: usize,
        players: String,
        cause: Box<Self>,
    },
    InBoard {
        name: String,
        cause: Box<Self>,
    },

    // Files.
    Text(#[from] TextError),
    Syntax(#[from] SyntaxError),
    NoGame(PathBuf),
    LeftAlone {
        path: PathBuf,
        cause: Box<Self>,
    },
    Unwritable {
        path: PathBuf,
        cause: IoError,
    },

    // Its variant and its start.
    UnknownVariant(String),
    DamagedRules(Box<SpannedError>),
    Variant(#[from] VariantError),
    SavedVariant(VariantError),
    Start(#[from] CompileError),

    // Its play.
    TooManyActions,
    Action(#[from] RefusedAction),
    Move(#[from] LineError),
    Board(#[from] BoardError),
    Variation(Illegal),

    // A saved game that was tampered with.
    WrongSeats {
        found: usize,
        wanted: usize,
    },
    ImpossibleClock,
    StrayVariation(usize),

    // What a format cannot hold.
    BridgeInPgn,
    BridgeToPgn,
    ChessInBoard,
    ChessToBoard(&'static str),
    VariantToLin,
    VulnerableAlone,
    NothingDealt,
    SeveralGames,
    TooLargeToSave,
    Unspellable(#[from] ron::Error),
}

impl ToText for StorageError {
    fn to_text(&self) -> Text {
        match self {
            Self::InFile { path, cause } => text!(path.display(), ": ", cause),
            Self::InGame { number, players, cause } => {
                say!("record-fault-in-game", number, players, cause)
            }
            Self::InBoard { name, cause } => say!("record-fault-in-board", board = name, cause),
            Self::Text(cause) => cause.to_text(),
            Self::Syntax(cause) => cause.to_text(),
            Self::NoGame(path) => say!("file-has-no-game", path = path.display()),
            Self::LeftAlone { path, cause } => {
                say!("file-not-overwritten", path = path.display(), cause)
            }
            Self::Unwritable { path, cause } => {
                say!("file-cannot-write", path = path.display(), cause)
            }
            Self::UnknownVariant(name) => say!("record-unknown-variant", variant = quoted(name)),
            Self::DamagedRules(cause) => say!("record-damaged-tag", tag = RULES, cause),
            Self::Variant(cause) => cause.to_text(),
            Self::SavedVariant(cause) => say!("record-faulty-variant", cause),
            Self::Start(cause) => say!("record-unplayable-position", cause),
            Self::TooManyActions => say!("record-too-many-actions", limit = MOST_ACTIONS),
            Self::Action(cause) => cause.to_text(),
            Self::Move(cause) => cause.to_text(),
            Self::Board(cause) => cause.to_text(),
            Self::Variation(cause) => say!("record-variation-refused", cause),
            Self::WrongSeats { found, wanted } => say!("record-wrong-player-count", found, wanted),
            Self::ImpossibleClock => say!("record-impossible-clock").into(),
            Self::StrayVariation(depth) => say!("record-stray-variation", depth),
            Self::BridgeInPgn => say!("format-bridge-in-pgn").into(),
            Self::BridgeToPgn => say!("format-bridge-to-pgn").into(),
            Self::ChessInBoard => say!("format-chess-in-bridge-file").into(),
            Self::ChessToBoard(format) => say!("format-chess-to-bridge-file", format),
            Self::VariantToLin => say!("format-variant-to-lin").into(),
            Self::VulnerableAlone => say!("format-vulnerable-alone").into(),
            Self::NothingDealt => say!("format-nothing-dealt").into(),
            Self::SeveralGames => say!("format-several-games").into(),
            Self::TooLargeToSave => {
                say!("format-too-large", megabytes = MOST_MEGABYTES)
            }
            Self::Unspellable(cause) => cause.to_text(),
        }
    }
}

impl StorageError {
    /// For a list that has the file's name at its head.
    pub fn without_file(self) -> Self {
        if let Self::InFile { cause, .. } = self { *cause } else { self }
    }
}
