//! Adds entries to a variants file, and leaves the rest of its text as it is.

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    VariantError,
    source::{Source, skip_comments},
};
use crate::engine::text::has_ron_comment;

const EMPTY: &str = "// Your own games. Changes here are picked up while Diversions runs.\n(\n    version: 1,\n    variants: [\n    ],\n)\n";

#[derive(Deserialize)]
struct File<'a> {
    #[serde(borrow)]
    variants: &'a RawValue,
}

#[derive(Deserialize)]
struct Named {
    id: String,
}

/// Its id, and its text.
type Entry<'a> = (String, &'a str);

/// The list from its opening bracket on, and its entries. All are slices of `text`.
fn split_entries(text: &str) -> Result<(&str, Vec<Entry<'_>>), VariantError> {
    let source = Source::new(text);
    let list = skip_comments(source.parse::<File>(text)?.variants.get_ron());
    let mut entries = Vec::new();
    for raw in source.parse::<Vec<&RawValue>>(list)? {
        let entry = skip_comments(raw.get_ron()).trim_end();
        entries.push((source.parse::<Named>(entry)?.id, entry));
    }
    Ok((list, entries))
}

/// Whether an existing entry is kept or replaced when a new one has its id.
#[derive(Clone, Copy, PartialEq)]
pub enum OnDuplicateId {
    Stays,
    /// Replacing fails if the old entry has a comment, which would be lost.
    Goes,
}

/// `own` with the entries of the file `more`.
pub fn add_entries(
    own: &str,
    more: &str,
    on_duplicate: OnDuplicateId,
) -> Result<String, VariantError> {
    let mut text =
        if own.trim().is_empty() { EMPTY.to_owned() } else { own.trim_end().to_owned() + "\n" };
    for (id, entry) in split_entries(more)?.1.into_iter().rev() {
        let (list, entries) = split_entries(&text)?;
        let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        // An entry may end in a comment.
        let has_comment = entry.lines().last().is_some_and(|line| line.contains("//"));
        let end = if entry.ends_with(')') && !has_comment { "" } else { "\n" };
        let (span, patch) = match entries.into_iter().find(|(own, _)| *own == id) {
            Some((_, old)) if old == entry => continue,
            Some(_) if on_duplicate == OnDuplicateId::Stays => {
                return Err(VariantError::Invalid(say!("variant-id-taken", id)));
            }
            Some((_, old)) if has_ron_comment(old) => {
                return Err(VariantError::Invalid(say!("variant-would-lose-comments", id)));
            }
            Some((_, old)) => (offset(old)..offset(old) + old.len(), format!("{entry}{end}")),
            None => (offset(list) + 1..offset(list) + 1, format!("\n        {entry}{end},")),
        };
        text.replace_range(span, &patch);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variants::Catalogue;

    const OWN: &str = "// Mine [1]\n(version: 1, variants: /* ] */ [ // first\n (id: \"a\", base: \"chess\" /* keep */), // after\n (id: \"b\", base: \"chess\")])\n";

    fn file(id: &str) -> String {
        format!("(version: 1, variants: [(id: \"{id}\", base: \"cannibal\") // why\n])")
    }

    #[test]
    fn an_entry_is_added_or_replaced_and_every_comment_stays() {
        for id in ["b", "c"] {
            let text = add_entries(OWN, &file(id), OnDuplicateId::Goes).unwrap();
            assert!(
                ["// Mine [1]", "/* ] */", "// first", "/* keep */", "// after"]
                    .iter()
                    .all(|comment| text.contains(comment)),
                "{text}"
            );
            let catalogue = Catalogue::built_in().with(&text).unwrap();
            assert!(
                catalogue.variant(id).unwrap().lineage.contains(&"cannibal".into())
                    && catalogue.variant("a").is_ok()
            );
        }
        assert!(
            Catalogue::built_in()
                .with(&add_entries("", &file("c"), OnDuplicateId::Goes).unwrap())
                .unwrap()
                .variant("c")
                .is_ok()
        );
    }

    #[test]
    fn an_import_replaces_nothing_and_may_be_repeated() {
        let refusal = add_entries(OWN, &file("b"), OnDuplicateId::Stays).unwrap_err().to_string();
        assert!(refusal.starts_with("another game there has the id `b`"), "{refusal}");
        assert_eq!(add_entries(OWN, OWN, OnDuplicateId::Stays).unwrap(), OWN);
    }

    #[test]
    fn a_commented_entry_and_a_faulty_file_are_left_alone() {
        assert!(
            add_entries(OWN, &file("a"), OnDuplicateId::Goes)
                .unwrap_err()
                .to_string()
                .contains("choose another name")
        );
        assert!(
            add_entries(&OWN.replace("\"b\",", "\"b\""), &file("c"), OnDuplicateId::Goes)
                .unwrap_err()
                .to_string()
                .starts_with("line 4")
        );
    }
}
