//! What a contract and honours are worth.

use serde::Serialize;

use super::{
    Bid, Cards, Change, Contract, Direction, Doubling, GAME, Position, Rank, Rubber, Strain,
};
use crate::{
    engine::game::Named,
    language::{Message, Text},
};

/// What points are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Credit {
    /// Tricks bid and made, which alone go below the line.
    Contract,
    Bonus,
    /// It goes to the defenders.
    Penalty,
    Honours {
        holder: Direction,
    },
}

/// One figure on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub players: Vec<usize>,
    pub credit: Credit,
    pub points: u32,
    #[serde(serialize_with = "Text::serialize_english")]
    pub reason: Text,
}

impl Entry {
    pub fn new(credit: Credit, points: u32, reason: Text) -> Self {
        Self { players: Vec::new(), credit, points, reason }
    }

    pub fn for_side(self, rubber: &Rubber, seat: Direction) -> Self {
        Self { players: seat.side().map(|seat| rubber.seating[seat]).into(), ..self }
    }

    /// In the name of the side that earns it.
    pub fn earned(self, rubber: &Rubber, declarer: Direction) -> Self {
        let earner = match self.credit {
            Credit::Penalty => declarer.left(),
            Credit::Honours { holder } => holder,
            _ => declarer,
        };
        self.for_side(rubber, earner)
    }

    /// Where each game is paid for at once.
    pub fn game_bonus(is_vulnerable: bool) -> Self {
        let reason = say!("score-game", vulnerability = vulnerability(is_vulnerable));
        Self::new(Credit::Bonus, if is_vulnerable { 500 } else { 300 }, reason)
    }
}

fn vulnerability(is_vulnerable: bool) -> Message {
    if is_vulnerable { say!("bridge-vulnerable") } else { say!("bridge-not-vulnerable") }
}

/// The international match points for a difference in score, with its sign.
pub fn imps(difference: i32) -> i32 {
    const STEPS: [i32; 24] = [
        20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750,
        2000, 2250, 2500, 3000, 3500, 4000,
    ];
    difference.signum() * STEPS.partition_point(|&step| step <= difference.abs()) as i32
}

/// The steps that the ways of scoring share.
impl Change {
    pub fn score_with_honours(&mut self) {
        let Position { rubber, deal } = &self.position;
        let Some(contract @ Contract { declarer, .. }) = deal.contract() else { return };
        let honours = Direction::ALL.map(|seat| contract.honours(seat, deal.held_by(seat)));
        let result = contract.score(deal.tricks_won(declarer), rubber.is_vulnerable(declarer));
        let entries = result.into_iter().chain(honours.into_iter().flatten());
        self.entries.extend(entries.map(|entry| entry.earned(rubber, declarer)));
    }

    /// Adds a contract that was made to the part scores. Returns the players who have won a game.
    pub fn count_games(&mut self) -> Vec<usize> {
        let (Position { rubber, deal }, mut winners) = (&mut self.position, Vec::new());
        let made = self.entries.iter().find(|entry| entry.credit == Credit::Contract);
        let Some((made, Contract { declarer, .. })) = made.zip(deal.contract()) else {
            return winners;
        };
        for seat in declarer.side() {
            let account = rubber.account_mut(seat);
            account.part_score += made.points;
            if account.part_score >= GAME {
                (account.part_score, account.games) = (0, account.games + 1);
                winners.push(rubber.seating[seat]);
                for opponent in declarer.left().side() {
                    rubber.account_mut(opponent).part_score = 0;
                }
            }
        }
        winners
    }

    pub fn add_up(&mut self) {
        for Entry { players, points, .. } in &self.entries {
            players
                .iter()
                .for_each(|&player| self.position.rubber.accounts[player].total += points);
        }
    }
}

impl Strain {
    fn trick_value(self) -> u32 {
        if self.trump().is_some_and(|suit| !suit.is_major()) { 20 } else { 30 }
    }
}

impl Bid {
    /// Below the line, undoubled.
    pub fn value(self) -> u32 {
        u32::from(self.level) * self.strain.trick_value()
            + if self.strain == Strain::NoTrump { 10 } else { 0 }
    }
}

