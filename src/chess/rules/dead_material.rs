use super::prelude::*;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeadMaterial {}

impl Rule for DeadMaterial {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.adjudicate(Self::weigh_material);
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

impl DeadMaterial {
    fn weigh_material(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let board = &standing.position.board;
        let men = board.occupied() - board.role(Role::King);
        let lone_knight = men.len() == 1 && men == board.role(Role::Knight);
        let one_shade =
            men.is_subset(BitBoard::DARK_SQUARES) || men.is_subset(BitBoard::LIGHT_SQUARES);
        let reach =
            |role| rules.setup.movement.quiet_reach(Side::White, role, Square::A1, BitBoard::EMPTY);
        let keeps_shade = reach(Role::Bishop).is_subset(BitBoard::DARK_SQUARES);
        let are_bishops_idle =
            men == board.role(Role::Bishop) && (men.len() == 1 || (one_shade && keeps_shade));
        // A king that slides can drive the other into a mate by any piece.
        let is_king_short = reach(Role::King).len() == 3;
        let is_dead = men.is_empty() || (is_king_short && (lone_knight || are_bishops_idle));
        (is_dead && standing.position.racked.is_empty())
            .then_some(Draw::Forced("too few pieces to give mate"))
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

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
            let table = Table::from_fen("chess", &format!("7k/8/8/8/{fourth_rank}/8/8/7K w"));
            assert_eq!(table.result().starts_with("draw by too few"), is_dead, "{fourth_rank}");
        }
    }

    #[test]
    fn stronger_pieces_can_mate_with_less() {
        for (variant, fen) in [
            ("battler", "6k1/8/8/8/1N6/8/8/7K w"),
            ("manoeuvring-bishops", "7k/8/8/8/1B1B4/8/8/7K b"),
        ] {
            assert_eq!(Table::from_fen(variant, fen).result(), "undecided");
            assert!(Table::from_fen("chess", fen).result().starts_with("draw"));
        }
    }

    #[test]
    fn bare_kings_play_on_where_one_may_capture_the_other() {
        assert_eq!(Table::from_fen("dice-d20", "7k/8/8/8/8/8/8/7K w").result(), "undecided");
    }
}
