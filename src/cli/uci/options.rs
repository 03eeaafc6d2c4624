//! The options that are numbers.

use std::{io, io::Write, time::Duration};

use crate::{
    cli::failure::Failure,
    engine::{computer::chess::Limits, game::Level},
};

/// Of an entry in the transposition table.
const ENTRY_BYTES: usize = 16;

struct Spin {
    name: &'static str,
    value: usize,
    least: usize,
    most: usize,
}

pub struct Options([Spin; 6]);

impl Default for Options {
    fn default() -> Self {
        let spin = |name, value, least, most| Spin { name, value, least, most };
        Self([
            spin("Threads", 1, 1, 256),
            spin("Level", 5, 1, 5),
            spin("Skill", Level::SKILLS.into(), 1, Level::SKILLS.into()),
            spin("Hash", (Limits::NONE.entries * ENTRY_BYTES) >> 20, 1, 4096),
            spin("MultiPV", 1, 1, 256),
            spin("Move Overhead", 10, 0, 5000),
        ])
    }
}

impl Options {
    pub fn print_options(out: &mut impl Write) -> io::Result<()> {
        Self::default().0.iter().try_for_each(|Spin { name, value, least, most }| {
            writeln!(out, "option name {name} type spin default {value} min {least} max {most}")
        })
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let spin = self.0.iter_mut().find(|spin| spin.name.eq_ignore_ascii_case(name));
        let spin = spin.ok_or_else(|| Failure::refused(format!("there is no option {name}")))?;
        let number = value.parse().ok().filter(|number| (spin.least..=spin.most).contains(number));
        spin.value = number.ok_or_else(|| bad_value(name, value))?;
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        let [threads, level, skill, megabytes, ..] = self.0.each_ref().map(|spin| spin.value);
        let entries = 1 << ((megabytes << 20) / ENTRY_BYTES).ilog2();
        let weaker = Level::new(level as u8).min(Level::of_skill(skill as u8));
        Limits { threads, entries, ..weaker.unwrap_or(Level::BEST).limits() }
    }

    pub fn lines(&self) -> usize {
        let [.., lines, _] = &self.0;
        lines.value
    }

    /// What each move costs on the clock beside the search.
    pub fn overhead(&self) -> Duration {
        let [.., overhead] = &self.0;
        Duration::from_millis(overhead.value as u64)
    }
}

pub fn bad_value(name: &str, value: &str) -> Failure {
    Failure::refused(format!("the option {name} cannot be `{value}`"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::ToText;

    #[test]
    fn the_weaker_of_level_and_skill_counts() {
        let mut options = Options::default();
        let nodes = [("Skill", "9"), ("Level", "3"), ("Skill", "6")].map(|(name, value)| {
            options.set(name, value).unwrap();
            options.limits().nodes
        });
        assert_eq!(nodes, [9, 8, 6].map(|skill| Level::of_skill(skill).unwrap().limits().nodes));
    }

    #[test]
    fn the_table_never_takes_more_than_hash_allows() {
        let mut options = Options::default();
        assert_eq!(options.limits().entries, Limits::NONE.entries);
        options.set("hash", "100").unwrap();
        assert_eq!(options.limits().entries * ENTRY_BYTES, 64 << 20);
        assert_eq!(
            options.set("Hash", "0").unwrap_err().english(),
            "the option Hash cannot be `0`"
        );
    }
}
