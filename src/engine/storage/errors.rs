//! Why a game cannot be read or written.

use std::path::PathBuf;

use ron::error::SpannedError;

use super::{lexer::MOST_TOKENS, record::MOST_ACTIONS, saved::MOST_MEGABYTES, tags::RULES};
use crate::engine::{
    bridge::BoardError,
    chess::pgn::LineError,
    game::{Illegal, RefusedAction},
    text::{DEEPEST, IoError, TextError, quoted},
    variants::{CompileError, VariantError},
};

/// In the text of PGN, PBN or LIN, before any rule is asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{}", say!("errors-more-than-words", most_tokens = MOST_TOKENS))]
    TooManyWords,
    #[error("{}", say!("errors-longer-than-mb"))]
    TooLong,
    #[error("{}", say!("errors-comment-opened-never"))]
    OpenComment,
    #[error("{}", say!("errors-tag-does-not", value = .0))]
    OpenTag(String),
    #[error("{}", say!("file-tags-contradict", tag = .0))]
    ContradictoryTags(String),
    #[error("{}", say!("errors-variation-opened-never"))]
    OpenVariation,
    #[error("{}", say!("errors-variations-nested-more", deepest = DEEPEST))]
    TooDeep,
    #[error("{}", say!("errors-marks-irregularity-which", text = quoted(.0)))]
    Irregularity(String),
    #[error("{}", say!("errors-no-key-lin", text = quoted(.0)))]
    NoKey(String),
    #[error("{}", say!("errors-hand-does-not", text = quoted(.0)))]
    NoSuit(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    // Where the fault is.
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<Self> },
    /// `players` is empty, or is their names in brackets.
    #[error("{}", say!("errors-game-number-players-cause", number, players, cause))]
    InGame { number: usize, players: String, cause: Box<Self> },
    #[error("{}", say!("errors-board-name-cause", name, cause))]
    InBoard { name: String, cause: Box<Self> },

    // Files.
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("{}", say!("errors-path-holds-no-game", path = .0.display()))]
    NoGame(PathBuf),
    #[error("{}", say!("errors-left-because", path = path.display(), cause))]
    LeftAlone { path: PathBuf, cause: Box<Self> },
    #[error("{}", say!("errors-cannot-write-path-cause", path = path.display(), cause))]
    Unwritable { path: PathBuf, cause: IoError },

    // Its variant and its start.
    #[error("{}", say!("errors-variant-not-one", text = quoted(.0)))]
    UnknownVariant(String),
    #[error("{}", say!("errors-the-tag-is-damaged", rules = RULES, value = .0))]
    DamagedRules(Box<SpannedError>),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error("{}", say!("errors-its-variant-is-faulty", value = .0))]
    SavedVariant(VariantError),
    #[error("{}", say!("errors-position-cannot-played", value = .0))]
    Start(#[from] CompileError),

    // Its play.
    #[error("{}", say!("errors-game-actions-most", most_actions = MOST_ACTIONS))]
    TooManyActions,
    #[error(transparent)]
    Action(#[from] RefusedAction),
    #[error(transparent)]
    Move(#[from] LineError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{}", say!("errors-variation-move-refused", value = .0))]
    Variation(Illegal),

    // A saved game that was tampered with.
    #[error("{}", say!("errors-seats-players-game", found, wanted))]
    WrongSeats { found: usize, wanted: usize },
    #[error("{}", say!("errors-clock-shows-time"))]
    ImpossibleClock,
    #[error("{}", say!("errors-variation-depth-no", value = .0))]
    StrayVariation(usize),

    // What a format cannot hold.
    #[error("{}", say!("errors-pgn-cannot-hold-bridge"))]
    BridgeInPgn,
    #[error("{}", say!("errors-pgn-cannot-hold"))]
    BridgeToPgn,
    #[error("{}", say!("errors-file-bridge-cannot"))]
    ChessInBoard,
    #[error("{}", say!("errors-cannot-hold-chess", value = .0))]
    ChessToBoard(&'static str),
    #[error("{}", say!("errors-lin-holds-only"))]
    VariantToLin,
    #[error("{}", say!("errors-lin-cannot-make"))]
    VulnerableAlone,
    #[error("{}", say!("errors-no-hand-been"))]
    NothingDealt,
    #[error("{}", say!("errors-saved-game-holds"))]
    SeveralGames,
    #[error("{}", say!("errors-would-larger-than", most_megabytes = MOST_MEGABYTES))]
    TooLargeToSave,
    #[error(transparent)]
    Unspellable(#[from] ron::Error),
}

impl StorageError {
    /// For a list that has the file's name at its head.
    pub fn without_file(self) -> Self {
        if let Self::InFile { cause, .. } = self { *cause } else { self }
    }
}
