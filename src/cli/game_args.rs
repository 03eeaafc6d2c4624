//! Arguments that several commands share.

use super::failure::Failure;
use crate::engine::{
    game::Player,
    storage::Record,
    variants::{Catalogue, Handicap},
};

#[derive(clap::Args)]
pub struct GameArgs {
    /// An id from `diversions list`, or several joined by +
    pub variant: String,

    /// Starts from this position: a FEN, or in bridge a dealer, who is vulnerable and a PBN deal
    #[arg(long)]
    pub fen: Option<String>,

    /// Helps white or black by so many steps, from 1 to 5
    #[arg(long, value_name = "SIDE:N")]
    pub handicap: Option<Handicap>,
}

impl GameArgs {
    pub fn resolve(&self, catalogue: &Catalogue) -> Result<Record, Failure> {
        let variant = catalogue.variant(&self.variant)?;
        let handicap = self.handicap.or(variant.handicap());
        Ok(Record::new(variant.with_handicap(handicap)?, self.fen.clone())?)
    }
}

/// The players who were named, if there is one for each seat, or the `usual` ones if none was.
pub fn seated(players: &[Player], usual: Vec<Player>) -> Result<Vec<Player>, Failure> {
    match players.len() {
        0 => Ok(usual),
        named if named == usual.len() => Ok(players.into()),
        named => {
            Err(Failure::WrongCall(say!("cli-wrong-player-count", seats = usual.len(), named)))
        }
    }
}
