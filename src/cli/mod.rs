//! The command line. Each command has a file with its arguments and a `run`.

mod advise;
mod book;
mod check;
mod convert;
mod failure;
mod game_args;
mod host;
mod invitations;
mod learn;
mod list;
#[cfg(feature = "tuning")]
mod measure;
mod odds;
mod perft;
mod prelude;
mod progress;
mod puzzles;

mod replay;
mod rules;
mod simulate;
mod solve;
mod state;
mod throw;
mod trace;
#[cfg(feature = "tuning")]
mod train;
#[cfg(feature = "tuning")]
mod tune;
mod uci;
#[cfg(feature = "gui")]
mod window;

use std::{
    ffi::OsString,
    io,
    io::{BufRead, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;

use crate::{
    engine::{
        computer::Experience,
        storage::{Folders, as_link},
        text::decode,
        variants::Catalogue,
    },
    language::{Language, ToText},
};

/// Wright's chess and bridge and Solans's heraldic chess, with real cards and dice at a 3D table.
///
/// With no command, it opens the window on the menu; with only a file, on that file.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// Adds the games of your own variants file
    #[arg(long, global = true, value_name = "FILE")]
    variants: Option<PathBuf>,

    /// The language of rule books and messages [default: en; for the window, that of its settings]
    #[arg(long, global = true, value_name = "en|es", value_parser = read_language)]
    language: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "gui")]
    #[command(flatten)]
    Window(window::Command),
    /// Runs a game for phones, with no window, until it is stopped
    Host(host::Args),
    /// Lists the variants: id, name and summary, separated by tabs
    List,
    /// Prints the rules of a variant
    Rules(rules::Args),
    /// Prints the rules of all variants, for the manual
    #[command(hide = true)]
    Book,
    /// Checks a variants file
    Check(check::Args),
    /// Reads actions from standard input, and prints a line of JSON for each position
    Trace(trace::Args),
    /// Prints the last position of each game in a saved game, or a PGN, PBN or LIN file
    Replay(replay::Args),
    /// Converts between saved games, PGN, PBN and LIN
    Convert(convert::Args),
    /// Reads the actions of a game from each line of standard input, and prints the computer's next
    Advise(advise::Args),
    /// Prints the tricks that each seat can take in a deal of bridge with all cards open, and its par
    Solve(solve::Args),
    /// Finds puzzles in the computer's own games, and prints a line of JSON for each
    Puzzles(puzzles::Args),
    /// Counts the sequences of actions of a given length
    Perft(perft::Args),
    /// Plays many games on all cores, and counts the results
    Simulate(simulate::Args),
    /// Lets the computer practise a game, and keeps what it learns if that proves stronger
    Learn(learn::Args),
    /// Throws physical dice without a window, and tests them for fairness
    Throw(throw::Args),
    /// Prints the exact chance of each total of some dice
    Odds(odds::Args),
    /// Plays as a UCI engine, in any game without chance or secrets
    Uci,
    /// Prints a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Makes the experience that the computer ships with
    #[cfg(feature = "tuning")]
    Tune(tune::Args),
    /// Makes the network that the computer ships with
    #[cfg(feature = "tuning")]
    Train(train::Args),
    /// Measures one skill against another, or the chances that it states
    #[cfg(feature = "tuning")]
    Measure(measure::Args),
}

/// With what has been practised on this machine, unless its file is damaged.
fn experience(language: Language) -> Arc<Experience> {
    let loaded = Folders::find().map(|folders| Experience::load(&folders.experience()));
    let complain = |cause: &_| failure::warn(say!("cli-experience-unreadable", cause), language);
    Arc::new(loaded.and_then(|loaded| loaded.inspect_err(complain).ok()).unwrap_or_default())
}

fn read_language(tag: &str) -> Result<Language, String> {
    let known = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::best_for(tag).ok_or_else(|| format!("the languages are {}", known()))
}

/// One line on standard output.
fn print(text: impl ToText, language: Language) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", language.format(&text))?)
}

/// One line of JSON.
fn write_json(value: &impl serde::Serialize, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", serde_json::to_string(value).map_err(io::Error::from)?)?)
}

/// Line by line, so that a program can hold a conversation with a command.
fn input_lines() -> impl Iterator<Item = Result<String, Failure>> {
    io::stdin().lock().split(b'\n').map(|line| {
        let line = line.map_err(|cause| Failure::Refused(say!("cli-input-unreadable", cause)))?;
        Ok(decode(&line).into())
    })
}

impl Cli {
    /// A file alone is opened, since that is all that a double click on it passes.
    pub fn read(mut arguments: Vec<OsString>) -> Self {
        if let [_, lone] = &arguments[..]
            && cfg!(feature = "gui")
            && Self::command().find_subcommand(lone).is_none()
            && (Path::new(lone).is_file() || as_link(lone.as_ref()).is_some())
        {
            arguments.insert(1, "open".into());
        }
        Self::parse_from(arguments)
    }

    pub fn run(self) -> ExitCode {
        let language = self.language.unwrap_or_default();
        let done = self.dispatch(language).and_then(|()| Ok(io::stdout().flush()?));
        done.map_or_else(|failure| failure.report(language), |()| ExitCode::SUCCESS)
    }

    fn dispatch(self, language: Language) -> Result<(), Failure> {
        let (mut catalogue, out) = (Catalogue::built_in(), &mut io::stdout());
        if let Some(path) = &self.variants {
            catalogue = catalogue.with_file(path)?;
        }
        match self.command {
            #[cfg(feature = "gui")]
            None => window::open_menu(catalogue, self.language),
            #[cfg(not(feature = "gui"))]
            None => Err(Failure::WrongCall(say!("cli-no-window").into())),
            #[cfg(feature = "gui")]
            Some(Command::Window(command)) => window::run(command, catalogue, self.language, out),
            Some(Command::Host(args)) => host::run(args, &catalogue, language, out),
            Some(Command::List) => list::run(&catalogue, language),
            Some(Command::Rules(args)) => rules::run(&args, &catalogue, language),
            Some(Command::Book) => book::run(&catalogue, language),
            Some(Command::Check(args)) => check::run(&args, &catalogue, language),
            Some(Command::Trace(args)) => trace::run(&args, &catalogue, language),
            Some(Command::Replay(args)) => replay::run(&args, &catalogue, language),
            Some(Command::Convert(args)) => convert::run(&args, &catalogue, language),
            Some(Command::Advise(args)) => advise::run(&args, &catalogue, language),
            Some(Command::Solve(args)) => solve::run(&args, out),
            Some(Command::Puzzles(args)) => puzzles::run(&args, &catalogue, language),
            Some(Command::Perft(args)) => perft::run(&args, &catalogue, out),
            Some(Command::Simulate(args)) => simulate::run(&args, &catalogue, language),
            Some(Command::Learn(args)) => learn::run(&args, &catalogue, language),
            Some(Command::Odds(args)) => odds::run(&args, language),
            Some(Command::Throw(args)) => throw::run(&args, language),
            Some(Command::Completions { shell }) => {
                // It would panic on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "diversions", &mut script);
                Ok(out.write_all(&script)?)
            }
            Some(Command::Uci) => uci::run(&catalogue, out),
            #[cfg(feature = "tuning")]
            Some(Command::Tune(args)) => tune::run(&args, &catalogue, language),
            #[cfg(feature = "tuning")]
            Some(Command::Train(args)) => train::run(&args, &catalogue, language),
            #[cfg(feature = "tuning")]
            Some(Command::Measure(args)) => measure::run(&args, &catalogue, language),
        }
    }
}
