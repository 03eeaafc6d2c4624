//! A variants file that goes from one player to another, with what the computer has learnt of it.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Deserialize;

use super::{Experience, chess::learning::Adjustment};
use crate::engine::{
    chess::Ruleset,
    text::{self, TextError},
    variants::{Catalogue, MOST_MEGABYTES, Variant, VariantError},
};

const MOST_PRACTICES: usize = 256;
const HEADING: &str =
    "// A game for Diversions. To add it to your own, open this file, or drop it on the window.";

pub struct SharedVariants {
    pub text: String,
    /// The catalogue that it was read with, and its own entries.
    pub catalogue: Catalogue,
    practice: Experience,
}

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    practice: Vec<Adjustment>,
}

impl SharedVariants {
    /// The file of one game, which needs no other. Without practice, any release can read it.
    pub fn write(game: &Variant, id: &str, experience: &Experience) -> String {
        let entry = game.definition().entry(id);
        let practice = game.ruleset(None).map(|rules| experience.practice_of(&rules));
        let (version, practice) = match practice.unwrap_or_default() {
            practice if practice.is_empty() => (1, String::new()),
            practice => {
                let style = PrettyConfig::default().depth_limit(4).new_line("\n");
                let list = ron::ser::to_string_pretty(&practice, style).unwrap_or_default();
                (2, format!("    practice: {},\n", list.replace('\n', "\n    ")))
            }
        };
        format!(
            "{HEADING}\n(\n    version: {version},\n    variants: [\n{entry}    ],\n{practice})\n"
        )
    }

    pub fn open(path: &Path, known: &Catalogue) -> Result<Self, VariantError> {
        Self::read(text::read(path, MOST_MEGABYTES)?, known).map_err(|it| it.in_file(path))
    }

    pub fn read(text: String, known: &Catalogue) -> Result<Self, VariantError> {
        if text.len() as u64 > (MOST_MEGABYTES << 20) + 1 {
            return Err(TextError::TooLarge(MOST_MEGABYTES).into());
        }
        let catalogue = known.with(&text)?;
        let File { practice: practised } =
            text::parse_ron(&text).map_err(|error| TextError::Damaged(error.into()))?;
        if practised.len() > MOST_PRACTICES {
            return Err(VariantError::Invalid(say!(
                "variant-too-many-practices",
                limit = MOST_PRACTICES
            )));
        }
        Ok(Self { text, catalogue, practice: Experience { practised, ..Experience::NONE } })
    }

    /// It holds for these very rules, whatever else the file claims it for.
    pub fn practice_of(&self, rules: &Ruleset) -> Vec<Adjustment> {
        let practice = self.practice.practice_of(rules).into_iter();
        practice.map(|it| Adjustment { rules: rules.traits(), ..it }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variants::is_variants_file;

    const SAMPLE: &str = include_str!("../../../tests/samples/variants-v2.ron");

    fn read(text: &str) -> Result<SharedVariants, String> {
        SharedVariants::read(text.into(), &Catalogue::built_in()).map_err(|it| it.to_string())
    }

    #[test]
    fn the_sample_is_written_again_as_it_was_read() {
        let shared = read(SAMPLE).unwrap();
        let game = shared.catalogue.variant("amazons").unwrap();
        let practised = shared.practice_of(&game.ruleset(None).unwrap());
        assert_eq!(practised.len(), 1);
        let experience = Experience { practised, ..Experience::default() };
        assert_eq!(SharedVariants::write(&game, "amazons", &experience), SAMPLE);

        let bare = SharedVariants::write(&game, "amazons", &Experience::default());
        assert!(bare.contains("version: 1") && !bare.contains("practice"), "{bare}");
        assert!(read(&bare).unwrap().catalogue.variant("amazons").unwrap().plays_as(&game));
    }

    #[test]
    fn damaged_or_endless_practice_is_refused_with_the_reason() {
        let fault = read(&SAMPLE.replace("edition: 1", "edition: -1")).err().unwrap();
        assert!(fault.starts_with("it is damaged at line 28"), "{fault}");
        let many = r#"practice: [(game: "", rules: [], changes: []),"#;
        let many = many.to_owned() + &many["practice: [".len()..].repeat(MOST_PRACTICES);
        assert!(read(&SAMPLE.replace("practice: [", &many)).err().unwrap().contains("256"));
    }

    #[test]
    fn it_is_told_from_a_game_even_when_it_is_cut_short() {
        assert!(is_variants_file(SAMPLE) && is_variants_file(&SAMPLE[..200]));
        let game = include_str!("../../../tests/samples/game-v3.ron");
        assert!(!is_variants_file(&format!("// variants: none\n{game}")));
        assert!(!is_variants_file("[Event \"variants: blitz\"]\n1. e4 *"));
    }
}
