use std::{fmt::Display, io, io::Write, process::ExitCode};

use crate::engine::{
    dice::SetError,
    game::RefusedAction,
    storage::StorageError,
    variants::{CompileError, VariantError},
};

/// Why a command stopped short.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    WrongCall(String),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Open(#[from] crate::app::session::OpenError),
    #[error(transparent)]
    Option(#[from] super::uci::OptionError),
    #[error(transparent)]
    Listen(#[from] crate::remote::ListenError),
    #[error(transparent)]
    Action(#[from] RefusedAction),
    #[error(transparent)]
    Dice(#[from] SetError),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Window(#[from] crate::app::window::WindowError),
    #[error("the position cannot be played: {0}")]
    Start(#[from] CompileError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// Each has been named already.
    #[error("some games cannot be read")]
    FaultyGames,
}

/// Names each faulty game of a file, so that a command can go on to the next.
#[derive(Default)]
pub struct Faults {
    has_any: bool,
}

impl Faults {
    pub fn pass<T>(&mut self, game: Result<T, StorageError>) -> Option<T> {
        self.has_any |= game.is_err();
        game.inspect_err(|fault| warn(fault)).ok()
    }

    pub fn result(self) -> Result<(), Failure> {
        if self.has_any { Err(Failure::FaultyGames) } else { Ok(()) }
    }
}

pub fn warn(message: impl Display) {
    // With standard error gone too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "diversions: {message}");
}

impl Failure {
    /// A reader such as `head` closes the pipe once it has what it wants, which is no failure.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn report(self) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        if !matches!(self, Self::FaultyGames) {
            warn(&self);
        }
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}
