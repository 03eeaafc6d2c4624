use std::path::PathBuf;

use super::{failure::Faults, prelude::*};
use crate::engine::storage::{Format, GameWriter, holds_anything, is_same_file, read_games};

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

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let (mut games, mut writer) = (read_games(&args.from, catalogue)?, GameWriter::new(&args.to)?);
    let (is_in_place, mut faults, mut count) =
        (is_same_file(&args.from, &args.to), Faults::new(language), 0);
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
        let path = args.from.display();
        return Err(Failure::Refused(say!("cli-no-such-game", path, number = wanted)));
    }
    let (path, faults) = (args.to.display(), faults.result());
    let loses_text = games.has_skipped_text() || games.format != writer.format;
    if is_in_place && (writer.games as u64) < count {
        return Err(Failure::Refused(say!("cli-would-lose-games", path)));
    } else if is_in_place && loses_text {
        return Err(Failure::Refused(say!("cli-would-lose-text", path)));
    } else if faults.is_err() && holds_anything(&args.to) {
        return Err(Failure::Refused(say!("cli-kept-for-faulty-games", path)));
    }
    if writer.games > 0 {
        writer.finish()?.wording().iter().for_each(|news| warn(news, language));
        // What LIN says of how to show a board is no loss.
        if games.has_skipped_text() && games.format != Format::Lin && args.game.is_none() {
            warn(say!("cli-text-left-out"), language);
        }
    }
    faults
}
