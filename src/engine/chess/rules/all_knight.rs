use cozy_chess::get_knight_moves;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllKnight {}

impl Rule for AllKnight {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::Pawn, |pawn| {
            pawn.quiet.add_leaps(get_knight_moves);
            pawn.capture.add_leaps(get_knight_moves);
        });
        setup.movement.pawns_retreat = true;
    }
}

impl Combine for AllKnight {}

impl Explain for AllKnight {
    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("all-knight-title"), say!("all-knight-rule"))
            .diagram("4k3/8/5r2/8/4P3/8/8/4K3", "e4e5 e4f6 e4c5 e4d2", say!("pawn-moves-diagram"))
            .ruling_if(setup.movement.has_promotion(), say!("all-knight-ruling-promotion"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_pawn_leaps_onto_the_last_rank_and_is_promoted() {
        let table = TestGame::from_fen("all-knight", "7k/8/P7/8/8/8/8/K7 w");
        assert_eq!(table.actions("a6"), "a6a7 a6b4 a6b8b a6b8n a6b8q a6b8r a6c5 a6c7");
    }

    #[test]
    fn a_leap_onto_the_crossed_square_captures_nothing() {
        let table = TestGame::from_fen("all-knight", "7k/3p4/8/8/4P3/8/8/K7 b").play("d7d5 e4d6");
        assert_eq!(table.board(), "7k/8/3P4/3p4/8/8/8/K7");
    }

    #[test]
    fn a_pawn_move_can_be_undone_and_so_is_no_progress() {
        assert_eq!(TestGame::new("all-knight").play("e2e4").position().quiet_turns, 1);
    }
}
