use std::{io::Write, path::PathBuf};

use super::failure::Failure;
use crate::engine::variants::Catalogue;

#[derive(clap::Args)]
pub struct Args {
    /// A variants file, in RON
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    for (id, replaces) in catalogue.with_file(&args.file)?.added_to(catalogue) {
        let note = if replaces { ", and replaces the game with that id" } else { "" };
        writeln!(out, "{id} is sound{note}")?;
    }
    Ok(())
}
