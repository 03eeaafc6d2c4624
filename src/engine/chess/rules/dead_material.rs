use std::sync::{Arc, OnceLock};

use cozy_chess::get_king_moves;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeadMaterial {
    /// Worked out when a game first comes down to so little.
    #[serde(skip)]
    powers: Arc<OnceLock<Powers>>,
}

/// What follows from how the pieces move.
#[derive(Debug)]
struct Powers {
    /// For each kind, whether one of it and its king could mate a bare king.
    mates_alone: [bool; Role::NUM],
    do_bishops_change_shade: bool,
}

impl Powers {
    fn of(movement: &Movement) -> Self {
        let bishop = movement.gait(Side::White, Role::Bishop);
        let leaves_shade = |from: Square| {
            let [quiet, capture] = bishop.open_reach(from);
            !is_on_one_shade(quiet | capture | from.bitboard())
        };
        // A king with another move can drive the other into a mate by almost any piece.
        let is_king_remade = !movement.is_orthodox(Role::King);
        Self {
            mates_alone: Role::ALL.map(|role| {
                is_king_remade
                    || role == Role::Pawn
                    || can_mate(&movement.gait(Side::White, role).capture)
            }),
            do_bishops_change_shade: is_king_remade || Square::ALL.into_iter().any(leaves_shade),
        }
    }
}

/// Whether there is any position in which such a piece and its king mate a bare king.
fn can_mate(reach: &Reach) -> bool {
    let is_mate = |prey: Square, king: Square, from: Square| {
        let covered = reach.from(from, king.bitboard());
        covered.has(prey) && get_king_moves(prey).is_subset(covered | get_king_moves(king))
    };
    Square::ALL.into_iter().any(|prey| {
        (!get_king_moves(prey) - prey.bitboard()).into_iter().any(|king| {
            (reach.onto(prey, king.bitboard()) - king.bitboard())
                .into_iter()
                .any(|from| is_mate(prey, king, from))
        })
    })
}

impl Rule for DeadMaterial {
    fn set_up(&mut self, _: &mut Setup) {
        self.powers = Arc::default();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.adjudicate(Self::weigh_material);
    }

    fn rules_out_win(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let board = &position.board;
        let [own, others] = [side, !side].map(|side| board.side(side) - board.role(Role::King));
        let are_only = |men: BitBoard, role| men.is_subset(board.role(role));
        let bishops = board.role(Role::Bishop);
        // A minor piece mates only a king that is hemmed in by a man who cannot come to its aid.
        let is_lone_knight =
            own.len() == 1 && are_only(own, Role::Knight) && are_only(others, Role::Queen);
        let are_idle_bishops = are_only(own, Role::Bishop)
            && is_on_one_shade(bishops)
            && others.is_disjoint(board.role(Role::Pawn) | board.role(Role::Knight));
        let is_orthodox = rules.setup.movement.has_orthodox_officers()
            && rules.hooks.capture.is_empty()
            && !rules.setup.counts_checks
            && board.stones.is_empty();
        position.racked.is_empty()
            && rules.setup.are_bare_kings_harmless()
            && (own.is_empty() || (is_orthodox && (is_lone_knight || are_idle_bishops)))
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Checkmate"]]
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("too-few-pieces"), say!("dead-material-game-drawn-when"))
    }
}

fn is_on_one_shade(men: BitBoard) -> bool {
    men.is_subset(BitBoard::DARK_SQUARES) || men.is_subset(BitBoard::LIGHT_SQUARES)
}

impl DeadMaterial {
    fn weigh_material(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let board = &standing.position.board;
        let men = board.occupied() - board.role(Role::King);
        let powers = || self.powers.get_or_init(|| Powers::of(&rules.setup.movement));
        let is_dead = match men.next_square().and_then(|square| board.piece_at(square)) {
            None => true,
            _ if rules.setup.counts_checks => false,
            Some(piece) if men.len() == 1 => !powers().mates_alone[piece.role as usize],
            _ => {
                men == board.role(Role::Bishop)
                    && is_on_one_shade(men)
                    && !powers().do_bishops_change_shade
            }
        };
        (is_dead && standing.position.racked.is_empty() && rules.setup.are_bare_kings_harmless())
            .then_some(Draw::Forced(english!("too few pieces to give mate")))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn only_material_that_cannot_mate_draws() {
        for (fourth_rank, is_dead) in [
            ("8", true),
            ("1N6", true),
            ("1B6", true),
            ("1B1b1B2", true),
            ("1Bb5", false),
            ("1Nn5", false),
            ("1NN5", false),
            ("1Nb5", false),
            ("1P6", false),
            ("1R6", false),
        ] {
            let table = TestGame::from_fen("chess", &format!("7k/8/8/8/{fourth_rank}/8/8/7K w"));
            assert_eq!(table.result().starts_with("draw by too few"), is_dead, "{fourth_rank}");
        }
    }

    #[test]
    fn stronger_pieces_can_mate_with_less() {
        for (variant, fen) in [
            ("battler", "6k1/8/8/8/1N6/8/8/7K w"),
            (r#"chess: Moves(knight: "KN")"#, "6k1/8/8/8/1N6/8/8/7K w"),
            ("manoeuvring-bishops", "7k/8/8/8/1B1B4/8/8/7K b"),
        ] {
            assert_eq!(TestGame::from_fen(variant, fen).result(), "undecided");
            assert!(TestGame::from_fen("chess", fen).result().starts_with("draw"));
        }
    }

    #[test]
    fn and_weaker_ones_cannot_with_more() {
        let table = TestGame::from_fen(r#"chess: Moves(queen: "F")"#, "7k/8/8/8/1Q6/8/8/7K w");
        assert!(table.result().starts_with("draw by too few"));
    }

    #[test]
    fn bare_kings_play_on_where_one_may_capture_the_other() {
        assert_eq!(TestGame::from_fen("dice-d20", "7k/8/8/8/8/8/8/7K w").result(), "undecided");
    }
}
