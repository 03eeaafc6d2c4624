use super::prelude::*;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kamikaze {
    reprieves: Within<0, 15>,
    /// Where the last move's victim stood.
    #[serde(skip)]
    gap: Cell,
    #[serde(skip)]
    spent: [Cell; Side::NUM],
}

impl Rule for Kamikaze {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.promotes_on_capture = false;
        (self.gap, self.spent) = (setup.cell(), [setup.cell(), setup.cell()]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_reprieves).offer(Self::offer_step).resolve(Self::fall_together);
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let has_step = !self.signs(rules, view, choices).is_empty()
            && !rules.in_check(&view.position, view.position.turn);
        has_step.then(|| {
            "Move a piece. Just now, a pawn may step into the gap that the arrow shows.".into()
        })
    }

    fn signs(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Vec<Sign> {
        let is_legal = |step: &Move| {
            choices
                .actions
                .iter()
                .filter_map(|action| action.as_move())
                .any(|other| (other.from, other.to) == (step.from, step.to))
        };
        self.steps(rules, &view.position).filter(is_legal).map(Sign::Opening).collect()
    }

    fn token(&self, view: &View) -> Option<Token> {
        let left = self.left(&view.position);
        (left > 0).then(|| Token {
            label: format!("Reprieve ({left} left)"),
            prompt: "Capture, and your piece will survive.",
        })
    }

    fn passage(&self) -> Passage {
        let mut text = String::from(
            "A piece that captures leaves the board with its victim, a pawn on the last rank \
             too. Only kings capture and stay. A move is judged with both pieces gone. If a \
             pawn guarded the victim, it may step diagonally onto the emptied square, on the \
             next move only.",
        );
        text += &match self.reprieves.0 {
            0 => String::new(),
            1 => " Once a game, each player may have a capturing piece survive.".into(),
            times => {
                format!(" Each player may have a capturing piece survive, {times} times a game.")
            }
        };
        Passage::new("Kamikaze", text).diagram(
            "4k3/8/2p5/3q4/8/2N5/8/4K3",
            "c3d5 c6d5",
            "Knight and queen both go, and the pawn may then step to d5.",
        )
    }
}

impl Kamikaze {
    fn left(&self, position: &Position) -> u16 {
        self.reprieves.0 - u16::from(position.memory[self.spent[position.turn as usize]])
    }

    fn steps(&self, rules: &Ruleset, position: &Position) -> impl Iterator<Item = Move> {
        let guards =
            |gap| rules.setup.movement.attackers(&position.board, gap, position.turn, Role::Pawn);
        let gap = position.memory.square(self.gap).into_iter();
        gap.flat_map(move |gap| guards(gap).into_iter().map(move |from| Move::new(from, gap)))
    }

    fn offer_step(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        for action in self
            .steps(rules, position)
            .flat_map(|step| rules.setup.movement.promoting(position.turn, step))
        {
            // A pawn that leaps may have the move already.
            if !choices.actions.contains(&action) {
                choices.actions.push(action);
            }
        }
    }

    fn offer_reprieves(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        for index in 0..if self.left(position) > 0 { choices.actions.len() } else { 0 } {
            let change = rules.resolved(position, choices.actions[index]);
            if let Some((piece, from, to)) =
                change.mover().filter(|_| change.captures().count() == 2 && !change.is_castling())
            {
                let step = Move { spends_token: true, ..Move::new(from, to) };
                match piece.role {
                    Role::Pawn => {
                        choices.actions.extend(rules.setup.movement.promoting(position.turn, step))
                    }
                    _ => choices.actions.push(Action::Move(step)),
                }
            }
        }
    }

    fn fall_together(&self, rules: &Ruleset, change: &mut Change) {
        if !change.counts_as_move {
            return;
        }
        let (mover, capture) = (change.mover(), change.captures().next());
        let mut gap = None;
        if let Some(((piece, _, to), (victim, at))) = mover.zip(capture) {
            if change.action.as_move().is_some_and(|step| step.spends_token) {
                change.position.memory[self.spent[piece.side as usize]] += 1;
            } else if piece.role != Role::King {
                change.capture(to);
            }
            let board = &change.position.board;
            let is_guarded =
                !rules.setup.movement.attackers(board, at, victim.side, Role::Pawn).is_empty();
            gap = (is_guarded && !board.occupied().has(at)).then_some(at);
        }
        change.position.memory.set_square(self.gap, gap);
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

    const GUARDED_QUEEN: &str = "
        . . . . k . . .
        . . . . . . . p
        . . p . . . . .
        . . . q . . . R
        . . . . . . . .
        . . N . . . . .
        P . . . . . . .
        . . . . K . . .";

    #[test]
    fn both_pieces_go_and_the_guard_may_step_in_at_once() {
        let table = Table::drawn("kamikaze", GUARDED_QUEEN, "w").play("c3d5");
        assert_eq!(table.board(), "4k3/7p/2p5/7R/8/8/P7/4K3");
        assert_eq!((table.actions("c6").as_str(), table.signs().as_str()), ("c6c5 c6d5", "c6d5"));
        assert_eq!(table.play("e8e7 a2a3").actions("c6"), "c6c5");
    }

    #[test]
    fn reprieves_are_counted() {
        let spared = |table: Table| table.play("c3d5! e8d8").actions("h5h7");
        assert_eq!(spared(Table::drawn("kamikaze-reprieve", GUARDED_QUEEN, "w")), "h5h7");
        let twice =
            Table::custom("kamikaze", "Kamikaze(reprieves: 2)").play("e2e4 d7d5 e4d5! c7c6");
        assert_eq!(twice.actions("d5c6"), "d5c6 d5c6!");
    }
}
