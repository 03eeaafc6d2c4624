use super::{naming, optional_step::OptionalStep, prelude::*};

const WORD: Word = Word::new("order");
const ORDER: Action = Action::Say(WORD);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    each: Within<1, 12>,
    #[serde(skip)]
    spent: [Cell; Side::NUM],
    /// Whether each side's coming or present turn is ruled.
    #[serde(skip)]
    is_ordered: [Cell; Side::NUM],
    #[serde(skip)]
    in_hand: Feature,
    #[serde(skip)]
    order: OptionalStep,
}

impl Default for Orders {
    fn default() -> Self {
        let (spent, is_ordered, in_hand, order) = Default::default();
        Self { each: Within(5), spent, is_ordered, in_hand, order }
    }
}

impl Rule for Orders {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.spent, self.is_ordered) = (setup.cells.several(), setup.cells.several());
        self.in_hand = setup.features.add("Orders", 30);
        self.order = OptionalStep::new(setup);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_orders);
        hooks.resolve(Self::give_order).extend_turn(Self::pause_to_order).offer(Self::offer_order);
        hooks.end_turn(Self::clear_order).suspend(Self::suspends_in_free_turn);
    }
}

impl Combine for Orders {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhenTurnsAreRuled]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[naming::PIECE_PICKERS]
    }
}

impl Explain for Orders {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.each.option_spec("each", say!("orders-option-each"))]
    }

    fn token(&self, _: &Ruleset, view: &View, side: Side) -> Option<Token> {
        Some(Token {
            word: WORD,
            label: say!("orders-button-give"),
            prompt: say!("orders-prompt-move"),
            left: Some(self.left(&view.position, side)),
            covers: |action| action == ORDER,
        })
    }

    fn prompt(&self, _: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        naming::free_turn_prompt(choices).filter(|_| !self.is_ruled(&view.position))
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let [white, black] = Side::ALL.map(|side| self.left(&view.position, side));
        let left = Status::new(say!("orders-status-left"), say!("label-both-sides", white, black));
        vec![naming::turn_status(self.is_ruled(&view.position)), left]
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        (change.action == ORDER && side == before.turn)
            .then(|| vec![say!("move-list-order").into()])
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = say!("orders-rule", count = self.each.0, equipment = naming::ruler(setup));
        Passage::new(say!("orders-title"), text).ruling(say!("orders-ruling-when"))
    }
}

impl Orders {
    fn count_orders(&self, _: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for side in Side::ALL {
            counts.add(side, self.in_hand, self.left(position, side).into());
        }
    }

    fn left(&self, position: &Position, side: Side) -> u8 {
        self.each.0 as u8 - position.memory[self.spent[side as usize]]
    }

    fn is_ruled(&self, position: &Position) -> bool {
        position.memory.is_set(self.is_ordered[position.turn as usize])
    }

    fn suspends_in_free_turn(&self, _: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        mechanic.is_ruling() && !self.is_ruled(position)
    }

    fn give_order(&self, _: &Ruleset, change: &mut Change) {
        if self.order.is_answered_by(change) && change.action == ORDER {
            let Position { memory, turn, .. } = &mut change.position;
            memory[self.spent[*turn as usize]] += 1;
            memory[self.is_ordered[!*turn as usize]] = 1;
        } else if change.action.as_move().is_some() {
            self.order.make_due(change);
        }
    }

    fn pause_to_order(&self, _: &Ruleset, change: &mut Change) {
        self.order.ask_if(change, |position| self.left(position, position.turn) > 0);
    }

    fn offer_order(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.order.is_asked(position) {
            choices.actions = vec![ORDER, Action::Pass];
        }
    }

    fn clear_order(&self, _: &Ruleset, change: &mut Change) {
        let Position { memory, turn: next, .. } = &mut change.position;
        memory.take(self.is_ordered[!*next as usize]);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn an_order_rules_the_opponents_next_turn_only() {
        let table = TestGame::new("mixed-orders").play("e2e4 order");
        assert_eq!(table.status(), "This turn: ruled; Orders left: White 4, Black 5");
        let table = table.play("roll:Ra,Pa a7a6 pass d2d4 pass");
        assert_eq!(table.actions("g8"), "g8f6 g8h6");
    }

    #[test]
    fn orders_run_out() {
        let table = TestGame::new("mixed-orders: Orders(each: 1)")
            .play("e2e4 order roll:Ra,Pa a7a6 pass d2d4");
        assert_eq!(table.actions("g8"), "g8f6 g8h6");
    }
}
