use super::prelude::*;

const TOKEN: Word = Word::new("swap");
const ASK: Action = Action::Say(Word::new("ask"));
const AGREE: Action = Action::Say(Word::new("agree"));
const REFUSE: Action = Action::Say(Word::new("refuse"));

// How far this turn's exchange has got.
const OPEN: u8 = 0;
const SWAPPING: u8 = 1;
const CLOSED: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Exchange {
    most: Within<1, 16>,
    when: When,
    loses_turn: bool,
    #[serde(skip)]
    stage: Cell,
    #[serde(skip)]
    swapped: Cell,
    /// Whether the player had a move when the exchange began.
    #[serde(skip)]
    had_move: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum When {
    Stuck,
    OnRequest,
    Agreed,
}

impl Default for Exchange {
    fn default() -> Self {
        let [stage, swapped, had_move] = Default::default();
        Self { most: Within(3), when: When::OnRequest, loses_turn: true, stage, swapped, had_move }
    }
}

impl Rule for Exchange {
    fn set_up(&mut self, setup: &mut Setup) {
        [self.stage, self.swapped, self.had_move] = setup.cells.several();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.side_actions(Self::offer_exchange).resolve(Self::exchange).end_turn(Self::reopen);
    }
}

impl Combine for Exchange {
    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Hand"]]
    }
}

impl Explain for Exchange {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let whens = [
            (When::Stuck, say!("card-swap-choice-stuck")),
            (When::OnRequest, say!("card-swap-choice-any-time")),
            (When::Agreed, say!("card-swap-choice-agreed")),
        ];
        vec![
            self.most.option_spec("most", say!("card-swap-option-most")),
            OptionSpec::choice("when", say!("card-swap-option-when"), self.when, &whens),
            OptionSpec::flag("loses_turn", say!("card-swap-option-costs-turn"), self.loses_turn),
        ]
    }

    fn token(&self, _: &Ruleset, view: &View, _: Side) -> Option<Token> {
        (self.when != When::Agreed && self.is_open(&view.position)).then_some(Token {
            word: TOKEN,
            label: say!("card-swap-button-swap"),
            prompt: match self.loses_turn {
                true => say!("card-swap-prompt-costs-turn"),
                false => say!("card-swap-prompt-keeps-turn"),
            },
            left: None,
            covers: |action| matches!(action, Action::Swap(_)),
        })
    }

    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let Position { memory, turn, asks_opponent, .. } = &view.position;
        let left = self.most.0 - u16::from(memory[self.swapped]);
        match memory[self.stage] {
            _ if *asks_opponent => Some(say!("card-swap-prompt-request", side = turn.name())),
            SWAPPING => Some(say!("card-swap-prompt-more", count = left)),
            _ => None,
        }
    }

    fn caption(&self, _: &Ruleset, view: &View, action: Action) -> Option<Text> {
        let memory = &view.position.memory;
        match action {
            ASK => Some(say!("card-swap-button-ask").into()),
            AGREE => Some(say!("agree").into()),
            REFUSE => Some(say!("card-swap-button-refuse").into()),
            Action::DONE if memory[self.stage] == SWAPPING => {
                Some(say!("card-swap-button-draw", count = memory[self.swapped]))
            }
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let is_exchange = change.action == Action::DONE || matches!(change.action, Action::Swap(_));
        let drawn = change.position.cards.owed[side as usize];
        (is_exchange && !before.has_moved && drawn > 0)
            .then(|| vec![say!("move-list-swaps", cards = drawn).into()])
    }

    fn passage(&self, _: &Setup) -> Passage {
        let count = self.most.0;
        let text = match self.when {
            When::Stuck => say!("card-swap-rule-when-stuck", count),
            When::OnRequest => say!("card-swap-rule-any-time", count),
            When::Agreed => say!("card-swap-rule-if-agreed", count),
        };
        Passage::new(say!("card-swap-title"), text)
            .and_if(self.loses_turn, say!("card-swap-rule-costs-turn"))
            .and_if(!self.loses_turn, say!("card-swap-rule-keeps-turn"))
            .ruling(say!("card-swap-ruling-once"))
            .ruling_if(self.loses_turn, say!("card-swap-ruling-move-limit"))
    }
}

impl Exchange {
    fn is_open(&self, position: &Position) -> bool {
        position.memory[self.stage] == OPEN && !position.has_moved
    }

