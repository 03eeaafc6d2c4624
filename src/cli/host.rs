use std::{
    io::Write,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use itertools::Itertools;

use super::{
    invitations::{print_invitation_to_evening, print_invitations, seat_guests},
    prelude::*,
};
use crate::{
    engine::{
        storage::{Format, SaveSlot, Stored, is_same_file, read_games},
        variants::Handicap,
    },
    remote::{
        Autosave, EveningOptions, Guests, Host, OpenedEvening, SeatingFile, Source, open_evening,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +. An evening may have any number.
    #[arg(required_unless_present_any = ["open", "evening"])]
    variant: Vec<String>,

    /// Runs an evening of these games, or of all, which its first guest organises
    #[arg(long, group = "resumable", conflicts_with_all = ["fen", "handicap", "players", "seed"])]
    evening: bool,

    /// Helps white or black by so many steps, from 1 to 5
    #[arg(long, value_name = "SIDE:N")]
    handicap: Option<Handicap>,

    /// Starts from this position: a FEN, or in bridge a dealer, who is vulnerable and a PBN deal
    #[arg(long)]
    fen: Option<String>,

    /// Goes on with a saved game, or the first game of a PGN, PBN or LIN file
    #[arg(long, value_name = "FILE", group = "resumable", conflicts_with_all = ["variant", "fen", "handicap", "seed"])]
    open: Option<PathBuf>,

    /// Starts anew, with new links, even if this file or this evening has been hosted before
    #[arg(long, requires = "resumable")]
    afresh: bool,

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

pub fn run(
    args: Args,
    catalogue: &Catalogue,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let folders = Folders::find();
    if args.evening {
        return run_evening(args, catalogue, folders, language, out);
    }
    let Opened { mut record, slot, source, earlier } = match &args.open {
        Some(path) => open(path, catalogue, folders.as_ref(), args.afresh, language)?,
        None => {
            let variant = args.variant.into_iter().exactly_one();
            let variant =
                variant.map_err(|_| Failure::WrongCall(say!("cli-host-one-game").into()))?;
            let game = GameArgs { variant, fen: args.fen, handicap: args.handicap };
            let record = game.resolve(catalogue)?.with_players(Player::Phone);
            let record = record.with_seed(Seed::or_random(args.seed));
            Opened { record, slot: SaveSlot::default(), source: None, earlier: None }
        }
    };
    let by_phone = |player: Player| if player.is_person() { Player::Phone } else { player };
    let players =
        seated(&args.players, record.terms.players().into_iter().map(by_phone).collect())?;
    if players.contains(&Player::Human) {
        return Err(Failure::WrongCall(say!("cli-host-no-screen").into()));
    }
    record.terms.seats.iter_mut().zip(players).for_each(|(seat, player)| seat.player = player);

    let guests = match &earlier {
        Some(earlier) => {
            let mut guests = Guests::resume(args.listen, &earlier.contents.seating)?;
            guests.seat_as_before(&record);
            guests
        }
        None => seat_guests(&record, args.listen)?,
    };
    let place = folders.map(|folders| {
        let seating = earlier.unwrap_or_else(|| SeatingFile::new(&folders, source));
        (folders, seating)
    });
    let mut autosave = Autosave::new(place, slot.into(), move |news| warn(news, language));
    // A link that has been given out must outlast a restart.
    autosave.flush(guests.seating());
    print_invitations(&record, &guests, language, out)?;
    Host { guests, autosave, experience: experience(language), stop: &NEVER }.run(Some(record));
    Ok(())
}

static NEVER: AtomicBool = AtomicBool::new(false);

fn run_evening(
    args: Args,
    catalogue: &Catalogue,
    folders: Option<Folders>,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    args.variant.iter().try_for_each(|id| catalogue.variant(id).map(drop))?;
    let opened = open_evening(EveningOptions {
        catalogue,
        folders: folders.as_ref(),
        address: args.listen,
        named_games: args.variant,
        has_screen: false,
        is_afresh: args.afresh,
    });
    let OpenedEvening { guests, file, game, is_resumed } = opened.map_err(Failure::Refused)?;
    if is_resumed {
        warn(say!("cli-evening-resumed"), language);
    }
    let (record, slot) = game.unzip();
    let slot = slot.unwrap_or_default().into();
    let mut autosave = Autosave::new(folders.zip(file), slot, move |news| warn(news, language));
    autosave.flush(guests.seating());
    print_invitation_to_evening(&guests, language, out)?;
    Host { guests, autosave, experience: experience(language), stop: &NEVER }.run(record);
    Ok(())
}

struct Opened {
    record: Record,
    slot: SaveSlot,
    source: Option<Source>,
    /// Of the host that had this game before.
    earlier: Option<SeatingFile>,
}

/// A game from among the past games goes on in its own file. Any other file is left as it is, and
/// its game goes on among the past games, where it is found again the next time.
fn open(
    path: &Path,
    catalogue: &Catalogue,
    folders: Option<&Folders>,
    is_afresh: bool,
    language: Language,
) -> Result<Opened, StorageError> {
    let past_games = folders.map(Folders::stored).unwrap_or_default();
    let resume = |game: &Stored| {
        let (record, slot) = game.open()?;
        Ok::<_, StorageError>((record.replayed()?.record, slot))
    };
    let own = past_games.iter().find(|game| is_same_file(&game.path, path));
    let (named, text) = match own {
        Some(game) => (resume(game)?, None),
        None => {
            let first = read_games(path, catalogue)?.next();
            let game = first.unwrap_or(Err(StorageError::NoGame(path.into())))?;
            let text = Format::Saved.write(&game, true)?;
            ((game.scored_as_its_file_says().record, SaveSlot::default()), Some(text))
        }
    };
    let name = path.canonicalize().unwrap_or(path.into()).to_string_lossy().into();
    let source = Source { name, game: text };
    let earlier = folders.filter(|_| !is_afresh).and_then(|folders| {
        SeatingFile::find(folders, |it| {
            let is_its_game = it.source.as_ref() == Some(&source) || *it.game == named.1.name;
            is_its_game && it.seating.evening.is_none()
        })
    });
    let latest = earlier.as_ref().and_then(|earlier| {
        past_games.iter().find(|game| game.path.ends_with(&earlier.contents.game))
    });
    if latest.is_some_and(|latest| Some(latest) != own) {
        warn(say!("cli-host-resumed"), language);
    }
    let (record, slot) = latest.map_or(Ok(named), resume)?;
    let earlier = earlier.map(|earlier| earlier.opened_as(source.clone()));
    Ok(Opened { record: record.seeded(), slot, source: Some(source), earlier })
}
