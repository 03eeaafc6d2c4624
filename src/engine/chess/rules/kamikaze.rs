use super::prelude::*;

const REPRIEVE: Word = Word::new("reprieve");

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kamikaze {
    reprieves: Within<0, 15>,
    /// Where the last move's victim stood.
    #[serde(skip)]
    gap: Cell,
    #[serde(skip)]
    spent: [Cell; Side::NUM],
    #[serde(skip)]
    in_hand: Feature,
}

impl Rule for Kamikaze {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.promotes_on_capture = false;
        (self.gap, self.spent) = (setup.cells.one(), setup.cells.several());
        self.in_hand = setup.features.add("Reprieves", 120);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_reprieves);
        hooks.offer(Self::offer_reprieves).offer(Self::offer_step);
        hooks.capture(Self::fall_together).aftermath(Self::mark_gap);
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.reprieves.option_spec("reprieves", say!("kamikaze-reprieves-for-each-player"))]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let has_step = !self.signs(rules, view, choices).is_empty()
            && !rules.in_check(&view.position, view.position.turn);
        has_step.then(|| say!("kamikaze-move-piece-just").into())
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

    fn token(&self, _: &Ruleset, view: &View, side: Side) -> Option<Token> {
        (self.reprieves.0 > 0).then(|| Token {
            word: REPRIEVE,
            label: say!("reprieve"),
            prompt: say!("kamikaze-capture-piece-will"),
            left: Some(self.left(&view.position, side)),
            covers: |action| action.as_move().is_some_and(|step| step.spends_token),
        })
    }

    fn appraise(&self, appraisal: &mut Appraisal) {
        appraisal.scale([184, 86, 88, 66, 43, 100]);
    }

    fn upsets(&self) -> &'static [Assumption] {
        &[Assumption::PawnStepsStayOpen]
    }

    fn foretell(&self, change: &Change, effect: Effect) -> Option<String> {
        let is_own =
            matches!(effect, Effect::Captured { piece, .. } if piece.side == change.position.turn);
        is_own.then(|| say!("kamikaze-leaves-the-board-too").into())
    }

    fn announce(&self, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        let Effect::Captured { piece, .. } = effect else { return None };
        let is_its_move = |other: &Effect| matches!(other, Effect::Moved { piece: mover, .. } if mover.id == piece.id);
        let words = say!("kamikaze-goes-victim", piece = piece.role.name());
        all.iter().any(is_its_move).then(|| Mood::Harm.saying(words))
    }

    fn advice(&self, setup: &Setup) -> Option<Passage> {
        // It is all about what the king can take.
        setup.do_kings_capture().then_some(())?;
        let advice = Passage::new(
            say!("kamikaze-wrights-advice-on-kamikaze"),
            say!("kamikaze-every-capture-trade"),
        );
        Some(
            advice
                .and_if(setup.has_check, say!("kamikaze-queen-good-little"))
                .and_if(self.reprieves.0 > 0, say!("kamikaze-save-reprieve-queen"))
                .diagram("4k3/8/8/3n4/4K3/8/8/8", "e4d5", say!("kamikaze-king-takes-knight")),
        )
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let reprieves = match self.reprieves.0 {
            1 => say!("kamikaze-once-game-each").into(),
            times => {
                say!("kamikaze-each-player-capturing", times)
            }
        };
        Passage::new(say!("kamikaze"), say!("kamikaze-piece-captures-leaves"))
            .and_if(setup.do_kings_capture(), say!("kamikaze-only-kings-stay"))
            .and_if(setup.has_check, say!("kamikaze-move-judged-both"))
            .and(say!("kamikaze-pawn-guarded-victim"))
            .and_if(self.reprieves.0 > 0, &reprieves)
            .diagram("4k3/8/2p5/3q4/8/2N5/8/4K3", "c3d5 c6d5", say!("kamikaze-knight-queen-both"))
    }
}

impl Kamikaze {
    fn count_reprieves(&self, _: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for side in Side::ALL {
            counts.add(side, self.in_hand, self.left(position, side).into());
        }
    }

    fn left(&self, position: &Position, side: Side) -> u8 {
        self.reprieves.0 as u8 - position.memory[self.spent[side as usize]]
    }

    fn steps(&self, rules: &Ruleset, position: &Position) -> impl Iterator<Item = Move> {
        let (board, us) = (&position.board, position.turn);
        let gap = position.memory.square(self.gap).filter(|&gap| !board.occupied().has(gap));
        gap.into_iter().flat_map(move |gap| {
            let guards = rules.setup.movement.attackers(board, gap, us, Role::Pawn).into_iter();
            guards.flat_map(move |from| board.steps(us, Role::Pawn, Move::new(from, gap)))
        })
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
        let us = position.turn;
        let pledged = position
            .plans
            .of_side(us)
            .filter(|(_, plan)| matches!(plan, Plan::Go { spends_token: true, .. }));
        if usize::from(self.left(position, us)) <= pledged.count() {
            return;
        }
        for index in 0..choices.actions.len() {
            if let action @ Action::Move(step) = choices.actions[index]
                && rules.is_capture(position, action)
            {
                let spared = Move { spends_token: true, ..step };
                match position.mover(step).map(|piece| piece.role) {
                    Some(Role::King) => {}
                    Some(Role::Pawn) => {
                        choices.actions.extend(rules.setup.movement.promoting(us, spared))
                    }
                    _ => choices.actions.push(Action::Move(spared)),
                }
            }
        }
    }

    fn fall_together(&self, _: &Ruleset, change: &mut Change) {
        let mut captures = change.captures.clone();
        captures.dedup_by_key(|capture| capture.by.id);
        for capture @ PendingCapture { by, victim, .. } in captures {
            if capture.has_token {
                change.position.memory[self.spent[by.side as usize]] += 1;
            } else if by.role != Role::King
                && let Some((at, _)) = change.position.board.find(by.id)
            {
                change.captures.push(PendingCapture { by: victim, victim: by, at, ..capture });
            }
        }
    }

    fn mark_gap(&self, rules: &Ruleset, change: &mut Change) {
        let board = &change.position.board;
        let is_guarded_gap = |capture: &&PendingCapture| {
            !board.occupied().has(capture.at)
                && !rules
                    .setup
                    .movement
                    .attackers(board, capture.at, capture.victim.side, Role::Pawn)
                    .is_empty()
        };
        if change.counts_as_move {
            let gap = change.captures.first().filter(is_guarded_gap).map(|capture| capture.at);
            change.position.memory.set_square(self.gap, gap);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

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
        let table = TestGame::drawn("kamikaze", GUARDED_QUEEN, "w").play("c3d5");
        assert_eq!(table.board(), "4k3/7p/2p5/7R/8/8/P7/4K3");
        assert_eq!((table.actions("c6").as_str(), table.signs().as_str()), ("c6c5 c6d5", "c6d5"));
        assert_eq!(table.play("e8e7 a2a3").actions("c6"), "c6c5");
    }

    #[test]
    fn reprieves_are_counted() {
        let spared = |table: TestGame| table.play("c3d5! e8d8").actions("h5h7");
        assert_eq!(spared(TestGame::drawn("kamikaze-reprieve", GUARDED_QUEEN, "w")), "h5h7");
        let twice = TestGame::new("kamikaze: Kamikaze(reprieves: 2)").play("e2e4 d7d5 e4d5! c7c6");
        assert_eq!(twice.actions("d5c6"), "d5c6 d5c6!");
    }
}
