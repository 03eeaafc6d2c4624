use std::{io, io::Write, process::ExitCode};

use crate::{
    engine::{
        dice::SetError,
        game::RefusedAction,
        storage::StorageError,
        variants::{CompileError, VariantError},
    },
    language::{Language, Text, ToText},
    remote::ListenError,
};

/// Why a command stopped short.
#[derive(Debug, derive_more::From)]
pub enum Failure {
    Refused(Text),
    WrongCall(Text),
    #[from]
    Output(io::Error),
    /// Each has been named already.
    FaultyGames,
}

macro_rules! refusals {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Failure {
            fn from(cause: $kind) -> Self {
                Self::refused(cause)
            }
        }
    )+};
}

refusals!(VariantError, StorageError, ListenError, RefusedAction, SetError);
#[cfg(feature = "gui")]
refusals!(Text, crate::app::window::WindowError);

impl From<CompileError> for Failure {
    fn from(cause: CompileError) -> Self {
        Self::refused(say!("cli-position-unplayable", cause))
    }
}

impl ToText for Failure {
    fn to_text(&self) -> Text {
        match self {
            Self::Refused(cause) | Self::WrongCall(cause) => cause.clone(),
            Self::Output(cause) => say!("cli-output-unwritable", cause),
            Self::FaultyGames => say!("cli-games-unreadable").into(),
        }
    }
}

/// Names each faulty game of a file, so that a command can go on to the next.
pub struct Faults {
    language: Language,
    has_any: bool,
}

impl Faults {
    pub fn new(language: Language) -> Self {
        Self { language, has_any: false }
    }

    pub fn pass<T>(&mut self, game: Result<T, StorageError>) -> Option<T> {
        self.has_any |= game.is_err();
        game.inspect_err(|fault| warn(fault, self.language)).ok()
    }

    pub fn result(self) -> Result<(), Failure> {
        if self.has_any { Err(Failure::FaultyGames) } else { Ok(()) }
    }
}

pub fn warn(message: impl ToText, language: Language) {
    // With standard error gone too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "diversions: {}", language.format(&message));
}

impl Failure {
    pub fn refused(cause: impl ToText) -> Self {
        Self::Refused(cause.to_text())
    }

    /// A reader such as `head` closes the pipe once it has what it wants, which is no failure.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn report(self, language: Language) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        if !matches!(self, Self::FaultyGames) {
            warn(&self, language);
        }
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}