    fn offer_exchange(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let swaps = position.cards.holdings(position.turn).map(Action::Swap);
        if position.asks_opponent {
            choices.actions = vec![AGREE, REFUSE];
        } else if position.memory[self.stage] == SWAPPING {
            let done = position.memory.is_set(self.swapped).then_some(Action::DONE);
            choices.actions = swaps.chain(done).collect();
        } else if self.is_open(position) && !rules.is_suspended(position, Mechanic::Cards) {
            match self.when {
                When::Stuck if !matches!(choices.actions.first(), Some(Action::Discard(_))) => {}
                When::Stuck | When::OnRequest => choices.actions.extend(swaps),
                When::Agreed => choices.actions.push(ASK),
            }
        }
    }

    fn exchange(&self, rules: &Ruleset, change: &mut Change) {
        let (action, position) = (change.action, &mut change.position);
        match action {
            ASK => position.asks_opponent = true,
            AGREE => (position.asks_opponent, position.memory[self.stage]) = (false, SWAPPING),
            REFUSE => (position.asks_opponent, position.memory[self.stage]) = (false, CLOSED),
            Action::Swap(card) if !position.has_moved => {
                if !position.memory.is_set(self.swapped) {
                    let mut before = *position;
                    before.cards.shift(card.face, Zone::Discards, card.place(before.turn));
                    position.memory[self.had_move] = (!rules.allowed(&before).is_empty()).into();
                }
                position.memory[self.stage] = SWAPPING;
                position.memory[self.swapped] += 1;
                if u16::from(position.memory[self.swapped]) == self.most.0 {
                    return self.finish(change);
                }
            }
            Action::DONE if position.memory[self.stage] == SWAPPING => return self.finish(change),
            _ => return,
        }
        change.ends_turn = false;
    }

    fn finish(&self, change: &mut Change) {
        let Position { memory, cards, turn, .. } = &mut change.position;
        cards.owed[*turn as usize] += std::mem::take(&mut memory[self.swapped]);
        memory[self.stage] = CLOSED;
        change.is_turn_used = memory.take(self.had_move);
        (change.ends_turn, change.counts_as_move) = (self.loses_turn, self.loses_turn);
    }

    fn reopen(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory[self.stage] = OPEN;
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side::*, Zone, testing::TestGame};

    const FREE: &str = "Pe Ra Ra Rh Qd Ke Bc Bf";
    const STUCK: &str = "Ra Ra Ra Rh Qd Ke Bc Bf";

    fn holding(options: &str, cards: &str) -> TestGame {
        TestGame::new(&format!("cards-exchange: Exchange({options})"))
            .deal(cards, "Pa Pb Pc Pd Pe Pf Pg Ph")
    }

    #[test]
    fn several_cards_go_before_any_is_drawn_and_that_costs_the_turn() {
        let table = holding("", FREE).play("swap:Ra swap:Qd");
        assert_eq!(table.actions("d"), "done");
        let table = table.play("done card:J card:Nb");
        assert_eq!(table.cards(Zone::Hand(White)), "Ra Nb Bc Ke Bf Rh Pe J");
        assert_eq!((table.position().turn, table.move_list()), (Black, vec!["swaps 2".into()]));
    }

    #[test]
    fn how_many_is_an_option() {
        assert_eq!(holding("", FREE).play("swap:Ra swap:Ra swap:Qd").position().cards.owed, [3, 0]);
        assert_eq!(holding("most: 1", FREE).play("swap:Ra").position().cards.owed, [1, 0]);
    }

    #[test]
    fn a_swap_that_keeps_the_turn_is_the_only_one_in_it() {
        let table = holding("loses_turn: false", FREE).play("swap:Ra done card:Nb");
        assert_eq!(table.actions(""), "Nb:b1a3 Nb:b1c3 Pe:e2e3 Pe:e2e4");
    }

    #[test]
    fn it_may_be_kept_for_players_who_are_stuck() {
        assert_eq!(holding("when: Stuck", FREE).actions("swap:R"), "");
        assert_eq!(holding("when: Stuck", STUCK).actions("swap:R"), "swap:Ra swap:Rh");
    }

    #[test]
    fn or_need_the_opponents_consent() {
        let asked = || holding("when: Agreed", FREE).play("ask");
        assert_eq!(asked().position().actor(), Black);
        assert_eq!(asked().play("refuse").actions(""), "Pe:e2e3 Pe:e2e4");
        assert_eq!(asked().play("agree").actions("swap:P"), "swap:Pe");
    }

    #[test]
    fn only_a_turn_given_up_by_choice_counts_toward_the_limit() {
        let quiet = |cards| holding("", cards).play("swap:Ra done").position().quiet_turns;
        assert_eq!([quiet(FREE), quiet(STUCK)], [1, 0]);
    }
}
