use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corner {}

impl Rule for Corner {
    fn set_up(&mut self, setup: &mut Setup) {
        use Square::*;
        let far: BitBoard = [A5, A6, A7, A8, B8, C8, D8].into_iter().collect();
        setup.movement.promotion_squares = [far, far.flip_files().flip_ranks()];
        setup.movement.pawn_runs = Default::default();
        for (side, up) in [(Side::White, 1), (Side::Black, -1)] {
            let quiet = MoveTable::of(&[((-up, up), 1)]);
            let capture = MoveTable::of(&[((0, up), 1), ((-up, 0), 1)]);
            setup.movement.set_move_pattern(side, Role::Pawn, MovePattern { quiet, capture });
        }
        setup.is_diagonal = true;
    }
}

impl Combine for Corner {
    fn decides(&self) -> &'static [Question] {
        &[Question::FirstRank]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Corner {
    fn signs(&self, rules: &Ruleset, _: &View, _: &Choices) -> Vec<Sign> {
        rules.setup.movement.promotion_squares.into_iter().flatten().map(Sign::Promotion).collect()
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let absent = match (setup.movement.has_double_step(), setup.has_castling) {
            (false, false) => say!("corner-ruling-no-double-step-or-castling"),
            (false, true) => say!("corner-ruling-no-double-step"),
            (true, false) => say!("chess-ruling-no-castling"),
            (true, true) => Message::EMPTY,
        };
        let text = match setup.starts_racked {
            true => say!("corner-rule-set-out-freely"),
            false => say!("corner-rule"),
        };
        Passage::new(say!("corner-title"), text)
            .diagram("k7/8/8/4n3/3bP3/8/8/7K", "e4d5 e4e5 e4d4", say!("corner-diagram"))
            .ruling_of(&[
                (true, say!("corner-ruling-pawns")),
                (setup.movement.has_promotion(), say!("corner-ruling-promotion")),
            ])
            .ruling_if(!absent.is_empty(), absent)
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_pawn_steps_diagonally_captures_straight_and_is_promoted_on_the_side() {
        let table = TestGame::from_fen("corner", "k7/8/8/1n6/1P6/8/8/7K w");
        assert_eq!(table.actions("b4"), "b4a5b b4a5n b4a5q b4a5r b4b5");
    }
}
