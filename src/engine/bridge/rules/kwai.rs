use super::prelude::*;
use crate::{
    engine::game::OptionSpec,
    language::{Message, Text},
};

/// Who sits North, East, South and West in each hand.
const FOUR: [[usize; 4]; 3] = [[0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];
/// Every pairing with every sitter. No pair stays together, and nobody sits out twice running.
#[rustfmt::skip]
const FIVE: [[usize; 4]; 15] = [
    [0, 1, 2, 3], [4, 1, 2, 0], [4, 3, 1, 0], [4, 2, 3, 0], [1, 2, 3, 4],
    [1, 2, 0, 3], [1, 2, 4, 0], [3, 1, 4, 0], [2, 3, 4, 0], [2, 3, 1, 4],
    [2, 0, 3, 4], [2, 0, 1, 3], [3, 0, 1, 4], [3, 1, 2, 4], [1, 0, 2, 4],
];

/// The same, from the dealer on. Each deals once in five hands, and the order of sitting out then turns.
#[rustfmt::skip]
const FIVE_IN_TURN: [[usize; 4]; 15] = [
    [0, 1, 2, 3], [4, 1, 0, 2], [3, 1, 0, 4], [2, 0, 3, 4], [1, 2, 3, 4],
    [4, 0, 1, 2], [3, 0, 4, 1], [2, 0, 4, 3], [1, 3, 2, 4], [0, 2, 1, 3],
    [3, 0, 1, 4], [2, 3, 0, 4], [1, 2, 4, 3], [0, 1, 3, 2], [4, 0, 2, 1],
];

/// Partners change after every hand, and each player has a score of their own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kwai {
    five: bool,
    /// With five: whether the deal and the sitting out go round evenly.
    in_turn: bool,
}

impl Rule for Kwai {
    fn set_up(&self, setup: &mut Setup) {
        (setup.changes_partners, setup.players) = (true, if self.five { 5 } else { 4 });
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Score, Self::keep_honours_to_holder).on(NextHand, Self::change_partners);
    }

    fn arrange(&self, start: &mut Position) {
        start.rubber.seating = self.seating(start.rubber.hand, start.deal.dealer());
    }

    fn goal(&self, setup: &Setup) -> Option<Message> {
        Some(match setup.scoring {
            Scoring::Rubber => say!("kwai-goal"),
            _ => say!("kwai-goal-set-hands"),
        })
    }

    fn remarks(&self, names: &[Text], Position { rubber, .. }: &Position) -> Vec<Text> {
        let sides =
            [Direction::North, Direction::East].into_iter().filter(|_| rubber.end.is_none());
        sides.flat_map(|seat| differences(names, rubber, seat)).collect()
    }

    fn option_specs(&self) -> Vec<OptionSpec> {
        let in_turn = OptionSpec::flag("in_turn", say!("kwai-option-deal-in-turn"), self.in_turn);
        let five = OptionSpec::flag("five", say!("kwai-option-five-players"), self.five).advanced();
        if self.five { vec![five, in_turn] } else { vec![five] }
    }

    fn passages(&self, setup: &Setup) -> Vec<Passage> {
        let rotation = match self.five {
            true => say!("kwai-rotation-of-five"),
            false => say!("kwai-rotation-of-four"),
        };
        let partners =
            Passage::new(say!("kwai-partners-title"), say!("kwai-partners-text", rotation))
                .and_if(self.five && self.in_turn, say!("kwai-dealing-in-turn"));
        if setup.scoring != Scoring::Rubber {
            return vec![partners.ruling(say!("kwai-ruling-set-hands"))];
        }
        let partners = partners
            .paragraph(say!("kwai-scoring-text"))
            .ruling(say!("kwai-ruling-vulnerability"))
            .ruling(say!("kwai-ruling-part-scores"))
            .ruling(say!("kwai-ruling-rubber-bonus"));
        vec![partners, Passage::new(say!("kwai-advice-title"), say!("kwai-advice-text"))]
    }
}

impl Kwai {
    fn seating(&self, hand: usize, dealer: Direction) -> ByDirection<usize> {
        if self.five && self.in_turn {
            let mut seats = FIVE_IN_TURN[hand % FIVE_IN_TURN.len()];
            seats.rotate_right(dealer as usize);
            return ByDirection(seats);
        }
        let table: &[_] = if self.five { &FIVE } else { &FOUR };
        ByDirection(table[hand % table.len()])
    }

