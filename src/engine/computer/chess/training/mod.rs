//! Makes `assets/network.bin`. Each generation plays the games of `assets/training.ron` against
//! itself, and then a new network is fitted to all the samples so far.

mod fitting;
mod model;
mod parameters;
mod recording;
mod sample;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{
    collections::HashSet,
    error::Error,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use fitting::{Samples, Settings};
use rayon::prelude::*;
use sample::Sample;
use vocabulary::Vocabulary;

use super::{
    evaluation::{
        Evaluation,
        network::{Network, count_rows},
    },
    learning::Experience,
};
use crate::engine::{chess::Ruleset, game::Seed, variants::Catalogue};

/// Games are recorded in files of about this much playing.
const SLICE: Duration = Duration::from_secs(1);
/// One file in so many is held out, to measure the error.
const HELD_OUT: u64 = 12;

pub struct Training {
    /// Each game's id, and its share of the time.
    shares: Vec<(String, f32)>,
    games: Vec<Arc<Ruleset>>,
    vocabulary: Vocabulary,
    folder: PathBuf,
    file: PathBuf,
    read: HashSet<PathBuf>,
    samples: Samples,
    held_out: Vec<Sample>,
}

impl Training {
    pub fn new(catalogue: &Catalogue, folder: &Path, file: &Path) -> Result<Self, Box<dyn Error>> {
        let groups: Vec<(f32, Vec<String>)> =
            ron::from_str(include_str!("../../../../../assets/training.ron"))?;
        let (mut shares, mut games) = (Vec::new(), Vec::new());
        for (share, ids) in groups {
            for id in ids {
                games.push(Arc::new(catalogue.variant(&id)?.ruleset(None)?));
                shares.push((id, share));
            }
        }
        fs::create_dir_all(folder)?;
        let (vocabulary, folder, file) = (Vocabulary::new(&games), folder.into(), file.into());
        let (read, samples, held_out) = Default::default();
        Ok(Self { shares, games, vocabulary, folder, file, read, samples, held_out })
    }

    /// Plays for so long on all cores, replaces the network, and says how good the new one is.
    pub fn generation(&mut self, time: Duration) -> Result<String, Box<dyn Error>> {
        self.play(time)?;
        // What an earlier network found in its searches would hold this one back.
        self.samples.nodes.drain(..self.samples.nodes.len() / 3);
        self.read_new_files()?;
        if self.samples.turns.is_empty() {
            return Err("there are no samples".into());
        }
        let (parameters, model) =
            fitting::fit(&self.vocabulary, &self.samples, &Settings::default());
        fs::write(&self.file, parameters.to_file(&model, &self.vocabulary)?)?;
        let (turns, nodes) = (self.samples.turns.len(), self.samples.nodes.len());
        let error = fitting::relative_error(&model, self.held_out.iter());
        Ok(format!("{turns} turns and {nodes} nodes leave {error:.3} of the squared error"))
    }

    fn play(&self, time: Duration) -> Result<(), Box<dyn Error>> {
        let network = Network::read(&fs::read(&self.file)?).ok_or("the network is damaged")?;
        let experience = Experience { network: Some(network.into()), ..Experience::default() };
        let all_shares: f32 = self.shares.iter().map(|(_, share)| share).sum();
        let slices =
            time.div_duration_f32(SLICE) * rayon::current_num_threads() as f32 / all_shares;
        let jobs = self.games.iter().zip(&self.shares).flat_map(|(rules, (id, share))| {
            std::iter::repeat_n((rules, id), (share * slices).ceil() as usize)
        });
        jobs.par_bridge().try_for_each(|(rules, id)| {
            let (evaluation, seed) =
                (Evaluation::new(rules, &experience).into(), Seed(rand::random()));
            let started = Instant::now();
            let games = (0..).take_while(|_| started.elapsed() < SLICE);
            let records = games
                .flat_map(|index| recording::record_game(rules, &evaluation, seed.for_game(index)));
            fs::write(self.folder.join(format!("{id}.{}.samples", seed.0)), Vec::from_iter(records))
        })?;
        Ok(())
    }

    fn read_new_files(&mut self) -> Result<(), Box<dyn Error>> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((id, seed)) = name.strip_suffix(".samples").and_then(|it| it.split_once('.'))
            else {
                continue;
            };
            let game = self.shares.iter().position(|(known, _)| known == id);
            let Some(game) = game.filter(|_| self.read.insert(path.clone())) else { continue };
            let is_held_out = super::search::mix_bits(seed.parse()?).is_multiple_of(HELD_OUT);
            let count_rows = count_rows(&self.games[game], &self.vocabulary.features);
            for record in fs::read(&path)?.as_chunks().0 {
                let sample = Sample::read(record, game, &count_rows);
                match (sample.depth, is_held_out) {
                    (0, true) => self.held_out.push(sample),
                    (0, false) => self.samples.turns.push(sample),
                    (_, false) => self.samples.nodes.push(sample),
                    (_, true) => {}
                }
            }
        }
        Ok(())
    }
}
