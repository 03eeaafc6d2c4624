//! A fast estimate of the double-dummy tricks, for the bidding simulation.
//!
//! The weights are a least-squares fit to solved contracts from auctions on random deals.

use crate::engine::bridge::{Card, Cards, Direction, Hands, Rank, Strain, Suit, TRICKS};

/// The odds of each number of tricks.
pub fn odds_of_tricks(hands: &Hands, declarer: Direction, strain: Strain) -> [f32; TRICKS + 1] {
    let mean = expected_tricks(hands, declarer, strain);
    let spread = if strain == Strain::NoTrump { 1.15 } else { 0.8 };
    let bell = |tricks: i32| (-((tricks as f32 - mean) / spread).powi(2) / 2.0).exp();
    let (most, mut odds) = (TRICKS - aces_lost(hands, declarer, strain), [0.0; TRICKS + 1]);
    let near = mean as i32 - 2..=mean as i32 + 3;
    let total: f32 = near.clone().map(bell).sum();
    near.for_each(|tricks| odds[(tricks.max(0) as usize).min(most)] += bell(tricks) / total);
    odds
}

fn expected_tricks(hands: &Hands, declarer: Direction, strain: Strain) -> f32 {
    let [ours, theirs] =
        [declarer, declarer.left()].map(|seat| seat.side().map(|seat| hands[seat]));
    let lead = |count: &dyn Fn(Cards) -> usize| {
        (count(ours[0] + ours[1]) as f32 - count(theirs[0] + theirs[1]) as f32) / 2.0
    };
    let points = lead(&|cards| cards.points().into());
    let [aces, tens] = [Rank::ACE, Rank::TEN].map(|rank| lead(&|cards| cards.of_rank(rank).len()));
    let longest = |side: [Cards; 2], suit| {
        side[0].of_suit(suit).len().max(side[1].of_suit(suit).len()) as f32
    };

    let Some(trump) = strain.trump() else {
        let run = |suit| {
            let points = (theirs[0] + theirs[1]).of_suit(suit).points();
            longest(theirs, suit) * f32::from(points.min(10)) / 10.0
        };
        let their_best_suit = Suit::ALL.map(run).into_iter().fold(0.0, f32::max);
        return 6.36 + 0.43 * points + 0.26 * aces + 0.32 * tens - 0.5 * (their_best_suit - 3.0);
    };
    let ruffs = |hand: Cards| {
        let others = Suit::ALL.into_iter().filter(|&suit| suit != trump);
        let shortness = others.map(|suit| 3_usize.saturating_sub(hand.of_suit(suit).len()));
        shortness.sum::<usize>().min(hand.of_suit(trump).len())
    };
    // The defenders' cards among the highest of a suit, for so many rounds.
    let losers = |suit: Suit, rounds: usize| {
        let high = (0..rounds as u8).map(|below| Card::new(suit, Rank(Rank::ACE.0 - below)));
        high.filter(|&card| (theirs[0] + theirs[1]).has(card)).count() as f32
    };
    let before_ruff = |suit| ours[0].of_suit(suit).len().min(ours[1].of_suit(suit).len()).min(3);
    let side_suits = Suit::ALL.into_iter().filter(|&suit| suit != trump);
    let side_losers: f32 = side_suits.map(|suit| losers(suit, before_ruff(suit))).sum();
    8.36 + 0.14 * points
        + 0.51 * aces
        + 0.17 * lead(&|cards| cards.of_rank(Rank::KING).len())
        + 0.46 * ((ours[0] + ours[1]).of_suit(trump).len().min(9) as f32 - 8.0)
        + 0.11 * (longest(ours, trump) - 5.0)
        + 0.15 * ((ruffs(ours[0]) + ruffs(ours[1])) as f32 - 3.0)
        - 0.22 * (longest(theirs, trump) - 3.0)
        - 0.5 * (side_losers - 3.0)
        - 0.47 * (losers(trump, longest(theirs, trump).min(4.0) as usize) - 1.0)
}

/// Those that the defenders hold, and that cannot be ruffed.
fn aces_lost(hands: &Hands, declarer: Direction, strain: Strain) -> usize {
    let aces =
        (hands[declarer.left()] + hands[declarer.left().partner()]).distinct().of_rank(Rank::ACE);
    let is_ruffed = |suit| {
        strain.trump().is_some_and(|trump| trump != suit)
            && declarer.side().iter().any(|&seat| hands[seat].of_suit(suit).is_empty())
    };
    aces.iter().filter(|ace| !is_ruffed(ace.suit())).count()
}

#[test]
fn the_estimate_is_about_a_trick_from_the_solver() {
    use crate::engine::{bridge::read_hands, computer::bridge::solver::Solver};

    let (deals, stop) =
        (include_str!("../../../../../tests/cases/solved-deals.txt"), Default::default());
    let miss = |(line, strain): (&str, Strain)| {
        let hands = read_hands(line.split('"').nth(1).unwrap()).unwrap();
        let solved = Solver::new(None, &stop).declarers_tricks(hands, strain);
        (expected_tricks(&hands, Direction::South, strain)
            - f32::from(solved.unwrap()[Direction::South]))
        .abs()
    };
    let deals = deals.lines().filter(|line| line.starts_with("PBN ")).take(10);
    let mean = deals.zip(Strain::all().chain(Strain::all())).map(miss).sum::<f32>() / 10.0;
    assert!(mean < 1.3, "{mean}");
}