    fn keep_honours_to_holder(&self, _: &Setup, change: &mut Change) {
        for entry in &mut change.entries {
            if let Credit::Honours { holder } = entry.credit {
                entry.players = vec![change.position.rubber.seating[holder]];
            }
        }
    }

    /// Players take along any cards that they still have, and a newcomer takes the leaver's.
    fn change_partners(&self, _: &Setup, change: &mut Change) {
        let Position { rubber, deal } = &mut change.position;
        let seating = self.seating(rubber.hand, deal.dealer());
        let vacated =
            Direction::ALL.into_iter().find(|&seat| !seating.0.contains(&rubber.seating[seat]));
        let came_from =
            ByDirection::from_fn(|seat| rubber.seat_of(seating[seat]).or(vacated).unwrap_or(seat));
        for piles in [&mut deal.hands, &mut deal.earlier] {
            *piles = ByDirection::from_fn(|seat| piles[came_from[seat]]);
        }
        rubber.seating = seating;
    }
}

/// How the interests of this seat and its partner part.
fn differences(names: &[Text], rubber: &Rubber, seat: Direction) -> Vec<Text> {
    let mut pair = seat.side().map(|seat| (&names[rubber.seating[seat]], rubber.account(seat)));
    pair.sort_by_key(|(_, account)| (account.games, account.part_score));
    let [(partner, theirs), (player, own)] = pair;
    let mut differences = Vec::new();
    if own.games > theirs.games && rubber.vulnerable.is_none() {
        differences.push(say!("kwai-remark-games-differ", player, partner));
    }
    if own.part_score != theirs.part_score {
        let [points, partner_points] = [own, theirs].map(|account| GAME - account.part_score);
        let remark =
            say!("kwai-remark-part-scores-differ", player, points, partner, partner_points);
        differences.push(remark);
    }
    differences
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::bridge::testing::TestGame;

    #[test]
    fn fifteen_hands_bring_every_pairing_with_every_sitter() {
        let pairs = |[n, e, s, w]: [usize; 4]| BTreeSet::from([[n, s], [e, w]].map(BTreeSet::from));
        let sitter = |seats: &[usize; 4]| 10 - seats.iter().sum::<usize>();
        for table in [FIVE, FIVE_IN_TURN] {
            assert_eq!(BTreeSet::from(table.map(pairs)).len(), 15);
            for block in table.chunks(5) {
                assert_eq!(block.iter().map(sitter).collect::<BTreeSet<_>>().len(), 5);
            }
            for (hand, seats) in table.into_iter().enumerate() {
                let next = table[(hand + 1) % 15];
                assert!(
                    pairs(seats).is_disjoint(&pairs(next)) && sitter(&seats) != sitter(&next),
                    "{hand}"
                );
            }
        }
        let sitters = FIVE_IN_TURN.each_ref().map(sitter);
        assert_eq!(sitters, [4, 3, 2, 1, 0, 3, 2, 1, 0, 4, 2, 1, 0, 4, 3]);
    }

    #[test]
    fn in_turn_each_of_five_deals_once_in_five_hands() {
        let kwai = Kwai { five: true, in_turn: true };
        let dealer =
            |hand| kwai.seating(hand, Direction::East.after(hand))[Direction::East.after(hand)];
        for first in [0, 5, 10, 15] {
            assert_eq!((first..first + 5).map(dealer).collect::<BTreeSet<_>>().len(), 5);
        }
    }

    #[test]
    fn honours_and_the_rubber_go_to_one_player() {
        let table = TestGame::new("kwai", "N").play_hand("4S");
        assert_eq!(table.totals(), [360, 0, 210, 0]);
        // North's new partner has no game, and one of the opponents has.
        let table = table.play_hand("pass pass pass 4S");
        assert_eq!(table.totals(), [1220, 0, 210, 210]);
    }

    #[test]
    fn partners_are_told_when_they_want_different_things() {
        let table = TestGame::new("kwai", "N").play_hand("2S");
        assert_eq!(
            table
                .rules
                .remarks(&["Amber", "Jade", "Ruby", "Slate"].map(Text::from), &table.position)[0],
            "Amber needs 40 for a game, but partner Slate needs 100."
        );
    }
}
