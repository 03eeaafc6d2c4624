use super::prelude::*;

const OPTIONS: [(Action, Mechanic, Message); 2] = [
    (Action::Say(Word::new("cards")), Mechanic::Cards, say!("chess-button-use-card")),
    (Action::Say(Word::new("dice")), Mechanic::Dice, say!("chess-button-use-dice")),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardsOrDice {
    /// This turn's choice, as its place in [`OPTIONS`] from 1.
    #[serde(skip)]
    choice: Cell,
}

impl Rule for CardsOrDice {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.choice, setup.chooses_cards_or_dice) = (setup.cells.one(), true);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_options).resolve(Self::choose).end_turn(Self::forget_choice);
        hooks.suspend(Self::suspends_unchosen);
    }
}

impl Combine for CardsOrDice {
    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["Hand", "Dice"], ["TurnUp", "Dice"]]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Hand", "TurnUp"], &["Dice"]]
    }
}

impl Explain for CardsOrDice {
    fn prompt(&self, _: &Ruleset, _: &View, choices: &Choices) -> Option<Text> {
        choices.actions.contains(&OPTIONS[0].0).then(|| say!("cards-or-dice-prompt-choose").into())
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<Text> {
        OPTIONS.iter().find(|&&(choice, ..)| choice == action).map(|&(.., caption)| caption.into())
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let values =
            [say!("cards-or-dice-status-undecided"), say!("a-card"), say!("chess-equipment-dice")];
        let value = values[usize::from(view.position.memory[self.choice])];
        vec![Status::new(say!("cards-or-dice-status-label"), value)]
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("cards-or-dice-heading"), say!("cards-or-dice-rule"))
            .ruling(say!("cards-or-dice-ruling-choice"))
    }
}

impl CardsOrDice {
    fn suspends_unchosen(&self, _: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        let index = OPTIONS.iter().position(|&(_, own, _)| own == mechanic);
        index.is_some_and(|index| usize::from(position.memory[self.choice]) != index + 1)
    }

    fn offer_options(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !position.memory.is_set(self.choice) && !rules.is_suspended(position, Mechanic::Ruling) {
            choices.actions = OPTIONS.map(|(choice, ..)| choice).into();
        }
    }

    fn choose(&self, _: &Ruleset, change: &mut Change) {
        if let Some(index) = OPTIONS.iter().position(|&(choice, ..)| choice == change.action) {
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
