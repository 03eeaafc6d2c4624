use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {}

impl Rule for Obstacle {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        // Other rules remove pieces as a turn ends.
        hooks.aftermath(Self::turn_to_stone).end_turn(Self::turn_to_stone);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::TheFallen]
    }

    fn foretell(&self, _: &Change, effect: Effect) -> Option<String> {
        matches!(effect, Effect::Petrified { .. }).then(|| "turns to stone".into())
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Petrified { piece, .. } = effect else { return None };
        Some(Mood::Weight.saying(format!("The {} turns to stone", piece.role.name())))
    }

    fn describe(&self, _: Piece, has_fallen: bool) -> Option<String> {
        has_fallen.then(|| "a stone. A piece may stop here, but no line passes through".into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let lines = if setup.has_check { "no move and no check" } else { "no move" };
        let text = format!(
            "A captured piece stays on its square for good, as a stone. A piece may stop on a stone \
             and leave it later, but {lines} passes through one. Knights jump as ever."
        );
        Passage::new("The petrified forest", text)
            .diagram(
                "3k4/8/8/3p4/8/2N5/8/3RK3",
                "c3d5",
                "The pawn becomes a stone, and goes on shielding its king.",
            )
            .ruling_of(&[
                (setup.movement.has_double_step(), "A double step cannot cross a stone."),
                (setup.has_castling, "Castling needs no stone between king and rook."),
            ])
            .ruling_if(setup.has_en_passant, "En passant leaves the stone where the victim stood.")
    }
}

impl Obstacle {
    fn turn_to_stone(&self, _: &Ruleset, change: &mut Change) {
        let is_new = |&(piece, at): &(Piece, Square)| {
            !change.effects().contains(&Effect::Petrified { piece, at })
        };
        for (piece, at) in change.fallen().filter(is_new).collect::<SmallVec<[_; 2]>>() {
            change.petrify(piece, at);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_stone_blocks_check_and_can_be_reached_but_not_passed() {
        let table = TestGame::from_fen("obstacle", "3k4/7p/8/3p4/8/2N5/8/3RK3 w")
            .play("c3d5 h7h6 d5c3 h6h5");
        assert_eq!(table.actions("d1d"), "d1d2 d1d3 d1d4 d1d5");
        assert_eq!(table.refusal("d1d6"), "A stone is in the way.");
    }
}
