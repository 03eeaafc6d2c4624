use super::{castling::is_castling, prelude::*};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monster {
    side: Colour,
    #[serde(skip)]
    has_moved_once: Cell,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
enum Colour {
    White,
    #[default]
    Black,
}

impl Rule for Monster {
    fn set_up(&mut self, setup: &mut Setup) {
        self.has_moved_once = setup.cells.one();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.prolong(Self::move_again).end_turn(Self::forget_move);
        hooks.threat(Self::reaches_king).doubt(Self::looks_ahead);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::HowManyMoves]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let position = &view.position;
        let prompt =
            match (position.turn == self.side(), position.memory.is_set(self.has_moved_once)) {
                // Cards, dice, racks and calls have more to say.
                _ if rules.setup.has_chance() || !position.racked.is_empty() => return None,
                _ if position.asks_opponent || rules.is_waived(position, Routine::Play) => {
                    return None;
                }
                (true, false) => "Move 1 of 2. Your king need only be safe after the second.",
                (true, true) => "Move 2 of 2, with the same piece or another.",
                _ if self.signs(rules, view, choices).len() == 2 => {
                    "Check! The Monster threatens to take your king in two moves."
                }
                _ => return None,
            };
        Some(prompt.into())
    }

    fn signs(&self, rules: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let is_threatened =
            view.position.turn != self.side() && rules.in_check(&view.position, !self.side());
        let path = is_threatened.then(|| self.path_to_king(rules, &view.position)).flatten();
        path.into_iter().flatten().map(Sign::Threat).collect()
    }

    fn passage(&self, _: &Setup) -> Passage {
        let text = format!(
            "{}, the Monster, makes two moves a turn, with one piece or two, and both may \
             capture. Its king may stand attacked after the first, but not after the second. \
             The other king is in check whenever two Monster moves could capture it, so even \
             the Monster's king gives check.",
            self.side().name()
        );
        Passage::new("The Monster", text)
            .diagram(
                "8/8/8/8/8/4k3/8/R3K3",
                "e3e2 e2e1",
                "A black Monster's king gives check from two squares away.",
            )
            .ruling("The Monster starts with its king at home, and the pawns nearest to it.")
            .ruling(
                "Both moves must be made. With no such pair it is mate if the king is \
                 attacked, and otherwise stalemate.",
            )
            .ruling(
                "A Monster pawn takes en passant only with the first move, and is taken so \
                 only after the second.",
            )
    }
}

impl Monster {
    fn side(&self) -> Side {
        Side::ALL[self.side as usize]
    }

    fn move_again(&self, _: &Ruleset, change: &mut Change) {
        let has_moved = change.mover().is_some();
        let Position { turn, memory, .. } = &mut change.position;
        if has_moved && *turn == self.side() && !memory.is_set(self.has_moved_once) {
            (memory[self.has_moved_once], change.ends_turn) = (1, false);
        }
    }

    fn forget_move(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.has_moved_once);
    }

    /// A first move needs a second, and the other king is attacked from further than lines show.
    fn looks_ahead(&self, _: &Ruleset, position: &Position) -> bool {
        position.turn != self.side() || !position.memory.is_set(self.has_moved_once)
    }

    fn reaches_king(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        side != self.side() && self.path_to_king(rules, position).is_some()
    }

    /// Two moves that would capture the other king, whatever they cost the Monster's own.
    fn path_to_king(&self, rules: &Ruleset, position: &Position) -> Option<[Move; 2]> {
        let (monster, movement) = (self.side(), &rules.setup.movement);
        let position = Position { turn: monster, asks_opponent: false, ..*position };
        let king = position.board.squares_of(!monster, Role::King).next_square()?;
        rules.offered(&position).actions.into_iter().find_map(|action| {
            let first = action
                .as_move()
                .filter(|step| step.to != king && !is_castling(rules, &position, *step))?;
            let board = rules.resolved(&position, action).position.board;
            let from = Role::ALL
                .into_iter()
                .flat_map(|role| movement.checkers(&board, king, monster, role))
                .next()?;
            Some([first, Move::new(from, king)])
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

    #[test]
    fn the_king_may_capture_a_guarded_piece_and_step_away() {
        let table = Table::from_fen("monster", "4k3/4Q3/3P4/8/8/8/8/K7 b").play("e8e7");
        assert!(table.prompt().starts_with("Move 2 of 2"));
        assert_eq!(table.play("e7d6").board(), "8/8/3k4/8/8/8/8/K7");
    }

    #[test]
    fn a_check_in_two_moves_is_drawn_as_its_path() {
        let table = Table::from_fen("monster", "8/8/8/8/8/2k5/8/K6R w");
        assert_eq!(table.signs(), "c3b2 b2a1");
        assert_eq!(table.result(), "Black by checkmate");
    }
}
