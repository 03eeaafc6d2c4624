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
    #[error("it has more than {MOST_TOKENS} words, {LIMIT}")]
    TooManyWords,
    #[error("it is longer than 16 MB, {LIMIT}")]
    TooLong,
    #[error("a comment is opened with {{ and never closed")]
    OpenComment,
    #[error("the tag {0} does not end in \"] on its line")]
    OpenTag(String),
    #[error("a variation is opened with ( and never closed")]
    OpenVariation,
    #[error("its variations are nested more than {DEEPEST} deep")]
    TooDeep,
    #[error("{} marks an irregularity, which cannot be played here", quoted(.0))]
    Irregularity(String),
    #[error("{} is no key of LIN", quoted(.0))]
    NoKey(String),
    #[error("the hand {} does not begin with a suit", quoted(.0))]
    NoSuit(String),
}

const LIMIT: &str = "the limit for one game, so the file is read no further";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    // Where the fault is.
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<Self> },
    /// `players` is empty, or is their names in brackets.
    #[error("game {number}{players}: {cause}")]
    InGame { number: usize, players: String, cause: Box<Self> },
    #[error("board {name}: {cause}")]
    InBoard { name: String, cause: Box<Self> },

    // Files.
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("{} holds no game", .0.display())]
    NoGame(PathBuf),
    #[error("{} is left as it is, because {cause}", path.display())]
    LeftAlone { path: PathBuf, cause: Box<Self> },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: IoError },

    // Its variant and its start.
    #[error("the variant {} is not one that Diversions plays", quoted(.0))]
    UnknownVariant(String),
    #[error("the tag {RULES} is damaged: {0}")]
    DamagedRules(Box<SpannedError>),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error("its variant is faulty: {0}")]
    SavedVariant(VariantError),
    #[error("the position cannot be played: {0}")]
    Start(#[from] CompileError),

    // Its play.
    #[error("a game may have {MOST_ACTIONS} actions at most")]
    TooManyActions,
    #[error(transparent)]
    Action(#[from] RefusedAction),
    #[error(transparent)]
    Move(#[from] LineError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("a variation has a move that is refused: {0}")]
    Variation(Illegal),

    // A saved game that was tampered with.
    #[error("it seats {found} players, in a game for {wanted}")]
    WrongSeats { found: usize, wanted: usize },
    #[error("a clock shows a time that cannot be")]
    ImpossibleClock,
    #[error("a variation at depth {0} has no line to leave")]
    StrayVariation(usize),

    // What a format cannot hold.
    #[error("PGN cannot hold bridge")]
    BridgeInPgn,
    #[error("PGN cannot hold bridge; write it to a .pbn file")]
    BridgeToPgn,
    #[error("a file of bridge cannot hold chess")]
    ChessInBoard,
    #[error("{0} cannot hold chess; write it to a .pgn file")]
    ChessToBoard(&'static str),
    #[error("LIN holds only plain bridge; write this game to a .pbn file")]
    VariantToLin,
    #[error("LIN cannot make one partner vulnerable alone")]
    VulnerableAlone,
    #[error("no hand has been dealt yet")]
    NothingDealt,
    #[error("a saved game holds one game, and here are more; pick one with --game")]
    SeveralGames,
    #[error("it would be larger than {MOST_MEGABYTES} MB, the limit for a saved game")]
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
