use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeadMaterial {}

impl Rule for DeadMaterial {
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
            && board.stones.is_empty();
        position.racked.is_empty()
            && (own.is_empty() || (is_orthodox && (is_lone_knight || are_idle_bishops)))
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Checkmate"]]
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(
            "Too few pieces",
            "The game is drawn when nobody could ever give mate. With ordinary pieces, that is when \
             the kings stand alone, or with one knight, or with bishops that are all on one shade.",
        )
    }
}

fn is_on_one_shade(men: BitBoard) -> bool {
    men.is_subset(BitBoard::DARK_SQUARES) || men.is_subset(BitBoard::LIGHT_SQUARES)
}

impl DeadMaterial {
    fn weigh_material(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let board = &standing.position.board;
        let men = board.occupied() - board.role(Role::King);
        let lone_knight = men.len() == 1 && men == board.role(Role::Knight);
        let reach =
            |role| rules.setup.movement.quiet_reach(Side::White, role, Square::A1, BitBoard::EMPTY);
        let keeps_shade = reach(Role::Bishop).is_subset(BitBoard::DARK_SQUARES);
        let are_bishops_idle = men == board.role(Role::Bishop)
            && (men.len() == 1 || (is_on_one_shade(men) && keeps_shade));
        // A king that slides can drive the other into a mate by any piece.
        let is_king_short = reach(Role::King).len() == 3;
        let is_dead = men.is_empty() || (is_king_short && (lone_knight || are_bishops_idle));
        (is_dead && standing.position.racked.is_empty())
            .then_some(Draw::Forced("too few pieces to give mate"))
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
            ("manoeuvring-bishops", "7k/8/8/8/1B1B4/8/8/7K b"),
        ] {
            assert_eq!(TestGame::from_fen(variant, fen).result(), "undecided");
            assert!(TestGame::from_fen("chess", fen).result().starts_with("draw"));
        }
    }

    #[test]
    fn bare_kings_play_on_where_one_may_capture_the_other() {
        assert_eq!(TestGame::from_fen("dice-d20", "7k/8/8/8/8/8/8/7K w").result(), "undecided");
    }
}
