use super::{
    naming::{PIECE_PICKERS, TOP_CARD, has_top_card},
    optional_step::OptionalStep,
    prelude::*,
};

const TOKEN: Word = Word::new("renew");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    #[serde(skip)]
    swap: OptionalStep,
}

impl Rule for Combat {
    fn set_up(&mut self, setup: &mut Setup) {
        self.swap = OptionalStep::new(setup);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.exempt(Self::exempts_quiet_moves).resolve(Self::swap_card);
        hooks.extend_turn(Self::pause_to_swap).offer(Self::offer_swaps);
    }
}

impl Combine for Combat {
    fn compromises(&self) -> &'static [Compromise] {
        &[TOP_CARD, Compromise::Both(["Hand", "Dice"]), Compromise::Both(["TurnUp", "Dice"])]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[PIECE_PICKERS]
    }
}

impl Explain for Combat {
    fn token(&self, rules: &Ruleset, view: &View, _: Side) -> Option<Token> {
        Self::allows_swap(rules, &view.position).then_some(Token {
            word: TOKEN,
            label: say!("combat-button-swap"),
            prompt: say!("combat-prompt-before-swap"),
            left: None,
            covers: |action| matches!(action, Action::Swap(_)),
        })
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let position = &view.position;
        if self.swap.is_asked(position) {
            return Some(say!("combat-prompt-swap").into());
        }
        let is_double = rules.uses_cards_and_dice(position);
        let card = position.cards[Zone::TurnedUp].faces().filter(|_| !is_double);
        let shown = position.roll.unwrap_or_default().faces().chain(card).collect_vec();
        let names: Vec<_> = shown.iter().map(|face| face.name(rules.setup.is_plain)).collect();
        let must_throw = matches!(choices.actions.first(), Some(Action::Roll(_)));
        if is_double && position.roll.is_none() && must_throw {
            return Some(say!("combat-prompt-throw").into());
        }
        let is_ruled = !rules.is_suspended(position, Mechanic::Ruling);
        (choices.has_move() && is_ruled).then(|| match shown[..] {
            _ if is_double && shown.contains(&Face::Joker) => {
                say!("combat-prompt-card-and-joker").into()
            }
            _ if is_double => say!("combat-prompt-card-and-captors", pieces = Text::one_of(&names)),
            [] => say!("combat-prompt-hand").into(),
            _ if shown.contains(&Face::Joker) => say!("combat-prompt-joker").into(),
            _ => say!("combat-prompt-captors", pieces = Text::one_of(&names)),
        })
    }

    fn passage(&self, setup: &Setup) -> Passage {
        if setup.has_cards() && !setup.dice.is_empty() && !setup.chooses_cards_or_dice {
            let text = say!("combat-rule-cards-and-die");
            return Passage::new(say!("combat-title-cards-and-die"), text)
                .ruling(say!("combat-ruling-cards-and-die"));
        }
        Passage::new(say!("combat-title"), say!("combat-rule"))
            .ruling_if(setup.has_hands, say!("combat-ruling-hand"))
            .ruling_if(has_top_card(setup), say!("combat-ruling-top-card"))
            .ruling_if(!setup.dice.is_empty(), say!("combat-ruling-dice"))
    }
}

impl Combat {
    fn allows_swap(rules: &Ruleset, position: &Position) -> bool {
        rules.setup.has_hands
            && !rules.is_suspended(position, Mechanic::Cards)
            && !rules.uses_cards_and_dice(position)
    }

    /// With both cards and dice, a quiet move still needs its card.
    fn exempts_quiet_moves(
        &self,
        rules: &Ruleset,
        position: &Position,
        step: Move,
        from: Mechanic,
    ) -> bool {
        !rules.is_capture(position, Action::Move(step))
            && (from == Mechanic::Dice || !rules.uses_cards_and_dice(position))
    }

    fn swap_card(&self, rules: &Ruleset, change: &mut Change) {
        if self.swap.is_answered_by(change) && change.action != Action::Pass {
            change.position.cards.owed[change.position.turn as usize] += 1;
        } else if matches!(change.action, Action::Move(_))
            && change.captures.is_empty()
            && Self::allows_swap(rules, &change.position)
        {
            self.swap.make_due(change);
        }
    }

    fn pause_to_swap(&self, _: &Ruleset, change: &mut Change) {
        self.swap.ask_if(change, |_| true);
    }

    fn offer_swaps(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.swap.is_asked(position) {
            let swaps = position.cards.holdings(position.turn).map(Action::Swap);
            choices.actions = swaps.chain([Action::Pass]).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side, Zone, testing::TestGame};

    const FACE_TO_FACE: &str = "
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . p . . . .
        . . P . P . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . .";

    fn dealt() -> TestGame {
        TestGame::drawn("cards-combat", FACE_TO_FACE, "w")
            .deal("Pe Ra Ra Ra Ra Rh Rh Rh", "Pa Pa Pa Pa Pb Pb Pb Pb")
    }

    #[test]
    fn only_a_capture_needs_a_card() {
        assert_eq!([dealt().actions("c4"), dealt().actions("Pe")], ["c4c5", "Pe:e4d5"]);
        assert_eq!(dealt().refusal("c4d5"), "You hold no card for that piece.");
        assert_eq!(dealt().play("Pe:e4d5 card:J").position().turn, Side::Black);
    }

    #[test]
    fn after_a_quiet_move_one_card_may_be_swapped() {
        let table = dealt().play("c4c5");
        assert_eq!(table.actions(""), "pass swap:Pe swap:Ra swap:Rh");
        let table = table.play("swap:Rh card:J");
        assert_eq!(table.cards(Zone::Hand(Side::White)), "Ra Ra Ra Ra Rh Rh Pe J");
        assert_eq!(table.position().turn, Side::Black);
    }

    #[test]
    fn with_dice_only_what_came_up_may_capture() {
        let table = TestGame::drawn("dice-combat", FACE_TO_FACE, "w").play("roll:Pc");
        assert_eq!([table.actions("c4"), table.actions("e4")], ["c4c5 c4d5", "e4e5"]);
        assert_eq!(table.prompt(), "Move any piece, but only the green pawn may capture.");
    }

    #[test]
    fn beside_a_combat_die_the_cards_rule_every_move() {
        let thrown = |roll| {
            TestGame::drawn("cards-hand+dice-combat", FACE_TO_FACE, "w")
                .deal("Pe Pc Ra Ra Ra Rh Rh Rh", "Pa Pa Pa Pa Pb Pb Pb Pb")
                .play(roll)
        };
        assert_eq!(thrown("roll:Pc").actions(""), "Pc:c4c5 Pc:c4d5 Pe:e4e5");
        assert_eq!(thrown("roll:Ke").actions(""), "Pc:c4c5 Pe:e4e5");
    }

    #[test]
    fn with_the_top_card_only_its_piece_may_capture() {
        let table = TestGame::drawn("cards-draw+cards-combat", FACE_TO_FACE, "w").play("card:Pc");
        assert_eq!([table.actions("c4"), table.actions("e4")], ["c4c5 c4d5", "e4e5"]);
    }

    #[test]
    fn any_set_of_dice_will_do() {
        let table =
            TestGame::drawn("dice-combat+dice-3d6", FACE_TO_FACE, "w").play("roll:Ra,Pe,Rh");
        assert_eq!([table.actions("c4"), table.actions("e4")], ["c4c5", "e4d5 e4e5"]);
    }
}
