use std::{collections::BTreeMap, io::Write, time::Duration};

use serde::Serialize;

use super::{
    experience,
    failure::Failure,
    game_args::{GameArgs, seated},
    progress, write_json,
};
use crate::{
    engine::{
        computer::{Progress, Trial, TrialResults},
        game::{Player, Seed},
        variants::{Catalogue, Rules},
    },
    language::{Language, ToText},
};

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

pub fn run(
    args: &Args,
    catalogue: &Catalogue,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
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
    let (progress, bar) = (Progress::default(), progress::bar(args.games, "games"));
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
    if args.json {
        write_json(&report, out)
    } else {
        write_table(&report, findings, &trial.rules, out)
    }
}

fn write_table(
    report: &Report,
    findings: &TrialResults,
    rules: &Rules,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Report { games, mean_actions, mean_rounds, seed, .. } = report;
    writeln!(out, "{games} games with seed {seed}, of {mean_actions:.1} actions on average")?;
    let wins = rules
        .seats()
        .into_iter()
        .zip(report.wins)
        .map(|(seat, &wins)| (format!("{} wins", seat.english()), wins));
    let unfinished = (report.unfinished > 0).then(|| ("unfinished".into(), report.unfinished));
    let reasons =
        report.reasons.iter().map(|(reason, &games)| (format!("ended by {reason}"), games));
    let results = wins.chain([("drawn".into(), report.draws)]);
    for (label, count) in results.clone().chain(unfinished).chain(reasons) {
        writeln!(out, "{count:>9} {:>5.1}%  {label}", 100.0 * findings.share(count).seen)?;
    }
    let interval = |(label, count): (String, u64)| {
        let [low, high] = findings.share(count).bounds.map(|bound| 100.0 * bound);
        format!("{label} {low:.1}–{high:.1}%")
    };
    writeln!(out, "with 95% confidence: {}", results.map(interval).collect::<Vec<_>>().join(", "))?;
    writeln!(out, "{mean_rounds:.1} {} on average", rules.equipment().unit.english())?;
    if let Some(paces) = &report.ms_per_choice {
        let paces = rules
            .seats()
            .into_iter()
            .zip(paces)
            .map(|(seat, pace)| format!("{} {pace:.1} ms", seat.english()));
        writeln!(out, "a choice took {}", paces.collect::<Vec<_>>().join(", and "))?;
    }
    Ok(())
}
