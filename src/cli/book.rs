//! The rules of all games as one Markdown page, which is `docs/rules.md`.

use std::{collections::HashMap, io::Write};

use super::{failure::Failure, rules::write_diagram};
use crate::{
    engine::{
        game::Passage,
        variants::{Catalogue, Variant},
    },
    language::{Text, ToText},
};

const WIDTH: usize = 100;
const PREFACE: &str = "# The rule book

This is the text that the game shows, printed by `diversions book`. Where an inventor left a point
open, *our ruling* settles it. In diagrams, White's pieces are in capitals.
";

pub fn run(catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let games: Vec<_> = catalogue.games().collect();
    writeln!(out, "{PREFACE}")?;
    let mut families: Vec<_> = games.iter().filter_map(|game| game.heading.as_ref()).collect();
    families.dedup();
    for family in families {
        let members = games.iter().filter(|game| game.heading.as_ref() == Some(family));
        let links: Vec<_> = members.map(link).collect();
        writeln!(out, "- **{family}:**\n  {}", links.join(",\n  "))?;
    }
    let mut printed = HashMap::new();
    games.iter().try_for_each(|game| write_game(game, &mut printed, out))
}

/// A passage is printed once. `printed` has the game under which each stands.
fn write_game<'a>(
    game: &'a Variant,
    printed: &mut HashMap<String, &'a Variant>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let rules = game.compile(None)?;
    let level = if game.variation_of.is_some() { "###" } else { "##" };
    writeln!(out, "\n<a id=\"{}\"></a>\n\n{level} {} (`{}`)", game.id, game.name, game.id)?;
    paragraph(&format!("{} {}", game.summary, game.credit().english()), out)?;
    paragraph(&format!("**How to win.** {}", rules.goal().english()), out)?;
    let mut shared: Vec<(&Variant, Vec<String>)> = Vec::new();
    for passage in rules.passages() {
        let reach = passage.diagram.as_ref().map(|diagram| diagram.reach);
        let words = format!(
            "{:?}",
            (
                passage.heading.english(),
                passage.text.english(),
                Text::join("", &passage.rulings).english(),
                reach
            )
        );
        let first = *printed.entry(words).or_insert(game);
        match shared.iter_mut().find(|(other, _)| other.id == first.id) {
            Some((_, headings)) => headings.push(passage.heading.english()),
            None if first.id == game.id => write_passage(&passage, out)?,
            None => shared.push((first, vec![passage.heading.english()])),
        }
    }
    for (other, headings) in shared {
        let headings: Vec<_> = headings.iter().map(|heading| format!("*{heading}*")).collect();
        paragraph(&format!("As in {}: {}.", link(other), Text::all_of(&headings).english()), out)?;
    }
    Ok(())
}

fn write_passage(passage: &Passage, out: &mut impl Write) -> Result<(), Failure> {
    paragraph(&format!("**{}.** {}", passage.heading.english(), passage.text.english()), out)?;
    if let Some(diagram) = &passage.diagram {
        writeln!(out)?;
        write_diagram(diagram, out)?;
        paragraph(&diagram.caption.english(), out)?;
    }
    passage
        .rulings
        .iter()
        .try_for_each(|ruling| paragraph(&format!("*Our ruling:* {}", ruling.english()), out))
}

fn paragraph(text: &str, out: &mut impl Write) -> Result<(), Failure> {
    let whole_words =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    Ok(writeln!(out, "\n{}", textwrap::fill(text.trim_end(), whole_words))?)
}

fn link(game: &Variant) -> String {
    format!("[{}](#{})", game.name, game.id)
}
