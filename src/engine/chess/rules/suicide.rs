use super::{optional_step::OptionalStep, prelude::*};

const WORD: Word = Word::new("point");
const POINT: Action = Action::Say(WORD);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Suicide {
    /// Whether a capture is compulsory only once the opponent has pointed it out.
    pointed: bool,
    #[serde(skip)]
    pointing: OptionalStep,
    #[serde(skip)]
    is_pointed_out: Cell,
}

impl Rule for Suicide {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.promotions.push(Role::King);
        (setup.has_non_royal_kings, setup.wins_by_losing_all) = (true, true);
        (self.pointing, self.is_pointed_out) = (OptionalStep::new(setup), setup.cells.one());
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.restrict(Self::force_capture, || say!("suicide-refusal-must-capture"));
        hooks.judge(Self::find_winner);
        hooks.force(Self::sacrifices);
        if self.pointed {
            hooks.extend_turn(Self::pause_to_point).offer(Self::offer_pointing);
            hooks.resolve(Self::point);
        }
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.scale([-50, -6, -18, -9, -10, -13]);
        (eval_hints.is_reversed, eval_hints.disables_null_move) = (true, true);
    }
}

impl Combine for Suicide {
    fn decides(&self) -> &'static [Question] {
        &[Question::Victory, Question::LosingEverything]
    }
}

impl Explain for Suicide {
    fn goal(&self, _: &Setup) -> Option<Goal> {
        let sentence = say!("goal-lose-everything");
        Some(Goal::new(&[Reason::AllPiecesLost, Reason::NoMove], None, |_| sentence.into()))
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        (!self.signs(rules, view, choices).is_empty())
            .then(|| say!("suicide-prompt-capture").into())
    }

    fn signs(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Vec<Sign> {
        let forced = choices.actions.iter().filter(|&&action| {
            self.is_capture_forced(&view.position) && rules.is_capture(&view.position, action)
        });
        forced.filter_map(|action| action.as_move()).map(Sign::Opening).collect()
    }

    fn token(&self, _: &Ruleset, _: &View, _: Side) -> Option<Token> {
        self.pointed.then_some(Token {
            word: WORD,
            label: say!("suicide-button-point"),
            prompt: say!("suicide-prompt-point"),
            left: None,
            covers: |action| action == POINT,
        })
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        (change.action == POINT && side == before.turn).then(|| vec![say!("move-list-take").into()])
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![OptionSpec::flag("pointed", say!("suicide-option-pointed"), self.pointed).advanced()]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let passage = Passage::new(say!("suicide-title"), say!("suicide-rule"))
            .diagram("8/8/2n5/8/3Q4/8/8/8", "c6d4", say!("suicide-diagram"))
            .ruling_of(&[
                (!setup.has_castling, say!("chess-ruling-no-castling")),
                (setup.movement.has_promotion(), say!("suicide-ruling-promotion")),
                (true, say!("suicide-ruling-no-move")),
            ]);
        passage.ruling(match self.pointed {
            true => say!("suicide-ruling-pointed"),
            false => say!("suicide-ruling-automatic"),
        })
    }
}

impl Suicide {
    fn is_capture_forced(&self, position: &Position) -> bool {
        !self.pointed || position.memory.is_set(self.is_pointed_out)
    }

    /// Moves onto attacked squares, which force a capture.
    fn sacrifices(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let reach = movement.covered(board, !us, board.blockers());
        for role in Role::ALL {
            for from in board.squares_of(us, role) {
                let targets = (movement.quiet_reach(us, role, from, board.blockers()) & reach)
                    - board.occupied();
                actions.extend(targets.into_iter().map(|to| Action::Move(Move::new(from, to))));
            }
        }
    }

    fn force_capture(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let is_capture = |action: &Action| rules.is_capture(position, *action);
        if self.is_capture_forced(position) && choices.actions.iter().any(is_capture) {
            choices.actions.retain(is_capture);
        }
    }

    fn pause_to_point(&self, rules: &Ruleset, change: &mut Change) {
        self.pointing.ask_if(change, |position| {
            let next = Position { turn: !position.turn, ..*position };
            rules.allowed(&next).actions.iter().any(|&action| rules.is_capture(&next, action))
        });
    }

    fn offer_pointing(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.pointing.is_asked(position) {
            choices.actions = vec![POINT, Action::Pass];
        }
    }

    fn point(&self, _: &Ruleset, change: &mut Change) {
        self.pointing.is_answered_by(change);
        change.position.memory[self.is_pointed_out] = (change.action == POINT).into();
        if change.action.as_move().is_some() {
            self.pointing.make_due(change);
        }
    }

    fn find_winner(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let (position, us) = (standing.position, standing.position.turn);
        let is_bare = |&side: &Side| {
            super::is_wiped_out(rules, position, side) && !rules.is_setting_out(position)
        };
        match [us, !us].into_iter().find(is_bare) {
            Some(side) => Some(Outcome::win(side, Reason::AllPiecesLost)),
            None => standing.choices.is_empty().then(|| Outcome::win(us, Reason::NoMove)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_capture_is_forced_and_pointed_out() {
        let table = TestGame::new("suicide").play("e2e4 d7d5");
        assert_eq!((table.actions("").as_str(), table.signs().as_str()), ("e4d5", "e4d5"));
        assert_eq!(table.refusal("a2a3"), "You can capture, so you must.");
    }

    #[test]
    fn in_wrights_own_game_only_the_opponent_can_force_it() {
        let offered = || TestGame::new("suicide-pointed").play("e2e4 d7d5");
        assert_eq!(offered().actions(""), "pass point");
        assert_eq!(offered().play("point").actions(""), "e4d5");
        assert_eq!(offered().play("pass").actions("e4"), "e4d5 e4e5");
    }

    #[test]
    fn pointing_keeps_a_right_to_capture_en_passant() {
        let table =
            TestGame::from_fen("suicide-pointed", "8/3p4/8/4P3/8/8/8/8 b").play("d7d5 point");
        assert_eq!(table.actions(""), "e5d6");
    }

    #[test]
    fn a_cannibal_that_eats_a_king_becomes_one() {
        let table = TestGame::from_fen("suicide+cannibal", "8/8/8/k7/8/8/7p/R7 w").play("a1a5");
        assert_eq!(table.board(), "8/8/8/K7/8/8/7p/8");
    }
}
