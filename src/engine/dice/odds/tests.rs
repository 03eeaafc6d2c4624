use std::collections::{BTreeMap, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::engine::dice::Call;

/// Throws every face of every die, and goes on for as long as more are called and `steps` last.
/// Returns the chance of each total, and that of the throws that it has not followed to their end.
fn enumerate(tally: Tally, mut steps: usize) -> (BTreeMap<i64, f64>, f64) {
    let (mut totals, count) = (BTreeMap::new(), tally.thrown_dice().count());
    let mut open = VecDeque::from([(tally, Vec::new(), Vec::from_iter(0..count), 1.0)]);
    while steps > 0
        && let Some((tally, mut faces, loose, chance)) = open.pop_front()
    {
        let dice = Vec::from_iter(tally.thrown_dice());
        faces.resize(dice.len(), 0);
        let sides = || loose.iter().map(|&die| 0..dice[die].solid.sides());
        let chance = chance / sides().map(|sides| sides.len() as f64).product::<f64>();
        for thrown in sides().multi_cartesian_product() {
            steps = steps.saturating_sub(1);
            loose.iter().zip(thrown).for_each(|(&die, face)| faces[die] = face);
            let mut tally = tally.clone();
            let calls = tally.read(&faces);
            if calls.is_empty() {
                *totals.entry(tally.sums()[0].total).or_default() += chance;
                continue;
            }
            let again = calls.iter().filter_map(|call| match call {
                &Call::Again(die) => Some(die),
                _ => None,
            });
            let loose = again.chain(dice.len()..tally.thrown_dice().count()).collect();
            open.push_back((tally, faces.clone(), loose, chance));
        }
    }
    (totals, open.iter().map(|it| it.3).sum())
}

fn check(set: &Set, held: &[Option<usize>], steps: usize) {
    let tally = Tally::new(set, held);
    let odds = BTreeMap::from_iter(Odds::given(&tally).chances);
    let (counted, unfinished) = enumerate(tally, steps);
    assert!((odds.values().sum::<f64>() - 1.0).abs() < 1e-12, "{set}");
    if unfinished == 0.0 && !set.first_roll().explodes() {
        assert!(odds.keys().eq(counted.keys()), "{set}, holding {held:?}");
    }
    // Since both make one, no total can be too likely unless another is too unlikely.
    for (total, chance) in counted {
        let own = odds.get(&total).copied().unwrap_or_default();
        assert!((-1e-12..unfinished + 1e-12).contains(&(own - chance)), "{set}: {total}");
    }
}

#[test]
fn the_odds_are_those_of_counting_every_throw() {
    let sets = "2d6 4d6kh3 2d20kl1+5 4d6dh1 d% d66 4dF 3dFdl1 d10-3d4kh2-2 7 d6! 2d6!>=5 2d4r1 \
        2d6ro<=2 3d10>=8 (2d6+3)*2 3d6/2 -d6/d3 d4*1000000 {d8,d6}kh {d4,d6,d3*2,4}dl1 {2d4,d6,d3}kl2>3 \
        2d6!kh1 2d6!>=5dl1 2d6!<3dh1 2d6!>4kl1 2d6!3kh2 2dF!<0 2d6>=5! 3d4r2kh2=3 2d6ro<3!6";
    sets.split(' ').for_each(|set| check(&set.parse().unwrap(), &[], 4000));
}

fn pools() -> impl Strategy<Value = String> {
    "[12]?d(2|3|4|F)(ro?(1|<=1|>2))?(!(2|>=3|<2)?)?(k[hl]1|d[hl]1)?((>=|<|=)[12])?"
}

fn rolls() -> impl Strategy<Value = String> {
    (pools(), "[-+*/]", "[1-3]|d[24]|\\(d3-5\\)", "(k[hl][12]|dl1)?(>1)?", 0..3).prop_map(
        |(pool, sign, other, selection, form)| match form {
            0 => format!("{pool}{sign}{other}"),
            1 => format!("{other}{sign}(-{pool}[x]+1)"),
            _ => format!("{{{pool},{other},2}}{selection}"),
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_odds_of_any_roll_are_those_of_counting(roll in rolls()) {
        if let Ok(set) = roll.parse() {
            check(&set, &[], 600);
        }
    }
}

#[test]
fn held_dice_keep_their_faces_in_the_odds() {
    for text in ["3d6", "4d4kl2", "3d6kh1", "d4-3d4dh1+2", "3dFdl1", "3d4ro1kh2>=3", "{d4,2d4}kh"] {
        let set: Set = text.parse().unwrap();
        let solids = set.solids();
        for (mask, first_face) in iproduct!(0..1 << solids.len(), [0, 2, 3]) {
            let held = solids.iter().enumerate().map(|(die, solid)| {
                (mask >> die & 1 == 1).then(|| (first_face * (die + 1)) % solid.sides())
            });
            check(&set, &Vec::from_iter(held), usize::MAX);
        }
    }
    check(&"2d%kh1".parse().unwrap(), &[Some(4), Some(2)], usize::MAX);
}

#[test]
fn many_dice_add_up_too() {
    for (text, mean) in [
        ("1000d6", 3500.0),
        ("1000d6dl1", 3499.0),
        ("1000d4kh3", 12.0),
        ("100d6!", 420.0),
        ("100d6!dl1", 419.0),
        ("50d10>=8", 15.0),
        ("d20!>=2", 210.0),
    ] {
        let odds = Odds::of(&text.parse().unwrap());
        assert!(odds.at_least(odds.least()) > 1.0 - 1e-9, "{text}");
        assert!((odds.mean() - mean).abs() < 1e-5, "{text}");
    }
    assert_eq!(Odds::of(&"1000d6+1".parse().unwrap()).chances[0], (1001, 0.0));
}

#[test]
fn a_simple_chance_is_not_rounded_twice() {
    for (set, chance) in [("d20-3", 0.05), ("d%", 0.01), ("d6r1", 0.2)] {
        assert!(Odds::of(&set.parse().unwrap()).chances.iter().all(|it| it.1 == chance), "{set}");
    }
}

#[test]
fn one_roll_is_held_against_another() {
    let [die, other] = ["d6", "d4"].map(|set| Odds::of(&set.parse().unwrap()));
    assert!((die.beats(&other) - 14.0 / 24.0).abs() + (other.beats(&die) - 0.25).abs() < 1e-12);
}
