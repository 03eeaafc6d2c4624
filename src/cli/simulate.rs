use std::{collections::BTreeMap, io::Write};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Failure, progress,
    setting::{Setting, seated},
    write_json,
};
use crate::{
    chess::{Named, Outcome, Side},
    game::{Game, Luck, Player, Playout},
    variants::Catalogue,
};

/// A player's variant need not have a rule that brings every game to an end.
const MOST_ACTIONS: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setting: Setting,

    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// Who sits in each seat, White first [default: random,random]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    players: Vec<Player>,

    /// The same seed plays the same games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    games: u64,
    wins: [u64; Side::NUM],
    draws: u64,
    unfinished: u64,
    #[serde(skip)]
    actions: u64,
    mean_actions: f64,
    /// How many games ended in each way.
    reasons: BTreeMap<&'static str, u64>,
    seed: u64,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    if seated(&args.players, Player::Random)?.contains(&Player::Human) {
        return Err(Failure::WrongCall("a simulated game has no seat for a human".into()));
    }
    let (_, rules) = args.setting.resolve(catalogue)?;
    let (luck, bar) = (Luck::from_seed(args.seed), progress::bar(args.games, "games"));
    let play = |index| {
        let mut game = Playout::new(&rules);
        let actions = game.finish(luck.for_game(index), MOST_ACTIONS);
        bar.inc(1);
        Report::of_game(game.outcome, actions)
    };
    let mut report =
        (0..args.games).into_par_iter().map(play).reduce(Report::default, Report::merge);
    drop(bar);
    report.mean_actions = report.actions as f64 / report.games as f64;
    report.seed = luck.0;

    if args.json {
        return write_json(&report, out);
    }
    write_table(&report, rules.seats(), out)
}

impl Report {
    fn of_game(outcome: Option<Outcome>, actions: u64) -> Self {
        let winner = outcome.map(|outcome| outcome.winner);
        Self {
            games: 1,
            wins: Side::ALL.map(|side| (winner == Some(Some(side))).into()),
            draws: (winner == Some(None)).into(),
            unfinished: winner.is_none().into(),
            reasons: outcome.map(|outcome| (outcome.reason, 1)).into_iter().collect(),
            actions,
            ..Self::default()
        }
    }

    fn merge(mut self, more: Self) -> Self {
        self.games += more.games;
        self.wins.iter_mut().zip(more.wins).for_each(|(wins, more)| *wins += more);
        self.draws += more.draws;
        self.unfinished += more.unfinished;
        self.actions += more.actions;
        for (reason, games) in more.reasons {
            *self.reasons.entry(reason).or_default() += games;
        }
        self
    }
}

fn write_table(report: &Report, seats: &[Side], out: &mut impl Write) -> Result<(), Failure> {
    let Report { games, mean_actions, seed, .. } = report;
    writeln!(out, "{games} games with seed {seed}, of {mean_actions:.1} actions on average")?;
    let wins =
        seats.iter().zip(report.wins).map(|(seat, wins)| (format!("{} wins", seat.name()), wins));
    let unfinished = (report.unfinished > 0).then(|| ("unfinished".into(), report.unfinished));
    let reasons =
        report.reasons.iter().map(|(reason, &games)| (format!("ended by {reason}"), games));
    for (label, count) in
        wins.chain([("drawn".into(), report.draws)]).chain(unfinished).chain(reasons)
    {
        writeln!(out, "{count:>9} {:>5.1}%  {label}", 100.0 * count as f64 / *games as f64)?;
    }
    Ok(())
}
