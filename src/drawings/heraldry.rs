//! The colour and emblem of each file, which are the same on piece, card and die.

use super::{document, fill};
use crate::{
    engine::{
        chess::{Face, Role, Side, Spelled},
        game::{Level, Named, Opponent, Style},
    },
    language::{Language, capitalised},
};

const COLOURS: [&str; 8] =
    ["#b3282d", "#2456a6", "#2e7d3a", "#6d3591", "#c0950c", "#d9611a", "#159a9c", "#d85c98"];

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
    blazon_with_words(template, face, Language::ENGLISH)
}

fn blazon_with_words(template: &str, face: Face, language: Language) -> String {
    let (ink, figure, emblem, adjective) = match face {
        Face::Joker => ("#ecc75e", "joker", "joker".into(), say!("joker-caption").into()),
        Face::Piece(identity) => {
            ("#fff8e6", identity.role().as_str(), identity.file().to_string(), identity.colour())
        }
    };
    let field = if figure == Role::Pawn.as_str() { "roundel" } else { "shield" };
    let noun =
        if let Face::Piece(identity) = face { identity.role().name() } else { say!("joker") };
    let (adjective, noun) = (language.format(&adjective), language.message(noun));
    let is_noun_first = matches!(face, Face::Piece(identity) if language.format(&identity.name()).starts_with(noun));
    let [adjective_line, noun_line] = if is_noun_first { ["252", "231"] } else { ["225", "251"] };
    let size = |words: &str, full: usize, room: usize| {
        full.min(room / words.chars().count().max(1)).to_string()
    };
    fill(
        template,
        &[
            ("colour", colour(face)),
            ("ink", ink),
            ("figure", figure),
            ("emblem", &format!("emblem-{emblem}")),
            ("field", field),
            ("adjective", &adjective),
            ("adjective_line", adjective_line),
            ("noun_line", noun_line),
            ("adjective_size", &size(&adjective, 19, 235)),
            ("noun_size", &size(noun, 28, 170)),
            ("index_size", &size(noun, 42, 270)),
            ("noun", &capitalised(noun)),
        ],
    )
}

pub fn card(face: Face, language: Language) -> String {
    blazon_with_words(include_str!("../../assets/card.svg"), face, language)
}

/// What a piece wears in a diagram. Like a tile, it has no words.
pub fn badge(face: Face) -> String {
    blazon(include_str!("../../assets/badge.svg"), face)
}

pub fn tile(face: Face) -> String {
    blazon(include_str!("../../assets/tile.svg"), face)
}

/// The character of a skill: a piece with a face, which shows its way of playing.
pub fn portrait(level: Level) -> String {
    let &Opponent { emblem, style, .. } = Opponent::of(level);
    let face = Face::all().nth(emblem).unwrap_or(Face::Joker);
    let role = if let Face::Piece(identity) = face { identity.role() } else { Role::Pawn };
    // In the figure's own square: the face's middle and size, and how much the picture is enlarged.
    let (x, y, size, zoom) = match role {
        Role::Pawn => (50.0, 31.0, 1.0, 1.65),
        Role::Knight => (44.0, 33.0, 1.0, 1.45),
        Role::Bishop => (50.0, 40.0, 1.15, 1.4),
        Role::Rook => (50.0, 47.0, 1.4, 1.15),
        Role::Queen => (50.0, 63.0, 1.35, 1.0),
        Role::King => (50.0, 58.0, 1.6, 1.05),
    };
    let top = if role == Role::Pawn { -17.0 } else { 3.0 };
    let view = format!("translate({} {top}) scale({zoom})", 50.0 - 50.0 * zoom);
    let place = format!("translate({x} {y}) scale({size})");
    let manner = match style {
        None => "steady",
        Some(Style::Bold) => "bold",
        Some(Style::Greedy) => "greedy",
        Some(Style::Bluffer) => "bluffer",
    };
    // The head covers the figure's own holes.
    let head = if role == Role::King { "17" } else { "11" };
    let drawing = blazon(include_str!("../../assets/portrait.svg"), face);
    fill(&drawing, &[("view", &view), ("place", &place), ("manner", manner), ("head", head)])
}

/// A piece as a diagram shows it.
pub fn figure(side: Side, role: Role) -> String {
    let (fill, edge) =
        if side == Side::White { ("#f6ead0", "#2a1d14") } else { ("#1a1310", "#d9b66a") };
    let name = role.as_str();
    let outline = format!(
        r##"<use href="#{name}" stroke="{edge}" stroke-width="5" stroke-linejoin="round"/>"##
    );
    document(100.0, 100.0, &format!(r##"{outline}<use href="#{name}" fill="{fill}"/>"##))
}
