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
            let steps = |offsets: &[(i8, i8)]| {
                Reach::leaping(|from| {
                    offsets
                        .iter()
                        .filter_map(|&(files, ranks)| from.try_offset(files, ranks))
                        .collect()
                })
            };
            *setup.movement.gait_mut(side, Role::Pawn) =
                Gait { quiet: steps(&[(-up, up)]), capture: steps(&[(0, up), (-up, 0)]) };
        }
        setup.is_diagonal = true;
    }

    fn signs(&self, rules: &Ruleset, _: &View, _: &Choices) -> Vec<Sign> {
        rules.setup.movement.promotion_squares.into_iter().flatten().map(Sign::Promotion).collect()
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::FirstRank]
    }

    fn upsets(&self) -> &'static [Assumption] {
        &[Assumption::PawnStepsStayOpen]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let absent = match (setup.movement.has_double_step(), setup.has_castling) {
            (false, false) => "There is no double step, and no castling.",
            (false, true) => "There is no double step.",
            (true, false) => "There is no castling.",
            (true, true) => "",
        };
        let text = match setup.starts_racked {
            true => "The armies play along the diagonal, from one corner toward the other.",
            false => "The armies start in opposite corners, and play along the diagonal.",
        };
        Passage::new("From the corners", text)
        .diagram(
            "k7/8/8/4n3/3bP3/8/8/7K",
            "e4d5 e4e5 e4d4",
            "The pawn steps to d5, or captures on e5 or d4.",
        )
        .ruling_of(&[
            (
                true,
                "The layout and the pawns are those of Legan's chess (1913). A pawn steps toward the \
                 far corner, and captures one square along a rank or file to either side of that.",
            ),
            (setup.movement.has_promotion(), "It is promoted on the seven marked squares round that corner."),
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
