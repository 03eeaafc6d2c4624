//! The menu calls rules by plain words, where a variants file runs them together.

use crate::engine::{game::capitalised, variants::RuleName};

/// `KingCapture` as "King capture".
pub fn in_words(rule: RuleName) -> String {
    let spaced = rule.as_str().chars().flat_map(|letter| {
        letter.is_uppercase().then_some(' ').into_iter().chain(letter.to_lowercase())
    });
    capitalised(spaced.collect::<String>().trim())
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
    let words = complaint.trim_start_matches("in this game, ").split_inclusive(is_gap);
    capitalised(&words.map(reword).collect::<String>()) + "."
}

#[test]
fn a_complaint_names_rules_as_their_tick_boxes_do() {
    assert_eq!(
        with_rule_names("in this game, the rule Hand needs the rule KingCapture or Checkmate"),
        "The rule “Hand” needs the rule “King capture” or “Checkmate”."
    );
}
