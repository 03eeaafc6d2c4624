use super::{naming, pack::offer_draw, prelude::*};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnUp {}

impl Rule for TurnUp {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_top_card).resolve(Self::turn_card_up);
        hooks.forbid_among(Self::legality_mask, Self::forbid_other_piece);
        hooks.end_turn(Self::discard_card);
    }
}

impl Combine for TurnUp {
    fn decides(&self) -> &'static [Question] {
        &[Question::WhichPieceMoves]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[&["Pack"], &["KingCapture"]]
    }
}

impl Explain for TurnUp {
    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        Some(match turned_up(&view.position) {
            None if rules.is_suspended(&view.position, Mechanic::Cards) => return None,
            None => say!("top-card-prompt-turn-up").into(),
            Some(face) => {
                naming::prompt(rules, &view.position, choices, &[face], naming::Uses::One)
            }
        })
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("chess-button-turn-up-card"), say!("top-card-rule"))
    }
}

impl TurnUp {
    fn offer_top_card(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if turned_up(position).is_none() && !rules.is_suspended(position, Mechanic::Cards) {
            offer_draw(position, choices);
        }
    }

    fn turn_card_up(&self, _: &Ruleset, change: &mut Change) {
        if let Action::DrawCard(face) = change.action {
            change.move_card(face, Zone::Pile, Zone::TurnedUp);
        }
    }

    fn legality_mask(&self, _: &Ruleset, position: &Position) -> Option<LegalityMask> {
        turned_up(position).map(|_| LegalityMask::ALL)
    }

    fn forbid_other_piece(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let faces = turned_up(position).into_iter();
        naming::is_unnamed(rules, position, action, Mechanic::Cards, faces)
            .then_some(say!("top-card-refusal-other-piece"))
    }

    fn discard_card(&self, _: &Ruleset, change: &mut Change) {
        if let Some(face) = turned_up(&change.position) {
            change.move_card(face, Zone::TurnedUp, Zone::Discards);
        }
    }
}

fn turned_up(position: &Position) -> Option<Face> {
    position.cards[Zone::TurnedUp].faces().next()
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn only_the_piece_on_the_card_moves() {
        let table = TestGame::new("cards-draw").play("card:Nb");
        assert_eq!(table.actions(""), "b1a3 b1c3");
        assert_eq!(table.prompt(), "Move the blue knight.");
        assert_eq!(table.refusal("g1f3"), "That is not the piece on the card.");
    }

    #[test]
    fn a_piece_that_is_gone_or_blocked_loses_the_turn() {
        let table = TestGame::new("cards-draw").play("card:Ra");
        assert_eq!(table.actions(""), "pass");
        assert_eq!(table.prompt(), "The red rook cannot move, so the turn is lost.");
        let table = TestGame::from_fen("cards-draw", "k7/8/8/8/8/8/8/K7 w").play("card:Qd");
        assert_eq!(table.prompt(), "The purple queen is gone, so the turn is lost.");
    }
}
