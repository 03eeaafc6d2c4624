use super::{naming, prelude::*};

/// A plain die says whether each turn is ruled.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlainDie {
    /// The highest throw that makes the turn ruled.
    ruled_up_to: Within<1, 5>,
    #[serde(skip)]
    pips: Cell,
}

impl Default for PlainDie {
    fn default() -> Self {
        Self { ruled_up_to: Within(3), pips: Cell::default() }
    }
}

impl Rule for PlainDie {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.has_plain_die, self.pips) = (true, setup.cells.one());
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_throw).resolve(Self::apply_roll).end_turn(Self::forget_throw);
        hooks.suspend(Self::suspends_in_free_turn);
    }
}

impl Combine for PlainDie {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhenTurnsAreRuled]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[naming::PIECE_PICKERS]
    }
}

impl Explain for PlainDie {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.ruled_up_to.option_spec("ruled_up_to", say!("plain-die-option-limit"))]
    }

    fn prompt(&self, _: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        if let Some(Action::Pips(_)) = choices.actions.first() {
            return Some(say!("plain-die-prompt-throw", limit = self.ruled_up_to.0));
        }
        naming::free_turn_prompt(choices).filter(|_| !self.is_ruled(&view.position))
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let turn = match view.position.memory[self.pips] {
            0 => Status::new(say!("chess-status-turn"), say!("plain-die-status-undecided")),
            _ => naming::turn_status(self.is_ruled(&view.position)),
        };
        let limit = say!("plain-die-status-limit", limit = self.ruled_up_to.0);
        vec![turn, Status::new(say!("plain-die-status-limit-label"), limit)]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text =
            say!("plain-die-rule", limit = self.ruled_up_to.0, equipment = naming::ruler(setup));
        Passage::new(say!("plain-die-title"), text)
    }
}

impl PlainDie {
    fn is_ruled(&self, position: &Position) -> bool {
        (1..=self.ruled_up_to.0).contains(&position.memory[self.pips].into())
    }

    fn suspends_in_free_turn(&self, _: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        mechanic.is_ruling() && !self.is_ruled(position)
    }

    fn offer_throw(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !position.memory.is_set(self.pips) && !rules.is_suspended(position, Mechanic::Play) {
            (1..=6).for_each(|pips| choices.add_chance(Action::Pips(pips), 1));
        }
    }

    fn apply_roll(&self, _: &Ruleset, change: &mut Change) {
        if let Action::Pips(pips) = change.action {
            change.position.memory[self.pips] = pips;
            change.show(Effect::Pips(pips));
        }
    }

    fn forget_throw(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.pips);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_die_says_whether_the_turn_is_ruled_and_the_odds_are_an_option() {
        for (option, ruled) in [("", 3), ("ruled_up_to: 1", 1)] {
            let table = || TestGame::new(&format!("mixed-chance+dice-d20: PlainDie({option})"));
            assert_eq!(table().refusal("roll:J"), "The plain die is thrown first.");
            let is_ruled = |pips| table().play(&format!("die:{pips}")).choices().is_chance();
            assert_eq!(
                (1..=6).filter(|&pips| is_ruled(pips)).collect::<Vec<_>>(),
                Vec::from_iter(1..=ruled)
            );
        }
    }

    #[test]
    fn by_itself_it_is_played_with_cards_in_hand() {
        let table = TestGame::new("mixed-chance")
            .deal("Pa Pb Pc Pd Pe Pf Pg Ph", "Pa Pb Pc Pd Pe Pf Pg Ph");
        assert_eq!(
            table.play("die:4 g1f3 die:3").refusal("g8f6"),
            "You hold no card for that piece."
        );
    }
}
