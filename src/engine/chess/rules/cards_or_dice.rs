use super::prelude::*;
use crate::language::translated;

const MEANS: [(Action, Routine, &str); 2] = [
    (Action::Say(Word::new("cards")), Routine::Cards, english!("Use a card")),
    (Action::Say(Word::new("dice")), Routine::Dice, english!("Use the dice")),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardsOrDice {
    /// This turn's choice, as its place in [`MEANS`] from 1.
    #[serde(skip)]
    choice: Cell,
}

impl Rule for CardsOrDice {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.choice, setup.chooses_means) = (setup.cells.one(), true);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_means).resolve(Self::choose).end_turn(Self::forget_choice);
        hooks.waive(Self::sets_aside);
    }

    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["Hand", "Dice"], ["TurnUp", "Dice"]]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Hand", "TurnUp"], &["Dice"]]
    }

    fn prompt(&self, _: &Ruleset, _: &View, choices: &Choices) -> Option<String> {
        choices
            .actions
            .contains(&MEANS[0].0)
            .then(|| say!("cards-or-dice-choose-what-rules").into())
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<String> {
        MEANS
            .iter()
            .find(|&&(choice, ..)| choice == action)
            .map(|&(.., caption)| translated(caption).into())
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let value = [say!("not-yet-chosen"), say!("a-card"), say!("the-dice")]
            [usize::from(view.position.memory[self.choice])];
        vec![Status { label: say!("ruled-by"), value: value.into() }]
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("cards-and-dice"), say!("cards-or-dice-both-cards-dice"))
            .ruling(say!("cards-or-dice-turn-ruled-card"))
    }
}

impl CardsOrDice {
    fn sets_aside(&self, _: &Ruleset, position: &Position, routine: Routine) -> bool {
        let mut means = MEANS.iter().zip(1..);
        means.any(|(&(_, other, _), index)| {
            other == routine && position.memory[self.choice] != index
        })
    }

    fn offer_means(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !position.memory.is_set(self.choice) && !rules.is_waived(position, Routine::Ruling) {
            choices.actions = MEANS.map(|(choice, ..)| choice).into();
        }
    }

    fn choose(&self, _: &Ruleset, change: &mut Change) {
        if let Some(index) = MEANS.iter().position(|&(choice, ..)| choice == change.action) {
            (change.position.memory[self.choice], change.ends_turn) = (index as u8 + 1, false);
        }
    }

    fn forget_choice(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.choice);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    fn dealt(variant: &str) -> TestGame {
        TestGame::new(variant).deal("Pe Ra Ra Ra Ra Rh Rh Rh", "Pa Pa Pa Pa Pb Pb Pb Pb")
    }

    #[test]
    fn the_player_chooses_beforehand() {
        let table = || dealt("mixed-cards-and-dice");
        assert_eq!(table().actions(""), "cards dice");
        assert_eq!(table().play("cards").actions(""), "Pe:e2e3 Pe:e2e4");
        assert_eq!(table().play("dice roll:Qd,Pa").actions(""), "a2a3 a2a4");
    }

    #[test]
    fn a_throw_that_moves_nothing_costs_no_card() {
        assert_eq!(dealt("mixed-cards-and-dice+dice-d20").play("dice roll:Qd").actions(""), "pass");
    }
}
