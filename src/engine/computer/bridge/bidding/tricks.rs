//! A fast estimate of the double-dummy tricks, for the bidding simulation.
//!
//! The weights are a least-squares fit to the solved deals that `docs/performance.md` names.

use crate::engine::bridge::{Cards, Direction, Hands, Rank, Strain, Suit, TRICKS};

/// The odds of each number of tricks.
pub fn odds_of_tricks(hands: &Hands, declarer: Direction, strain: Strain) -> [f32; TRICKS + 1] {
    let mean = expected_tricks(hands, declarer, strain);
    let spread = if strain == Strain::NoTrump { 1.2 } else { 1.0 };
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
    7.91 + 0.31 * points
        + 0.34 * aces
        + 0.26 * tens
        + 0.73 * ((ours[0] + ours[1]).of_suit(trump).len() as f32 - 8.0)
        + 0.09 * lead(&|cards| cards.of_suit(trump).points().into())
        + 0.22 * ((ruffs(ours[0]) + ruffs(ours[1])) as f32 - 3.0)
        - 0.34 * (longest(theirs, trump) - 3.0)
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
        let solved = Solver::new(None, &stop).declarers_tricks(hands, Direction::South, strain);
        (expected_tricks(&hands, Direction::South, strain) - f32::from(solved.unwrap())).abs()
    };
    let deals = deals.lines().filter(|line| line.starts_with("PBN ")).take(10);
    let mean = deals.zip(Strain::all().chain(Strain::all())).map(miss).sum::<f32>() / 10.0;
    assert!(mean < 1.3, "{mean}");
}