impl Contract {
    /// The entries for the declarer's taking so many tricks, as yet in nobody's name.
    pub fn score(self, tricks: u8, is_vulnerable: bool) -> Vec<Entry> {
        let stake = 1 << self.doubling as u32;
        let by_vulnerability =
            |safe: u32, vulnerable: u32| if is_vulnerable { vulnerable } else { safe };
        let vulnerability = vulnerability(is_vulnerable);
        let is_doubled = self.doubling != Doubling::Undoubled;
        let doubled_trick = by_vulnerability(50, 100) * stake;

        let Some(extra) = tricks.checked_sub(self.bid.tricks()).map(u32::from) else {
            let short = u32::from(self.bid.tricks() - tricks);
            let cost = |nth| match nth {
                _ if !is_doubled => by_vulnerability(50, 100),
                1 => doubled_trick,
                2 | 3 => by_vulnerability(100, 150) * stake,
                _ => 150 * stake,
            };
            let tricks = say!("tricks-counted", count = short);
            let reason = say!("score-undertricks", contract = self.label(), tricks, vulnerability);
            return vec![Entry::new(Credit::Penalty, (1..=short).map(cost).sum(), reason)];
        };

        let each = if is_doubled { doubled_trick } else { self.bid.strain.trick_value() };
        let (slam, slam_made) = match self.bid.level {
            7 => (by_vulnerability(1000, 1500), say!("score-grand-slam", vulnerability)),
            6 => (by_vulnerability(500, 750), say!("score-small-slam", vulnerability)),
            _ => (0, Text::EMPTY),
        };
        let made = say!("score-contract-made", contract = self.label());
        let overtricks = say!("overtricks-counted", count = extra);
        let overtricks = say!("score-overtricks", overtricks, points_each = each);
        let in_spite = say!("score-doubled-bonus").into();
        let mut entries = vec![
            Entry::new(Credit::Contract, self.bid.value() * stake, made),
            Entry::new(Credit::Bonus, extra * each, overtricks),
            Entry::new(Credit::Bonus, 50 * (stake / 2), in_spite),
            Entry::new(Credit::Bonus, slam, slam_made),
        ];
        entries.retain(|entry| entry.points > 0);
        entries
    }

    /// The same at duplicate, where each board pays for its own game or part score.
    pub fn duplicate_entries(self, tricks: u8, is_vulnerable: bool) -> Vec<Entry> {
        let mut entries = self.score(tricks, is_vulnerable);
        let made = entries.iter().find(|entry| entry.credit == Credit::Contract);
        entries.extend(made.map(|made| match made.points {
            GAME.. => Entry::game_bonus(is_vulnerable),
            _ => Entry::new(Credit::Bonus, 50, say!("score-part-score").into()),
        }));
        entries
    }

    /// For North and South. `is_vulnerable` is of the declarer.
    pub fn duplicate_score(self, tricks: u8, is_vulnerable: bool) -> i32 {
        let points = self.duplicate_entries(tricks, is_vulnerable).into_iter();
        let points = points.map(|entry| entry.points as i32).sum::<i32>();
        let is_made = tricks >= self.bid.tricks();
        if is_made == self.declarer.is_with(Direction::North) { points } else { -points }
    }

    /// The entry for high cards that one hand held. Twins count once.
    pub fn honours(self, holder: Direction, hand: Cards) -> Option<Entry> {
        let hand = hand.distinct();
        let (points, reason) = match self.trump() {
            None if hand.of_rank(Rank::ACE).len() == 4 => (150, say!("score-honours-aces").into()),
            None => return None,
            Some(suit) => {
                match hand.of_suit(suit).iter().filter(|card| card.rank() >= Rank::TEN).count() {
                    4 => (100, say!("score-honours-four", suit = suit.name())),
                    5 => (150, say!("score-honours-five", suit = suit.name())),
                    _ => return None,
                }
            }
        };
        Some(Entry::new(Credit::Honours { holder }, points, reason))
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;
    use crate::engine::bridge::Call;

    #[test]
    fn a_difference_becomes_imps_by_the_usual_scale() {
        assert_eq!([0, 10, 20, -420, 430, 7000].map(imps), [0, 0, 1, -9, 10, 24]);
    }

    /// Each row has a contract, its doubling, vulnerability and tricks, and the points below and
    /// above the line. Those for the defenders are negative. `BRIDGE_SCORES` names a longer table.
    #[test]
    fn every_row_of_the_table_matches() {
        let path = env::var("BRIDGE_SCORES").unwrap_or("tests/cases/bridge-scores.csv".into());
        let table = fs::read_to_string(path).unwrap();
        assert!(table.lines().count() > 100);
        for row in table.lines().skip(1) {
            let cells: Vec<_> = row.split(',').collect();
            let doubling = match cells[1] {
                "none" => Doubling::Undoubled,
                "doubled" => Doubling::Doubled,
                _ => Doubling::Redoubled,
            };
            let bid = cells[0].parse::<Call>().unwrap().bid().unwrap();
            let contract = Contract { bid, doubling, declarer: Direction::North };
            let entries = contract.score(cells[3].parse().unwrap(), cells[2] == "yes");
            let sum = |credit| -> i64 {
                entries
                    .iter()
                    .filter(|entry| entry.credit == credit)
                    .map(|entry| i64::from(entry.points))
                    .sum()
            };
            let found = [sum(Credit::Contract), sum(Credit::Bonus) - sum(Credit::Penalty)];
            assert_eq!(found.map(|points| points.to_string()), cells[4..], "{row}");
        }
    }
}
