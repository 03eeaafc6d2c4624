//! One entry point to every parser, for the property tests and for `scripts/fuzz`.

mod samples;
#[cfg(feature = "fuzzing")]
mod target;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::engine::{
    dice::Set,
    storage::{Format, Record, Replayed, testing::random_actions},
    text::decode_lines,
    variants::{Catalogue, Rules},
};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Parser {
    /// A variant on one line, and a FEN or a bridge deal on the next.
    Start,
    /// A variant on one line, and its actions on the next.
    Actions,
    Pgn,
    Pbn,
    Lin,
    Saved,
    Dice,
    Variants,
}

impl Parser {
    /// Accepted input is also played, since a parser can let through what makes the rules panic.
    fn feed(self, bytes: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
        let text = decode_lines(bytes);
        let (id, rest) = text.split_once('\n').unwrap_or_default();
        let variant = || CATALOGUE.variant(id);
        let read =
            |format: Format| format.read(bytes, &CATALOGUE).try_for_each(|game| write_back(&game?));
        match self {
            Self::Start => play_a_little(&Record::new(variant()?, Some(rest.into()))?.rules),
            Self::Actions => {
                let actions = rest.split_whitespace().map(String::from).collect();
                write_back(&Record { actions, ..Record::new(variant()?, None)? }.replayed()?)?;
            }
            Self::Pgn => read(Format::Pgn)?,
            Self::Pbn => read(Format::Pbn)?,
            Self::Lin => read(Format::Lin)?,
            Self::Saved => read(Format::Saved)?,
            Self::Dice => {
                let set = text.parse::<Set>()?;
                assert_eq!(set.to_string().parse(), Ok(set));
            }
            Self::Variants => {
                let extended = CATALOGUE.with(&text)?;
                for (id, _) in extended.added_to(&CATALOGUE) {
                    play_a_little(&Record::new(extended.variant(id).unwrap(), None).unwrap().rules);
                }
            }
        }
        Ok(())
    }
}

fn play_a_little(rules: &Rules) {
    assert!(!rules.passages().is_empty() || !rules.goal().is_empty());
    random_actions(rules, 40);
}

/// What has been read must survive being saved.
fn write_back(game: &Replayed) -> Result<(), Box<dyn std::error::Error>> {
    let saved = Format::Saved.write(game, true).unwrap();
    let again = Format::Saved.read(saved.as_bytes(), &CATALOGUE).next().unwrap().unwrap().record;
    assert_eq!(again.actions, game.record.actions);
    assert_eq!(again.commentary, game.record.commentary);
    let format = if game.record.variant.is_bridge() { Format::Pbn } else { Format::Pgn };
    Ok(format.write(game, true).map(drop)?)
}
