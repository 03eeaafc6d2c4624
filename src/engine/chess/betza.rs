//! A piece's move in Ralph Betza's notation, such as `QN` or `mBcN`.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    MovePattern, MoveTable, Side,
    reach::{FAR, Offset},
};
use crate::language::{Text, ToText};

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
type Directions = [bool; 3];

/// The range of each leap in each direction: to move, and to capture.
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
#[error("{}", self.english())]
pub enum BetzaError {
    Empty,
    Letter { letter: char, place: usize, text: String, fault: Fault },
}

/// What is wrong with one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoCapital,
    Range,
    UnknownLetter,
    ObliqueDirection,
    Sideways,
}

impl ToText for BetzaError {
    fn to_text(&self) -> Text {
        match self {
            Self::Empty => say!("betza-error-empty").into(),
            Self::Letter { letter, place, text, fault } => match fault {
                Fault::NoCapital => say!("betza-error-no-capital", letter, place, text),
                Fault::Range => say!("betza-error-range", letter, place, text),
                Fault::UnknownLetter => say!("betza-error-unknown-letter", letter, place, text),
                Fault::ObliqueDirection => {
                    say!("betza-error-oblique-direction", letter, place, text)
                }
                Fault::Sideways => say!("betza-error-sideways", letter, place, text),
            },
        }
    }
}

/// Betza himself wrote the camel as `L` and the zebra as `J`.
fn usual_letter(capital: char) -> char {
    match capital {
        'L' => 'C',
        'J' => 'Z',
        other => other,
    }
}

/// The directions that a leap distinguishes. An oblique leap counts as forward only.
fn directions_of(leap: usize) -> Directions {
    let (long, short) = LEAPS[leap].1;
    [true, short == 0 || short == long, short == 0]
}

fn classify((files, ranks): Offset) -> Option<(usize, usize)> {
    let sides = (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()));
    let leap = LEAPS.iter().position(|&(_, own)| own == sides)?;
    let direction = if ranks == 0 { 2 } else { usize::from(ranks < 0 && directions_of(leap)[1]) };
    Some((leap, direction))
}

impl Betza {
    /// No leap goes further.
    pub const RADIUS: i8 = 3;

    pub fn move_pattern(&self, side: Side) -> MovePattern {
        let (span, up) = (-Self::RADIUS..=Self::RADIUS, if side == Side::White { 1 } else { -1 });
        let offsets = span.clone().flat_map(|files| span.clone().map(move |ranks| (files, ranks)));
        let [quiet, capture] = [0, 1].map(|slot| {
            let line = |(files, ranks)| {
                let (leap, direction) = classify((files, ranks))?;
                let most = self.0[leap][direction][slot];
                (most > 0).then_some(((files, up * ranks), most))
            };
            MoveTable::of(&Vec::from_iter(offsets.clone().filter_map(line)))
        });
        MovePattern { quiet, capture }
    }

    /// Toggles the move to a square and to its mirror images. A slide goes as far as that square,
    /// or to the edge if the square is next to the piece.
    pub fn paint(&mut self, (files, ranks): Offset, purpose: Purpose, slides: bool) {
        let steps = files.abs().max(ranks.abs());
        let is_in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let (step, most) = match slides {
            true if is_in_line && steps > 1 => ((files / steps, ranks / steps), steps as u8),
            true => ((files, ranks), FAR),
            false => ((files, ranks), 1),
        };
        let Some((leap, direction)) = classify(step) else { return };
        let own = &mut self.0[leap][direction];
        let is_there = purpose.slots().iter().all(|&slot| own[slot] == most);
        purpose.slots().iter().for_each(|&slot| own[slot] = if is_there { 0 } else { most });
    }

    /// Whether a slide that gets to this square goes on to the edge.
    pub fn is_endless(&self, (files, ranks): Offset) -> bool {
        let steps = (1..=FAR as i8).filter(|steps| files % steps == 0 && ranks % steps == 0);
        steps
            .filter_map(|steps| classify((files / steps, ranks / steps)))
            .any(|(leap, direction)| self.0[leap][direction].contains(&FAR))
    }

    /// Completes "The queen goes …".
    pub fn wording(&self) -> Text {
        let terms = self.terms().map(Term::wording);
        terms
            .reduce(|others, next| say!("betza-alternatives", moves = others, last_move = next))
            .unwrap_or_default()
    }

    fn terms(&self) -> impl Iterator<Item = Term> {
        let mut found = BTreeMap::<_, Directions>::new();
        for (leap, directions) in self.0.iter().enumerate() {
            for (direction, &[moves, captures]) in directions.iter().enumerate() {
                let parts = match moves == captures {
                    true => vec![(Purpose::Both, moves)],
                    false => vec![(Purpose::Move, moves), (Purpose::Capture, captures)],
                };
                for (purpose, most) in parts.into_iter().filter(|&(_, most)| most > 0) {
                    found.entry((purpose, Some(leap), most)).or_default()[direction] = true;
                }
            }
        }
        for (purpose, _, most) in Vec::from_iter(found.keys().copied()) {
            let keys =
                [STRAIGHT, DIAGONAL].map(|leap| ((purpose, Some(leap), most), directions_of(leap)));
            if keys.iter().all(|(key, all)| found.get(key) == Some(all)) {
                keys.iter().for_each(|(key, _)| _ = found.remove(key));
                found.insert((purpose, None, most), Directions::default());
            }
        }
        found.into_iter().map(|((purpose, leap, most), directions)| {
            let directions = Some(directions)
                .filter(|&directions| leap.is_some_and(|leap| directions != directions_of(leap)));
            Term { purpose, leap, most, directions }
        })
    }

