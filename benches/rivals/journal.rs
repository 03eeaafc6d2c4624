//! A file of the pairs that a match has played, from which it can be resumed.

use std::{
    collections::BTreeMap,
    fs::{File, OpenOptions},
    io::{self, Read, Write},
    path::Path,
    time::Duration,
};

use super::score::Pair;

pub struct Journal {
    file: File,
    /// By variant and seed.
    pairs: BTreeMap<(String, u64), Pair>,
}

impl Journal {
    /// `terms` is one line. A file that was begun on other terms is refused, and left alone.
    pub fn open(path: &Path, terms: &str) -> io::Result<Self> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if text.is_empty() {
            writeln!(file, "{terms}")?;
        } else if text.lines().next() != Some(terms) {
            return Err(io::Error::other("it was begun with other programs or other terms"));
        }
        // A run that was killed may have left half a line, whose pair is played again.
        let (whole, rest) = text.rsplit_once('\n').unwrap_or_default();
        if !rest.is_empty() {
            writeln!(file, " cut off")?;
        }
        Ok(Self { file, pairs: whole.lines().skip(1).filter_map(parse).collect() })
    }

    pub fn get(&self, variant: &str, seed: u64) -> Option<Pair> {
        self.pairs.get(&(variant.into(), seed)).copied()
    }

    pub fn add(&self, variant: &str, seed: u64, pair: Pair) -> io::Result<()> {
        let Pair { halves: [white, black], moves: [ours, theirs], time } = pair;
        let [our_time, their_time] = time.map(|time| time.as_millis());
        let line =
            format!("{variant}\t{seed} {white} {black} {ours} {theirs} {our_time} {their_time}\n");
        // In one write, since other threads add theirs.
        (&self.file).write_all(line.as_bytes())
    }
}

fn parse(line: &str) -> Option<((String, u64), Pair)> {
    let (variant, numbers) = line.split_once('\t')?;
    let numbers: Vec<u64> = numbers.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
    let [seed, white, black, ours, theirs, our_time, their_time] = numbers[..] else { return None };
    let pair = Pair {
        halves: [white as u8, black as u8],
        moves: [ours as u32, theirs as u32],
        time: [our_time, their_time].map(Duration::from_millis),
    };
    Some(((variant.into(), seed), pair))
}
