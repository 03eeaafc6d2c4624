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
        matches!(effect, Effect::Petrified { .. }).then(|| say!("turns-to-stone").into())
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Petrified { piece, .. } = effect else { return None };
        Some(Mood::Weight.saying(say!("obstacle-the-turns-to-stone", piece = piece.role.name())))
    }

    fn describe(&self, _: Piece, has_fallen: bool) -> Option<String> {
        has_fallen.then(|| say!("obstacle-stone-piece-stop").into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let lines = if setup.has_check { say!("obstacle-no-move-no") } else { say!("no-move") };
        let text = say!("obstacle-captured-piece-stays", lines);
        Passage::new(say!("the-petrified-forest"), text)
            .diagram("3k4/8/8/3p4/8/2N5/8/3RK3", "c3d5", say!("obstacle-pawn-becomes-stone"))
            .ruling_of(&[
                (setup.movement.has_double_step(), say!("obstacle-double-step-cannot")),
                (setup.has_castling, say!("obstacle-castling-needs-no")),
            ])
            .ruling_if(setup.has_en_passant, say!("obstacle-en-passant-leaves"))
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
