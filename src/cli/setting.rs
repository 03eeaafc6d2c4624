//! Arguments that several commands share.

use super::Failure;
use crate::{
    chess::{Action, Ruleset, Side},
    computer::Player,
    play::Referee,
    variants::{Catalogue, Variant},
};

#[derive(clap::Args)]
pub struct Setting {
    /// An id from `diversions list`, or several joined by +
    variant: String,

    /// Starts from this position
    #[arg(long)]
    fen: Option<String>,
}

impl Setting {
    pub fn resolve(&self, catalogue: &Catalogue) -> Result<(Variant, Ruleset), Failure> {
        let variant = catalogue.variant(&self.variant)?;
        let rules = variant.ruleset(self.fen.as_deref())?;
        Ok((variant, rules))
    }
}

/// One player for each seat, or `default` in all of them.
pub fn seated(players: &[Player], default: Player) -> Result<[Player; Side::NUM], Failure> {
    if players.is_empty() {
        return Ok([default; Side::NUM]);
    }
    let wrong_count = |_| {
        Failure::WrongCall(format!(
            "this game has {} seats, but --players names {}",
            Side::NUM,
            players.len()
        ))
    };
    players.try_into().map_err(wrong_count)
}

/// Plays a written action.
pub fn act(referee: &mut Referee, text: &str) -> Result<(), Failure> {
    let number = referee.game().actions().len() + 1;
    let action = text.parse::<Action>().map_err(|error| error.to_string());
    let played = action.and_then(|action| referee.act(action));
    played.map_err(|reason| {
        Failure::Refused(format!(
            "action {number}, `{}`, is refused: {reason}",
            text.escape_debug()
        ))
    })
}
