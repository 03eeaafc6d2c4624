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
        hooks.capture(Self::remove_captor).after_move(Self::mark_gap);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.scale([184, 86, 88, 66, 43, 100]);
    }
}

impl Combine for Kamikaze {
    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Kamikaze {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.reprieves.option_spec("reprieves", say!("kamikaze-option-reprieves"))]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let has_step = !self.signs(rules, view, choices).is_empty()
            && !rules.in_check(&view.position, view.position.turn);
        has_step.then(|| say!("kamikaze-prompt-pawn-step").into())
    }

    fn signs(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Vec<Sign> {
        let is_legal =
            |step: &Move| choices.moves().any(|it| (it.from, it.to) == (step.from, step.to));
        self.steps(rules, &view.position).filter(is_legal).map(Sign::Opening).collect()
    }

    fn token(&self, _: &Ruleset, view: &View, side: Side) -> Option<Token> {
        (self.reprieves.0 > 0).then(|| Token {
            word: REPRIEVE,
            label: say!("kamikaze-button-reprieve"),
            prompt: say!("kamikaze-prompt-reprieve"),
            left: Some(self.left(&view.position, side)),
            covers: |action| action.as_move().is_some_and(|step| step.spends_token),
        })
    }

    fn preview_effect(
        &self,
        _: &Setup,
        change: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        let is_own =
            matches!(effect, Effect::Captured { piece, .. } if piece.side == change.position.turn);
        is_own.then(|| say!("kamikaze-preview-captor-lost", subject))
    }

    fn announce(&self, setup: &Setup, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        let Effect::Captured { piece, .. } = effect else { return None };
        let is_its_move = |other: &Effect| matches!(other, Effect::Moved { piece: mover, .. } if mover.id == piece.id);
        let words = say!("kamikaze-announce-captor-lost", piece = setup.name_of(piece.role));
        all.iter().any(is_its_move).then(|| Mood::Harm.saying(words))
    }

    fn advice(&self, setup: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("kamikaze-advice-title"), say!("kamikaze-advice"))
            .and_if(setup.has_check, say!("kamikaze-advice-queen"))
            .and_if(self.reprieves.0 > 0, say!("kamikaze-advice-reprieve"))
            .diagram("4k3/8/8/3n4/4K3/8/8/8", "e4d5", say!("kamikaze-advice-diagram"));
        // It is all about what the king can take.
        setup.do_kings_capture().then_some(advice)
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let count = self.reprieves.0;
        Passage::new(say!("kamikaze-title"), say!("kamikaze-rule"))
            .and_if(setup.do_kings_capture(), say!("kamikaze-rule-kings"))
            .and_if(setup.has_check, say!("kamikaze-rule-check"))
            .and(say!("kamikaze-rule-pawn-step"))
            .and_if(count > 0, say!("kamikaze-rule-reprieves", count))
            .diagram("4k3/8/2p5/3q4/8/2N5/8/4K3", "c3d5 c6d5", say!("kamikaze-diagram"))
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
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let gap = position.memory.square(self.gap).filter(|&gap| !board.occupied().has(gap));
        gap.into_iter().flat_map(move |gap| movement.steps_onto(board, gap, us, Role::Pawn))
    }

    fn offer_step(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let promoting = |step| rules.setup.movement.promoting(position.turn, step);
        for action in self.steps(rules, position).flat_map(promoting) {
            // A pawn that leaps may have the move already.
            if !choices.actions.contains(&action) {
                choices.actions.push(action);
            }
        }
    }

    fn offer_reprieves(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (us, movement) = (position.turn, &rules.setup.movement);
        let plans = position.plans.of_side(us);
        let planned = plans.filter(|(_, plan)| matches!(plan, Plan::Go { spends_token: true, .. }));
        if usize::from(self.left(position, us)) <= planned.count() {
            return;
        }
        for index in 0..choices.actions.len() {
            if let action @ Action::Move(step) = choices.actions[index]
                && rules.is_capture(position, action)
            {
                let spared = Move { spends_token: true, ..step };
                match position.mover(step).map(|piece| piece.role) {
                    Some(Role::King) => {}
                    Some(Role::Pawn) => choices.actions.extend(movement.promoting(us, spared)),
                    _ => choices.actions.push(Action::Move(spared)),
                }
            }
        }
    }

    fn remove_captor(&self, _: &Ruleset, change: &mut Change) {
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
        let (board, movement) = (&change.position.board, &rules.setup.movement);
        let is_guarded_gap = |&&PendingCapture { at, victim, .. }: &&PendingCapture| {
            !board.occupied().has(at)
                && !movement.attackers(board, at, victim.side, Role::Pawn).is_empty()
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
