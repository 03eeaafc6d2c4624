//! The commands that draw.

use std::{io::Write, net::SocketAddr, path::PathBuf};

use bevy::math::UVec2;

use super::{
    invitations::{print_invitation_to_evening, print_invitations, print_way_in, seat_guests},
    prelude::*,
};
use crate::{
    app::{
        session::{Collection, NewGame, Phones, Transfer},
        tray::{Film, OpenTray},
        window::{self, Opening},
    },
    engine::{
        computer::SharedVariants,
        dice::Set,
        storage::{Secrecy, Terms},
    },
    remote::{EveningOptions, Guests, open_evening},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Opens the window on a new game
    Play {
        #[command(flatten)]
        game_args: GameArgs,

        /// The same seed deals the same cards and makes the same throws
        #[arg(long, value_name = "N")]
        seed: Option<u64>,

        /// Who sits in each seat, from White or North [default: people; in bridge, a person South]
        #[arg(long, value_delimiter = ',', value_name = "A,B")]
        players: Vec<Player>,

        /// How two people keep their hands, orders or layouts from each other
        #[arg(long, default_value = "curtain")]
        secrecy: Secrecy,

        /// Where to listen for phones [default: every address, at port 1974 or else any]
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
    },
    /// Opens the window on an evening of these games, or of all
    Evening {
        /// Ids from `diversions list`, or several joined by +
        #[arg(value_name = "VARIANT")]
        games: Vec<String>,

        /// Starts anew, with new links, even if an evening of these games is unfinished
        #[arg(long)]
        afresh: bool,

        /// Where to listen for phones [default: every address, at port 1974 or else any]
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
    },
    /// Opens a saved game, a PGN, PBN or LIN file, or a link to Bridge Base's hand viewer; imports a variants file
    Open {
        file: PathBuf,
        /// Which game of the file, counting from 1 [default: a list to choose from]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        game: Option<u64>,
    },
    /// Writes the icon as a PNG, for packaging
    #[command(hide = true)]
    Icon { out: PathBuf },
    /// Opens the dice tray
    Dice {
        /// The dice, like d20, 3d6+2d8 or 4d6kh3 [default: the whole heraldic set]
        set: Option<String>,

        /// Puts numbers on the dice, even where they could bear pieces
        #[arg(long)]
        numbered: bool,

        /// Fills the screen and keeps throwing, as a film
        #[arg(long)]
        film: bool,

        /// Listens for phones at once, and prints the link by which they throw
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
    },
    /// Draws the table as a player would see it, and exits
    Screenshot {
        #[command(flatten)]
        game_args: GameArgs,

        /// The picture to write
        #[arg(long, value_name = "F.png")]
        out: PathBuf,

        /// Actions to play first, separated by spaces
        #[arg(long, default_value = "", hide_default_value = true)]
        actions: String,

        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = read_size)]
        size: UVec2,

        /// Decides the cards that the actions leave to be dealt
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
}

pub fn open_menu(catalogue: Catalogue, language: Option<Language>) -> Result<(), Failure> {
    Ok(window::open(catalogue, Opening::Menu, language)?)
}

pub fn run(
    command: Command,
    catalogue: Catalogue,
    language: Option<Language>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // The window itself reports a fault in the player's own file.
    let own = Folders::find().and_then(|folders| catalogue.with_file(&folders.variants()).ok());
    let known = own.as_ref().unwrap_or(&catalogue);
    let opening = match command {
        Command::Play { game_args, seed, players, secrecy, listen } => {
            let game = game_args.resolve(known)?;
            let terms = Terms { secrecy, ..Terms::of(&seated(&players, game.terms.players())?) };
            let game = game.with_terms(terms).with_seed(Seed::or_random(seed));
            let guests = game.terms.has_phones().then(|| seat_guests(&game, listen)).transpose()?;
            guests.iter().try_for_each(|guests| {
                print_invitations(&game, guests, language.unwrap_or_default(), out)
            })?;
            Opening::Game(NewGame::saved(game).into(), Phones::new(listen, guests).into())
        }
        Command::Evening { games, afresh, listen } => {
            games.iter().try_for_each(|id| known.variant(id).map(drop))?;
            let opened = open_evening(EveningOptions {
                catalogue: known,
                folders: Folders::find().as_ref(),
                address: listen,
                named_games: games,
                has_screen: true,
                is_afresh: afresh,
            });
            let opened = opened.map_err(Failure::Refused)?;
            print_invitation_to_evening(&opened.guests, language.unwrap_or_default(), out)?;
            Opening::Evening(opened.into(), Phones::new(listen, None).into())
        }
        Command::Open { file, .. } if Transfer::is_import(&file) => {
            SharedVariants::open(&file, known)?;
            Opening::Import(file)
        }
        Command::Open { file, game } => {
            let index = usize::try_from(game.unwrap_or(1) - 1).unwrap_or(usize::MAX - 1);
            let mut games = Collection::read(&file, index, known)?;
            let is_chosen =
                game.is_some() || games.games.iter().all(Result::is_err) || !games.has_several();
            let chosen = is_chosen.then(|| games.choose(index - games.skipped)).transpose()?;
            Opening::File(games.into(), chosen.map(Box::new))
        }
        Command::Icon { out } => return Ok(window::save_icon(&out)?),
        Command::Dice { set, numbered, film, listen } => {
            let set = set.map_or(Ok(Set::whole()), |set| set.parse())?;
            let tray = OpenTray::new(set, numbered).map_err(Failure::refused)?;
            let mut guests = listen.map(|_| Guests::listen(listen)).transpose()?;
            if let Some(guests) = &mut guests {
                print_way_in(
                    &guests.invitation_to_throw(),
                    say!("menu-dice-tray"),
                    guests,
                    language.unwrap_or_default(),
                    out,
                )?;
            }
            Opening::Tray(tray, film.then(Film::default), Phones::new(listen, guests).into())
        }
        Command::Screenshot { game_args, out, actions, size, seed } => {
            let game = game_args.resolve(known)?;
            let game = game.with_players(Player::Human).with_seed(Seed(seed));
            let game = for_family!(Rules, game.rules.clone(), rules => {
                let mut referee = Referee::new(&rules, game);
                actions.split_whitespace().try_for_each(|text| referee.act_written(text))?;
                referee.record().clone()
            });
            return Ok(window::screenshot(
                catalogue,
                game,
                size,
                language.unwrap_or_default(),
                &out,
            )?);
        }
    };
    Ok(window::open(catalogue, opening, language)?)
}

fn read_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|pixels| (240..=8192).contains(pixels));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("write it like 1280x720, with each side from 240 to 8192")
}
