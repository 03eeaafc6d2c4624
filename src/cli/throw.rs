use std::{collections::BTreeMap, io::stdout, time::Instant};

use rayon::prelude::*;
use serde::Serialize;

use super::{prelude::*, progress};
use crate::engine::{
    dice::{ChiSquare, Odds, Set, Tally, Throw, Thrower, Toss},
    game::Purpose,
};

/// A counted die that leans by more degrees than this is reported as cocked.
const COCKED: f32 = 2.0;
/// Throws are simulated in batches, so memory does not grow with their number.
const BATCH: usize = 1024;
/// The pairs of more dice are too many to count.
const MOST_PAIRED: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The dice, like d20, 3d6+2d8 or 4d6kh3
    set: String,

    /// How many times to throw them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// How hard to throw
    #[arg(long, default_value = "ordinary")]
    force: Force,

    /// What the dice are thrown from. A cup and a tower take 24 at most
    #[arg(long, default_value = "hand", conflicts_with = "force")]
    from: Thrower,

    /// The same seed makes the same throws
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Force {
    /// Let go from a still hand
    Weakest,
    /// As the button throws
    Ordinary,
    /// As hard as the mouse can fling
    Hardest,
}

#[derive(Default, Serialize)]
struct Report {
    throws: u64,
    counts: Vec<Vec<u64>>,
    /// For each die, how often a fair one strays this far. Null if there are too few throws.
    p_values: Vec<Option<f64>>,
    /// The least such figure for the independence of any two dice.
    independence_p: Option<f64>,
    cocked: usize,
    escaped: usize,
    rethrown: u64,
    max_lean_degrees: f32,
    mean_seconds: f64,
    max_seconds: f32,
    mean_simulation_ms: f64,
    seed: u64,
    /// How often each came up.
    totals: BTreeMap<i64, u64>,
    /// How often the totals of fair dice stray this far from their odds.
    totals_p: Option<f64>,
}

/// What is kept of one throw.
struct Sample {
    /// As the dice first came to rest.
    faces: Vec<usize>,
    total: i64,
    leans: Vec<f32>,
    escaped: usize,
    went_again: bool,
    seconds: f32,
    simulation_ms: f64,
}

pub fn run(args: &Args, language: Language) -> Result<(), Failure> {
    let set = Set::parse_one(&args.set)?;
    if args.from.for_dice(set.dice().len()) != args.from {
        return Err(Failure::refused(say!(
            "dice-error-too-many-for-thrower",
            most = Thrower::MOST_DICE
        )));
    }
    let report = measure(&set, args, language);
    match args.json {
        true => write_json(&report, &mut stdout()),
        false => print(Text::join("\n", report.lines()), language),
    }
}

fn measure(set: &Set, args: &Args, language: Language) -> Report {
    let (solids, seed) = (&set.solids(), Seed::or_random(args.seed));
    let bar = progress::bar(args.count, say!("cli-unit-throws"), language);
    let zeros = |cells: usize| vec![0; cells];
    let counts = solids.iter().map(|solid| zeros(solid.sides())).collect();
    let mut report = Report { throws: args.count, counts, seed: seed.0, ..Report::default() };
    let pairs = (0..solids.len().min(MOST_PAIRED))
        .flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut tables: Vec<_> =
        pairs.map(|(a, b)| (a, b, zeros(solids[a].sides() * solids[b].sides()))).collect();

    for first in (0..args.count).step_by(BATCH) {
        let batch = (first..args.count.min(first.saturating_add(BATCH as u64))).into_par_iter();
        let samples = batch.map(|index| sample(set, args, seed, index)).inspect(|_| bar.inc(1));
        for sample in samples.collect::<Vec<_>>() {
            for (a, b, table) in &mut tables {
                table[sample.faces[*a] * solids[*b].sides() + sample.faces[*b]] += 1;
            }
            report.add(&sample);
            *report.totals.entry(sample.total).or_default() += 1;
        }
    }

    let p = |test: ChiSquare| test.is_meaningful().then(|| test.p());
    report.p_values = report.counts.iter().map(|counts| p(ChiSquare::of_uniform(counts))).collect();
    let pairs = tables
        .iter()
        .filter_map(|(_, b, table)| p(ChiSquare::of_independence(table, solids[*b].sides())));
    report.independence_p = pairs.reduce(f64::min);
    let odds = Odds::of(set);
    let mut seen = vec![0; odds.chances.len()];
    report.totals.iter().for_each(|(&total, count)| seen[odds.place(total)] += count);
    report.totals_p = p(ChiSquare::of(&seen, &Vec::from_iter(odds.chances.iter().map(|it| it.1))));
    report
}

fn sample(set: &Set, args: &Args, seed: Seed, index: u64) -> Sample {
    let (tally, tray) = (Tally::new(set, &[]), args.from.tray(set.room()));
    let rng = &mut seed.stream(Purpose::Chance, index);
    let launch = match args.force {
        Force::Weakest => Toss::weakest().into(),
        Force::Ordinary => args.from.launch(tray, rng),
        Force::Hardest => Toss::hardest(tray).into(),
    };
    let started = Instant::now();
    let throw = Throw::of_roll(&tally, tray, launch, rng);
    Sample {
        simulation_ms: started.elapsed().as_secs_f64() * 1000.0,
        faces: throw.readings[0].clone(),
        total: tally.having_read(&throw.readings).sums()[0].total,
        leans: throw.leans().collect(),
        escaped: throw.escaped(tray),
        went_again: !throw.rethrows.is_empty(),
        seconds: throw.seconds(),
    }
}

impl Report {
    fn lines(&self) -> Vec<Text> {
        let Self { throws, seed, cocked, escaped, rethrown, .. } = *self;
        let test = |p: Option<f64>| match p {
            Some(p) => text!("p = ", Text::decimal(p, 4)),
            None => say!("cli-throw-too-few").into(),
        };
        let mut lines = vec![say!("cli-throw-heading", throws, seed)];
        for (counts, &p) in self.counts.iter().zip(&self.p_values) {
            lines.push(text!(format!("d{:<3}", counts.len()), test(p), format!("  {counts:?}")));
        }
        if self.counts.len() > 1 {
            lines.push(say!("cli-throw-independence", test = test(self.independence_p)));
        }
        let [lean, mean, longest] =
            [self.max_lean_degrees.into(), self.mean_seconds, self.max_seconds.into()]
                .map(|number| Text::decimal(number, 2));
        let share = Text::percent(100.0 * rethrown as f64 / throws as f64, 2);
        lines.extend([
            say!("cli-throw-cocked", cocked, lean, escaped),
            say!("cli-throw-rethrown", rethrown, share),
            say!("cli-throw-at-rest", mean, longest),
            say!("cli-throw-simulated", time = Text::decimal(self.mean_simulation_ms, 2)),
            say!("cli-throw-totals", test = test(self.totals_p)),
        ]);
        lines
    }

    fn add(&mut self, sample: &Sample) {
        self.counts.iter_mut().zip(&sample.faces).for_each(|(counts, &face)| counts[face] += 1);
        self.cocked += sample.leans.iter().filter(|&&lean| lean > COCKED).count();
        self.escaped += sample.escaped;
        self.rethrown += u64::from(sample.went_again);
        self.max_lean_degrees = sample.leans.iter().copied().fold(self.max_lean_degrees, f32::max);
        self.max_seconds = self.max_seconds.max(sample.seconds);
        self.mean_seconds += f64::from(sample.seconds) / self.throws as f64;
        self.mean_simulation_ms += sample.simulation_ms / self.throws as f64;
    }
}
