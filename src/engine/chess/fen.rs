//! Forsyth–Edwards Notation.

use std::{fmt, str::FromStr};

use super::{
    BitBoard, Board, Cards, File, Identity, Piece, Plans, Position, Rank, Role, Side, Square,
    memory::Memory, movement::ahead, words::letter,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("the board has {0} ranks, not 8")]
    Ranks(usize),
    #[error("rank {0} has {1} squares, not 8")]
    Squares(Rank, usize),
    #[error("`{0}` is no piece; the letters are KQRBNP for White and kqrbnp for Black")]
    Piece(char),
    #[error("`{found}` is not {expected}")]
    Field { found: String, expected: &'static str },
    #[error("`{0}` follows the last field")]
    Trailing(String),
}

/// Fields left off the end get their usual values. Castling and en passant rights that the board
/// rules out are dropped, since editing a board by hand so often leaves them behind.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let mut fields = fen.split_whitespace();
        let board = read_board(fields.next().unwrap_or_default())?;
        let turn = field(fields.next(), Side::White, "w or b, the side to move", |text| {
            text.to_ascii_lowercase().parse().ok()
        })?;
        let castling =
            field(fields.next(), BitBoard::EMPTY, "castling rights like KQkq", |text| {
                text.chars().filter(|&right| right != '-').map(castling_rook).collect()
            })?;
        let en_passant = field(fields.next(), None, "an en passant square or -", |text| {
            if text == "-" { Some(None) } else { text.parse().ok().map(Some) }
        })?;
        let quiet_turns =
            field(fields.next(), 0, "a count of half-moves", |text| text.parse().ok())?;
        let round = field(fields.next(), 1, "a move number", |text| text.parse().ok())?;
        if let Some(extra) = fields.next() {
            return Err(FenError::Trailing(extra.into()));
        }
        Ok(Self {
            board,
            turn,
            asks_opponent: false,
            castling: castling & rooks_at_home(&board),
            en_passant: en_passant.filter(|&crossed| was_just_crossed(&board, crossed, !turn)),
            quiet_turns,
            has_progressed: false,
            has_moved: false,
            round: round.max(1),
            cards: Cards::default(),
            roll: None,
            racked: BitBoard::EMPTY,
            plans: Plans::NONE,
            memory: Memory::BLANK,
        })
    }
}

impl Position {
    /// It has no place for stones, sick pieces, cards or dice.
    pub fn fen(&self) -> String {
        let rights = "KQkq"
            .chars()
            .filter(|&right| castling_rook(right).is_some_and(|rook| self.castling.has(rook)));
        let rights = Some(rights.collect::<String>())
            .filter(|rights| !rights.is_empty())
            .unwrap_or("-".into());
        let crossed = self.en_passant.map_or("-".into(), |square| square.to_string());
        format!(
            "{} {} {rights} {crossed} {} {}",
            self.board, self.turn, self.quiet_turns, self.round
        )
    }
}

