use super::{naming::individuals, prelude::*};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    jokers: bool,
    packs: Within<1, 2>,
}

impl Default for Pack {
    fn default() -> Self {
        Self { jokers: true, packs: Within(1) }
    }
}

impl Rule for Pack {
    fn set_up(&mut self, setup: &mut Setup) {
        for face in Face::all() {
            setup.cards[Zone::Pile].add(face, self.copies(face));
        }
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.resolve(Self::refill_pile);
    }
}

impl Combine for Pack {}

impl Explain for Pack {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            OptionSpec::flag("jokers", say!("card-pack-option-jokers"), self.jokers),
            self.packs.option_spec("packs", say!("card-pack-option-packs")),
        ]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let copies = self.copies(Face::Piece(Identity::default()));
        let contents = match self.copies(Face::Joker) {
            0 => say!("card-pack-rule-no-jokers", copies),
            jokers => say!("card-pack-rule", copies, jokers),
        };
        Passage::new(say!("card-pack-title"), individuals(setup))
            .and(contents)
            .and(say!("card-pack-rule-pile"))
    }
}

impl Pack {
    fn copies(&self, face: Face) -> u8 {
        let in_one_pack = match face {
            Face::Piece(_) => 4,
            Face::Joker if self.jokers => 8,
            Face::Joker => 0,
        };
        in_one_pack * self.packs.0 as u8
    }

    fn refill_pile(&self, _: &Ruleset, change: &mut Change) {
        if matches!(change.action, Action::DrawCard(_))
            && change.position.cards[Zone::Pile].is_empty()
        {
            change.reshuffle();
        }
    }
}

/// Lists the cards that may come off the pile, with their odds.
pub fn offer_draw(position: &Position, choices: &mut Choices) {
    let cards = position.cards.drawable();
    for face in cards.faces() {
        choices.add_chance(Action::DrawCard(face), cards.count(face).into());
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Face, Zone, testing::TestGame};

    #[test]
    fn the_options_set_the_size_of_the_pile() {
        for (rule, cards) in [("Pack", 72), ("Pack(jokers: false)", 64), ("Pack(packs: 2)", 144)] {
            assert_eq!(
                TestGame::new(&format!("cards-draw: {rule}")).position().cards[Zone::Pile].len(),
                cards
            );
        }
    }

    #[test]
    fn an_empty_pile_is_replaced_by_all_the_discards() {
        let mut table = TestGame::new("cards-draw");
        for face in table.position().cards[Zone::Pile].iter().collect::<Vec<Face>>() {
            table = table.play(&format!("card:{face}"));
            let action = table.choices().actions[0].to_string();
            table = table.play(&action);
        }
        assert_eq!(table.position().cards[Zone::Discards].len(), 72);
        let cards = table.play("card:J").position().cards;
        assert_eq!((cards[Zone::Pile].len(), cards[Zone::Discards].len()), (71, 0));
    }
}
