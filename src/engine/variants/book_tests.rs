//! The rule book of a mix tells the truth about that mix.

use rayon::prelude::*;

use super::{Catalogue, Variant};
use crate::{
    engine::{chess::Ruleset, game::Game},
    language::{Text, ToText},
};

/// Something that a mix may switch off.
struct Feature {
    /// How words begin that speak of it.
    stems: &'static [&'static str],
    /// How the book says that there is none.
    denials: &'static [&'static str],
    /// Judged by the variant's own list of rules and moves, not by what its passages are told.
    is_present: fn(&Variant, &Ruleset) -> bool,
}

fn has_rule(variant: &Variant, rule: &str) -> bool {
    variant.settings().any(|(name, _)| name.as_str() == rule)
}

const FEATURES: [Feature; 7] = [
    Feature {
        stems: &[
            " even with your own",
            " kings capture",
            " king takes",
            " king captures",
            " king moves  captures",
        ],
        denials: &["kings do not capture"],
        is_present: |variant, _| !has_rule(variant, "Atomic"),
    },
    Feature {
        stems: &[" check ", " checkmate", " mate", " stalemate"],
        denials: &["there is no check"],
        is_present: |variant, _| has_rule(variant, "Checkmate"),
    },
    Feature {
        stems: &[" castl"],
        denials: &["no castling"],
        is_present: |variant, rules| {
            has_rule(variant, "Castling") && !rules.start().castling.is_empty()
        },
    },
    Feature {
        stems: &[" en passant", " crossed square"],
        denials: &["no castling or en passant"],
        is_present: |variant, _| has_rule(variant, "EnPassant"),
    },
    Feature {
        stems: &[" double step", " step two"],
        denials: &["no double step"],
        is_present: |variant, _| !has_rule(variant, "Corner") || has_rule(variant, "RoamingPawns"),
    },
    Feature {
        stems: &[" start in", " starts with", " start one"],
        denials: &[],
        is_present: |_, rules| rules.start().racked.is_empty(),
    },
    Feature {
        stems: &[" such as a pawn"],
        denials: &[],
        is_present: |variant, _| !has_rule(variant, "RoamingPawns"),
    },
];

/// In small letters, with a space for each mark.
fn book(rules: &Ruleset) -> String {
    let mut parts = vec![rules.goal()];
    for passage in rules.passages() {
        parts.extend([passage.heading, passage.text]);
        parts.extend(
            passage
                .rulings
                .into_iter()
                .chain(passage.diagram.map(|diagram| diagram.caption.into())),
        );
    }
    format!(
        " {} ",
        Text::join(" ", parts)
            .english()
            .to_lowercase()
            .replace(|symbol: char| !symbol.is_alphanumeric(), " ")
    )
}

fn falsehoods(variant: &Variant, rules: &Ruleset) -> Vec<String> {
    let (book, mut found) = (book(rules), Vec::new());
    for Feature { stems, denials, is_present } in FEATURES {
        let undenied = denials.iter().fold(book.clone(), |text, denial| text.replace(denial, ""));
        let (text, false_words) =
            if is_present(variant, rules) { (&book, denials) } else { (&undenied, stems) };
        let said = false_words.iter().filter(|words| text.contains(**words));
        found.extend(said.map(|words| format!("{}: {words}", variant.id)));
    }
    found
}

#[test]
fn no_pair_describes_what_it_has_switched_off_or_denies_what_it_has() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> =
        catalogue.chess_games().map(|game| game.id).chain(["giveaway".into()]).collect();
    let pairs = ids
        .iter()
        .enumerate()
        .flat_map(|(index, one)| ids[index..].iter().map(move |other| format!("{one}+{other}")));
    let judge = |id: String| {
        let variant = catalogue.variant(&id).ok()?;
        Some(falsehoods(&variant, &variant.ruleset(None).ok()?))
    };
    let judged: Vec<_> = Vec::from_iter(pairs).into_par_iter().filter_map(judge).collect();
    assert!(judged.len() > 1200, "only {} pairs mix", judged.len());
    assert_eq!(judged.concat(), [""; 0]);
}
