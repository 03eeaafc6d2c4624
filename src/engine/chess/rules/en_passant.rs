use super::prelude::*;
use crate::engine::chess::movement::diagonal_steps;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnPassant {}

impl Rule for EnPassant {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_en_passant = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_capture).resolve(Self::take_passed_pawn);
        hooks.after_move(Self::note_double_step);
    }
}

impl Combine for EnPassant {}

impl Explain for EnPassant {
    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("en-passant-title"), say!("en-passant-rule"))
    }
}

impl EnPassant {
    fn offer_capture(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        for crossed in position.en_passant {
            for from in diagonal_steps(crossed) & board.squares_of(us, Role::Pawn) {
                // A pawn that steps diagonally has been offered the move already.
                if !movement.targets(board, us, Role::Pawn, from).has(crossed) {
                    let steps = board.steps(us, Role::Pawn, Move::new(from, crossed));
                    let captures =
                        steps.filter(|&step| movement.passed_pawn(position, step).is_some());
                    choices.actions.extend(captures.map(Action::Move));
                }
            }
        }
    }

    fn take_passed_pawn(&self, rules: &Ruleset, change: &mut Change) {
        if let Some(step) = change.action.as_move()
            && let Some((pawn, ..)) = change.mover()
            && let Some(at) = rules.setup.movement.passed_by(pawn, step, change.position.en_passant)
        {
            change.capture_on(pawn, at, step.spends_token);
        }
    }

    fn note_double_step(&self, _: &Ruleset, change: &mut Change) {
        if change.counts_as_move {
            let is_double = |&(piece, from, to): &(Piece, Square, Square)| {
                piece.role == Role::Pawn && ahead(from, piece.side, 2) == Some(to)
            };
            let step = change.action.as_move().and(change.mover()).filter(is_double);
            change.position.en_passant =
                step.and_then(|(pawn, from, _)| ahead(from, pawn.side, 1)).into_iter().collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const PASSING: &str = "4k3/3p4/8/4P3/8/8/8/4K3 b";

    #[test]
    fn the_passed_pawn_is_captured() {
        let table = TestGame::from_fen("chess", PASSING).play("d7d5 e5d6");
        assert_eq!(table.board(), "4k3/8/3P4/8/8/8/8/4K3");
    }

    #[test]
    fn the_right_outlasts_a_throw_but_not_a_lost_turn() {
        let passed = || TestGame::from_fen("dice-d20", PASSING).play("roll:Pd d7d5");
        assert_eq!(passed().play("roll:Pe").actions(""), "e5d6 e5e6");
        assert_eq!(passed().play("roll:Ra pass roll:Ra pass roll:Pe").actions(""), "e5e6");
    }
}
