//! Forsyth–Edwards Notation, with what other programs add to it for their variants.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{
    BitBoard, Board, Cards, File, Identity, Piece, Plans, Position, Rank, Role, Side, Square,
    memory::Memory,
    movement::{ahead, back_rank},
};
use crate::language::{Message, Text, ToText};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum FenError {
    Ranks(usize),
    Squares(Rank, usize),
    Piece(char),
    Crowded,
    Field { found: String, expected: Message },
    Trailing(String),
}

impl ToText for FenError {
    fn to_text(&self) -> Text {
        match self {
            Self::Ranks(count) => say!("fen-error-rank-count", count),
            Self::Squares(rank, count) => say!("fen-error-rank-width", rank, count),
            Self::Piece(letter) => say!("fen-error-piece", letter),
            Self::Crowded => say!("fen-error-too-many-pieces").into(),
            Self::Field { found, expected } => say!("fen-error-field", text = found, expected),
            Self::Trailing(text) => say!("fen-error-trailing", text),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fen {
    /// What is in the pockets is racked.
    pub position: Position,
    /// Every piece as it began: a promoted one as a pawn, and a pocketed one on some empty square.
    pub roster: Board,
    /// A field with a `+` in it, which is for a rule to read.
    pub note: Option<String>,
    /// Whether pockets are written even when they are empty.
    pub has_pockets: bool,
}

/// Fields left off the end get their usual values. Castling and en passant rights that the board
/// rules out are dropped, since editing a board by hand so often leaves them behind.
impl FromStr for Fen {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let (mut fields, operations) = split_off_operations(fen);
        let number = |text: &str| text.parse::<u16>().ok();
        let operand =
            |opcode| number(operations.iter().skip_while(|&&word| word != opcode).nth(1)?);
        let noted =
            fields.iter().skip(4).position(|field| field.trim_start_matches('+').contains('+'));
        let note = noted.map(|index| fields.remove(4 + index).to_owned());
        let mut fields = fields.into_iter();
        let (board, roster) = read_pieces(fields.next().unwrap_or_default())?;
        let turn = field(fields.next(), Side::White, say!("fen-expected-side"), |text| {
            text.to_ascii_lowercase().parse().ok()
        })?;
        let rooks = |text: &str| {
            let mut rights = text.chars().filter(|&right| right != '-');
            rights.try_fold(BitBoard::EMPTY, |all, right| Some(all | castling_rook(&board, right)?))
        };
        let castling = field(fields.next(), BitBoard::EMPTY, say!("fen-expected-castling"), rooks)?;
        let en_passant = field(fields.next(), None, say!("fen-expected-en-passant"), |text| {
            if text == "-" { Some(None) } else { text.parse().ok().map(Some) }
        })?;
        let en_passant = en_passant.filter(|&crossed| was_just_crossed(&board, crossed, !turn));
        let (clock, round) = (operand("hmvc").unwrap_or(0), operand("fmvn").unwrap_or(1));
        let quiet_turns = field(fields.next(), clock, say!("fen-expected-halfmoves"), number)?;
        let round = field(fields.next(), round, say!("fen-expected-move-number"), number)?;
        if let Some(extra) = fields.next() {
            return Err(FenError::Trailing(extra.into()));
        }
        let position = Position {
            board,
            turn,
            asks_opponent: false,
            castling,
            en_passant: en_passant.into_iter().collect(),
            quiet_turns,
            has_progressed: false,
            has_moved: false,
            round: round.max(1),
            cards: Cards::default(),
            roll: None,
            racked: roster.occupied() - board.occupied(),
            changed_sides: BitBoard::EMPTY,
            plans: Plans::NONE,
            memory: Memory::BLANK,
        };
        Ok(Self { position, roster, note, has_pockets: false })
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Ok(fen.parse::<Fen>()?.position)
    }
}

/// It has no place for stones, sick pieces, cards or dice.
impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { position, roster, note, has_pockets } = self;
        let Position { board, turn, castling, en_passant, quiet_turns, round, .. } = position;
        write_board(board, roster, f)?;
        let pocketed = roster.pieces_on(position.racked).map(|(home, piece)| {
            let side = if position.changed_sides.has(home) { !piece.side } else { piece.side };
            Piece { side, ..piece }.symbol()
        });
        let pockets: String = pocketed.sorted().collect();
        if *has_pockets || !pockets.is_empty() {
            write!(f, "[{pockets}]")?;
        }
        let means =
            |right: char, rook: Square| castling_rook(board, right) == Some(rook.bitboard());
        let names = |rook| "KQkqHGFEDCBAhgfedcba".chars().find(|&right| means(right, rook));
        let rooks = castling.into_iter().sorted_by_key(|rook| rook.flip_file());
        let rights: String = rooks.filter_map(names).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let crossed = en_passant.next_square().map_or("-".into(), |square| square.to_string());
        write!(f, " {turn} {rights} {crossed} ")?;
        // Other programs look for `2+3` before the counts, and for `+1+0` after them.
        match note {
            Some(note) if note.starts_with('+') => write!(f, "{quiet_turns} {round} {note}"),
            Some(note) => write!(f, "{note} {quiet_turns} {round}"),
            None => write!(f, "{quiet_turns} {round}"),
        }
    }
}

