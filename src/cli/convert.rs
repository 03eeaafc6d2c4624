use std::path::PathBuf;

use super::failure::{Failure, Faults, warn};
use crate::engine::{
    storage::{Format, GameWriter, holds_anything, is_same_file, read_games},
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, a PGN, PBN or LIN file, or a link to Bridge Base's hand viewer
    from: PathBuf,
    /// Ends in .pgn, .pbn or .lin, or else becomes a saved game
    to: PathBuf,
    /// Takes just this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
}

pub fn run(args: &Args, catalogue: &Catalogue) -> Result<(), Failure> {
    let (mut games, mut writer) = (read_games(&args.from, catalogue)?, GameWriter::new(&args.to)?);
    let (is_in_place, mut faults, mut count) =
        (is_same_file(&args.from, &args.to), Faults::default(), 0);
    for game in games.by_ref() {
        count += 1;
        if args.game.is_none_or(|wanted| wanted == count) {
            faults.pass(game).map_or(Ok(()), |game| writer.add(&game))?;
        }
        if args.game == Some(count) && !is_in_place {
            break;
        }
    }
    if let Some(wanted) = args.game.filter(|&wanted| wanted > count) {
        return Err(Failure::Refused(format!("{} has no game {wanted}", args.from.display())));
    }
    let (file, faults) = (args.to.display(), faults.result());
    let loss = match () {
        _ if !is_in_place => None,
        _ if (writer.games as u64) < count => Some("some of its games"),
        _ if games.has_skipped_text() || games.format != writer.format => Some("some of its text"),
        _ => None,
    };
    if let Some(loss) = loss {
        return Err(Failure::Refused(format!(
            "{file} is left as it is, because it would lose {loss}; write to another file"
        )));
    }
    if faults.is_err() && holds_anything(&args.to) {
        return Err(Failure::Refused(format!(
            "{file} is left as it is, because some games cannot be read; write to a new file"
        )));
    }
    if writer.games > 0 {
        writer.finish()?.wording().into_iter().for_each(warn);
        // What LIN says of how to show a board is no loss.
        if games.has_skipped_text() && games.format != Format::Lin && args.game.is_none() {
            warn("text that no game keeps is left out, such as a title or a tag that was repeated");
        }
    }
    faults
}
