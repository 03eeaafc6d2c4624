use super::prelude::*;
use crate::language::Text;

/// After the auction, everyone passes cards on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Suspension {
    to: PassTo,
    /// In each direction.
    cards: Within<1, 2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum PassTo {
    Right,
    BothWays,
    Rotating,
    Partner,
    Pool,
}

impl Default for Suspension {
    fn default() -> Self {
        Self { to: PassTo::Right, cards: Within(1) }
    }
}

impl Rule for Suspension {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Prompt, Self::ask_for_gift).offer(Self::offer_gifts).on(Resolve, Self::give);
    }

    fn option_specs(&self) -> Vec<OptionSpec> {
        let ways = [
            (PassTo::Right, say!("suspension-direction-right")),
            (PassTo::BothWays, say!("suspension-direction-both")),
            (PassTo::Rotating, say!("suspension-direction-rotating")),
            (PassTo::Partner, say!("suspension-direction-partner")),
            (PassTo::Pool, say!("suspension-direction-pool")),
        ];
        vec![
            self.cards.option_spec("cards", say!("suspension-option-cards")),
            OptionSpec::choice("to", say!("suspension-option-direction"), self.to, &ways)
                .advanced(),
        ]
    }

    fn recipient(&self, rubber: &Rubber, deal: &Deal) -> Option<Direction> {
        let nth = deal.gifts_from(deal.turn).count();
        self.places(rubber, nth).map(|places| deal.turn.after(places))
    }

    fn prompt(&self, names: &[Text], Position { rubber, deal }: &Position) -> Option<Text> {
        let nth = deal.gifts_from(deal.turn).count();
        let player = self.recipient(rubber, deal).map(|seat| &names[rubber.seating[seat]]);
        let direction = direction(self.places(rubber, nth));
        (deal.step == Step::Give).then(|| match nth {
            0 => say!("suspension-prompt-first-card", direction, player),
            _ => say!("suspension-prompt-next-card", direction, player),
        })
    }

    /// A view has only the gifts that its seat gave or got.
    fn remarks(&self, names: &[Text], Position { rubber, deal }: &Position) -> Vec<Text> {
        let name = |seat| names[rubber.seating[seat]].clone();
        let tell = |gifts: &[Gift]| {
            let player = name(gifts[0].from);
            let cards = Text::join(" ", gifts.iter().map(|gift| gift.card.label()));
            match gifts[0].to.map(name) {
                Some(recipient) => say!("suspension-remark-passed", player, cards, recipient),
                None => say!("suspension-remark-passed-to-pool", player, cards),
            }
        };
        match deal.are_gifts_delivered {
            true => {
                deal.gifts.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)).map(tell).collect()
            }
            false if self.to == PassTo::Rotating => {
                let direction = direction(self.places(rubber, 0));
                vec![say!("suspension-remark-direction", direction)]
            }
            false => Vec::new(),
        }
    }

    fn passages(&self, _: &Setup) -> Vec<Passage> {
        let cards = say!("suspension-pass-size", count = self.cards.0);
        let direction = match self.to {
            PassTo::Right => "right",
            PassTo::BothWays => "both",
            PassTo::Rotating => "rotating",
            PassTo::Partner => "partner",
            PassTo::Pool => "pool",
        };
        let text = say!("suspension-pass-text", cards, direction);
        let pass = Passage::new(say!("suspension-pass-title"), text)
            .ruling(say!("suspension-ruling-honours"))
            .ruling_if(self.to == PassTo::Rotating, say!("suspension-ruling-passed-out"));
        vec![pass]
    }
}

/// The selector that messages use for a card that goes this many places clockwise.
fn direction(places: Option<usize>) -> &'static str {
    match places {
        None => "pool",
        Some(1) => "left",
        Some(2) => "partner",
        Some(_) => "right",
    }
}

impl Suspension {
    fn each_gives(&self) -> usize {
        usize::from(self.cards.0) * if self.to == PassTo::BothWays { 2 } else { 1 }
    }

    /// How many places clockwise a player's `nth` card goes.
    fn places(&self, rubber: &Rubber, nth: usize) -> Option<usize> {
        match self.to {
            PassTo::Right => Some(3),
            PassTo::BothWays => Some(if nth < self.cards.0.into() { 3 } else { 1 }),
            PassTo::Rotating => Some([3, 1, 2][rubber.hand % 3]),
            PassTo::Partner => Some(2),
            PassTo::Pool => None,
        }
    }

    fn ask_for_gift(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        if deal.step == Step::Play && !deal.are_gifts_delivered {
            (deal.step, deal.turn) =
                (Step::Give, deal.dealer().after(deal.gifts.len() / self.each_gives()));
        }
    }

    fn offer_gifts(&self, Position { deal, .. }: &Position, choices: &mut Choices) {
        if deal.step == Step::Give {
            choices.actions.extend(deal.hands[deal.turn].distinct().iter().map(Action::Give));
        }
    }

    fn give(&self, _: &Setup, change: &mut Change) {
        let Some(Action::Give(card)) = change.action else { return };
        let Position { rubber, deal } = &mut change.position;
        deal.hands[deal.turn].remove_card(card);
        deal.gifts.push(Gift { card, from: deal.turn, to: self.recipient(rubber, deal) });
        deal.are_gifts_delivered = deal.gifts.len() == 4 * self.each_gives();
        for gift in deal.gifts.iter().filter(|_| deal.are_gifts_delivered) {
            gift.to.map_or(&mut deal.stock, |seat| &mut deal.hands[seat]).add_card(gift.card);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::bridge::{
        Direction::*,
        View,
        testing::{ONE_SUIT_EACH, TestGame},
    };

    fn after_auction(id: &str, hand: u8) -> TestGame {
        TestGame::new(id, &format!("N None {hand} {ONE_SUIT_EACH}")).play("1S pass pass pass")
    }

    #[test]
    fn the_direction_rotates_with_the_hands() {
        for (hand, seat) in [(1, West), (2, East), (3, South), (4, West)] {
            assert!(
                after_auction("suspension-rotating", hand)
                    .play("give:SA give:H2 give:D2 give:C2")
                    .holds(seat, "SA")
            );
        }
    }

    #[test]
    fn a_card_is_unseen_until_all_are_in() {
        let seen =
            |table: &TestGame| View::new(&table.position, Some(West)).position.deal.gifts.len();
        let table = after_auction("suspension", 1).play("give:SA give:H2 give:D2");
        assert_eq!((seen(&table), table.holds(West, "SA")), (0, false));
        let table = table.play("give:C2");
        let remarks = table.rules.remarks(
            &["N", "E", "S", "W"].map(Into::into),
            &View::new(&table.position, Some(West)).position,
        );
        assert_eq!(remarks, ["N passed ♠A to W.", "W passed ♣2 to S."]);
    }

    #[test]
    fn the_pool_is_dealt_back_from_the_dealers_left() {
        let table = after_auction("suspension-pool", 1).play("give:SA give:H2 give:D2 give:C2");
        assert_eq!(table.choices().len(), 4);
        let table = table.play("card:SA card:H2 card:D2 card:C2");
        assert!(table.holds(East, "SA") && table.holds(North, "C2") && table.to_act() == "East");
    }

    #[test]
    fn honours_count_as_held_after_the_pass() {
        let table = after_auction("suspension-two", 1);
        let table = table.play("give:SA give:SK give:H2 give:H3 give:D2 give:D3 give:C2 give:C3");
        let contract = table.position.deal.contract().unwrap();
        assert_eq!(contract.honours(North, table.position.deal.held_by(North)), None);
    }
}
