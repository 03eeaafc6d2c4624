use super::{pack::offer_draw, prelude::*};

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hand {
    size: Within<6, 16>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { size: Within(8) }
    }
}

impl Rule for Hand {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_secrets = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_deal).offer(Self::pair_moves_with_cards);
        hooks.forbid(Self::require_card).stuck(Self::offer_discards).resolve(Self::move_cards);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::WhichPieceMoves]
    }

    fn needs(&self) -> &'static [&'static str] {
        &["Pack", "KingCapture"]
    }

    fn prompt(&self, _: &Ruleset, _: &View, choices: &Choices) -> Option<String> {
        let prompt = match choices.actions.first()? {
            Action::Draw(_) => "Cards are being dealt.",
            Action::Discard(_) => {
                "None of your cards can move a piece: click one to discard it, and lose the turn."
            }
            _ => "Move a piece whose card you hold; a joker moves any piece.",
        };
        Some(prompt.into())
    }

    fn passage(&self) -> Passage {
        Passage::new(
            "A hand of cards",
            format!(
                "Each player holds {} cards, hidden from the other. On your turn, play a card face \
                 up, move the piece that it shows, and draw a new card. If none of your cards can \
                 be played, discard any one, draw, and lose the turn.",
                self.size.0
            ),
        )
    }
}

impl Hand {
    /// The player with fewer cards, or White, which deals the hands alternately.
    fn next_to_draw(&self, position: &Position) -> Option<Place> {
        let count = |&hand: &Place| position.cards[hand].len();
        let shorter = Side::ALL.map(Place::Hand).into_iter().min_by_key(count);
        shorter.filter(|hand| count(hand) < self.size.0.into())
    }

    fn offer_deal(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.next_to_draw(position).is_some() {
            offer_draw(position, choices);
        }
    }

    fn pair_moves_with_cards(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        for index in 0..choices.actions.len() {
            if let Action::Move(step) = choices.actions[index]
                && let Some(piece) = position.identity_at(step.from)
            {
                choices.actions[index] = Action::Play(Face::Piece(piece), step);
                choices.actions.push(Action::Play(Face::Joker, step));
            }
        }
    }

    fn require_card(&self, _: &Ruleset, position: &Position, action: Action) -> Option<Refusal> {
        match action.card()? {
            face if position.cards[Place::Hand(position.turn)].has(face) => None,
            Face::Joker => Some("You hold no joker."),
            Face::Piece(_) => Some("You hold no card for that piece."),
        }
    }

    fn offer_discards(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        choices
            .actions
            .extend(position.cards[Place::Hand(position.turn)].faces().map(Action::Discard));
    }

    fn move_cards(&self, _: &Ruleset, change: &mut Change) {
        if let Some(face) = change.action.card() {
            change.move_card(face, Place::Hand(change.position.turn), Place::Discards);
        } else if let Action::Draw(face) = change.action
            && let Some(hand) = self.next_to_draw(&change.position)
        {
            change.move_card(face, Place::Pile, hand);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::{Place, Side, testing::Table};

    /// Deals White these six cards, and Black pawns.
    fn holding(cards: &str) -> Table {
        let pairs =
            cards.split(' ').zip('c'..).map(|(card, file)| format!("card:{card} card:P{file} "));
        Table::custom("cards-hand", "Hand(size: 6)").play(&pairs.collect::<String>())
    }

    #[test]
    fn a_move_takes_the_card_of_its_piece_or_a_joker() {
        let table = holding("Nb Ra Ra Qd Ke J");
        assert_eq!(table.actions("Nb"), "Nb:b1a3 Nb:b1c3");
        assert_eq!(table.actions("J:b1"), "J:b1a3 J:b1c3");
        assert_eq!(table.refusal("Pe:e2e4"), "You hold no card for that piece.");
        assert_eq!(table.refusal("b1c3"), "Here it must be Nb:b1c3 or J:b1c3.");
        assert_eq!(table.refusal("discard:Ra"), "White has a move, and must make one.");
    }

    #[test]
    fn a_stuck_player_discards_draws_and_loses_the_turn() {
        let table = holding("Ra Ra Rh Qd Ke Bc");
        assert_eq!(table.actions(""), "discard:Bc discard:Ke discard:Qd discard:Ra discard:Rh");
        let table = table.play("discard:Ra card:J");
        assert_eq!(table.position().cards[Place::Hand(Side::White)].len(), 6);
        assert_eq!(table.actions("Pc"), "Pc:c7c5 Pc:c7c6");
    }
}