fn field<T>(
    text: Option<&str>,
    default: T,
    expected: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, FenError> {
    let Some(text) = text else { return Ok(default) };
    read(text).ok_or_else(|| FenError::Field { found: text.into(), expected })
}

fn castling_rook(right: char) -> Option<Square> {
    "KQkq".find(right).map(|index| [Square::H1, Square::A1, Square::H8, Square::A8][index])
}

fn rooks_at_home(board: &Board) -> BitBoard {
    let has_king_at_home =
        |&side: &Side| board.squares_of(side, Role::King).has(Square::E1.relative_to(side));
    let rooks =
        |side| board.squares_of(side, Role::Rook) & Rank::First.relative_to(side).bitboard();
    Side::ALL.into_iter().filter(has_king_at_home).flat_map(rooks).collect()
}

fn was_just_crossed(board: &Board, crossed: Square, by: Side) -> bool {
    crossed.rank() == Rank::Third.relative_to(by)
        && !board.occupied().has(crossed)
        && ahead(crossed, by, 1).is_some_and(|square| board.squares_of(by, Role::Pawn).has(square))
}

fn read_board(text: &str) -> Result<Board, FenError> {
    let rows: Vec<_> = text.split_terminator('/').collect();
    if rows.len() != Rank::NUM {
        return Err(FenError::Ranks(rows.len()));
    }
    let mut men = Vec::new();
    for (row, rank) in rows.into_iter().rev().zip(Rank::ALL) {
        let mut width = 0;
        for symbol in row.chars() {
            if let Some(empty) = symbol.to_digit(10) {
                width += empty as usize;
                continue;
            }
            let role =
                symbol.to_ascii_lowercase().try_into().map_err(|_| FenError::Piece(symbol))?;
            let side = if symbol.is_ascii_uppercase() { Side::White } else { Side::Black };
            men.extend(File::try_index(width).map(|file| (Square::new(file, rank), side, role)));
            width += 1;
        }
        if width != File::NUM {
            return Err(FenError::Squares(rank, width));
        }
    }
    Ok(with_identities(men))
}

/// FEN does not say who is who. Each piece gets the nearest identity of its kind that is still
/// free, and those on their own file choose first. Spare pieces repeat the nearest.
fn with_identities(mut men: Vec<(Square, Side, Role)>) -> Board {
    let fits = |(square, side, role): (Square, Side, Role)| {
        let home =
            move |identity: Identity| Square::new(identity.file(), Rank::First.relative_to(side));
        Identity::all().filter(move |identity| identity.role() == role).map(move |identity| {
            let shade = |square| BitBoard::DARK_SQUARES.has(square);
            let off_shade = role == Role::Bishop && shade(home(identity)) != shade(square);
            ((off_shade, (identity.file() as u8).abs_diff(square.file() as u8)), identity)
        })
    };
    men.sort_by_key(|&man| fits(man).min());
    let (mut board, mut taken) = (Board::EMPTY, Vec::new());
    for man @ (square, side, role) in men {
        let best =
            fits(man).min_by_key(|&(fit, identity)| (taken.contains(&(side, identity)), fit));
        let identity = best.map(|(_, identity)| identity).unwrap_or_default();
        taken.push((side, identity));
        board.put(square, Piece::new(square, identity, side, role));
    }
    board
}

/// The first field of FEN.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            let row = File::ALL.map(|file| self.piece_at(Square::new(file, rank)));
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    None => write!(f, "{}", run.len())?,
                    Some(Piece { side: Side::White, role, .. }) => write!(f, "{}", letter(role))?,
                    Some(Piece { role, .. }) => write!(f, "{role}")?,
                }
            }
            if rank != Rank::First {
                f.write_str("/")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::chess::Face;

    fn identities(fen: &str) -> String {
        let board = fen.parse::<Position>().unwrap().board;
        let name =
            |(square, piece): (Square, Piece)| format!("{square}={}", Face::Piece(piece.identity));
        board.pieces().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_piece_on_its_own_file_keeps_that_identity() {
        assert_eq!(identities("8/8/8/8/8/1P6/1PP5/5R1R"), "f1=Ra h1=Rh b2=Pb c2=Pc b3=Pa");
    }

    #[test]
    fn a_bishop_is_known_by_the_shade_of_its_square() {
        assert_eq!(identities("8/8/8/1B6/8/8/8/8"), "b5=Bf");
    }

    #[test]
    fn spare_pieces_repeat_an_identity() {
        assert_eq!(identities("8/8/8/8/8/8/8/Q6Q"), "a1=Qd h1=Qd");
    }

    #[test]
    fn rights_that_the_board_rules_out_are_dropped() {
        let position: Position = "r6k/8/8/8/8/8/8/4K2R w KQkq e6".parse().unwrap();
        assert_eq!((position.castling, position.en_passant), (Square::H1.bitboard(), None));
    }

    #[test]
    fn a_position_is_written_back_as_it_was_read() {
        let fen = "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 12";
        assert_eq!(fen.parse::<Position>().unwrap().fen(), fen);
    }

    #[test]
    fn each_fault_is_named() {
        for (fen, fault) in [
            ("", "the board has 0 ranks, not 8"),
            ("8/8/8/8/8/8/8/7", "rank 1 has 7 squares, not 8"),
            ("ppppppppp/8/8/8/8/8/8/8", "rank 8 has 9 squares, not 8"),
            ("8/8/8/8/8/8/8/7X", "`X` is no piece"),
            ("8/8/8/8/8/8/8/8 white", "`white` is not w or b"),
            ("8/8/8/8/8/8/8/8 w - - -1", "`-1` is not a count of half-moves"),
            ("8/8/8/8/8/8/8/8 w - - 0 1 x", "`x` follows the last field"),
        ] {
            let message = fen.parse::<Position>().unwrap_err().to_string();
            assert!(message.starts_with(fault), "{fen}: {message}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_board_is_written_back_as_it_was_read(text in "([KQRBNPkqrbnp]{8}/|8/|3[Pq]4/){7}k6K") {
            prop_assert_eq!(text.parse::<Position>().unwrap().board.to_string(), text);
        }
    }
}
