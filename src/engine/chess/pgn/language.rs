//! The letters by which players of several languages know the pieces.

use crate::engine::chess::Role;

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub name: &'static str,
    /// Each for the pawn, knight, bishop, rook, queen and king.
    alphabets: &'static [&'static [u8; Role::NUM]],
    /// Whether `Cxd4` can be a capture by the pawn on the c-file.
    pub has_capital_files: bool,
}

impl Language {
    pub const ENGLISH: Self = Self::new(english!("English"), &[b"PNBRQK"]);
    /// Its knight has the letter that English has for a pawn.
    pub const DUTCH: Self = Self::new(english!("Dutch"), &[b"OPLTDK"]);
    pub const FOREIGN: [Self; 4] = [
        Self::new(english!("Spanish or Italian"), &[b"PCATDR"]),
        Self::new(english!("French"), &[b"PCFTDR"]),
        Self::new(english!("German"), &[b"BSLTDK"]),
        Self::DUTCH,
    ];
    /// The last resort: English as it is carelessly typed, in capitals or among German letters.
    pub const LOOSE: Self = Self {
        name: english!("English"),
        alphabets: &[b"PNBRQK", b"PSLTDK"],
        has_capital_files: true,
    };

    const fn new(name: &'static str, alphabets: &'static [&'static [u8; Role::NUM]]) -> Self {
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
