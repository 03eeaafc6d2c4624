//! The rules of all games as one Markdown page, which in English is `docs/rules.md`.

use std::collections::HashMap;

use itertools::Itertools;
use textwrap::{Options, WordSplitter};

use super::{prelude::*, rules::draw};
use crate::engine::{game::Passage, variants::Variant};

const WIDTH: usize = 100;

pub fn run(catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let games: Vec<_> = catalogue.games().collect();
    print(text!("# ", say!("cli-book-title"), "\n\n", say!("cli-book-preface"), '\n'), language)?;
    let headed = games.iter().filter(|game| game.heading.is_some());
    for first in headed.dedup_by(|one, other| one.heading == other.heading) {
        let members = games.iter().filter(|game| game.heading == first.heading);
        let links = Text::join(",\n  ", members.map(link));
        print(text!("- **", first.family_title(), ":**\n  ", links), language)?;
    }
    let mut printed = HashMap::new();
    games.iter().try_for_each(|game| print_game(game, &mut printed, language))
}

/// A passage is printed once. `printed` has the game under which each stands.
fn print_game<'a>(
    game: &'a Variant,
    printed: &mut HashMap<(String, Option<[u64; 2]>), &'a Variant>,
    language: Language,
) -> Result<(), Failure> {
    let (rules, id, title) = (game.compile(None)?, &game.id, language.format(&game.title()));
    let level = if game.variation_of.is_some() { "###" } else { "##" };
    print(format!("\n<a id=\"{id}\"></a>\n\n{level} {title} (`{id}`)"), language)?;
    paragraph(text!(game.description(), ' ', game.credit()), language)?;
    paragraph(text!("**", say!("how-to-win"), ".** ", rules.goal()), language)?;
    let mut shared: Vec<(&Variant, Vec<Text>)> = Vec::new();
    for passage in rules.passages() {
        let words =
            Text::join("\n", [&passage.heading, &passage.text].into_iter().chain(&passage.rulings));
        let reach = passage.diagram.as_ref().map(|diagram| diagram.reach);
        let first = *printed.entry((language.format(&words), reach)).or_insert(game);
        let heading = text!('*', passage.heading, '*');
        match shared.iter_mut().find(|(other, _)| other.id == first.id) {
            Some((_, headings)) => headings.push(heading),
            None if first.id == game.id => print_passage(&passage, language)?,
            None => shared.push((first, vec![heading])),
        }
    }
    for (other, headings) in shared {
        let passages = Text::all_of(headings);
        paragraph(say!("cli-book-as-in", game = link(other), passages), language)?;
    }
    Ok(())
}

fn print_passage(passage: &Passage, language: Language) -> Result<(), Failure> {
    paragraph(text!("**", passage.heading, ".** ", passage.text), language)?;
    if let Some(diagram) = &passage.diagram {
        print(text!('\n', draw(diagram)), language)?;
        paragraph(diagram.caption, language)?;
    }
    passage
        .rulings
        .iter()
        .try_for_each(|ruling| paragraph(say!("cli-book-ruling", ruling), language))
}

fn paragraph(text: impl ToText, language: Language) -> Result<(), Failure> {
    let whole_words = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    print(text!('\n', textwrap::fill(language.format(&text).trim_end(), whole_words)), language)
}

fn link(game: &Variant) -> Text {
    text!('[', game.title(), "](#", game.id, ')')
}
