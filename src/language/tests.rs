use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::*;
use crate::engine::{
    chess::{Identity, ListedMove, Side},
    game::Named,
    variants::{self, RuleName},
};

/// By a third, which is more than most languages need. The gaps of a prompt stay as they are.
pub fn stretch(text: &str) -> Cow<'_, str> {
    let (mut longer, mut is_gap) = (String::new(), false);
    for letter in text.chars() {
        is_gap = letter == '<' || is_gap && !">:".contains(letter);
        longer.push(letter);
        longer.extend(Some(letter).filter(|&letter| !is_gap && "aeiou".contains(letter)));
    }
    longer.into()
}

fn all_text_in(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.ends_with("src/language/tests.rs") || path.ends_with("macros.rs") => {
            String::new()
        }
        Ok(folder) => folder.map(|entry| all_text_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// Each quoted text that follows `opening`, with the rest of its piece.
fn quoted_after<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    code.split(opening)
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'))
}

/// Their names, from what follows the id in a call of `say!`.
fn arguments_in(rest: &str) -> BTreeSet<String> {
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for (place, symbol) in rest.char_indices() {
        match symbol {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[place + 1..].trim_start().split([' ', ',', ')', '\n']).next();
                names.extend(name.filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}

/// The messages of a language, each with the arguments and the gaps that it uses.
fn needs(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let messages = catalogue::files(language.tag()).flat_map(catalogue::messages);
    let needs = |message: fluent_syntax::ast::Message<&'static str>| {
        let tree = format!("{:?}", message.value);
        let arguments = quoted_after(&tree, "VariableReference { id: Identifier { name:");
        let gaps = tree.split('<').skip(1).filter_map(|rest| rest.split(['>', ':']).next());
        let gaps = gaps.map(|gap| format!("<{}>", gap.to_lowercase()));
        (message.id.name, arguments.map(|(name, _)| name.into()).chain(gaps).collect())
    };
    messages.map(needs).collect()
}

#[test]
fn every_language_has_every_message_with_all_that_the_english_has() {
    let english = needs(Language::ENGLISH);
    for language in Language::all() {
        let own = needs(language);
        for id in english.keys().chain(own.keys()) {
            let is_whole = own
                .get(id)
                .zip(english.get(id))
                .is_some_and(|(own, english)| own.is_superset(english));
            assert!(is_whole, "{id} in {}", language.tag());
        }
    }
}

#[test]
fn no_message_is_missing_and_none_is_unused() {
    let [code, page, lessons] =
        ["src", "assets/phone", "assets/lessons.ron"].map(|path| all_text_in(Path::new(path)));
    let needs = Vec::from_iter(Language::all().map(needs));
    let mut used = BTreeSet::new();
    for (start, opening) in code.match_indices("say!(") {
        let call = &code[start + opening.len()..];
        let Some((id, rest)) =
            call.trim_start().strip_prefix('"').and_then(|it| it.split_once('"'))
        else {
            continue;
        };
        let wanted =
            needs.iter().filter_map(|own| own.get(id)).flatten().filter(|it| !it.starts_with('<'));
        assert!(
            arguments_in(rest).is_superset(&wanted.cloned().collect()),
            "{id} lacks an argument"
        );
        used.insert(id);
    }
    for (text, opening) in
        [(&page, "say("), (&lessons, "title:"), (&lessons, "say:"), (&lessons, "moral:")]
    {
        used.extend(quoted_after(text, opening).map(|(id, _)| id));
    }

    // Each game's messages must say what its entry does, which is what goes into files.
    let mut made = Vec::from_iter(RuleName::all().map(RuleName::title));
    let catalogue = variants::Catalogue::built_in();
    // The menu leaves these out, but their ids can be played.
    let templates = ["heraldic", "any-dice", "giveaway"].map(|id| catalogue.variant(id).unwrap());
    for game in catalogue.games().chain(templates) {
        for (suffix, written) in [("", &game.name), ("-summary", &game.summary)] {
            let message = Message::find(&format!("game-{}{suffix}", game.id));
            assert_eq!(message.english(), *written, "{}", game.id);
            made.extend(message);
        }
        let Text(Node::Message(family)) = game.family_title() else { panic!("{}", game.id) };
        made.push(family);
    }
    // The catalogue reads this one itself.
    used.insert("feminine-ending");
    used.extend(made.into_iter().map(|Message(id)| id));
    let all = BTreeSet::from_iter(needs[0].keys().copied());
    assert_eq!(Vec::from_iter(used.symmetric_difference(&all)), Vec::<&&str>::new());
}

#[test]
fn a_wish_finds_the_nearest_language() {
    let tags = ["es-MX", "fr,es;q=0.8,en;q=0.5", "en-GB,es", "ja", "", "?!"];
    assert_eq!(
        tags.map(|it| Language::best_for(it).unwrap_or_default().tag()),
        ["es", "es", "en", "en", "en", "en"]
    );
}

#[test]
fn spanish_agrees_in_gender_and_number() {
    let spanish = |text: Text| Language::best_for("es").unwrap().format(&text);
    let names = Vec::from_iter(Identity::all().take(2).map(Identity::name).map(spanish));
    assert_eq!(names, ["torre roja", "caballo azul"]);
    assert_eq!([1, 2].map(|count| spanish(say!("tricks-counted", count))), ["1 baza", "2 bazas"]);
    let winners = [Side::White.name().to_text(), "Ana".into(), "007".into()];
    let wins = winners.map(|winner| spanish(say!("outcome-one-winner", winner)));
    assert_eq!(wins, ["Ganan Blancas", "Gana Ana", "Gana 007"]);
    assert_eq!(spanish(ListedMove::from("exd8=Q+").to_text()), "exd8=D+");
    assert_eq!(spanish(Text::percent(12.5, 1)), "12,5\u{a0}%");

    let mix = variants::Catalogue::built_in().variant("rabid+cannibal").unwrap();
    assert_eq!((&*spanish(mix.title()), &*mix.name), ("Rabia + Caníbal", "Rabid + Cannibal"));
    assert!(
        spanish(mix.description()).ends_with("jugando. Cada pieza se convierte en lo que captura.")
    );
}

#[test]
fn a_rule_is_spelled_for_a_file_and_titled_for_a_menu() {
    let rule = RuleName::all().find(|rule| rule.as_str() == "KingCapture");
    let text = Text::one_of([rule, RuleName::all().next()]);
    assert_eq!(
        [text.with_titles(), text],
        ["“King capture” or “Castling”", "KingCapture or Castling"]
    );
}
