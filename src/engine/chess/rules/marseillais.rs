use super::{prelude::*, two_moves};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marseillais {
    /// Whether White has still to make the game's first move, which is a turn by itself.
    #[serde(skip)]
    is_opening: Cell,
    #[serde(skip)]
    has_moved_once: Cell,
    /// The square that a pawn crossed in this turn's first move.
    #[serde(skip)]
    crossed: Cell,
}

impl Rule for Marseillais {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.has_multi_move_turns, setup.tests_check_each_move) = (true, true);
        [self.is_opening, self.has_moved_once, self.crossed] = setup.cells.several();
    }

    fn arrange(&self, start: &mut Position) {
        start.memory[self.is_opening] = (start.round == 1 && start.turn == Side::White).into();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.after_move(Self::keep_first_double_step).extend_turn(Self::grant_second_move);
        hooks.end_turn(Self::forget_move);
        hooks.force(Self::two_move_captures);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        (eval_hints.disables_null_move, eval_hints.can_hit_and_run) = (true, [true; _]);
        eval_hints.effort = eval_hints.effort.map(|effort| effort * 2);
    }
}

impl Combine for Marseillais {
    fn decides(&self) -> &'static [Question] {
        &[Question::HowManyMoves]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::ChanceOnlyPicksThePiece]
    }
}

impl Explain for Marseillais {
    fn prompt(&self, rules: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let position = &view.position;
        let prompt = match position.memory.is_set(self.has_moved_once) {
            _ if two_moves::has_other_prompt(rules, position) => return None,
            true => say!("chess-prompt-second-of-two-any"),
            false if rules.in_check(position, position.turn) => say!("marseillais-prompt-check"),
            false if position.memory.is_set(self.is_opening) => say!("marseillais-prompt-opening"),
            false if rules.setup.has_check => say!("marseillais-prompt-first-move"),
            false => say!("chess-prompt-first-of-two"),
        };
        Some(prompt.into())
    }

    fn status(&self, view: &View, outcome: Option<Outcome>) -> Vec<Status> {
        let left = if self.is_last_move(&view.position) { "1" } else { "2" };
        let status = Status::new(say!("marseillais-status-moves-left"), left);
        Vec::from_iter(outcome.is_none().then_some(status))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("marseillais-title"), say!("marseillais-rule"))
            .and_if(setup.has_check, say!("marseillais-rule-check"))
            .diagram("7k/8/3p4/4n3/8/8/8/4RK2", "e1e5 e5a5", say!("marseillais-diagram"))
            .ruling_if(setup.has_en_passant, say!("marseillais-ruling-en-passant"))
            .ruling(say!("marseillais-ruling-no-second-move"))
            .ruling_if(setup.has_chance(), say!("marseillais-ruling-cards-and-dice"))
    }
}

impl Marseillais {
    fn is_last_move(&self, position: &Position) -> bool {
        position.memory.is_set(self.is_opening) || position.memory.is_set(self.has_moved_once)
    }

    fn keep_first_double_step(&self, _: &Ruleset, change: &mut Change) {
        let Position { board, turn, memory, en_passant, .. } = &mut change.position;
        let is_own_pawn = |piece: Piece| piece.side == *turn && piece.role == Role::Pawn;
        let is_still_there = |&crossed: &Square| {
            !board.occupied().has(crossed)
                && ahead(crossed, *turn, 1)
                    .and_then(|at| board.piece_at(at))
                    .is_some_and(is_own_pawn)
        };
        if let Some(crossed) = memory.square(self.crossed).filter(is_still_there) {
            *en_passant |= crossed.bitboard();
        }
    }

    fn grant_second_move(&self, rules: &Ruleset, change: &mut Change) {
        let position = &change.position;
        let is_first = change.mover().is_some() && !self.is_last_move(position);
        if !is_first || rules.in_check(position, !position.turn) {
            return;
        }
        let mut next = *position;
        next.memory[self.has_moved_once] = 1;
        next.memory.set_square(self.crossed, next.en_passant.next_square());
        // A card that is still to be drawn may allow a move.
        if next.cards.owed != [0, 0]
            || rules.allows_any(&next, |action| action.endpoints().is_some())
        {
            (change.position, change.ends_turn) = (next, false);
        }
    }

    fn forget_move(&self, _: &Ruleset, change: &mut Change) {
        let memory = &mut change.position.memory;
        (memory[self.has_moved_once], memory[self.crossed]) = (0, 0);
        if change.is_turn_used {
            memory.take(self.is_opening);
        }
    }

    fn two_move_captures(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        if !position.has_moved {
            two_moves::two_move_captures(rules, position, actions);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    fn midgame(fen: &str) -> TestGame {
        TestGame::from_fen("marseillais", &format!("{fen} - - 0 9"))
    }

    #[test]
    fn white_moves_once_and_then_each_side_twice() {
        let table = TestGame::new("marseillais").play("e2e4 e7e5 g8f6 g1f3 f3e5");
        assert_eq!(table.move_list(), ["e4", "e5 Nf6", "Nf3 Nxe5"]);
    }

    #[test]
    fn a_check_ends_the_turn_and_is_answered_by_the_first_move() {
        let table = midgame("4k3/7p/8/8/8/8/8/R4K2 w").play("a1e1");
        assert_eq!(table.refusal("h7h6"), "Your king is in check, and that would not save it.");
        assert_eq!(table.play("e8d8 h7h6").move_list(), ["Re1+", "Kd8 h6"]);
    }

    #[test]
    fn a_king_may_not_pass_through_check() {
        assert_eq!(
            midgame("k2r4/8/8/8/8/8/8/4K3 w").refusal("e1d1"),
            "That would put your own king in check."
        );
    }

    #[test]
    fn either_double_step_may_be_taken_with_the_first_move_unless_its_pawn_has_moved_on() {
        let after = |moves| midgame("k7/2p1p3/8/3P4/8/8/8/K7 b").play(moves);
        assert_eq!(after("c7c5 e7e5").actions("d5"), "d5c6 d5d6 d5e6");
        assert_eq!(after("c7c5 a8b8").play("d5c6").board(), "1k6/4p3/2P5/8/8/8/8/K7");
        assert_eq!(after("c7c5 c5c4").actions("d5"), "d5d6");
        assert_eq!(after("c7c5 e7e5").play("a1b1").actions("d5"), "d5d6");
    }

    #[test]
    fn with_no_second_move_the_turn_just_ends() {
        assert_eq!(midgame("8/8/8/8/p7/1q6/P6k/K7 w").actions(""), "a2a3 a2b3");
        assert_eq!(midgame("8/8/8/8/p7/1q6/P6k/K7 w").play("a2a3 h2h3").move_list(), ["a3", "Kh3"]);
    }
}
