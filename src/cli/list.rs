use std::io::Write;

use super::failure::Failure;
use crate::engine::variants::Catalogue;

pub fn run(catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    for game in catalogue.games() {
        writeln!(out, "{}\t{}\t{}", game.id, game.name, game.summary)?;
    }
    Ok(())
}
