//! Putting names into sentences.

use crate::language::Language;

pub trait Named: Sized {
    fn name(self) -> &'static str;

    /// As files have it.
    fn english_name(self) -> &'static str {
        Language::ENGLISH.speak(|| self.name())
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a or b", "a, b or c".
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        None => String::new(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// With a capital, and one full stop.
pub fn as_sentence(clause: &str) -> String {
    capitalised(clause.trim_end_matches('.')) + "."
}
