//! Finds games by their words, by the shelves that they are on, and by what they can be played with.

use super::{
    Menu,
    shelves::{Entry, Shelf},
};
use crate::app::session::prelude::*;

/// A keyword is found once so many of its letters are typed, so that "hand" is not "handicap".
const LEAST_LETTERS: usize = 5;

/// Games that a keyword stands for, and what is then said of them.
struct Topic {
    keywords: String,
    note: Message,
    games: Vec<String>,
}

impl Topic {
    fn knows(&self, word: &str) -> bool {
        let is_begun = |own: &str| word.chars().count() >= LEAST_LETTERS && own.starts_with(word);
        self.keywords.split_whitespace().any(|own| own == word || is_begun(own))
    }
}

/// In small letters, and without the accents that are seldom typed.
pub(super) fn folded(text: &str) -> String {
    let plain = |letter| {
        "áéíóúüñ"
            .chars()
            .zip("aeiouun".chars())
            .find(|pair| pair.0 == letter)
            .map_or(letter, |pair| pair.1)
    };
    text.to_lowercase().chars().map(plain).collect()
}

/// The games that have every word, themselves or in one of their variations, and a note on them.
pub(super) fn find(menu: &Menu, search: &str, language: Language) -> (Vec<Entry>, Message) {
    let topic =
        |keywords, note, games| Topic { keywords: folded(language.message(keywords)), note, games };
    let shelves = Shelf::ALL.map(|shelf| {
        let games = shelf.entries(menu, &default()).into_iter().map(|(recipe, _)| recipe.game);
        topic(shelf.keywords(), shelf.wording()[1], games.collect())
    });
    let chess = menu.listed().filter(|game| !game.is_bridge()).map(|game| game.id.clone());
    let handicap =
        topic(say!("search-handicap-keywords"), say!("search-handicap-note"), chess.collect());
    let topics = Vec::from_iter(shelves.into_iter().chain([handicap]));

    let search = folded(search);
    let has_all = |game: &Variant, row: &String| {
        let words =
            [game.title(), game.description(), game.family_title(), game.credit().to_text()];
        let text = folded(&language.format(&Text::join(" ", words)));
        let is_of_topic = |word| topics.iter().any(|it| it.knows(word) && it.games.contains(row));
        search.split_whitespace().all(|word| text.contains(word) || is_of_topic(word))
    };
    let is_found = |game: &&Variant| {
        menu.variations_of(&game.id).chain([*game]).any(|it| has_all(it, &game.id))
    };
    let entry = |game: &Variant| Some((menu.recipe_of(&game.id)?, game.clone()));
    let games = Vec::from_iter(menu.listed().filter(is_found).filter_map(entry));
    let topic = topics.iter().find(|it| search.split_whitespace().any(|word| it.knows(word)));
    let note = match games.is_empty() {
        true => say!("search-no-match"),
        false => topic.map(|it| it.note).unwrap_or_default(),
    };
    (games, note)
}

#[test]
fn a_search_finds_games_by_their_words_their_variations_and_their_uses() {
    let menu = Menu::new(crate::engine::variants::Catalogue::built_in());
    let ids_in = |language, words| {
        Vec::from_iter(find(&menu, words, language).0.into_iter().map(|(_, game)| game.id))
    };
    let ids = |words| ids_in(Language::ENGLISH, words);
    assert_eq!(ids("STONES"), ["obstacle"]);
    assert_eq!(ids("pool shuffled"), ["suspension"]);
    assert!(ids("backgammon").is_empty());
    assert_eq!(ids("child dice"), ["dice-plain"]);
    assert_eq!(ids("child").len(), 6);
    assert_eq!(ids_in(Language::best_for("es").unwrap(), "NIÑOS"), ids("kids"));
    let chess = "chess".to_owned();
    assert!(ids("handicap").contains(&chess) && !ids("hand").contains(&chess));
    assert!(!ids("handicap").contains(&"bridge".into()));
    assert_eq!(find(&menu, "handicap", Language::ENGLISH).1, say!("search-handicap-note"));
}