impl Position {
    /// With no pockets, and nothing that a rule remembers.
    pub fn fen(&self) -> String {
        Fen { position: *self, roster: Board::EMPTY, note: None, has_pockets: false }.to_string()
    }

    /// The rights to castle whose king and rook stand where they do in chess.
    pub fn orthodox_castling(&self) -> BitBoard {
        let is_home = |&side: &Side| self.board.kings(side).has(Square::E1.relative_to(side));
        let ranks = Side::ALL.into_iter().filter(is_home).flat_map(back_rank);
        self.castling & BitBoard::CORNERS & ranks.collect()
    }
}

/// The fields, and the words of any EPD operations that follow them, such as `bm Ra8#; id "x";`.
fn split_off_operations(text: &str) -> (Vec<&str>, Vec<&str>) {
    let (head, tail) = text.split_once(';').unwrap_or((text, ""));
    let mut fields = Vec::from_iter(head.split_whitespace());
    let is_opcode = |&at: &usize| {
        fields[at].len() > 1 && fields[at].starts_with(char::is_alphabetic) && at + 1 < fields.len()
    };
    let first = (4..fields.len()).find(is_opcode).unwrap_or(fields.len());
    let mut operations = fields.split_off(first);
    operations.extend(tail.split(';').flat_map(str::split_whitespace));
    (fields, operations)
}

fn field<T>(
    text: Option<&str>,
    default: T,
    expected: Message,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, FenError> {
    let Some(text) = text else { return Ok(default) };
    read(text).ok_or_else(|| FenError::Field { found: text.into(), expected })
}

/// The rook that a letter means, if it is there. `K` and `Q` are the outermost on their side of the
/// king, as in X-FEN, and a file's letter is that file's, as in Shredder's FEN.
fn castling_rook(board: &Board, right: char) -> Option<BitBoard> {
    let side = if right.is_ascii_uppercase() { Side::White } else { Side::Black };
    let kings = board.kings(side) & back_rank(side);
    let mut rooks = (board.squares_of(side, Role::Rook) & back_rank(side)).into_iter();
    let rook = match right.to_ascii_lowercase() {
        'k' => rooks.filter(|&rook| kings.into_iter().any(|king| king < rook)).last(),
        'q' => rooks.find(|&rook| kings.into_iter().any(|king| king > rook)),
        file @ 'a'..='h' => rooks.find(|rook| !kings.is_empty() && char::from(rook.file()) == file),
        _ => return None,
    };
    Some(rook.into_iter().collect())
}

fn was_just_crossed(board: &Board, crossed: Square, by: Side) -> bool {
    crossed.rank() == Rank::Third.relative_to(by)
        && !board.occupied().has(crossed)
        && ahead(crossed, by, 1).is_some_and(|square| board.squares_of(by, Role::Pawn).has(square))
}

fn read_symbol(symbol: char) -> Result<(Side, Role), FenError> {
    let role = symbol.to_ascii_lowercase().try_into().map_err(|_| FenError::Piece(symbol))?;
    Ok((if symbol.is_ascii_uppercase() { Side::White } else { Side::Black }, role))
}

/// The board, and the roster. Pockets follow in brackets or as a ninth rank, and `~` marks a piece
/// that was a pawn.
fn read_pieces(text: &str) -> Result<(Board, Board), FenError> {
    let bracketed = text.strip_suffix(']').and_then(|text| text.split_once('['));
    let (text, mut pockets) = bracketed.unwrap_or((text, ""));
    let mut rows: Vec<_> = text.split_terminator('/').collect();
    if rows.len() == Rank::NUM + 1
        && pockets.is_empty()
        && !rows[Rank::NUM].contains(char::is_numeric)
    {
        pockets = rows.remove(Rank::NUM);
    }
    if rows.len() != Rank::NUM {
        return Err(FenError::Ranks(rows.len()));
    }
    let (mut pieces, mut placed) = (Vec::new(), Vec::new());
    for (row, rank) in rows.into_iter().rev().zip(Rank::ALL) {
        let (mut width, mut symbols) = (0, row.chars().peekable());
        while let Some(symbol) = symbols.next() {
            if let Some(empty) = symbol.to_digit(10) {
                width += empty as usize;
                continue;
            }
            let ((side, role), was_pawn) =
                (read_symbol(symbol)?, symbols.next_if_eq(&'~').is_some());
            if let Some(square) = File::try_index(width).map(|file| Square::new(file, rank)) {
                pieces.push((square, side, if was_pawn { Role::Pawn } else { role }));
                placed.push((square, role));
            }
            width += 1;
        }
        if width != File::NUM {
            return Err(FenError::Squares(rank, width));
        }
    }
    let mut empty = (!BitBoard::from_iter(placed.iter().map(|&(square, _)| square))).into_iter();
    for symbol in pockets.chars().filter(|&symbol| symbol != '-') {
        let (side, role) = read_symbol(symbol)?;
        pieces.push((empty.next().ok_or(FenError::Crowded)?, side, role));
    }
    let (mut board, roster) = (Board::EMPTY, with_identities(pieces));
    for (square, role) in placed {
        if let Some(piece) = roster.piece_at(square) {
            board.put(square, Piece { role, ..piece });
        }
    }
    Ok((board, roster))
}

/// FEN does not say who is who. Each piece gets the nearest identity of its kind that is still
/// free, and those on their own file choose first. Spare pieces repeat the nearest.
fn with_identities(mut pieces: Vec<(Square, Side, Role)>) -> Board {
    let fits = |(square, side, role): (Square, Side, Role)| {
        let home =
            move |identity: Identity| Square::new(identity.file(), Rank::First.relative_to(side));
        Identity::all().filter(move |identity| identity.role() == role).map(move |identity| {
            let shade = |square| BitBoard::DARK_SQUARES.has(square);
            let off_shade = role == Role::Bishop && shade(home(identity)) != shade(square);
            ((off_shade, (identity.file() as u8).abs_diff(square.file() as u8)), identity)
        })
    };
    pieces.sort_by_key(|&entry| fits(entry).min());
    let (mut board, mut taken) = (Board::EMPTY, Vec::new());
    for entry @ (square, side, role) in pieces {
        let best =
            fits(entry).min_by_key(|&(fit, identity)| (taken.contains(&(side, identity)), fit));
        let identity = best.map(|(_, identity)| identity).unwrap_or_default();
        taken.push((side, identity));
        board.put(square, Piece::new(square, identity, side, role));
    }
    board
}

/// A piece that is a pawn in the `roster`, and no longer, is marked `~`.
fn write_board(board: &Board, roster: &Board, f: &mut fmt::Formatter) -> fmt::Result {
    let is_promoted =
        |piece: Piece| piece.role != Role::Pawn && roster.role(Role::Pawn).has(piece.id.home());
    for rank in Rank::ALL.into_iter().rev() {
        let row = File::ALL.map(|file| board.piece_at(Square::new(file, rank)));
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                None => write!(f, "{}", run.len())?,
                Some(piece) if is_promoted(piece) => write!(f, "{}~", piece.symbol())?,
                Some(piece) => write!(f, "{}", piece.symbol())?,
            }
        }
        if rank != Rank::First {
            f.write_str("/")?;
        }
    }
    Ok(())
}

