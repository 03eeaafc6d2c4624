use std::{collections::BTreeMap, io::stdout, time::Duration};

use itertools::Itertools;
use serde::Serialize;

use super::{prelude::*, progress};
use crate::engine::computer::{Progress, Trial, TrialResults};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,

    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// Who sits in each seat, from White or North [default: random in all]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    players: Vec<Player>,

    /// The same seed plays the same games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How long level 5 thinks about a move, in milliseconds [default: 2000, and 900 in bridge]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    move_time: Option<u64>,

    /// Adds how long each seat thought about a choice, which no seed repeats
    #[arg(long)]
    timed: bool,

    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    games: u64,
    wins: &'a [u64],
    draws: u64,
    unfinished: u64,
    win_intervals: Vec<[f64; 2]>,
    draw_interval: [f64; 2],
    mean_actions: f64,
    mean_rounds: f64,
    lengths: &'a BTreeMap<u16, u64>,
    reasons: BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms_per_choice: Option<Vec<f64>>,
    seed: u64,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let (rules, seed) = (args.game_args.resolve(catalogue)?.rules, Seed::or_random(args.seed));
    let players = seated(&args.players, vec![Player::Random; rules.seats().len()])?;
    if players.iter().any(|player| player.is_person()) {
        return Err(Failure::WrongCall(say!("cli-simulate-no-human").into()));
    }

    let trial = Trial {
        rules,
        players,
        games: args.games,
        seed,
        move_time: args.move_time.map(Duration::from_millis),
        experience: experience(language),
    };
    let progress = Progress::default();
    let bar = progress::bar(args.games, say!("cli-unit-games"), language);
    trial.run(&progress, || bar.inc(1));
    drop(bar);

    let findings = &progress.findings();
    let pace =
        |&(choices, time): &(u64, Duration)| time.as_secs_f64() * 1000.0 / choices.max(1) as f64;
    let report = Report {
        games: findings.games,
        wins: &findings.wins,
        draws: findings.draws,
        unfinished: findings.unfinished,
        win_intervals: findings.wins.iter().map(|&wins| findings.share(wins).bounds).collect(),
        draw_interval: findings.share(findings.draws).bounds,
        mean_actions: findings.actions as f64 / findings.games as f64,
        mean_rounds: findings.mean_rounds(),
        lengths: &findings.lengths,
        reasons: findings.reasons.iter().map(|(reason, &games)| (reason.as_str(), games)).collect(),
        ms_per_choice: args.timed.then(|| findings.thought.iter().map(pace).collect()),
        seed: seed.0,
    };
    match args.json {
        true => write_json(&report, &mut stdout()),
        false => print_table(&report, findings, &trial.rules, language),
    }
}

fn print_table(
    report: &Report,
    findings: &TrialResults,
    rules: &Rules,
    language: Language,
) -> Result<(), Failure> {
    let (games, seed, actions) = (report.games, report.seed, Text::decimal(report.mean_actions, 1));
    print(say!("cli-simulate-heading", games, seed, actions), language)?;

    let wins = rules.seats().into_iter().zip(report.wins);
    let mut results =
        wins.map(|(seat, &wins)| (say!("cli-simulate-wins", seat), wins)).collect_vec();
    results.push((say!("cli-simulate-drawn").into(), report.draws));
    let unfinished = (say!("cli-simulate-unfinished").into(), report.unfinished);
    let unfinished = Some(unfinished).filter(|&(_, games)| games > 0);
    let reasons = findings.reasons.iter().sorted_by_key(|(reason, _)| reason.as_str());
    let reasons = reasons.map(|(reason, &games)| (say!("cli-simulate-ended-by", reason), games));
    let percent = |share: f64| Text::percent(100.0 * share, 1);
    let width = language.format(&percent(1.0)).chars().count();
    for (label, count) in results.iter().cloned().chain(unfinished).chain(reasons) {
        let share = language.format(&percent(findings.share(count).seen));
        print(text!(format!("{count:>9} {share:>width$}  "), label), language)?;
    }

    let intervals = results.iter().map(|(label, count)| {
        let [low, high] = findings.share(*count).bounds;
        text!(label, ' ', Text::decimal(100.0 * low, 1), '–', percent(high))
    });
    print(say!("cli-simulate-confidence", intervals = Text::join(", ", intervals)), language)?;
    let (length, unit) = (Text::decimal(report.mean_rounds, 1), rules.equipment().unit);
    print(say!("cli-simulate-length", length, unit), language)?;

    let Some(paces) = &report.ms_per_choice else { return Ok(()) };
    let paces = rules.seats().into_iter().zip(paces);
    let paces = paces.map(|(seat, &pace)| text!(seat, ' ', Text::decimal(pace, 1), " ms"));
    let paces = paces.reduce(|others, last| say!("cli-simulate-and", others, last));
    print(say!("cli-simulate-paces", paces), language)
}
