use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {}

impl Rule for Obstacle {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        // Other rules remove pieces as a turn ends.
        hooks.after_move(Self::turn_to_stone).end_turn(Self::turn_to_stone);
    }
}

impl Combine for Obstacle {
    fn decides(&self) -> &'static [Question] {
        &[Question::CapturedPieces]
    }
}

impl Explain for Obstacle {
    fn preview_effect(
        &self,
        _: &Setup,
        _: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        matches!(effect, Effect::Petrified { .. }).then(|| say!("obstacle-preview-stone", subject))
    }

    fn announce(&self, setup: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Petrified { piece, .. } = effect else { return None };
        Some(
            Mood::Weight.saying(say!("obstacle-announce-stone", piece = setup.name_of(piece.role))),
        )
    }

    fn describe(&self, _: Piece, has_fallen: bool) -> Option<Text> {
        has_fallen.then(|| say!("obstacle-tooltip-stone").into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text =
            if setup.has_check { say!("obstacle-rule-with-check") } else { say!("obstacle-rule") };
        Passage::new(say!("obstacle-title"), text)
            .diagram("3k4/8/8/3p4/8/2N5/8/3RK3", "c3d5", say!("obstacle-diagram"))
            .ruling_of(&[
                (setup.movement.has_double_step(), say!("obstacle-ruling-double-step")),
                (setup.has_castling, say!("obstacle-ruling-castling")),
            ])
            .ruling_if(setup.has_en_passant, say!("obstacle-ruling-en-passant"))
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