    fn add(&mut self, Term { purpose, leap, most, directions }: Term) {
        for leap in leap.map_or(vec![STRAIGHT, DIAGONAL], |leap| vec![leap]) {
            let directions = directions.unwrap_or(directions_of(leap));
            for (own, _) in self.0[leap].iter_mut().zip(directions).filter(|&(_, is_on)| is_on) {
                purpose.slots().iter().for_each(|&slot| own[slot] = own[slot].max(most));
            }
        }
    }
}

/// One capital letter, with its modifiers and range.
#[derive(Clone, Copy)]
struct Term {
    purpose: Purpose,
    /// None for the king's step.
    leap: Option<usize>,
    most: u8,
    /// None for all directions.
    directions: Option<Directions>,
}

impl Term {
    fn wording(self) -> Text {
        let distance = match self.most {
            1 => say!("betza-distance-one").into(),
            FAR => say!("betza-distance-unlimited").into(),
            count => say!("betza-distance-limited", count),
        };
        let leap = self.leap.map(|leap| LEAPS[leap].1);
        let mut text = match leap {
            None => say!("betza-straight-or-diagonal", distance),
            Some((1, 0)) => say!("betza-straight", distance),
            Some((1, _)) => say!("betza-diagonal", distance),
            Some((length, 0)) => say!("betza-straight-leap", length),
            Some((length, short)) if length == short => say!("betza-diagonal-leap", length),
            Some((long, short)) => say!("betza-oblique-leap", long, short),
        };
        if let Some(selected) = self.directions {
            let names = [
                say!("betza-direction-forward"),
                say!("betza-direction-backward"),
                say!("betza-direction-sideways"),
            ];
            let names =
                names.into_iter().zip(selected).filter_map(|(name, is_on)| is_on.then_some(name));
            text = say!("betza-with-directions", movement = text, directions = Text::one_of(names));
        }
        // The range of a one-square step is already in `distance`.
        text = match self.most {
            _ if leap.is_none_or(|(long, _)| long == 1) => text,
            1 => text,
            FAR => say!("betza-repeated-unlimited", movement = text),
            count => say!("betza-repeated-limited", movement = text, count),
        };
        match self.purpose {
            Purpose::Both => text,
            Purpose::Move => say!("betza-move-only", movement = text),
            Purpose::Capture => say!("betza-capture-only", movement = text),
        }
    }

    /// Consumes one term from `letters`. An error includes how many letters follow the faulty one.
    fn read(letters: &mut &[char]) -> Result<Self, (usize, Fault)> {
        let all = *letters;
        let (marks, rest) =
            all.split_at(all.iter().take_while(|mark| "mcfbsv".contains(**mark)).count());
        let (&capital, mut rest) = rest.split_first().ok_or((0, Fault::NoCapital))?;
        let (leap, mut most) = match capital {
            'K' => (None, 1),
            'Q' => (None, FAR),
            'R' => (Some(STRAIGHT), FAR),
            'B' => (Some(DIAGONAL), FAR),
            '0'..='9' => return Err((rest.len(), Fault::Range)),
            _ => match LEAPS.iter().position(|&(letter, _)| letter == usual_letter(capital)) {
                Some(leap) if let Some(after) = rest.strip_prefix(&[capital]) => {
                    rest = after;
                    (Some(leap), FAR)
                }
                Some(leap) => (Some(leap), 1),
                None => return Err((rest.len(), Fault::UnknownLetter)),
            },
        };
        if let [digit @ '0'..='7', after @ ..] = rest {
            (most, rest) = (if *digit == '0' { FAR } else { *digit as u8 - b'0' }, after);
        }
        let [_, is_in_line, is_straight] = leap.map(directions_of).unwrap_or_default();
        for (index, mark) in marks.iter().enumerate() {
            let fault = match mark {
                'f' | 'b' if !is_in_line => Fault::ObliqueDirection,
                's' | 'v' if !is_straight => Fault::Sideways,
                _ => continue,
            };
            return Err((all.len() - index - 1, fault));
        }
        let selected = ["fv", "bv", "s"].map(|own| marks.iter().any(|&mark| own.contains(mark)));
        let directions = selected.contains(&true).then_some(selected);
        let purpose = match ['m', 'c'].map(|mark| marks.contains(&mark)) {
            [true, false] => Purpose::Move,
            [false, true] => Purpose::Capture,
            _ => Purpose::Both,
        };
        *letters = rest;
        Ok(Self { purpose, leap, most, directions })
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["", "m", "c"][self.purpose as usize])?;
        let marks = "fbs".chars().zip(self.directions.unwrap_or_default());
        let marks: String = marks.filter_map(|(mark, is_on)| is_on.then_some(mark)).collect();
        f.write_str(&marks.replace("fb", "v"))?;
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

verbatim!(Betza);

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
                let letter = all[place - 1];
                BetzaError::Letter { letter, place, text: text.trim().into(), fault }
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
