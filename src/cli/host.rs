use std::{
    io::{self, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use super::{
    experience,
    failure::{Failure, warn},
    game_args::{GameArgs, seated},
    invitations::invite,
};
use crate::{
    engine::{
        computer::Player,
        game::Seed,
        matches::Archive,
        storage::{Folders, Record, SaveSlot, StorageError, is_same_file, read_games},
        variants::{Catalogue, Rules, for_family},
    },
    remote::Host,
};

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    #[arg(required_unless_present = "open")]
    variant: Option<String>,

    /// Starts from this position: a FEN, or in bridge a dealer, who is vulnerable and a PBN deal
    #[arg(long)]
    fen: Option<String>,

    /// Goes on with a saved game, or the first game of a PGN, PBN or LIN file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["variant", "fen", "seed"])]
    open: Option<PathBuf>,

    /// Who sits in each seat, from White or North [default: phones; in a saved game, the computer
    /// keeps its seats]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    players: Vec<Player>,

    /// Port 0 takes any free one [default: every address, at port 1974 or else any]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,

    /// The same seed deals the same cards and makes the same throws
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let folders = Folders::find();
    let (mut record, slot) = match &args.open {
        Some(path) => open(path, catalogue, folders.as_ref())?,
        None => {
            let game = GameArgs { variant: args.variant.unwrap_or_default(), fen: args.fen };
            let record = game.resolve(catalogue)?.with_players(Player::Phone);
            (record.with_seed(Seed::or_random(args.seed)), SaveSlot::default())
        }
    };
    let by_phone = |player: Player| if player.is_person() { Player::Phone } else { player };
    let players =
        seated(&args.players, record.terms.players().into_iter().map(by_phone).collect())?;
    if players.contains(&Player::Human) {
        return Err(Failure::WrongCall(
            "there is no screen here: name `phone` in the place of `human`".into(),
        ));
    }
    record.terms.seats.iter_mut().zip(players).for_each(|(seat, player)| seat.player = player);

    let guests = invite(&record, args.listen, out)?;
    let mut saver = Saver { folders, slot, is_failing: false, is_announced: false };
    for_family!(Rules, record.rules.clone(), rules => {
        Host::new(&rules, record, guests, experience()).run(&AtomicBool::new(false), |archive, is_new| saver.save(&archive, is_new))
    });
    Ok(())
}

/// A game from among the past games goes on in its own file. Any other file is left as it is.
fn open(
    path: &Path,
    catalogue: &Catalogue,
    folders: Option<&Folders>,
) -> Result<(Record, SaveSlot), StorageError> {
    let stored =
        folders.into_iter().flat_map(Folders::stored).find(|game| is_same_file(&game.path, path));
    if let Some(game) = stored {
        let (record, slot) = game.open()?;
        return Ok((record.replayed()?.record.seeded(), slot));
    }
    let game =
        read_games(path, catalogue)?.next().unwrap_or(Err(StorageError::NoGame(path.into())))?;
    Ok((game.record.seeded(), SaveSlot::default()))
}

struct Saver {
    folders: Option<Folders>,
    slot: SaveSlot,
    is_failing: bool,
    is_announced: bool,
}

impl Saver {
    /// It says once where the game is, or why it is not.
    fn save(&mut self, archive: &Archive, is_new: bool) {
        if is_new {
            (self.slot, self.is_announced) = (SaveSlot::default(), false);
        }
        if archive.is_blank() {
            return;
        }
        let saved = match &self.folders {
            Some(folders) => {
                archive.save(&mut self.slot, folders).map(|()| folders.games.join(&self.slot.name))
            }
            None => Err(io::Error::other("there is no home folder")),
        };
        match &saved {
            Ok(path) if !self.is_announced => {
                warn(format!("the game is saved as {}", path.display()))
            }
            Err(cause) if !self.is_failing => {
                warn(format!("the game cannot be saved: {cause}. Each move tries again"))
            }
            _ => {}
        }
        (self.is_announced, self.is_failing) = (saved.is_ok(), saved.is_err());
    }
}
