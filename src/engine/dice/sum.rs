//! A roll's total, and how it was made.

use std::{fmt, ops::Range};

use itertools::Itertools;

use super::{
    Expression, Kind, Solid, Tally,
    bounds::Bounds,
    expression::Operator,
    pool::{Pool, Selection},
};

/// With more values than this, each pool is given as a whole.
const MOST_SPELLED_OUT: usize = 12;
/// Among more, a 20 or a 1 is no event.
const MOST_NATURAL_DICE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub total: i64,
    pub tokens: Vec<Token>,
    /// What became of each physical die, by its place.
    pub verdicts: Vec<(usize, Verdict)>,
    pub moment: Option<Moment>,
}

/// A word of the working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub text: String,
    pub kind: TokenKind,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Sign,
    Number,
    Label,
    /// With the place of its pool's first die.
    Dice(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Verdict {
    #[default]
    Counts,
    Success,
    Failure,
    Dropped,
}

/// A result to cheer or to groan at. A natural names the place of its die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    NaturalTwenty(usize),
    NaturalOne(usize),
    HighestTotal,
}

/// With a true minus sign.
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

impl Tally {
    /// One for each roll.
    pub fn sums(&self) -> Vec<Sum> {
        let mut next_pool = 0;
        let sum = |roll: &Expression| {
            let pools = next_pool..next_pool + roll.pools().len();
            let entries = self.entries.iter().filter(|entry| pools.contains(&entry.owner));
            let values: usize = entries.map(|entry| 1 + entry.earlier.len()).sum();
            let (tokens, dice) = Default::default();
            let is_spelled_out = values <= MOST_SPELLED_OUT;
            let mut working = Working { tally: self, next_pool, is_spelled_out, tokens, dice };
            let total = working.evaluate(roll, false);
            next_pool = pools.end;
            let moment = working.natural().or_else(|| highest(roll, total));
            let verdicts = |die: &Reading| die.places.clone().zip(std::iter::repeat(die.verdict));
            let verdicts = working.dice.iter().flat_map(verdicts).collect();
            Sum { total, tokens: working.tokens, verdicts, moment }
        };
        self.set.rolls().map(sum).collect()
    }
}

/// One small die is too often at its highest to be cheered.
fn highest(roll: &Expression, total: i64) -> Option<Moment> {
    let Bounds { least, greatest, dice, .. } = Bounds::of(roll).ok()?;
    let is_rare = greatest - least >= 8 || (dice.at_first >= 3 && greatest - least >= 3);
    (total == greatest && is_rare && !roll.explodes()).then_some(Moment::HighestTotal)
}

struct Reading {
    kind: Kind,
    value: i64,
    places: Range<usize>,
    verdict: Verdict,
}

struct Working<'a> {
    tally: &'a Tally,
    next_pool: usize,
    is_spelled_out: bool,
    tokens: Vec<Token>,
    dice: Vec<Reading>,
}

fn verdict(selection: Selection, score: Option<i64>) -> Verdict {
    match (score, selection.success) {
        (None, _) => Verdict::Dropped,
        (_, None) => Verdict::Counts,
        (Some(0), _) => Verdict::Failure,
        _ => Verdict::Success,
    }
}

