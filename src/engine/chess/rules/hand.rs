use super::{pack::offer_draw, prelude::*};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hand {
    size: Within<6, 16>,
    /// Whether a card is good for two moves.
    twice: bool,
    /// Whether nothing is drawn until every card is used.
    run_out: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self { size: Within(8), twice: false, run_out: false }
    }
}

impl Rule for Hand {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_hands = true;
        setup.cards.owed = [self.size.0 as u8; Side::NUM];
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_deal).offer(Self::pair_moves_with_cards);
        hooks.forbid_among(Self::legality_mask, Self::require_card).stuck(Self::offer_discards);
        hooks.resolve(Self::move_cards).count(super::count_urgency);
    }

    fn keeps_secrets(&self, _: &Ruleset, _: &Position) -> bool {
        true
    }
}

impl Combine for Hand {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhichPieceMoves]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Pack"], &["KingCapture"]]
    }
}

impl Explain for Hand {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            self.size.option_spec("size", say!("card-hand-option-size")),
            OptionSpec::flag("twice", say!("card-hand-option-twice"), self.twice).advanced(),
            OptionSpec::flag("run_out", say!("card-hand-option-run-out"), self.run_out).advanced(),
        ]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let prompt = match choices.actions.first()? {
            Action::DrawCard(_) if next_to_draw(&view.position).is_some() => {
                say!("banner-dealing")
            }
            _ if rules.is_suspended(&view.position, Mechanic::Cards) => return None,
            Action::Discard(_) => say!("card-hand-prompt-discard"),
            _ if rules.setup.is_plain => say!("card-hand-prompt-move-by-kind"),
            _ => say!("card-hand-prompt-move"),
        };
        Some(prompt.into())
    }

    fn passage(&self, _: &Setup) -> Passage {
        let text = say!("card-hand-rule", count = self.size.0);
        Passage::new(say!("card-hand-title"), text)
            .and_if(self.twice, say!("card-hand-rule-twice"))
            .and_if(!self.run_out, say!("card-hand-rule-draw"))
            .and_if(self.run_out, say!("card-hand-rule-run-out"))
            .and(say!("card-hand-rule-stuck"))
            .ruling_if(self.twice, say!("card-hand-ruling-discard"))
    }
}

/// The player who is owed more, or White, which deals the hands alternately.
fn next_to_draw(position: &Position) -> Option<Side> {
    match position.cards.owed {
        [0, 0] => None,
        [white, black] => Some(if white >= black { Side::White } else { Side::Black }),
    }
}

impl Hand {
    fn offer_deal(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if next_to_draw(position).is_some() {
            offer_draw(position, choices);
        }
    }

