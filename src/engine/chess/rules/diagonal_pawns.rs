use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiagonalPawns {}

impl Rule for DiagonalPawns {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::Pawn, |pawn| {
            pawn.quiet.add_leaps(|from| pawn.capture.from(from, BitBoard::EMPTY));
        });
    }
}

impl Combine for DiagonalPawns {}

impl Explain for DiagonalPawns {
    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("diagonal-pawns-title"), say!("diagonal-pawns-rule"))
            .diagram("4k3/8/8/4p3/4P3/8/8/4K3", "e4d5 e4f5", say!("diagonal-pawns-diagram"))
            .ruling_if(setup.has_en_passant, say!("diagonal-pawns-ruling-en-passant"))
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
