//! Why a game cannot be read or written.

use std::path::PathBuf;

use crate::{
    engine::{
        bridge::BoardError,
        game::RefusedAction,
        text::TextError,
        variants::{CompileError, VariantError},
    },
    language::{Text, ToText},
};

/// In the text of PGN, PBN or LIN, before any rule is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError(pub Text);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum StorageError {
    InFile { path: PathBuf, cause: Box<Self> },
    NoGame(PathBuf),
    Unwritable { path: PathBuf, cause: Text },
    Text(#[from] TextError),
    Variant(#[from] VariantError),
    Start(#[from] CompileError),
    Action(#[from] RefusedAction),
    Board(#[from] BoardError),
    // The file is malformed, or its game breaks the rules.
    Invalid(Text),
    // The format cannot hold the game.
    Unsupported(Text),
}

impl From<StorageError> for Text {
    fn from(cause: StorageError) -> Self {
        cause.to_text()
    }
}

impl ToText for StorageError {
    fn to_text(&self) -> Text {
        match self {
            Self::InFile { path, cause } => text!(path.display(), ": ", cause),
            Self::NoGame(path) => say!("file-has-no-game", path = path.display()),
            Self::Unwritable { path, cause } => {
                say!("file-cannot-write", path = path.display(), cause)
            }
            Self::Text(cause) => cause.to_text(),
            Self::Variant(cause) => cause.to_text(),
            Self::Start(cause) => say!("record-unplayable-position", cause),
            Self::Action(cause) => cause.to_text(),
            Self::Board(cause) => cause.to_text(),
            Self::Invalid(cause) | Self::Unsupported(cause) => cause.clone(),
        }
    }
}

impl StorageError {
    pub(super) fn invalid(cause: impl ToText) -> Self {
        Self::Invalid(cause.to_text())
    }

    pub(super) fn unsupported(cause: impl ToText) -> Self {
        Self::Unsupported(cause.to_text())
    }

    /// `players` is empty, or is their names in brackets.
    pub(super) fn in_game(self, number: usize, players: &str) -> Self {
        Self::Invalid(say!("record-fault-in-game", number, players, cause = self))
    }

    /// For a list that has the file's name at its head.
    pub fn without_file(self) -> Self {
        if let Self::InFile { cause, .. } = self { *cause } else { self }
    }
}
