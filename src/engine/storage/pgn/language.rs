//! The letters by which players of several languages know the pieces.

use crate::{engine::chess::Role, language::Message};

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub name: Message,
    /// Each for the pawn, knight, bishop, rook, queen and king.
    alphabets: &'static [&'static [u8; Role::NUM]],
    /// Whether `Cxd4` can be a capture by the pawn on the c-file.
    pub has_capital_files: bool,
}

impl Language {
    pub const ENGLISH: Self = Self::new(say!("pgn-language-english"), &[b"PNBRQK"]);
    /// Its knight has the letter that English has for a pawn.
    pub const DUTCH: Self = Self::new(say!("pgn-language-dutch"), &[b"OPLTDK"]);
    pub const FOREIGN: [Self; 4] = [
        Self::new(say!("pgn-language-spanish-or-italian"), &[b"PCATDR"]),
        Self::new(say!("pgn-language-french"), &[b"PCFTDR"]),
        Self::new(say!("pgn-language-german"), &[b"BSLTDK"]),
        Self::DUTCH,
    ];
    /// The last resort: English as it is carelessly typed, in capitals or among German letters.
    pub const LOOSE: Self = Self {
        name: say!("pgn-language-english"),
        alphabets: &[b"PNBRQK", b"PSLTDK"],
        has_capital_files: true,
    };

    const fn new(name: Message, alphabets: &'static [&'static [u8; Role::NUM]]) -> Self {
        Self { name, alphabets, has_capital_files: false }
    }

    /// The piece that a letter of either case, or a figurine, stands for.
    pub fn role_of(&self, symbol: char) -> Option<Role> {
        if !symbol.is_ascii() {
            let figurine = "♙♘♗♖♕♔♟♞♝♜♛♚".chars().position(|figurine| figurine == symbol)?;
            return Role::try_index(figurine % Role::NUM);
        }
        let letter = symbol.to_ascii_uppercase() as u8;
        let mut alphabets = self.alphabets.iter();
        Role::try_index(alphabets.find_map(|all| all.iter().position(|&own| own == letter))?)
    }
}