/// The first field of FEN.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(self, &Self::EMPTY, f)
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
        assert_eq!(
            (position.orthodox_castling(), position.en_passant),
            (Square::H1.bitboard(), BitBoard::EMPTY)
        );
    }

    #[test]
    fn a_position_is_written_back_as_it_was_read() {
        let fen = "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 12";
        assert_eq!(fen.parse::<Position>().unwrap().fen(), fen);
    }

    #[test]
    fn what_other_programs_add_is_read_and_written_back() {
        for (given, written) in [
            ("1rk2r1r/8/8/8/8/8/8/RK4RR w GAfb", "1rk2r1r/8/8/8/8/8/8/RK4RR w GQfq - 0 1"),
            ("k7/8/8/8/8/8/Q~7/K7[pN] b", "k7/8/8/8/8/8/Q~7/K7[Np] b - - 0 1"),
            ("k7/8/8/8/8/8/8/K7 w - - 3 7;", "k7/8/8/8/8/8/8/K7 w - - 3 7"),
            ("k7/8/8/8/8/8/8/K7 w - - 3 7 ;D1 3 ;D2 9", "k7/8/8/8/8/8/8/K7 w - - 3 7"),
            ("k7/8/8/8/8/8/8/K7 w - - bm Rh8+; id \"a; b\";", "k7/8/8/8/8/8/8/K7 w - - 0 1"),
            ("k7/8/8/8/8/8/8/K7 b - - hmvc 4; fmvn 9;", "k7/8/8/8/8/8/8/K7 b - - 4 9"),
            ("k7/8/8/8/8/8/8/K7/Rq w", "k7/8/8/8/8/8/8/K7[Rq] w - - 0 1"),
            ("k7/8/8/8/8/8/8/K7[-] w - - 2+3 4 9", "k7/8/8/8/8/8/8/K7 w - - 2+3 4 9"),
        ] {
            assert_eq!(given.parse::<Fen>().unwrap().to_string(), written);
        }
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
