use cozy_chess::get_king_moves;

use super::prelude::*;
use crate::engine::chess::movement::diagonal_steps;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoamingPawns {
    promotion: bool,
}

impl Default for RoamingPawns {
    fn default() -> Self {
        Self { promotion: true }
    }
}

impl Rule for RoamingPawns {
    fn set_up(&mut self, setup: &mut Setup) {
        let movement = &mut setup.movement;
        movement.alter(Role::Pawn, |pawn| {
            pawn.quiet.add_leaps(get_king_moves);
            pawn.capture.add_leaps(diagonal_steps);
        });
        movement.pawn_runs.iter_mut().for_each(|runs| runs[..2].fill(2));
        movement.pawns_retreat = true;
        if !self.promotion {
            movement.promotion_squares = [BitBoard::EMPTY; Side::NUM];
        }
    }
}

impl Combine for RoamingPawns {}

impl Explain for RoamingPawns {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![OptionSpec::flag("promotion", say!("roaming-pawns-option-promotion"), self.promotion)]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("roaming-pawns-title"), say!("roaming-pawns-rule"))
            .and_if(setup.has_en_passant, say!("roaming-pawns-rule-en-passant"))
            .and_if(!self.promotion, say!("roaming-pawns-rule-no-promotion"))
            .diagram("4k3/8/8/8/4P3/3n4/8/7K", "e4d3 e4f4 e4e3 e4f5", say!("pawn-moves-diagram"))
            .ruling_of(&[
                (true, say!("roaming-pawns-ruling-captures")),
                (setup.has_en_passant, say!("roaming-pawns-ruling-en-passant")),
            ])
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn en_passant_may_be_taken_backward_but_not_sideways() {
        let passed =
            || TestGame::from_fen("roaming-pawns", "7k/2Pp4/4P3/8/8/8/8/K7 b").play("d7d5");
        assert_eq!(passed().play("c7d6").board(), "7k/8/3PP3/8/8/8/8/K7");
        assert_eq!(passed().play("e6d6").board(), "7k/2P5/3P4/3p4/8/8/8/K7");
    }

    #[test]
    fn promotion_is_an_option() {
        let to_a8 = |variant| TestGame::from_fen(variant, "7k/P7/8/8/8/8/8/K7 w").actions("a7a8");
        assert_eq!(to_a8("roaming-pawns"), "a7a8b a7a8n a7a8q a7a8r");
        assert_eq!(to_a8("roaming-pawns: RoamingPawns(promotion: false)"), "a7a8");
    }
}
