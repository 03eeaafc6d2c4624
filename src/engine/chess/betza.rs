//! A piece's move in Ralph Betza's notation, such as `QN` or `mBcN`.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Gait, Reach, Side,
    reach::{FAR, Offset},
};
use crate::engine::game::listed;

/// Each leap's letter, with its longer and its shorter side.
const LEAPS: [(char, Offset); 9] = [
    ('W', (1, 0)),
    ('F', (1, 1)),
    ('D', (2, 0)),
    ('N', (2, 1)),
    ('A', (2, 2)),
    ('H', (3, 0)),
    ('C', (3, 1)),
    ('Z', (3, 2)),
    ('G', (3, 3)),
];
const STRAIGHT: usize = 0;
const DIAGONAL: usize = 1;

/// Forward, backward and sideways.
type Ways = [bool; 3];

/// For each leap and way, how many times in a line it is made: to move, and to capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Betza([[[u8; 2]; 3]; LEAPS.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Both,
    Move,
    Capture,
}

impl Purpose {
    fn slots(self) -> &'static [usize] {
        [&[0, 1][..], &[0], &[1]][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BetzaError {
    #[error("{}", say!("betza-move-empty-write"))]
    Empty,
    #[error("{}", say!("betza-letter-letter-place", letter, place, text, fault))]
    Letter { letter: char, place: usize, text: String, fault: &'static str },
}

/// Betza himself wrote the camel as `L` and the zebra as `J`.
fn usual_letter(capital: char) -> char {
    match capital {
        'L' => 'C',
        'J' => 'Z',
        other => other,
    }
}

/// The ways that a leap has. One that is neither straight nor diagonal has all as one.
fn ways_of(leap: usize) -> Ways {
    let (long, short) = LEAPS[leap].1;
    [true, short == 0 || short == long, short == 0]
}

fn classify((files, ranks): Offset) -> Option<(usize, usize)> {
    let sides = (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()));
    let leap = LEAPS.iter().position(|&(_, own)| own == sides)?;
    let way = if ranks == 0 { 2 } else { usize::from(ranks < 0 && ways_of(leap)[1]) };
    Some((leap, way))
}

impl Betza {
    /// No leap goes further.
    pub const RADIUS: i8 = 3;

    pub fn gait(&self, side: Side) -> Gait {
        let (span, up) = (-Self::RADIUS..=Self::RADIUS, if side == Side::White { 1 } else { -1 });
        let offsets = span.clone().flat_map(|files| span.clone().map(move |ranks| (files, ranks)));
        let [quiet, capture] = [0, 1].map(|slot| {
            let line = |(files, ranks)| {
                let (leap, way) = classify((files, ranks))?;
                Some(((files, up * ranks), self.0[leap][way][slot])).filter(|&(_, most)| most > 0)
            };
            Reach::of(&Vec::from_iter(offsets.clone().filter_map(line)))
        });
        Gait { quiet, capture }
    }

    /// Adds the way to a square and its mirror images, or takes it away if it is there. A slide goes
    /// as far as that square, or from a square next to the piece to the edge.
    pub fn paint(&mut self, (files, ranks): Offset, purpose: Purpose, slides: bool) {
        let steps = files.abs().max(ranks.abs());
        let is_in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let (step, most) = match slides {
            true if is_in_line && steps > 1 => ((files / steps, ranks / steps), steps as u8),
            true => ((files, ranks), FAR),
            false => ((files, ranks), 1),
        };
        let Some((leap, way)) = classify(step) else { return };
        let own = &mut self.0[leap][way];
        let is_there = purpose.slots().iter().all(|&slot| own[slot] == most);
        purpose.slots().iter().for_each(|&slot| own[slot] = if is_there { 0 } else { most });
    }

    /// Whether a slide that gets to this square goes on to the edge.
    pub fn is_endless(&self, (files, ranks): Offset) -> bool {
        let steps = (1..=FAR as i8).filter(|steps| files % steps == 0 && ranks % steps == 0);
        steps
            .filter_map(|steps| classify((files / steps, ranks / steps)))
            .any(|(leap, way)| self.0[leap][way].contains(&FAR))
    }

    /// Completes "The queen goes …".
    pub fn wording(&self) -> String {
        Vec::from_iter(self.terms().map(Term::wording)).join(say!("betza-or"))
    }

    fn terms(&self) -> impl Iterator<Item = Term> {
        let mut found = BTreeMap::<_, Ways>::new();
        for (leap, ways) in self.0.iter().enumerate() {
            for (way, &[moves, captures]) in ways.iter().enumerate() {
                let parts = match moves == captures {
                    true => vec![(Purpose::Both, moves)],
                    false => vec![(Purpose::Move, moves), (Purpose::Capture, captures)],
                };
                for (purpose, most) in parts.into_iter().filter(|&(_, most)| most > 0) {
                    found.entry((purpose, Some(leap), most)).or_default()[way] = true;
                }
            }
        }
        for (purpose, _, most) in Vec::from_iter(found.keys().copied()) {
            let keys =
                [STRAIGHT, DIAGONAL].map(|leap| ((purpose, Some(leap), most), ways_of(leap)));
            if keys.iter().all(|(key, all)| found.get(key) == Some(all)) {
                keys.iter().for_each(|(key, _)| _ = found.remove(key));
                found.insert((purpose, None, most), Ways::default());
            }
        }
        found.into_iter().map(|((purpose, leap, most), ways)| {
            let ways = Some(ways).filter(|&ways| leap.is_some_and(|leap| ways != ways_of(leap)));
            Term { purpose, leap, most, ways }
        })
    }

    fn add(&mut self, Term { purpose, leap, most, ways }: Term) {
        for leap in leap.map_or(vec![STRAIGHT, DIAGONAL], |leap| vec![leap]) {
            let ways = ways.unwrap_or(ways_of(leap));
            for (own, _) in self.0[leap].iter_mut().zip(ways).filter(|&(_, is_meant)| is_meant) {
                purpose.slots().iter().for_each(|&slot| own[slot] = own[slot].max(most));
            }
        }
    }
}

/// One capital, with all that goes with it.
#[derive(Clone, Copy)]
struct Term {
    purpose: Purpose,
    /// None for the king's step.
    leap: Option<usize>,
    most: u8,
    /// None for all.
    ways: Option<Ways>,
}

impl Term {
    fn wording(self) -> String {
        let distance = match self.most {
            1 => say!("one-square").into(),
            FAR => say!("any-distance").into(),
            most => say!("betza-up-to-most-squares", most),
        };
        let repeats = match self.most {
            1 => String::new(),
            FAR => say!("betza-repeated-in-a-line").into(),
            most => say!("betza-up-times-line", most),
        };
        let names = [say!("forward"), say!("backward"), say!("sideways")]
            .into_iter()
            .zip(self.ways.unwrap_or_default());
        let names = Vec::from_iter(
            names.filter(|&(_, is_meant)| is_meant).map(|(name, _)| name.to_owned()),
        );
        let ways = if names.is_empty() {
            String::new()
        } else {
            format!(" {}", listed(&names, say!("or")))
        };
        let course = match self.leap.map(|leap| LEAPS[leap].1) {
            None => say!("betza-distance-straight-or-diagonally", distance),
            Some((1, 0)) => say!("betza-distance-straight-ways", distance, ways),
            Some((1, _)) => say!("betza-distance-diagonally-ways", distance, ways),
            Some((long, 0)) => say!("betza-straight-leap", long, ways, repeats),
            Some((long, short)) if long == short => {
                say!("betza-diagonal-leap", long, ways, repeats)
            }
            Some((long, short)) => say!("betza-leap", long, short, repeats),
        };
        course + ["", say!("without-capturing"), say!("only-to-capture")][self.purpose as usize]
    }

    /// From the start of `letters`, which it takes. A fault comes with how many letters follow it.
    fn read(letters: &mut &[char]) -> Result<Self, (usize, &'static str)> {
        let all = *letters;
        let (marks, rest) =
            all.split_at(all.iter().take_while(|mark| "mcfbsv".contains(**mark)).count());
        let (&capital, mut rest) =
            rest.split_first().ok_or((0, say!("betza-must-stand-before")))?;
        let (leap, mut most) = match capital {
            'K' => (None, 1),
            'Q' => (None, FAR),
            'R' => (Some(STRAIGHT), FAR),
            'B' => (Some(DIAGONAL), FAR),
            '0'..='9' => return Err((rest.len(), say!("betza-must-follow-capital"))),
            _ => match LEAPS.iter().position(|&(letter, _)| letter == usual_letter(capital)) {
                Some(leap) if let Some(after) = rest.strip_prefix(&[capital]) => {
                    rest = after;
                    (Some(leap), FAR)
                }
                Some(leap) => (Some(leap), 1),
                None => {
                    return Err((rest.len(), say!("betza-no-move-those")));
                }
            },
        };
        if let [digit @ '0'..='7', after @ ..] = rest {
            (most, rest) = (if *digit == '0' { FAR } else { *digit as u8 - b'0' }, after);
        }
        let allowed = leap.map(ways_of).filter(|ways| ways[1]).unwrap_or_default();
        let mut ways = None;
        for (index, mark) in marks.iter().enumerate() {
            for way in [['f', 'v'], ['b', 'v'], ['s', 's']]
                .iter()
                .enumerate()
                .filter(|(_, own)| own.contains(mark))
                .map(|(way, _)| way)
            {
                if !allowed[if *mark == 'v' { 2 } else { way }] {
                    let fault = match mark {
                        'f' | 'b' => say!("betza-goes-only-before-straight"),
                        _ => say!("betza-goes-only-before"),
                    };
                    return Err((all.len() - index - 1, fault));
                }
                ways.get_or_insert([false; 3])[way] = true;
            }
        }
        let purpose = match ['m', 'c'].map(|mark| marks.contains(&mark)) {
            [true, false] => Purpose::Move,
            [false, true] => Purpose::Capture,
            _ => Purpose::Both,
        };
        *letters = rest;
        Ok(Self { purpose, leap, most, ways })
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["", "m", "c"][self.purpose as usize])?;
        let marks =
            "fbs".chars().zip(self.ways.unwrap_or_default()).filter(|&(_, is_meant)| is_meant);
        f.write_str(&String::from_iter(marks.map(|(mark, _)| mark)).replace("fb", "v"))?;
        let (letter, slider) = match self.leap {
            None => ('K', Some('Q')),
            Some(leap) => (LEAPS[leap].0, ['R', 'B'].get(leap).copied()),
        };
        match (self.most, slider) {
            (1, _) => write!(f, "{letter}"),
            (FAR, Some(slider)) => write!(f, "{slider}"),
            (FAR, None) => write!(f, "{letter}{letter}"),
            (most, _) => write!(f, "{}{most}", slider.unwrap_or(letter)),
        }
    }
}

impl fmt::Display for Betza {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.terms().try_for_each(|term| term.fmt(f))
    }
}

