use super::prelude::*;

pub fn run(catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    for game in catalogue.games() {
        print(text!(game.id, '\t', game.title(), '\t', game.description()), language)?;
    }
    Ok(())
}
