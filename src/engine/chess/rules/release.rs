use super::{
    naming::{PIECE_PICKERS, TOP_CARD, has_top_card},
    optional_step::OptionalStep,
    prelude::*,
};

/// For each side, and each identity.
type Counts = [[Cell; 16]; Side::NUM];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Release {
    /// How many of its cards, or throws, free a piece.
    after: Within<1, 8>,
    /// Whether those cards must be in the hand together.
    at_once: bool,
    /// What each player knows of their own pieces.
    #[serde(skip)]
    counts: Counts,
    /// What the other player has been shown.
    #[serde(skip)]
    shown: Counts,
    #[serde(skip)]
    discard: OptionalStep,
}

impl Default for Release {
    fn default() -> Self {
        let (counts, shown, discard) = Default::default();
        Self { after: Within(2), at_once: false, counts, shown, discard }
    }
}

impl Rule for Release {
    fn set_up(&mut self, setup: &mut Setup) {
        self.counts = Side::ALL.map(|side| setup.cells.secret(side));
        self.shown = Side::ALL.map(|_| setup.cells.several());
        self.discard = OptionalStep::new(setup);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.after_move(Self::count_faces).exempt(Self::exempts_released);
        hooks.resolve(Self::owe_discard).extend_turn(Self::pause_to_discard);
        hooks.offer(Self::offer_discards);
    }
}

impl Combine for Release {
    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::ChanceOnlyPicksThePiece]
    }

    fn compromises(&self) -> &'static [Compromise] {
        &[TOP_CARD]
    }

    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[PIECE_PICKERS]
    }
}

impl Explain for Release {
    fn option_specs(&self, setup: &Setup) -> Vec<OptionSpec> {
        let label = match setup.has_cards() {
            true => say!("release-option-cards"),
            false => say!("release-option-throws"),
        };
        let at_once = OptionSpec::flag("at_once", say!("release-option-at-once"), self.at_once);
        let mut option_specs = vec![self.after.option_spec("after", label)];
        option_specs.extend(setup.has_hands.then_some(at_once));
        option_specs
    }

    fn badge(&self, rules: &Ruleset, view: &View, piece: Piece) -> Option<Badge> {
        let goal = self.after.0 as u8;
        match self.count(rules, &view.position, piece) {
            0 => None,
            count if count == goal => Some(Badge::Free),
            count => Some(Badge::Progress { count, goal }),
        }
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let position = &view.position;
        let is_free = |step| self.exempts_released(rules, position, step, Mechanic::Ruling);
        let prompt = if self.discard.is_asked(position) {
            say!("release-prompt-discard")
        } else if rules.is_suspended(position, Mechanic::Ruling) || !choices.moves().any(is_free) {
            return None;
        } else if rules.is_suspended(position, Mechanic::Cards) || !rules.setup.has_hands {
            say!("release-prompt-dice")
        } else {
            say!("release-prompt-cards")
        };
        Some(prompt.into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let after = self.after.0;
        let is_at_once = self.at_once && setup.has_hands;
        let text = match setup.has_cards() {
            true if is_at_once => say!("release-rule-cards-at-once", count = after),
            true => say!("release-rule-cards", count = after),
            false => say!("release-rule-dice", count = after),
        };
        Passage::new(say!("release-title"), text)
            .and(say!("release-rule-badge"))
            .ruling_of(&[
                (setup.has_hands && !is_at_once, say!("release-ruling-hand")),
                (is_at_once, say!("release-ruling-hand-at-once")),
                (setup.has_hands, say!("release-ruling-secret-count")),
                (has_top_card(setup), say!("release-ruling-top-card")),
            ])
            .ruling_if(!setup.dice.is_empty(), say!("release-ruling-dice"))
    }
}

impl Release {
    fn count(&self, rules: &Ruleset, position: &Position, piece: Piece) -> u8 {
        let names = Identity::all().filter(|&name| rules.setup.names(Face::Piece(name), piece));
        let cells = names.flat_map(|name| {
            [&self.counts, &self.shown].map(|counts| counts[piece.side as usize][name.index()])
        });
        cells.map(|cell| position.memory[cell]).max().unwrap_or_default()
    }

    fn is_released(&self, rules: &Ruleset, position: &Position, piece: Piece) -> bool {
        u16::from(self.count(rules, position, piece)) == self.after.0
    }

    fn exempts_released(
        &self,
        rules: &Ruleset,
        position: &Position,
        step: Move,
        _: Mechanic,
    ) -> bool {
        position.mover(step).is_some_and(|piece| self.is_released(rules, position, piece))
    }

