//! Diversions: Wright's chess and bridge and Solans's heraldic chess at a 3D table.
//!
//! Imports run one way, down this list: `cli`, `window`, `screens`, `input`, `table`, `session`,
//! `art`, `records`, `play`, `computer`, `variants`, `dice`, `bridge`, `chess`, `game`, `text`.

// The rules hold wording and effects that only the window uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod art;
mod bridge;
mod chess;
mod cli;
mod computer;
mod dice;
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
