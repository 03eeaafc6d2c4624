//! Solans's individuals: each piece is known by its kind and the colour of its starting file.

use std::{fmt, str::FromStr};

use super::{File, Role, words::letter};
use crate::{
    engine::game::Named,
    language::{Text, ToText},
};

const OFFICERS: [Role; 8] = {
    use Role::*;
    [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]
};

/// One of a side's sixteen individuals. A piece keeps it whatever it turns into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Identity(u8);

impl Identity {
    /// The officers from a to h, and then the pawns.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn file(self) -> File {
        File::index(self.index() % 8)
    }

    /// The kind that it starts as.
    pub fn role(self) -> Role {
        OFFICERS.get(self.index()).copied().unwrap_or(Role::Pawn)
    }

    pub fn colour(self) -> Text {
        self.colour_of(self.role().name())
    }

    /// For where no piece is named.
    pub fn colour_name(self) -> Text {
        self.colour_of(Role::Pawn.name())
    }

    /// In the form that suits this kind of piece.
    fn colour_of(self, piece: impl ToText) -> Text {
        match self.file() {
            File::A => say!("colour-red", piece),
            File::B => say!("colour-blue", piece),
            File::C => say!("colour-green", piece),
            File::D => say!("colour-purple", piece),
            File::E => say!("colour-gold", piece),
            File::F => say!("colour-orange", piece),
            File::G => say!("colour-teal", piece),
            File::H => say!("colour-pink", piece),
        }
    }

    /// "blue knight".
    pub fn name(self) -> Text {
        self.name_as(self.role().name().into())
    }

    /// The same, for a piece of its colour that is called otherwise.
    pub fn name_as(self, piece: Text) -> Text {
        say!("piece-with-colour", colour = self.colour_of(&piece), piece)
    }
}

/// What a card or the face of a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Piece(Identity),
    Joker,
}

impl Face {
    pub const COUNT: usize = 17;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Identity::all().map(Self::Piece).chain([Self::Joker])
    }

    pub fn index(self) -> usize {
        match self {
            Self::Piece(identity) => identity.index(),
            Self::Joker => Self::COUNT - 1,
        }
    }

    /// "the blue knight" or "a joker". With a plain set, "a knight".
    pub fn name(self, is_plain: bool) -> Text {
        match self {
            Self::Piece(identity) if is_plain => {
                say!("chess-face-kind", piece = identity.role().name())
            }
            Self::Piece(identity) => say!("chess-face-individual", piece = identity.name()),
            Self::Joker => say!("chess-face-joker").into(),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Piece(identity) => write!(f, "{}{}", letter(identity.role()), identity.file()),
            Self::Joker => f.write_str("J"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub struct UnknownFace(String);

impl ToText for UnknownFace {
    fn to_text(&self) -> Text {
        say!("chess-notation-error-face", text = self.0)
    }
}

impl FromStr for Face {
    type Err = UnknownFace;

    fn from_str(text: &str) -> Result<Self, UnknownFace> {
        Self::all().find(|face| face.to_string() == text).ok_or_else(|| UnknownFace(text.into()))
    }
}
