//! All that a phone shows, as symbols of one drawing.

use derive_more::Display;

use super::{CARD_BACK, FIGURES, heraldry, playing_card, reactions::Reaction};
use crate::{
    engine::{
        bridge::{Card, Cards},
        chess::{Face, Identity, Role, Side, Spelled},
        game::{Level, serialise_as_text},
    },
    language::{Language, Text},
};

/// It is displayed as the id of its symbol.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Sprite {
    #[display("card-{_0}")]
    Card(Face),
    #[display("badge-{_0}")]
    Badge(Face),
    #[display("tile-{_0}")]
    Tile(Face),
    #[display("{}-{}", _0.as_str(), _1.as_str())]
    Figure(Side, Role),
    #[display("pack-{_0}")]
    PlayingCard(Card),
    #[display("card-back")]
    CardBack,
    #[display("reaction-{}", _0.as_str())]
    Reaction(Reaction),
    #[display("portrait-{}", _0.skill())]
    Portrait(Level),
}

impl Sprite {
    /// What a guest may go by, each with its name.
    pub fn emblems() -> impl Iterator<Item = (Self, Text)> {
        Identity::all().map(|identity| (Self::Tile(Face::Piece(identity)), identity.name()))
    }

    /// By its place among them.
    pub fn emblem(index: usize) -> Self {
        Self::Tile(Face::all().nth(index).unwrap_or(Face::Joker))
    }

    fn drawing(self, language: Language) -> String {
        match self {
            Self::Card(face) => heraldry::card(face, language),
            Self::Badge(face) => heraldry::badge(face),
            Self::Tile(face) => heraldry::tile(face),
            Self::Figure(side, role) => heraldry::figure(side, role),
            Self::PlayingCard(card) => playing_card::face(card, Default::default()),
            Self::CardBack => CARD_BACK.into(),
            Self::Reaction(reaction) => reaction.drawing(),
            Self::Portrait(level) => heraldry::portrait(level),
        }
    }
}

serialise_as_text!(Sprite);

/// Drawings of one kind have the same definitions, which are given once.
pub fn sprites(language: Language) -> String {
    let heraldic = Face::all()
        .flat_map(|face| [Sprite::Card, Sprite::Badge, Sprite::Tile].map(|kind| kind(face)));
    let figures =
        Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| Sprite::Figure(side, role)));
    let pack = Cards::packs(1).iter().map(Sprite::PlayingCard);
    let (mut definitions, mut symbols) = (vec![FIGURES.to_owned()], String::new());
    for sprite in heraldic
        .chain(figures)
        .chain(pack)
        .chain([Sprite::CardBack])
        .chain(Reaction::ALL.map(Sprite::Reaction))
        .chain(Level::all().map(Sprite::Portrait))
    {
        let mut drawing = sprite.drawing(language);
        if let Some((start, end)) = drawing.find("<defs>").zip(drawing.find("</defs>")) {
            let own: String = drawing.drain(start..end + "</defs>".len()).collect();
            definitions.extend(Some(own).filter(|own| !definitions.contains(own)));
        }
        symbols += &drawing
            .replace("<svg", &format!(r#"<symbol id="{sprite}""#))
            .replace("</svg>", "</symbol>");
    }
    definitions.concat() + &symbols
}
