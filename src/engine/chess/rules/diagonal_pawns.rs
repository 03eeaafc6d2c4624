use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiagonalPawns {}

impl Rule for DiagonalPawns {
    fn set_up(&mut self, setup: &mut Setup) {
        for side in Side::ALL {
            let pawn = setup.movement.gait_mut(side, Role::Pawn);
            pawn.quiet.add_leaps(|from| pawn.capture.from(from, BitBoard::EMPTY));
        }
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("diagonal-pawns"), say!("diagonal-pawns-pawn-also-step"))
            .diagram(
                "4k3/8/8/4p3/4P3/8/8/4K3",
                "e4d5 e4f5",
                say!("diagonal-pawns-blocked-pawn-can"),
            )
            .ruling_if(setup.has_en_passant, say!("diagonal-pawns-diagonal-step-onto"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_blocked_pawn_steps_round() {
        let table = TestGame::from_fen("diagonal-pawns", "4k3/8/8/4p3/4P3/8/8/4K3 w");
        assert_eq!(table.actions("e4"), "e4d5 e4f5");
    }
}
