//! Diversions: Wright's chess and bridge and Solans's heraldic chess at a 3D table.
//!
//! Imports run one way, in the order of the table in `docs/architecture.md`.

// The rules hold wording and effects that only the window uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
#![cfg_attr(feature = "fuzzing", no_main)]

#[cfg(feature = "gui")]
mod art;
mod bridge;
mod chess;
mod cli;
mod computer;
mod dice;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
mod game;
#[cfg(feature = "gui")]
mod input;
mod play;
mod records;
#[cfg(feature = "gui")]
mod screens;
#[cfg(feature = "gui")]
mod session;
#[cfg(feature = "gui")]
mod table;
mod text;
mod variants;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run()
}

/// Property tests are the same on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1974), failure_persistence: None, ..Config::default() }
}
