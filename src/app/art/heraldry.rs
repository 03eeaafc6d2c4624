//! Rasterises the SVG pictures of `drawings`.

use super::svg::{self, Pixmap};
use crate::{
    drawings::{self, heraldry},
    engine::chess::{Face, Role, Side},
};

const PICTURES: &str = include_str!("../../../assets/pictures.svg");
const TOKENS: &str = include_str!("../../../assets/tokens.svg");

pub fn badge(face: Face, size: u32) -> Pixmap {
    svg::render(&heraldry::badge(face), size)
}

/// The file's colour, with its emblem in the middle.
pub fn enamel(face: Face) -> Pixmap {
    let arms = r##"<rect width="100" height="100" fill="{colour}"/><use href="#{emblem}" fill="{ink}" transform="translate(13 13) scale(.74)"/>"##;
    svg::render(&drawings::document(100.0, 100.0, &heraldry::blazon(arms, face)), 128)
}

pub fn tile(face: Face, size: u32) -> Pixmap {
    svg::render(&heraldry::tile(face), size)
}

pub fn figure(side: Side, role: Role, size: u32) -> Pixmap {
    svg::render(&heraldry::figure(side, role), size)
}

/// The face of the chip for a token's word, or of a badge.
pub fn token(word: &str, size: u32) -> Pixmap {
    svg::render(&drawings::fill(TOKENS, &[("word", word)]), size)
}

pub fn has_picture(game: &str) -> bool {
    PICTURES.contains(&format!(r#"id="picture-{game}""#))
}

/// The menu's picture for a game that has one.
pub fn picture(game: &str, size: u32) -> Pixmap {
    svg::render(&drawings::fill(PICTURES, &[("game", game)]), size)
}

pub fn icon(name: &str, size: u32) -> Pixmap {
    svg::render(&drawings::fill(include_str!("../../../assets/icons.svg"), &[("icon", name)]), size)
}

/// A white shape that lies on the board, to be tinted.
pub fn mark(name: &str) -> Pixmap {
    svg::render(&drawings::fill(include_str!("../../../assets/marks.svg"), &[("mark", name)]), 128)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_faces_differ_by_colour_alone() {
        let shapes = r##"<use href="#{figure}"/><use href="#{emblem}" x="100"/>"##;
        let drawn = Face::all().map(|face| {
            svg::render(&heraldry::blazon(&drawings::document(200.0, 100.0, shapes), face), 64)
                .take()
        });
        assert_eq!(drawn.collect::<HashSet<_>>().len(), Face::COUNT);
    }
}
