//! The heraldry, painted.

use super::{svg, svg::Pixmap};
use crate::{
    drawings,
    drawings::heraldry,
    engine::chess::{Face, Role, Side},
};

const PICTURES: &str = include_str!("../../../assets/pictures.svg");

pub fn badge(face: Face) -> Pixmap {
    svg::render(&heraldry::badge(face), 128)
}

pub fn tile(face: Face, size: u32) -> Pixmap {
    svg::render(&heraldry::tile(face), size)
}

pub fn figure(side: Side, role: Role, size: u32) -> Pixmap {
    svg::render(&heraldry::figure(side, role), size)
}

/// The face of the chip for a token's word, or of a badge.
pub fn token(word: &str, size: u32) -> Pixmap {
    svg::render(
        &drawings::fill(include_str!("../../../assets/tokens.svg"), &[("word", word)]),
        size,
    )
}

pub fn has_picture(game: &str) -> bool {
    PICTURES.contains(&format!(r#"id="picture-{game}""#))
}

/// The menu's picture for a game that has one.
pub fn picture(game: &str, size: u32) -> Pixmap {
    svg::render(&drawings::fill(PICTURES, &[("game", game)]), size)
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
