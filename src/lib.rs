//! Diversions: Wright's chess and bridge and Solans's heraldic chess at a 3D table.
//!
//! This library is internal. `docs/architecture.md` is its map.

// The engine holds wording and effects that only the window uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// First, for its macros.
#[macro_use]
mod language;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod director;
mod drawings;
mod engine;
mod evening;
mod presenter;
mod remote;

use std::process::ExitCode;

/// Does what the command line asks.
pub fn run() -> ExitCode {
    cli::Cli::read(std::env::args_os().collect()).run()
}

/// Property tests are the same on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1974), failure_persistence: None, ..Config::default() }
}
