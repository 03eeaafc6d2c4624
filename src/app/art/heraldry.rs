//! The colour and emblem of each file, which are the same on piece, card and die.

use super::{svg, svg::Pixmap};
use crate::engine::{
    chess::{Face, Role, Side},
    game::{Named, capitalised},
};

const COLOURS: [&str; 8] =
    ["#b3282d", "#2456a6", "#2e7d3a", "#6d3591", "#e3b422", "#d9611a", "#159a9c", "#d85c98"];
const GOLD: usize = 4;
const PICTURES: &str = include_str!("../../../assets/pictures.svg");

/// As CSS writes it.
pub fn colour(face: Face) -> &'static str {
    match face {
        Face::Piece(identity) => COLOURS[identity.file() as usize],
        Face::Joker => "#27222e",
    }
}

/// Fills in a drawing's `{colour}`, `{ink}`, `{figure}`, `{emblem}`, `{field}`,
/// `{adjective}` and `{noun}`.
pub fn blazon(template: &str, face: Face) -> String {
    let (ink, figure, emblem, adjective) = match face {
        Face::Joker => ("#ecc75e", "joker", "joker".into(), "any piece"),
        Face::Piece(identity) => {
            let ink = if identity.file() as usize == GOLD { "#2a1d14" } else { "#fff8e6" };
            (ink, identity.role().name(), identity.file().to_string(), identity.colour())
        }
    };
    let field = if figure == Role::Pawn.name() { "roundel" } else { "shield" };
    svg::fill(
        template,
        &[
            ("colour", colour(face)),
            ("ink", ink),
            ("figure", figure),
            ("emblem", &format!("emblem-{emblem}")),
            ("field", field),
            ("adjective", adjective),
            ("noun", &capitalised(figure)),
        ],
    )
}

/// What a piece wears.
pub fn badge(face: Face) -> Pixmap {
    svg::render(&blazon(include_str!("../../../assets/badge.svg"), face), 128)
}

pub fn tile(face: Face, size: u32) -> Pixmap {
    svg::render(&blazon(include_str!("../../../assets/tile.svg"), face), size)
}

/// A piece as a diagram shows it.
pub fn figure(side: Side, role: Role, size: u32) -> Pixmap {
    let (fill, edge) =
        if side == Side::White { ("#f6ead0", "#2a1d14") } else { ("#1a1310", "#d9b66a") };
    let name = role.name();
    let outline = format!(
        r##"<use href="#{name}" stroke="{edge}" stroke-width="5" stroke-linejoin="round"/>"##
    );
    svg::render(
        &svg::document(100.0, 100.0, &format!(r##"{outline}<use href="#{name}" fill="{fill}"/>"##)),
        size,
    )
}

/// The face of the chip for a token's word, or of a badge.
pub fn token(word: &str, size: u32) -> Pixmap {
    svg::render(&svg::fill(include_str!("../../../assets/tokens.svg"), &[("word", word)]), size)
}

pub fn has_picture(game: &str) -> bool {
    PICTURES.contains(&format!(r#"id="picture-{game}""#))
}

/// The menu's picture for a game that has one.
pub fn picture(game: &str, size: u32) -> Pixmap {
    svg::render(&svg::fill(PICTURES, &[("game", game)]), size)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_faces_differ_by_colour_alone() {
        let shapes = r##"<use href="#{figure}"/><use href="#{emblem}" x="100"/>"##;
        let drawn = Face::all().map(|face| {
            svg::render(&blazon(&svg::document(200.0, 100.0, shapes), face), 64).take()
        });
        assert_eq!(drawn.collect::<HashSet<_>>().len(), Face::COUNT);
    }
}