    /// A move with no card stays an `Action::Move`, so that it can be refused with a reason.
    fn pair_moves_with_cards(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if rules.is_suspended(position, Mechanic::Cards) {
            return;
        }
        let cards: SmallVec<[_; 16]> = position.cards.holdings(position.turn).collect();
        for index in 0..choices.actions.len() {
            if let Action::Move(step) = choices.actions[index]
                && let Some(piece) = position.mover(step)
                && !rules.is_exempt(position, step, Mechanic::Cards)
            {
                let fitting = cards.iter().filter(|card| rules.setup.names(card.face, piece));
                let mut plays = fitting.map(|&card| Action::Play(card, step));
                choices.actions[index] = plays.next().unwrap_or(Action::Move(step));
                choices.actions.extend(plays);
            }
        }
    }

    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        (!rules.is_suspended(position, Mechanic::Cards)).then_some(LegalityMask::ALL)
    }

    fn require_card(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        matches!(action, Action::Move(step) if !rules.is_exempt(position, step, Mechanic::Cards))
            .then_some(say!("card-hand-refusal-no-card"))
    }

    fn offer_discards(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !rules.is_suspended(position, Mechanic::Cards) {
            choices.actions.extend(position.cards.holdings(position.turn).map(Action::Discard));
        }
    }

    fn move_cards(&self, rules: &Ruleset, change: &mut Change) {
        let us = change.position.turn;
        match change.action {
            Action::DrawCard(face) if let Some(side) = next_to_draw(&change.position) => {
                change.move_card(face, Zone::Pile, Zone::Hand(side));
                change.position.cards.owed[side as usize] -= 1;
            }
            Action::Play(card, _) if self.twice && !card.is_half_used => {
                change.move_card(card.face, Zone::Hand(us), Zone::HalfUsed(us));
            }
            Action::Play(card, _) | Action::Discard(card) => {
                change.move_card(card.face, card.place(us), Zone::Discards);
                let cards = &mut change.position.cards;
                if !self.run_out {
                    cards.owed[us as usize] += 1;
                } else if cards.holdings(us).next().is_none() {
                    cards.owed[us as usize] =
                        self.size.0 as u8 + rules.setup.extra_cards[us as usize];
                }
            }
            Action::Swap(card) => change.move_card(card.face, card.place(us), Zone::Discards),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Side::White, Zone, testing::TestGame};

    /// Deals White these six cards, and Black pawns.
    fn holding(variant: &str, cards: &str) -> TestGame {
        TestGame::new(&format!("{variant}: Hand(size: 6)")).deal(cards, "Pc Pd Pe Pf Pg Ph")
    }

    #[test]
    fn a_move_takes_the_card_of_its_piece_or_a_joker() {
        let table = holding("cards-hand", "Nb Ra Ra Qd Ke J");
        assert_eq!(table.actions("Nb"), "Nb:b1a3 Nb:b1c3");
        assert_eq!(table.actions("J:b1"), "J:b1a3 J:b1c3");
        assert_eq!(table.refusal("Pe:e2e4"), "Here it must be J:e2e4.");
        assert_eq!(table.refusal("b1c3"), "Here it must be Nb:b1c3 or J:b1c3.");
        assert_eq!(table.refusal("discard:Ra"), "White has a move, and must make one.");
        let table = holding("cards-hand", "Nb Ra Ra Qd Ke Ke");
        assert_eq!(table.refusal("Pe:e2e4"), "You hold no card for that piece.");
    }

    #[test]
    fn a_stuck_player_discards_draws_and_loses_the_turn() {
        let table = holding("cards-hand", "Ra Ra Rh Qd Ke Bc");
        assert_eq!(table.actions(""), "discard:Bc discard:Ke discard:Qd discard:Ra discard:Rh");
        let table = table.play("discard:Ra card:J");
        assert_eq!(table.cards(Zone::Hand(White)), "Ra Bc Qd Ke Rh J");
        assert_eq!(table.actions("Pc"), "Pc:c7c5 Pc:c7c6");
    }

    #[test]
    fn a_card_that_is_good_twice_is_replaced_only_after_its_second_move() {
        let table = holding("cards-twice", "Nb Nb Ra Ra Qd Ke").play("Nb:b1c3 Pc:c7c6");
        assert_eq!(table.cards(Zone::HalfUsed(White)), "Nb");
        assert_eq!([table.actions("Nb:c3d"), table.actions("Nb*:c3d")], ["Nb:c3d5", "Nb*:c3d5"]);
        let table = table.play("Nb*:c3d5 card:J");
        assert_eq!([Zone::HalfUsed(White), Zone::Discards].map(|at| table.cards(at)), ["", "Nb"]);
    }

    #[test]
    fn a_stuck_player_may_discard_a_half_used_card() {
        let table = holding("cards-twice", "Pe Ra Ra Ra Ra Rh").play("Pe:e2e4 Pe:e7e5");
        assert_eq!(table.actions(""), "discard:Pe* discard:Ra discard:Rh");
    }

    #[test]
    fn a_hand_that_runs_out_is_replaced_whole() {
        let table = holding("cards-run-out", "Ra Ra Ra Ra Rh Pa").play(
            "Pa:a2a3 Pc:c7c6 Ra:a1a2 Pd:d7d6 Ra:a2a1 Pe:e7e6 Ra:a1a2 Pf:f7f6 Ra:a2a1 Pg:g7g6",
        );
        assert_eq!(table.cards(Zone::Hand(White)), "Rh");
        assert_eq!(table.play("discard:Rh").position().cards.owed, [6, 0]);
    }

    #[test]
    fn a_hand_has_not_run_out_while_a_half_used_card_lies_before_it() {
        let mut table = holding("cards-twice-run-out", "J J J J J J");
        for file in 'c'..='h' {
            table = table.play(&format!("J:{file}2{file}3 P{file}:{file}7{file}6"));
        }
        assert_eq!(table.position().cards.owed, [0, 0]);
        assert_eq!(table.actions("J*:a2"), "J*:a2a3 J*:a2a4");
    }
}
