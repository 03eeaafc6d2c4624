//! What it means to run out of time. By FIDE's law 6.9 it loses, unless no series of legal moves
//! could have won for the opponent.

use std::collections::HashSet;

use super::{Choices, Position, Ruleset, Side, Standing};
use crate::engine::game::Game;

/// Enough for two kings and a bishop or two behind a wall of pawns.
const MOST_POSITIONS: usize = 50_000;

impl Ruleset {
    /// Tries every series of moves. Where there are too many, it presumes that one of them wins.
    pub fn might_win(&self, position: &Position, side: Side) -> bool {
        let (mut open, mut seen) = (vec![*position], HashSet::new());
        let mut choices = Choices::default();
        while let Some(position) = open.pop() {
            self.list(&position, &mut choices);
            let standing = Standing { position: &position, choices: &choices };
            let cannot_win = || {
                self.rules.iter().any(|rule| rule.has_insufficient_material(self, &position, side))
            };
            match self.judge(&standing).map(|outcome| self.settle(&position, outcome).winner) {
                Some(winner) if winner == Some(side) => return true,
                Some(_) => continue,
                None if cannot_win() => continue,
                None if seen.len() > MOST_POSITIONS => return true,
                None => {}
            }
            let next = choices.actions.iter().map(|&action| self.after(&position, action));
            open.extend(next.filter(|next| seen.insert(self.position_hash(next))));
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side, testing::TestGame};

    #[test]
    fn a_flag_that_falls_against_a_side_that_cannot_mate_is_a_draw() {
        for (variant, fen, can_black_win) in [
            ("chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", true),
            ("chess", "4k3/8/8/8/8/8/4P3/Q3K3 w", false),
            ("chess", "4k1n1/8/8/8/8/8/8/Q3K3 w", false),
            ("chess", "4k1n1/8/8/8/8/8/8/R3K3 w", true),
            ("chess", "4k1n1/8/8/8/8/8/4P3/4K3 w", true),
            ("chess", "4kb2/8/8/8/8/8/8/R2QK3 w", false),
            ("chess", "4kb2/8/8/8/8/8/8/4KB2 w", true),
            ("chess", "4kb2/8/8/8/8/8/8/1N2K3 w", true),
            // A wall of pawns, and a last rook that must be taken.
            ("chess", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", false),
            ("chess", "7k/8/8/8/8/8/5PPP/5NrK w", false),
            ("cannibal", "4k1n1/8/8/8/8/8/8/Q3K3 w", true),
            ("battler", "2k3n1/8/8/8/8/8/8/Q3K3 w", true),
            ("monster", "4k3/8/8/8/8/8/8/Q3K3 w", true),
            ("dice-d20", "4k3/8/8/8/8/8/8/Q3K3 w", true),
        ] {
            let table = TestGame::from_fen(variant, fen);
            let might_win = table.rules().might_win(table.position(), Side::Black);
            assert_eq!(might_win, can_black_win, "{variant} {fen}");
        }
    }
}
