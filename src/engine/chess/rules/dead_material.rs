use std::sync::{Arc, OnceLock};

use cozy_chess::get_king_moves;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeadMaterial {
    /// Worked out when a game first comes down to so little.
    #[serde(skip)]
    mating_ability: Arc<OnceLock<MatingAbility>>,
}

/// What follows from how the pieces move.
#[derive(Debug)]
struct MatingAbility {
    /// For each kind, whether one of it and its king could mate a bare king.
    mates_alone: [bool; Role::NUM],
    do_bishops_change_shade: bool,
}

impl MatingAbility {
    fn of(movement: &Movement) -> Self {
        let bishop = movement.move_pattern(Side::White, Role::Bishop);
        let leaves_shade = |from: Square| {
            let [quiet, capture] = bishop.empty_board_targets(from);
            !is_on_one_shade(quiet | capture | from.bitboard())
        };
        // A king with another move can drive the other into a mate by almost any piece.
        let is_king_remade = !movement.is_orthodox(Role::King);
        let mates = |role| role == Role::Pawn || can_mate(movement.captures(Side::White, role));
        Self {
            mates_alone: Role::ALL.map(|role| is_king_remade || mates(role)),
            do_bishops_change_shade: is_king_remade || Square::ALL.into_iter().any(leaves_shade),
        }
    }
}

/// Whether there is any position in which such a piece and its king mate a bare king.
fn can_mate(reach: &MoveTable) -> bool {
    let is_mate = |bare_king: Square, king: Square, from: Square| {
        let covered = reach.from(from, king.bitboard());
        covered.has(bare_king)
            && get_king_moves(bare_king).is_subset(covered | get_king_moves(king))
    };
    Square::ALL.into_iter().any(|bare_king| {
        (!get_king_moves(bare_king) - bare_king.bitboard()).into_iter().any(|king| {
            let checking = reach.onto(bare_king, king.bitboard()) - king.bitboard();
            checking.into_iter().any(|from| is_mate(bare_king, king, from))
        })
    })
}

impl Rule for DeadMaterial {
    fn set_up(&mut self, _: &mut Setup) {
        self.mating_ability = Arc::default();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.adjudicate(Self::draw_if_dead);
    }

    fn has_insufficient_material(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let board = &position.board;
        let [own, others] = [side, !side].map(|side| board.side(side) - board.role(Role::King));
        let are_only = |pieces: BitBoard, role| pieces.is_subset(board.role(role));
        let bishops = board.role(Role::Bishop);
        // A minor piece mates only if a defender blocks its own king's escape and cannot stop the
        // check.
        let is_lone_knight =
            own.len() == 1 && are_only(own, Role::Knight) && are_only(others, Role::Queen);
        let are_same_shade_bishops = are_only(own, Role::Bishop)
            && is_on_one_shade(bishops)
            && others.is_disjoint(board.role(Role::Pawn) | board.role(Role::Knight));
        let is_orthodox = rules.setup.movement.has_orthodox_officers()
            && rules.hooks.capture.is_empty()
            && !rules.setup.counts_checks
            && board.stones.is_empty();
        position.racked.is_empty()
            && rules.setup.are_bare_kings_drawn()
            && (own.is_empty() || (is_orthodox && (is_lone_knight || are_same_shade_bishops)))
    }
}

impl Combine for DeadMaterial {
    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Checkmate"]]
    }
}

impl Explain for DeadMaterial {
    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("dead-material-title"), say!("dead-material-rule"))
    }
}

fn is_on_one_shade(pieces: BitBoard) -> bool {
    pieces.is_subset(BitBoard::DARK_SQUARES) || pieces.is_subset(BitBoard::LIGHT_SQUARES)
}

impl DeadMaterial {
    fn draw_if_dead(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let board = &standing.position.board;
        let pieces = board.occupied() - board.role(Role::King);
        let mating_ability =
            || self.mating_ability.get_or_init(|| MatingAbility::of(&rules.setup.movement));
        let is_dead = match pieces.next_square().and_then(|square| board.piece_at(square)) {
            None => true,
            _ if rules.setup.counts_checks => false,
            Some(piece) if pieces.len() == 1 => !mating_ability().mates_alone[piece.role as usize],
            _ => {
                pieces == board.role(Role::Bishop)
                    && is_on_one_shade(pieces)
                    && !mating_ability().do_bishops_change_shade
            }
        };
        (is_dead && standing.position.racked.is_empty() && rules.setup.are_bare_kings_drawn())
            .then_some(Draw::Forced(Reason::TooFewToMate))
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
