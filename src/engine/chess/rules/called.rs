use super::{chesseckers::any_step, prelude::*};

const CALLS: [Word; 2] = [Word::new("chess"), Word::new("checkers")];
/// After so many like calls running, the mover chooses once.
const LONGEST_RUN: u8 = 3;

/// The opponent names the game for each move of Chesseckers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Called {
    /// This turn's call, as its place in [`CALLS`] from 1.
    #[serde(skip)]
    call: Cell,
    /// The last call that each side had to obey, and how many times running.
    #[serde(skip)]
    runs: [[Cell; 2]; Side::NUM],
}

impl Rule for Called {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.call, self.runs) = (setup.cells.one(), Side::ALL.map(|_| setup.cells.several()));
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.begin_turn(Self::ask_opponent).side_actions(Self::offer_calls);
        hooks.resolve(Self::note_call);
        hooks.restrict(Self::obey_call, || say!("called-refusal-other-game"));
        hooks.end_turn(Self::forget_call);
    }
}

impl Combine for Called {
    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Chesseckers"]]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Called {
    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let (position, mover) = (&view.position, view.position.turn.name());
        if position.asks_opponent {
            return Some(say!("called-prompt-call", side = mover));
        }
        let call = call_in(position, self.call)?;
        Some(say!("called-prompt-obey", side = (!position.turn).name(), game = name_of(call)))
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<Text> {
        let Action::Say(word) = action else { return None };
        CALLS.contains(&word).then(|| name_of(word).capitalised())
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let line = |(label, [last, length]): (_, [Cell; 2])| {
            let game = name_of(call_in(&view.position, last)?);
            let count = view.position.memory[length];
            Some(Status::new(label, say!("called-status-run", game, count, limit = LONGEST_RUN)))
        };
        let labels = [say!("called-status-white"), say!("called-status-black")];
        labels.into_iter().zip(self.runs).filter_map(line).collect()
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("called-title"), say!("called-rule"))
            .ruling(say!("called-ruling-no-move"))
    }
}

fn name_of(call: Word) -> Message {
    if call == CALLS[0] { say!("called-game-chess") } else { say!("called-game-checkers") }
}

fn call_in(position: &Position, cell: Cell) -> Option<Word> {
    CALLS.get(usize::from(position.memory[cell]).checked_sub(1)?).copied()
}

/// The call that an action obeys. A huff belongs to checkers.
fn game_of(action: Action) -> Word {
    CALLS[usize::from(action.as_move().is_none())]
}

/// A fast path: the first chess move and the first checker step found are nearly always legal.
fn has_obvious_moves(rules: &Ruleset, position: &Position) -> bool {
    let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
    let free = board.side(us) - board.shared() - board.role(Role::King);
    let move_of = |role| {
        let step =
            |from| Some(Move::new(from, movement.targets(board, us, role, from).next_square()?));
        (board.squares_of(us, role) & free).into_iter().find_map(step)
    };
    let chess_move =
        [Role::Knight, Role::Rook, Role::Bishop, Role::Queen].into_iter().find_map(move_of);
    let is_plain_turn = !rules.setup.has_chance() && !rules.is_setting_out(position);
    let both = chess_move.zip(any_step(board, us)).filter(|_| is_plain_turn);
    both.is_some_and(|(step, hop)| {
        rules.allows_all(position, &[Action::Move(step), Action::Hop(hop)])
    })
}

impl Called {
    fn ask_opponent(&self, rules: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        let is_in = |action: Action, call| action.endpoints().is_some() && game_of(action) == call;
        let has_move_in = |call| rules.allows_any(position, |action| is_in(action, call));
        let [last, length] = self.runs[position.turn as usize];
        if !has_obvious_moves(rules, position) && !CALLS.into_iter().all(has_move_in) {
            return;
        }
        if position.memory[length] == LONGEST_RUN {
            (position.memory[last], position.memory[length]) = (0, 0);
        } else {
            position.asks_opponent = true;
        }
    }

    fn offer_calls(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if position.asks_opponent {
            choices.actions.extend(CALLS.map(Action::Say));
        }
    }

    fn note_call(&self, _: &Ruleset, change: &mut Change) {
        let Some(index) = CALLS.iter().position(|&call| change.action == Action::Say(call)) else {
            return;
        };
        let Position { memory, turn, asks_opponent, .. } = &mut change.position;
        let (call, [last, length]) = (index as u8 + 1, self.runs[*turn as usize]);
        memory[length] = if memory[last] == call { memory[length] + 1 } else { 1 };
        (memory[self.call], memory[last]) = (call, call);
        (*asks_opponent, change.ends_turn) = (false, false);
    }

    fn obey_call(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        let Some(call) = call_in(position, self.call) else { return };
        let obeys =
            |action: &Action| matches!(action, Action::Place(..)) || game_of(*action) == call;
        if choices.actions.iter().any(obeys) {
            choices.actions.retain(obeys);
        }
    }

    fn forget_call(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.call);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side, testing::TestGame};

    #[test]
    fn the_opponent_names_the_game() {
        let table = TestGame::new("chesseckers-called");
        assert_eq!(table.position().actor(), Side::Black);
        assert_eq!(table.actions(""), "checkers chess");
        let table = table.play("checkers");
        assert_eq!(table.actions("b"), "b2-a3 b2-c3");
        assert_eq!(table.refusal("e2e4"), "Your opponent has called the other game for this move.");
    }

    #[test]
    fn after_three_like_calls_the_mover_chooses_once() {
        let table = TestGame::new("chesseckers-called")
            .play("chess a2a3 chess h7h6 chess a3a4 checkers a7-b6 chess h2h3 chess h6h5");
        assert_eq!(table.actions("d2"), "d2-c3 d2-e3 d2d3 d2d4");
        assert_eq!(table.play("d2d3 chess g7g6").actions(""), "checkers chess");
    }

    #[test]
    fn nobody_is_asked_in_check_or_when_one_game_has_no_move() {
        let check = TestGame::from_fen("chesseckers-called", "r3k3/6p1/8/8/8/8/7P/K7 w");
        assert_eq!(check.actions(""), "a1b1 a1b2");
        let no_checkers = TestGame::from_fen("chesseckers-called", "4k3/6p1/8/8/8/8/8/7K w");
        assert_eq!(no_checkers.actions(""), "h1g1 h1g2 h1h2");
    }
}
