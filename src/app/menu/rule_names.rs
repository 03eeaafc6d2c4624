//! The menu calls rules by plain words, where a variants file runs them together.

use std::sync::LazyLock;

use crate::{
    engine::{game::capitalised, variants::RuleName},
    language::{Language, Multilingual, translated},
};

pub fn in_words(rule: RuleName) -> String {
    translated(&rule.spaced()).into()
}

/// A complaint about some rules as a sentence, which names each as its tick box does.
pub fn with_rule_names(complaint: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphabetic();
    let reword = |word_and_gap: &str| {
        let word = word_and_gap.trim_end_matches(is_gap);
        match RuleName::all().find(|rule| rule.as_str() == word) {
            Some(rule) => format!("“{}”{}", in_words(rule), &word_and_gap[word.len()..]),
            None => word_and_gap.into(),
        }
    };
    let words = complaint.trim_start_matches(say!("in-this-game")).split_inclusive(is_gap);
    capitalised(&words.map(reword).collect::<String>()) + "."
}

fn groups() -> [(&'static str, &'static str); 6] {
    [
        (
            say!("how-it-ends"),
            "Checkmate KingCapture DeadMaterial Suicide Hill ThreeCheck Repetition MoveLimit",
        ),
        (say!("captures"), "Cannibal Kamikaze Rabid Obstacle Atomic Crazyhouse"),
        (
            say!("how-pieces-move"),
            "Moves Castling EnPassant AllKnight Corner DiagonalPawns RoamingPawns ManoeuvringBishops ManoeuvringRooks LightCavalry Battler",
        ),
        (say!("the-start"), "Shuffle ThirdRank Deploy Go"),
        (say!("cards-and-dice"), "Dice Pack TurnUp Hand Exchange Plain Combat Release"),
        (say!("rule-names-when-cards-dice"), "Rounds PlainDie Orders CardsOrDice"),
    ]
}

/// In bytes. A shorter first sentence says too little by itself.
const SHORTEST_GIST: usize = 25;

/// A rule as the workshop lists it.
pub struct Listed {
    pub rule: RuleName,
    pub group: &'static str,
    pub gist: String,
}

/// Group by group. A rule that is in none comes last.
pub fn grouped() -> &'static [Listed] {
    static ALL: LazyLock<Multilingual<Vec<Listed>>> =
        LazyLock::new(|| Multilingual::new(list_rules));
    ALL.get(Language::current())
}

fn list_rules() -> Vec<Listed> {
    let place = |rule: RuleName| {
        groups().iter().enumerate().find_map(|(group, (_, names))| {
            Some((group, names.split(' ').position(|name| name == rule.as_str())?))
        })
    };
    let mut rules: Vec<_> = RuleName::all().collect();
    rules.sort_by_key(|&rule| place(rule).unwrap_or((groups().len(), 0)));
    let listed = |rule: RuleName| {
        let text = rule.passage().map(|passage| passage.text).unwrap_or_default();
        let mut gist = String::new();
        for sentence in text.split_inclusive(". ") {
            if gist.len() < SHORTEST_GIST {
                gist += sentence;
            }
        }
        Listed {
            rule,
            gist,
            group: place(rule)
                .map_or(say!("rule-names-games-of-their-own"), |(group, _)| groups()[group].0),
        }
    };
    rules.into_iter().map(listed).collect()
}

#[test]
fn a_complaint_names_rules_as_their_tick_boxes_do() {
    assert_eq!(
        with_rule_names("in this game, the rule Hand needs the rule KingCapture or Checkmate"),
        "The rule “Hand” needs the rule “King capture” or “Checkmate”."
    );
}
