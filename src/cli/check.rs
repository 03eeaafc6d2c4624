use std::path::PathBuf;

use super::prelude::*;
use crate::engine::computer::SharedVariants;

#[derive(clap::Args)]
pub struct Args {
    /// A variants file, in RON
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    for (id, replaces) in SharedVariants::open(&args.file, catalogue)?.catalogue.added_to(catalogue)
    {
        let verdict =
            if replaces { say!("cli-sound-and-replaces", id) } else { say!("cli-sound", id) };
        print(verdict, language)?;
    }
    Ok(())
}
