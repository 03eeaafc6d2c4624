use super::{failure::Failure, print};
use crate::{engine::variants::Catalogue, language::Language};

pub fn run(catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    for game in catalogue.games() {
        print(text!(game.id, '\t', game.title(), '\t', game.description()), language)?;
    }
    Ok(())
}
