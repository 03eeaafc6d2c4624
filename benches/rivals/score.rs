//! The statistics of paired games: a confidence interval, and a sequential test.

use std::{fmt, str::FromStr, time::Duration};

/// The probability of each wrong verdict of a sequential test.
const ERROR_RATE: f64 = 0.05;

/// Two games from one opening, deal and run of throws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pair {
    /// The first contender's halves of a point, as White and as Black.
    pub halves: [u8; 2],
    /// How often each contender was asked to move.
    pub moves: [u32; 2],
    /// The processor time that each used. Zero where the system does not tell.
    pub time: [Duration; 2],
}

#[derive(Clone, Default)]
pub struct Score(pub Vec<Pair>);

impl Score {
    /// The mean and the variance of a pair's share of the points, and the number of pairs. One pair
    /// won and one lost are thrown in, so that a few alike results do not look certain.
    fn moments(&self) -> [f64; 3] {
        let shares = self.0.iter().map(|pair| f64::from(pair.halves[0] + pair.halves[1]) / 4.0);
        let (shares, count) = (shares.chain([0.0, 1.0]), self.0.len() as f64 + 2.0);
        let mean = shares.clone().sum::<f64>() / count;
        [mean, shares.map(|share| (share - mean).powi(2)).sum::<f64>() / count, count]
    }

    /// The 95% confidence interval of the first contender's share.
    pub fn interval(&self) -> [f64; 2] {
        let [mean, variance, count] = self.moments();
        [-1.96, 1.96].map(|z| (mean + z * (variance / count).sqrt()).clamp(0.0, 1.0))
    }

    fn sum(&self, of: impl Fn(&Pair) -> f64) -> f64 {
        self.0.iter().map(of).sum()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = 2 * self.0.len();
        let [low, high] = self.interval().map(|share| 100.0 * share);
        let [white, black] = [0, 1]
            .map(|side| 100.0 * self.sum(|pair| pair.halves[side].into()) / games.max(1) as f64);
        write!(f, "{games} games | {:.1}% ({low:.0}–{high:.0}) | ", white.midpoint(black))?;
        write!(f, "{white:.0}% as White, {black:.0}% as Black")?;
        let [ours, theirs] = [0, 1].map(|contender| {
            let millis = self.sum(|pair| 1000.0 * pair.time[contender].as_secs_f64());
            millis / self.sum(|pair| pair.moves[contender].into()).max(1.0)
        });
        if ours + theirs > 0.0 {
            write!(f, " | {ours:.2} and {theirs:.2} ms of processor time a move")?;
        }
        Ok(())
    }
}

/// A sequential probability ratio test between two shares of the points, the lower first. It is the
/// usual normal approximation, over pairs.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let share = |percent: &str| percent.parse().ok().map(|percent: f64| percent / 100.0);
        let shares = text.split_once(',').and_then(|(low, high)| Some([share(low)?, share(high)?]));
        let shares = shares.filter(|&[low, high]| 0.0 < low && low < high && high < 1.0);
        shares.map(Self).ok_or("it takes two percentages, the lower first, such as 50,58")
    }
}

impl Sprt {
    fn log_likelihood_ratio(self, score: &Score) -> f64 {
        let (Self([low, high]), [mean, variance, count]) = (self, score.moments());
        count * (high - low) * (mean - low.midpoint(high)) / variance
    }

    /// Whether the higher share is accepted, once the games are enough to tell.
    pub fn verdict(self, score: &Score) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(score);
        (ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln()).then_some(ratio > 0.0)
    }

    pub fn report(self, score: &Score) -> String {
        let [low, high] = self.0.map(|share| 100.0 * share);
        let verdict = match self.verdict(score) {
            Some(true) => format!("{high:.1}% or more, and not {low:.1}%"),
            Some(false) => format!("{low:.1}% or less, and not {high:.1}%"),
            None => "undecided".into(),
        };
        format!("{verdict} | log-likelihood ratio {:.2}", self.log_likelihood_ratio(score))
    }
}
