//! Ready-made layouts to suggest to a player.

use rand::{RngExt, seq::IndexedRandom};

use crate::engine::chess::rules::{placing, prelude::*};

/// White's four ranks, from the fourth down. In each, the king is walled in by its own men.
const LAYOUTS: [&str; 5] = [
    "2PPPP2/1PNBBNP1/4Q1PP/3RR2K",
    "PPPP4/RBN1PN2/1BQ2PPP/5R1K",
    "1PPPP3/P1NBNP2/2QB2PP/1RR4K",
    "3PPP1P/2PBNNP1/PP1BQ1RR/K7",
    "2PPP3/PPNQNP2/1B2B1PP/2RR3K",
];

/// Placements for all of the player's pieces that are still waiting, within `home`.
pub fn suggest(
    rules: &Ruleset,
    position: &Position,
    home: BitBoard,
    rng: &mut GameRng,
) -> Vec<Action> {
    let (us, is_mirrored) = (position.turn, rng.random());
    let fen = format!("8/8/8/8/{}", LAYOUTS.choose(rng).unwrap_or(&LAYOUTS[0]));
    let model = fen.parse::<Position>().expect("the tests read every layout").board;
    let ours =
        |square: Square| if is_mirrored { square.flip_file() } else { square }.relative_to(us);

    let mut free = home - position.plans.goals(us);
    let mut waiting: Vec<_> = placing::waiting(rules, position).collect();
    // The king chooses first, and its pawns next.
    waiting.sort_by_key(|piece| (piece.role != Role::King, piece.role));
    let mut place = |piece: Piece| {
        let wanted: BitBoard = model.role(piece.role).into_iter().map(ours).collect();
        let distance = |from: Square, to: Square| {
            (from.file() as u8).abs_diff(to.file() as u8)
                + (from.rank() as u8).abs_diff(to.rank() as u8)
        };
        let miss = |&square: &Square| wanted.into_iter().map(|goal| distance(square, goal)).min();
        let square = free.into_iter().min_by_key(miss)?;
        free -= square.bitboard();
        Some(Action::Place(placing::rack_piece_of(rules, piece), square))
    };
    waiting.into_iter().filter_map(&mut place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_is_a_whole_army_with_a_bishop_on_each_shade() {
        for layout in LAYOUTS {
            let board = format!("8/8/8/8/{layout}").parse::<Position>().unwrap().board;
            assert_eq!(
                Role::ALL.map(|role| board.role(role).len()),
                [8, 2, 2, 2, 1, 1],
                "{layout}"
            );
            assert_eq!((board.role(Role::Bishop) & BitBoard::DARK_SQUARES).len(), 1, "{layout}");
        }
    }
}
