use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cannibal {}

impl Rule for Cannibal {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.promotes_on_capture = false;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.capture(Self::become_victim);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.scale([116, 91, 88, 69, 52, 100]);
    }
}

impl Combine for Cannibal {
    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PiecesKeepTheirKind, Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Cannibal {
    fn preview_effect(
        &self,
        setup: &Setup,
        change: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        let Effect::Became { piece, into } = effect else { return None };
        let promotes = change.action.as_move().is_some_and(|step| step.promotion.is_some());
        (piece.role != into.role && !promotes)
            .then(|| say!("cannibal-preview-change", subject, piece = setup.name_of(into.role)))
    }

    fn announce(&self, setup: &Setup, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let is_its_victim = |other: &Effect| matches!(other, Effect::Captured { piece, .. } if piece.role == into.role);
        let has_eaten = piece.role != into.role && all.iter().any(is_its_victim);
        let (piece, new_piece) = (setup.name_of(piece.role), setup.name_of(into.role));
        has_eaten.then(|| Mood::Wonder.saying(say!("cannibal-announce-change", piece, new_piece)))
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("cannibal-advice-title"), say!("cannibal-advice"));
        let caption = say!("cannibal-advice-diagram");
        Some(advice.diagram("6k1/8/8/2b5/3Q4/4P3/8/6K1", "c5d4 e3d4", caption))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("cannibal-title"), say!("cannibal-rule"))
            .ruling_if(setup.movement.has_promotion(), say!("cannibal-ruling-promotion"))
            .diagram("4k3/8/2q5/8/3N4/8/8/4K3", "d4c6", say!("cannibal-diagram"))
    }
}

impl Cannibal {
    fn become_victim(&self, _: &Ruleset, change: &mut Change) {
        for PendingCapture { by, victim, .. } in change.captures.clone() {
            if by.role != Role::King {
                change.transform(by.id, victim.role);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const FEAST: &str = "
        . r . . . . . k
        P . . . . . . .
        . . . p . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        n . . . . . . .
        K . . Q . . . .";

    #[test]
    fn a_queen_that_eats_a_pawn_becomes_one() {
        let table = TestGame::drawn("cannibal", FEAST, "w").play("d1d6");
        assert_eq!(table.board(), "1r5k/P7/3P4/8/8/8/n7/K7");
    }

    #[test]
    fn a_king_stays_a_king() {
        let table = TestGame::drawn("cannibal", FEAST, "w").play("a1a2");
        assert_eq!(table.board(), "1r5k/P7/3p4/8/8/8/K7/3Q4");
    }

    #[test]
    fn a_pawn_that_captures_onto_the_last_rank_has_no_choice() {
        let table = TestGame::drawn("cannibal", FEAST, "w");
        assert_eq!(table.actions("a7"), "a7a8b a7a8n a7a8q a7a8r a7b8");
        assert_eq!(table.play("a7b8").board(), "1R5k/8/3p4/8/8/8/n7/K2Q4");
    }

    #[test]
    fn under_the_die_a_cannibal_keeps_its_identity() {
        let table = TestGame::drawn("cannibal+dice-d20", FEAST, "w");
        assert_eq!(table.play("roll:Qd d1d6 roll:Ke h8h7 roll:Qd").actions(""), "d6d7");
    }
}
