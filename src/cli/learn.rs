use std::{sync::Arc, thread, time::Duration};

use super::{prelude::*, progress};
use crate::engine::computer::{
    Experience,
    chess::learning::{Length, Practice, PracticeProgress},
};

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    variant: String,

    /// How long it practises, on all cores
    #[arg(long, value_name = "N", default_value = "5", value_parser = minutes)]
    minutes: Duration,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(minutes @ 0.01..=10_000.0) => Ok(Duration::from_secs_f64(60.0 * minutes)),
        _ => Err("it must be a number from 0.01 to 10000"),
    }
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let variant = catalogue.variant(&args.variant)?;
    if variant.is_bridge() {
        return Err(Failure::Refused(say!("cli-learn-only-chess").into()));
    }
    let no_home = || Failure::Refused(say!("cli-learn-no-home").into());
    let path = Folders::find().ok_or_else(no_home)?.experience();
    let practice = Practice {
        rules: Arc::new(variant.ruleset(None)?),
        game: variant.id,
        experience: Experience::load(&path).map_err(StorageError::from)?.into(),
        length: Length::Time(args.minutes),
        seed: Seed::or_random(None),
    };
    let (progress, bar) =
        (PracticeProgress::default(), progress::bar(100, say!("cli-unit-percent"), language));
    let learnt = thread::scope(|scope| {
        let practising = scope.spawn(|| practice.run(&progress));
        while !practising.is_finished() {
            bar.set_position((100.0 * progress.report().done) as u64);
            thread::sleep(Duration::from_millis(100));
        }
        practising.join().ok().flatten()
    });
    drop(bar);

    print(progress.report().wording(), language)?;
    let Some(adjustment) = learnt else { return print(say!("cli-learn-no-gain"), language) };
    practice.experience.keep(&path, &practice.rules, adjustment).map_err(Failure::refused)?;
    print(say!("cli-learn-kept", path = path.display()), language)
}
