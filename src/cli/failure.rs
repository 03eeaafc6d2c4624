use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{chess::rules::StartError, dice::SetError, variants::VariantError};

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
    Dice(#[from] SetError),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Window(#[from] crate::window::WindowError),
    #[error("the position cannot be played: {0}")]
    Start(#[from] StartError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Self::Refused(reason)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        // A reader such as `head` closes the pipe once it has what it wants.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // With standard error gone too, the status is all that is left to say.
        let _ = writeln!(io::stderr(), "diversions: {self}");
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}