impl FromStr for Betza {
    type Err = BetzaError;

    fn from_str(text: &str) -> Result<Self, BetzaError> {
        let (all, mut betza) = (Vec::from_iter(text.trim().chars()), Self::default());
        let mut letters = &all[..];
        while let [first, rest @ ..] = letters {
            if first.is_whitespace() {
                letters = rest;
                continue;
            }
            betza.add(Term::read(&mut letters).map_err(|(following, fault)| {
                let place = all.len() - following;
                BetzaError::Letter {
                    letter: all[place - 1],
                    place,
                    text: text.trim().into(),
                    fault,
                }
            })?);
        }
        if all.is_empty() { Err(BetzaError::Empty) } else { Ok(betza) }
    }
}

impl TryFrom<String> for Betza {
    type Error = BetzaError;

    fn try_from(text: String) -> Result<Self, BetzaError> {
        text.parse()
    }
}

impl From<Betza> for String {
    fn from(betza: Betza) -> Self {
        betza.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_move_is_refused_with_the_letter_at_fault() {
        for (text, fault) in [
            (" ", "the move is empty"),
            ("QX", "`X`, letter 2 of `QX`, is no move"),
            ("q", "`q`, letter 1 of `q`, is no move"),
            ("Né", "`é`, letter 2 of `Né`, is no move"),
            ("R9", "`9`, letter 2 of `R9`, must follow a capital, and be from 0 to 7"),
            ("Nm", "`m`, letter 2 of `Nm`, must stand before a capital"),
            ("RmfN", "`f`, letter 3 of `RmfN`, goes only before a straight move or a diagonal one"),
            ("vB", "`v`, letter 1 of `vB`, goes only before a straight move"),
        ] {
            let message = text.parse::<Betza>().unwrap_err().to_string();
            assert!(message.starts_with(fault), "{message}");
        }
    }

    #[test]
    fn a_move_is_written_in_its_shortest_form_and_in_words() {
        let short = |text: &str| text.parse::<Betza>().unwrap().to_string();
        assert_eq!(
            ["WWFF N", "mNcN", "fRbR", "W2F2", "fFbF", "N0W0", "LLJ"].map(short),
            ["QN", "N", "vR", "Q2", "F", "RNN", "CCZ"]
        );
        assert_eq!(
            "mfBcNN".parse::<Betza>().unwrap().wording(),
            "any distance diagonally forward, without capturing; or by a leap of 2 and 1, repeated in a line, only to capture"
        );
    }

    #[test]
    fn painting_a_square_again_takes_its_move_away() {
        let mut betza: Betza = "N".parse().unwrap();
        betza.paint((0, 1), Purpose::Move, true);
        betza.paint((-2, -2), Purpose::Both, true);
        assert_eq!(betza.to_string(), "bB2NmfR");
        betza.paint((-1, 2), Purpose::Both, false);
        assert_eq!(betza.to_string(), "bB2mfR");
    }
}
