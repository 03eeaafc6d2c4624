use std::io::Write;

use super::failure::Failure;
use crate::{engine::variants::Catalogue, language::Language};

pub fn run(catalogue: &Catalogue, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    for game in catalogue.games() {
        let [name, summary] = [game.title(), game.description()].map(|it| language.format(&it));
        writeln!(out, "{}\t{}\t{}", game.id, name, summary)?;
    }
    Ok(())
}