impl Working<'_> {
    fn push(&mut self, text: impl Into<String>, kind: TokenKind) {
        self.tokens.push(Token { text: text.into(), kind, verdict: Verdict::Counts });
    }

    fn sign(&mut self, sign: &str) {
        self.push(sign, TokenKind::Sign);
    }

    /// Where `is_tight`, a pool of several dice needs brackets.
    fn evaluate(&mut self, expression: &Expression, is_tight: bool) -> i64 {
        match expression {
            &Expression::Number(number) => {
                self.push(signed(number), TokenKind::Number);
                number
            }
            &Expression::Pool(pool) => self.pool(pool, is_tight),
            Expression::Negated(inner) => {
                self.sign("−");
                self.evaluate(inner, true).saturating_neg()
            }
            Expression::Bracketed(inner) => {
                self.sign("(");
                let value = self.evaluate(inner, false);
                self.sign(")");
                value
            }
            Expression::Chain(first, rest) => {
                let first = self.evaluate(first, rest.iter().any(|it| !it.0.is_additive()));
                rest.iter().fold(first, |left, (operator, right)| {
                    self.sign(["+", "−", "×", "÷"][*operator as usize]);
                    operator.apply(left, self.evaluate(right, *operator != Operator::Plus))
                })
            }
            Expression::Group(members, selection) => self.group(members, *selection),
            Expression::Labelled(inner, label) => {
                let value = self.evaluate(inner, is_tight);
                self.push(label, TokenKind::Label);
                value
            }
        }
    }

    fn pool(&mut self, pool: Pool, is_tight: bool) -> i64 {
        let (tally, owner, kind) = (self.tally, self.next_pool, pool.kind);
        self.next_pool += 1;
        let (values, first) = (tally.values(owner), self.tokens.len());
        let scores = pool.selection.scores(&values);
        let total = scores.iter().flatten().sum();
        let entries = tally.entries.iter().filter(|entry| entry.owner == owner);
        let mut has_counted = false;
        let of_pool = TokenKind::Dice(entries.clone().next().map_or(0, |entry| entry.dice.start));
        for ((entry, value), score) in entries.zip(values).zip(scores) {
            let (verdict, places) = (verdict(pool.selection, score), entry.dice.clone());
            if verdict == Verdict::Counts && std::mem::replace(&mut has_counted, true) {
                self.sign("+");
            }
            let earlier = entry.earlier.iter().map(|&value| (value, Verdict::Dropped));
            for (shown, verdict) in earlier.chain([(value, verdict)]) {
                let plus = if kind == Kind::Fudge && shown > 0 { "+" } else { "" };
                let bang = if pool.explodes_on(shown) && shown == value { "!" } else { "" };
                let text = format!("{plus}{}{bang}", signed(shown));
                self.tokens.push(Token { text, kind: of_pool, verdict });
            }
            self.dice.push(Reading { kind, value, places, verdict });
        }
        if !self.is_spelled_out {
            self.tokens.truncate(first + 1);
            self.tokens[first] =
                Token { text: signed(total), verdict: Verdict::Counts, ..self.tokens[first] };
        } else if is_tight && self.tokens.len() > first + 1 {
            self.sign("(");
            self.tokens[first..].rotate_right(1);
            self.sign(")");
        }
        total
    }

    fn group(&mut self, members: &[Expression], selection: Selection) -> i64 {
        let (mut values, mut spans) = (Vec::new(), Vec::new());
        for member in members {
            self.sign(if values.is_empty() { "{" } else { "," });
            let (token, die) = (self.tokens.len(), self.dice.len());
            values.push(self.evaluate(member, false));
            spans.push((token..self.tokens.len(), die..self.dice.len()));
        }
        self.sign("}");
        let scores = selection.scores(&values);
        for ((tokens, dice), &score) in spans.into_iter().zip(&scores) {
            let Some(verdict) = Some(verdict(selection, score)).filter(|&it| it != Verdict::Counts)
            else {
                continue;
            };
            let tokens = self.tokens[tokens].iter_mut().filter(|it| it.kind != TokenKind::Sign);
            let dice = self.dice[dice].iter_mut().map(|die| &mut die.verdict);
            let all = tokens.map(|token| &mut token.verdict).chain(dice);
            all.filter(|own| **own != Verdict::Dropped).for_each(|own| *own = verdict);
        }
        scores.into_iter().flatten().fold(0, i64::saturating_add)
    }

    fn natural(&self) -> Option<Moment> {
        let twenties = self.dice.iter().filter(|die| die.kind == Kind::Plain(Solid::Icosahedron));
        let counted = twenties.clone().filter(|die| die.verdict != Verdict::Dropped);
        let moments = counted.filter_map(|die| match die.value {
            20 => Some(Moment::NaturalTwenty(die.places.start)),
            1 => Some(Moment::NaturalOne(die.places.start)),
            _ => None,
        });
        moments.min().filter(|_| twenties.count() <= MOST_NATURAL_DICE)
    }
}

/// The working in plain text, where what is dropped is in brackets and a success has a star.
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |Token { text, verdict, .. }: &Token| match verdict {
            Verdict::Dropped => format!("[{text}]"),
            Verdict::Success => format!("{text}*"),
            Verdict::Counts | Verdict::Failure => text.clone(),
        };
        let mut text = self.tokens.iter().map(word).join(" ");
        for tight in ["( ", "{ ", " )", " }", " ,"] {
            text = text.replace(tight, tight.trim());
        }
        f.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the faces at each time that the dice came to rest.
    fn sums(set: &str, readings: &[&[usize]]) -> Vec<Sum> {
        let readings = Vec::from_iter(readings.iter().map(|faces| faces.to_vec()));
        Tally::new(&set.parse().unwrap(), &[]).having_read(&readings).sums()
    }

    #[test]
    fn a_sum_is_told_as_it_was_made() {
        let four: &[&[usize]] = &[&[2, 0, 5, 3]];
        for (set, readings, total, working) in [
            ("4d6kh3-2", four, 11, "3 [1] + 6 + 4 − 2"),
            ("4d6dh2", four, 4, "3 + 1 [6] [4]"),
            ("2d6-2d6[acid]", four, -6, "3 + 1 − (6 + 4) acid"),
            ("(4d6+3)*2", four, 34, "(3 + 1 + 6 + 4 + 3) × 2"),
            ("-4d6/4", four, -4, "− (3 + 1 + 6 + 4) ÷ 4"),
            ("4d6>=4", four, 2, "3 1 6* 4*"),
            ("{2d6,2d6}kh", four, 10, "{[3] + [1], 6 + 4}"),
            ("2d6r1!", &[&[0, 5], &[1, 5, 3]], 12, "[1] 2 + 6! + 4"),
            ("4dF", &[&[0, 5, 1, 2]], -1, "−1 + −1 + 0 + +1"),
            ("d%+d%", &[&[0, 0, 1, 0]], 110, "100 + 10"),
            ("d2+d3+d66", four, 66, "1 + 1 + 64"),
            ("d4-20d6dl10", &[&[1; 21]], -18, "2 − 20"),
        ] {
            let sum = &sums(set, readings)[0];
            assert_eq!((sum.total, sum.to_string().as_str()), (total, working), "{set}");
        }
    }

    #[test]
    fn each_roll_has_its_own_total_and_its_own_moment() {
        let sums = sums("2d20kl, d20+5, 2x3d6, d6", &[&[19, 0, 19, 5, 5, 5, 0, 1, 2, 5]]);
        assert_eq!(Vec::from_iter(sums.iter().map(|sum| sum.total)), [1, 25, 18, 6, 6]);
        let moments = [Moment::NaturalOne(1), Moment::NaturalTwenty(2), Moment::HighestTotal];
        assert!(
            sums.iter().map(|sum| sum.moment).eq(moments.map(Some).into_iter().chain([None; 2]))
        );
        assert_eq!(sums[0].verdicts, [(0, Verdict::Dropped), (1, Verdict::Counts)]);
    }
}
