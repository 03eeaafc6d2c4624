use std::io::Write;

use super::Failure;
use crate::variants::Catalogue;

pub fn run(catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    for game in catalogue.games() {
        writeln!(out, "{}\t{}\t{}", game.id, game.name, game.summary)?;
    }
    Ok(())
}