    /// A card that has left the hand no longer counts, unless its piece is free.
    fn forget_spent(&self, change: &mut Change) {
        let (effects, goal) = (SmallVec::<[_; 4]>::from(change.effects()), self.after.0 as u8);
        for effect in effects {
            if let Effect::CardMoved { face: Face::Piece(name), from: Zone::Hand(side), .. } =
                effect
            {
                let count = &mut change.position.memory[self.counts[side as usize][name.index()]];
                *count = if *count == goal { goal } else { count.saturating_sub(1) };
            }
        }
    }

    fn count_faces(&self, _: &Ruleset, change: &mut Change) {
        if self.at_once {
            self.forget_spent(change);
        }
        let dealt_to = change.effects().iter().find_map(|effect| match *effect {
            Effect::CardMoved { to: Zone::Hand(side), .. } => Some(side),
            _ => None,
        });
        let faces = match change.action {
            Action::DrawCard(face) => [face].into_iter().collect(),
            Action::Roll(roll) => roll,
            _ => return,
        };
        let Position { memory, turn, .. } = &mut change.position;
        let (side, goal) = (dealt_to.unwrap_or(*turn) as usize, self.after.0 as u8);
        for index in faces.faces().filter(|&face| face != Face::Joker).map(Face::index) {
            let count = (memory[self.counts[side][index]] + 1).min(goal);
            memory[self.counts[side][index]] = count;
            if dealt_to.is_none() || count == goal {
                memory[self.shown[side][index]] = count;
            }
        }
    }

    fn owe_discard(&self, rules: &Ruleset, change: &mut Change) {
        self.discard.is_answered_by(change);
        let is_released =
            |(piece, ..): (Piece, Square, Square)| self.is_released(rules, &change.position, piece);
        if rules.setup.has_hands
            && matches!(change.action, Action::Move(_))
            && change.mover().is_some_and(is_released)
            && !rules.is_suspended(&change.position, Mechanic::Cards)
        {
            self.discard.make_due(change);
        }
    }

    fn pause_to_discard(&self, _: &Ruleset, change: &mut Change) {
        self.discard.ask_if(change, |_| true);
    }

    fn offer_discards(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.discard.is_asked(position) {
            choices.actions = position.cards.holdings(position.turn).map(Action::Discard).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Badge, Side, testing::TestGame};

    fn dealt(variant: &str) -> TestGame {
        TestGame::new(variant).deal("Nb Nb Pe J J Ra Rh Qd", "Pa Pb Pc Pd Pe Pf Pg Pg")
    }

    #[test]
    fn two_cards_free_a_piece_and_a_free_move_costs_any_card() {
        let table = dealt("cards-release");
        assert_eq!([table.actions("b1"), table.actions("Nb")], ["b1a3 b1c3", ""]);
        let table = table.play("b1c3");
        assert_eq!(
            table.actions("").split(' ').filter(|text| text.starts_with("discard:")).count(),
            6
        );
        let table = table.play("discard:Ra card:Pe");
        assert_eq!((table.position().turn, table.badges("e2")), (Side::Black, vec![Badge::Free]));
        assert_eq!(table.move_list(), ["Nc3"]);
    }

    #[test]
    fn a_count_is_the_owners_secret_but_a_badge_is_not() {
        let table = dealt("cards-release");
        assert_eq!(table.badges("e2"), [Badge::Progress { count: 1, goal: 2 }]);
        assert_eq!([table.badges("e7"), table.badges("g7")], [vec![], vec![Badge::Free]]);
    }

    #[test]
    fn the_number_is_an_option() {
        assert_eq!(dealt("cards-release: Release(after: 3)").actions("b1"), "");
        assert_eq!(dealt("cards-release: Release(after: 1)").actions("e2"), "e2e3 e2e4");
    }

    #[test]
    fn the_cards_may_have_to_be_held_at_once() {
        let redrawn = |variant| dealt(variant).play("Pe:e2e3 card:Pe").badges("e3");
        assert_eq!(redrawn("cards-release"), [Badge::Free]);
        assert_eq!(redrawn("cards-release: Release(at_once: true)"), []);
        assert_eq!(dealt("cards-release: Release(at_once: true)").badges("b1"), [Badge::Free]);
    }

    #[test]
    fn cards_that_are_turned_up_count_too() {
        let table = TestGame::new("cards-draw+cards-release")
            .play("card:Nb b1c3 card:Ra pass card:Nb c3b1 card:Ra pass card:Ra");
        assert_eq!(table.actions(""), "b1a3 b1c3");
    }

    #[test]
    fn a_piece_that_has_come_up_twice_moves_whatever_is_thrown() {
        let table = TestGame::new("dice-release")
            .play("roll:Nb,Pa a2a3 roll:Ra,Pa a7a6 roll:Nb,Pb b2b3 roll:Rh,Ph h7h6 roll:Rh,Ph");
        assert_eq!(table.actions(""), "b1c3 h2h3 h2h4");
        assert_eq!(table.badges("a6"), [Badge::Progress { count: 1, goal: 2 }]);
    }
}
