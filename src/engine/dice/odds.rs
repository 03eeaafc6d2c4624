//! The exact chance of each total.

use statrs::distribution::{Binomial, Discrete, DiscreteCDF};

use super::{Set, set::Term};

/// Anything less counts as none. Near the least that a float holds, sums become very slow.
const NEGLIGIBLE: f64 = 1e-280;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub least: i64,
    /// From the least total up.
    pub chances: Vec<f64>,
}

impl Odds {
    pub fn of(set: &Set) -> Self {
        Self::given(set, &vec![None; set.dice().len()])
    }

    /// `held` has, for each of [`Set::dice`], its top face if it is not thrown again.
    pub fn given(set: &Set, held: &[Option<usize>]) -> Self {
        let mut rest = held;
        set.0.iter().fold(Self { least: 0, chances: vec![1.0] }, |so_far, &term| {
            let own = rest.split_off(..term.solids()).unwrap_or_default();
            so_far.plus(&Self::of_term(term, own))
        })
    }

    pub fn totals(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.least..).zip(self.chances.iter().copied())
    }

    pub fn greatest(&self) -> i64 {
        self.least + self.chances.len() as i64 - 1
    }

    pub fn at_least(&self, total: i64) -> f64 {
        let enough = self.totals().filter(|&(own, _)| own >= total);
        enough.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.totals().map(|(total, chance)| total as f64 * chance).sum()
    }

    fn of_term(term: Term, held: &[Option<usize>]) -> Self {
        let Some(kind) = term.kind else {
            return Self { least: term.sign * term.count as i64, chances: vec![1.0] };
        };
        let ((least, sides), (kept, is_highest)) = (kind.range(), term.kept());
        // The lowest are the highest, seen from the other end, so dice count from their worst face.
        let (worst, direction) =
            if is_highest { (least, 1) } else { (least + sides as i64 - 1, -1) };
        let fixed = held.chunks(kind.dice().count()).filter_map(|faces| {
            let faces: Option<Vec<_>> = faces.iter().copied().collect();
            Some(kind.value(&faces?).abs_diff(worst) as usize)
        });
        let fixed = Vec::from_iter(fixed);
        let thrown = term.count - fixed.len();
        let [fewest, most] = [0, sides - 1].map(|face| {
            let mut all = [fixed.clone(), vec![face; thrown]].concat();
            all.sort_unstable();
            all.iter().rev().take(kept).sum::<usize>()
        });
        let mut chances = match kept == term.count {
            true => (0..thrown).fold(vec![1.0], |chances, _| with_die(&chances, sides)),
            false => of_highest(thrown, &fixed, kept, sides)[fewest..=most].into(),
        };
        let [first, last] = [fewest, most]
            .map(|steps| term.sign * (worst * kept as i64 + direction * steps as i64));
        if first > last {
            chances.reverse();
        }
        Self { least: first.min(last), chances }
    }

    fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (shift, &first) in self.chances.iter().enumerate().filter(|&(_, &first)| first > 0.0) {
            let least = NEGLIGIBLE / first;
            for (sum, &second) in chances[shift..].iter_mut().zip(&other.chances) {
                *sum += first * if second < least { 0.0 } else { second };
            }
        }
        Self { least: self.least + other.least, chances }
    }
}

/// Each total is the sum of a window of the earlier ones. A running sum would lose the small odds at
/// the far end, so every window is the end of one block and the start of the next.
fn with_die(chances: &[f64], sides: usize) -> Vec<f64> {
    let mut next = vec![0.0; chances.len() + sides - 1];
    for (block, first) in chances.chunks(sides).zip((0..).step_by(sides)) {
        let (mut start, mut end) = (0.0, 0.0);
        for offset in 0..sides {
            start += block.get(offset).unwrap_or(&0.0);
            next[first + offset] += start;
        }
        for (offset, chance) in block.iter().enumerate().skip(1).rev() {
            end += chance;
            next[first + sides - 1 + offset] += end;
        }
    }
    next.iter_mut()
        .for_each(|sum| *sum = if *sum < NEGLIGIBLE { 0.0 } else { *sum / sides as f64 });
    next
}

