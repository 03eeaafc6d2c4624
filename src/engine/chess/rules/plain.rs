use super::{
    naming::{PIECE_PICKERS, TOP_CARD, has_top_card},
    prelude::*,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plain {}

impl Rule for Plain {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.is_plain = true;
    }
}

impl Combine for Plain {
    fn compromises(&self) -> &'static [Compromise] {
        &[TOP_CARD]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[PIECE_PICKERS]
    }
}

impl Explain for Plain {
    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("plain-set-title"), say!("plain-set-rule"))
            .ruling_if(has_top_card(setup), say!("plain-set-ruling-top-card"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_card_moves_any_piece_of_its_kind() {
        let table =
            TestGame::new("cards-plain").deal("Nb Ra Ra Ra Ra Rh Rh Rh", "Pa Pa Pa Pa Pb Pb Pb Pb");
        assert_eq!(table.actions(""), "Nb:b1a3 Nb:b1c3 Nb:g1f3 Nb:g1h3");
    }

    #[test]
    fn so_does_the_top_card() {
        assert_eq!(
            TestGame::new("cards-draw+cards-plain").play("card:Nb").actions(""),
            "b1a3 b1c3 g1f3 g1h3"
        );
    }

    #[test]
    fn a_promoted_pawn_answers_to_its_new_kind() {
        let table = TestGame::from_fen("dice-plain", "8/P7/7k/8/8/8/8/K7 w");
        let table = table.play("roll:Ra,Ph a7a8n roll:Qd,Pa");
        assert_eq!(table.prompt(), "No queen is left and no pawn is left, so the turn is lost.");
        assert_eq!(table.play("pass roll:Ng,Pa").actions(""), "a8b6 a8c7");
    }
}
