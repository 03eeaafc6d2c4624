use std::{io::Write, path::PathBuf};

use super::failure::Failure;
use crate::{engine::variants::Catalogue, language::Language};

#[derive(clap::Args)]
pub struct Args {
    /// A variants file, in RON
    file: PathBuf,
}

pub fn run(
    args: &Args,
    catalogue: &Catalogue,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for (id, replaces) in catalogue.with_file(&args.file)?.added_to(catalogue) {
        let verdict =
            if replaces { say!("cli-sound-and-replaces", id) } else { say!("cli-sound", id) };
        writeln!(out, "{}", language.format(&verdict))?;
    }
    Ok(())
}