/// The sum of the `kept` highest among `count` thrown dice and the `fixed` faces. It goes by the
/// face of the least die that is kept, and by how many dice beat that.
fn of_highest(count: usize, fixed: &[usize], kept: usize, sides: usize) -> Vec<f64> {
    let binomial = |trials: usize, ways: usize, of: usize| {
        Binomial::new(ways as f64 / of as f64, trials as u64)
            .expect("there are no more ways than faces")
    };
    let mut all = vec![0.0; kept * (sides - 1) + 1];
    for cut in 0..sides {
        let fixed_above = fixed.iter().filter(|&&face| face > cut);
        let fixed_excess: usize = fixed_above.clone().map(|face| face - cut).sum();
        let fixed_on = fixed.iter().filter(|&&face| face == cut).count();
        let Some(room_above) = (kept - 1).checked_sub(fixed_above.count()) else { continue };
        let higher = sides - 1 - cut;
        let weight = |above: usize| {
            let enough_on_the_cut = match (room_above - above).checked_sub(fixed_on) {
                Some(too_few) => binomial(count - above, 1, cut + 1).sf(too_few as u64),
                None => 1.0,
            };
            binomial(count, higher, sides).pmf(above as u64) * enough_on_the_cut
        };
        // Horner's rule, in which a die that beats the cut adds from 1 to `higher`.
        let most_above = if higher == 0 { 0 } else { room_above.min(count) };
        let excess = (0..most_above).rev().fold(vec![weight(most_above)], |excess, above| {
            [vec![weight(above)], with_die(&excess, higher)].concat()
        });
        let sums = all[kept * cut + fixed_excess..].iter_mut();
        sums.zip(excess).for_each(|(sum, chance)| *sum += chance);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_those_of_counting_every_throw() {
        for text in [
            "2d6",
            "4d6kh3",
            "2d20kl1+5",
            "4d6dh1",
            "d%",
            "2d%kh1",
            "4dF",
            "3dFdl1",
            "d10-3d4kh2-2",
            "d8-2d6kl1",
            "7",
        ] {
            let set: Set = text.parse().unwrap();
            check_by_counting(&set, &vec![None; set.dice().len()]);
        }
    }

    #[test]
    fn held_dice_keep_their_faces_in_the_odds() {
        for text in ["3d6", "4d6kh3", "4d4kl2", "4d6kh1", "d4-3d4dh1+2", "3dFdl1"] {
            let set: Set = text.parse().unwrap();
            let solids = set.solids();
            for (mask, first_face) in
                (0..1 << solids.len()).flat_map(|it| [0, 2, 3].map(|f| (it, f)))
            {
                let held = solids.iter().enumerate().map(|(die, solid)| {
                    (mask >> die & 1 == 1).then(|| (first_face * (die + 1)) % solid.sides())
                });
                check_by_counting(&set, &Vec::from_iter(held));
            }
        }
        check_by_counting(&"2d%kh1".parse().unwrap(), &[Some(4), Some(2), None, None]);
    }

    fn check_by_counting(set: &Set, held: &[Option<usize>]) {
        let odds = Odds::given(set, held);
        let sides = set.solids().into_iter().zip(held).map(|(solid, held)| match held {
            Some(_) => 1,
            None => solid.sides(),
        });
        let sides = Vec::from_iter(sides);
        let (throws, mut counted) =
            (sides.iter().product::<usize>(), vec![0.0; odds.chances.len()]);
        for throw in 0..throws {
            let faces = sides.iter().zip(held).scan(throw, |rest, (sides, held)| {
                Some(held.unwrap_or(std::mem::replace(rest, *rest / sides) % sides))
            });
            counted[(set.sum(&Vec::from_iter(faces)).total - odds.least) as usize] +=
                1.0 / throws as f64;
        }
        assert!(
            counted.iter().zip(&odds.chances).all(|(a, b)| *a > 0.0 && (a - b).abs() < 1e-12),
            "{set}, holding {held:?}"
        );
    }

    #[test]
    fn a_thousand_dice_add_up_too() {
        for (text, mean) in [("1000d6", 3500.0), ("1000d6dl1", 3499.0), ("1000d4kh3", 12.0)] {
            let odds = Odds::of(&text.parse().unwrap());
            assert!(
                (odds.at_least(odds.least) - 1.0).abs() < 1e-9 && (odds.mean() - mean).abs() < 1e-5,
                "{text}"
            );
        }
    }
}
