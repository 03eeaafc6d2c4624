//! Reads dice as role-players write them.

use std::str::FromStr;

use winnow::{
    ModalResult, Parser,
    ascii::{alpha1, digit1},
    combinator::{alt, opt, preceded, separated, terminated},
    error::{ErrMode, ParserError},
    token::{any, rest, take_till, take_while},
};

use super::{
    Expression, Kind, Set,
    bounds::{Bounds, DiceCount},
    expression::Operator,
    pool::{Choice, Comparison, Pool, Reroll, Selection, Test},
};
use crate::language::{Text, ToText};

const GREATEST_NUMBER: usize = 1_000_000;
/// Of brackets within brackets.
const DEEPEST: usize = 10;
const MOST_ROLLS: usize = 100;
const LONGEST_LABEL: usize = 30;
const LONGEST_REMARK: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub struct SetError {
    pub text: String,
    /// From 1.
    pub place: usize,
    pub fault: Text,
}

impl ToText for SetError {
    fn to_text(&self) -> Text {
        let Self { text, place, fault } = self;
        say!("dice-error-at", column = place, text, fault)
    }
}

impl FromStr for Set {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        read(text, MOST_ROLLS)
    }
}

impl Set {
    /// For whoever needs a single total.
    pub fn parse_one(text: &str) -> Result<Self, SetError> {
        read(text, 1)
    }
}

fn read(text: &str, most_rolls: usize) -> Result<Set, SetError> {
    (|input: &mut &str| set(input, most_rolls)).parse(text).map_err(|error| {
        let Mistake(Place(left), fault) = error.into_inner();
        SetError { text: text.into(), place: text[..text.len() - left].chars().count() + 1, fault }
    })
}

/// By the bytes that are left.
#[derive(Clone, Copy, Debug)]
struct Place(usize);

#[derive(Debug)]
struct Mistake(Place, Text);

type Parsed<T> = ModalResult<T, Mistake>;

impl Place {
    fn of(input: &str) -> Self {
        Self(input.trim_start().len())
    }

    fn refuse<T>(self, fault: impl Into<Text>) -> Parsed<T> {
        Err(ErrMode::Cut(Mistake(self, fault.into())))
    }

    fn check<T>(self, result: Result<T, Text>) -> Parsed<T> {
        result.or_else(|fault| self.refuse(fault))
    }
}

impl ParserError<&str> for Mistake {
    type Inner = Self;

    fn from_input(input: &&str) -> Self {
        Self(Place::of(input), say!("dice-error-expected-sign").into())
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

fn spaces<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(0.., char::is_whitespace).parse_next(input)
}

/// Any of these characters, in either case.
fn symbol<'a>(symbols: &str) -> impl Parser<&'a str, char, ErrMode<Mistake>> {
    let small = any.map(|symbol: char| symbol.to_ascii_lowercase());
    preceded(spaces, small.verify(move |&symbol| symbols.contains(symbol)))
}

fn has(input: &mut &str, symbols: &str) -> Parsed<bool> {
    Ok(opt(symbol(symbols)).parse_next(input)?.is_some())
}

fn expect(input: &mut &str, bracket: &str) -> Parsed<()> {
    match has(input, bracket)? {
        true => Ok(()),
        false => Place::of(input).refuse(say!("dice-error-unclosed", bracket)),
    }
}

/// A space ends it.
fn number(input: &mut &str) -> Parsed<usize> {
    preceded(spaces, digit1)
        .map(|digits: &str| digits.parse().unwrap_or(usize::MAX))
        .parse_next(input)
}

fn within_limit(place: Place, number: usize) -> Parsed<i64> {
    match number {
        ..=GREATEST_NUMBER => Ok(number as i64),
        _ => place.refuse(say!("dice-error-number-too-large", most = GREATEST_NUMBER)),
    }
}

fn set(input: &mut &str, most_rolls: usize) -> Parsed<Set> {
    opt((symbol("/"), alpha1)).parse_next(input)?;
    let (mut rolls, mut dice, mut room) = (Vec::new(), DiceCount::default(), most_rolls);
    let mut start = Place::of(input);
    loop {
        let times = opt(terminated(number, symbol("x"))).parse_next(input)?.unwrap_or(1);
        room = match room.checked_sub(times) {
            Some(room) if times > 0 => room,
            None if most_rolls == 1 => return start.refuse(say!("dice-error-several-rolls")),
            _ => return start.refuse(say!("dice-error-number-of-rolls", most = most_rolls)),
        };
        let (place, roll) = (Place::of(input), sum(input, 0)?);
        let own = place.check(Bounds::of(&roll))?.dice;
        dice = place.check((0..times).try_fold(dice, |dice, _| dice.plus(own)))?;
        rolls.push((times, roll));
        start = Place::of(input);
        if !has(input, ",;")? {
            break;
        }
    }
    let remark = terminated(opt(preceded(symbol("#"), rest)), spaces).parse_next(input)?;
    match one_line(remark.unwrap_or_default()) {
        remark if remark.chars().count() <= LONGEST_REMARK => Ok(Set { rolls, remark }),
        _ => start.refuse(say!("dice-error-remark-length", most = LONGEST_REMARK)),
    }
}

fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

fn sum(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let operator = alt((symbol("+").value(Operator::Plus), minus.value(Operator::Minus)));
    chain(input, operator, |input| product(input, depth))
}

fn product(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let operator = alt((symbol("*×").value(Operator::Times), symbol("/÷").value(Operator::Over)));
    chain(input, operator, |input| signed(input, depth))
}

fn minus(input: &mut &str) -> Parsed<char> {
    symbol("-−–").parse_next(input)
}

fn chain<'a>(
    input: &mut &'a str,
    mut operator: impl Parser<&'a str, Operator, ErrMode<Mistake>>,
    operand: impl Fn(&mut &'a str) -> Parsed<Expression>,
) -> Parsed<Expression> {
    let (place, first) = (Place::of(input), operand(input)?);
    let (mut bounds, mut rest) = (place.check(Bounds::of(&first))?, Vec::new());
    while let Some(operator) = opt(operator.by_ref()).parse_next(input)? {
        let (place, next) = (Place::of(input), operand(input)?);
        bounds = place.check(Bounds::of(&next).and_then(|next| bounds.join(operator, next)))?;
        rest.push(match (operator, next) {
            (Operator::Plus, Expression::Negated(next)) => (Operator::Minus, *next),
            (Operator::Minus, Expression::Negated(next)) => (Operator::Plus, *next),
            other => other,
        });
    }
    Ok(Expression::chain(first, rest))
}

fn signed(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let mut is_negative = false;
    while let Some(sign) = opt(alt((symbol("+"), minus))).parse_next(input)? {
        is_negative ^= sign != '+';
    }
    let mut atom = atom(input, depth)?;
    if has(input, "[")? {
        let (place, label) = (Place::of(input), one_line(take_till(0.., ']').parse_next(input)?));
        expect(input, "]")?;
        if !(1..=LONGEST_LABEL).contains(&label.chars().count()) {
            return place.refuse(say!("dice-error-label-length", most = LONGEST_LABEL));
        }
        atom = Expression::Labelled(atom.into(), label);
    }
    Ok(if is_negative { Expression::Negated(atom.into()) } else { atom })
}

fn atom(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let start = Place::of(input);
    match opt(symbol("({")).parse_next(input)? {
        Some(_) if depth == DEEPEST => start.refuse(say!("dice-error-too-deep", most = DEEPEST)),
        Some('(') => {
            let inner = sum(input, depth + 1)?;
            expect(input, ")").map(|()| Expression::Bracketed(inner.into()))
        }
        Some(_) => {
            let member = |input: &mut &str| sum(input, depth + 1);
            let members: Vec<_> = separated(1.., member, symbol(",;")).parse_next(input)?;
            expect(input, "}")?;
            let mut selection = Selection::default();
            while select(input, &mut selection, members.len())? {}
            Ok(Expression::Group(members, selection))
        }
        None => match (opt(number).parse_next(input)?, has(input, "d")?) {
            (Some(0), true) => start.refuse(say!("dice-error-zero-dice")),
            (count, true) => pool(input, count.unwrap_or(1)).map(Expression::Pool),
            (Some(number), false) => within_limit(start, number).map(Expression::Number),
            (None, false) => start.refuse(say!("dice-error-expected-term")),
        },
    }
}

fn kind(input: &mut &str) -> Parsed<Kind> {
    let place = Place::of(input);
    let letter = any.verify(|&symbol: &char| symbol == '%' || symbol.is_alphabetic()).take();
    let Some(sides) = opt(preceded(spaces, alt((digit1, letter)))).parse_next(input)? else {
        return place.refuse(say!("dice-error-missing-sides"));
    };
    let name = match sides.trim_start_matches('0') {
        "100" => "d%".into(),
        sides => format!("d{sides}"),
    };
    let kind = Kind::all().find(|kind| kind.to_string().eq_ignore_ascii_case(&name));
    place.check(kind.ok_or(say!("dice-error-unknown-die", sides)))
}

/// What follows the dice may come in any order, but each thing only once.
fn pool(input: &mut &str, count: usize) -> Parsed<Pool> {
    let mut pool = Pool::of(kind(input)?, count);
    let [lowest, highest] = pool.usual_tests();
    let own_test = || opt(alt((test, value.map(|value| Test(Comparison::Equal, value)))));
    loop {
        let place = Place::of(input);
        if has(input, "!")? {
            let test = own_test().parse_next(input)?.unwrap_or(highest);
            set_once(place, &mut pool.explosion, test)?;
        } else if has(input, "r")? {
            let is_once = has(input, "o")?;
            let test = own_test().parse_next(input)?.unwrap_or(lowest);
            set_once(place, &mut pool.reroll, Reroll { test, is_once })?;
        } else if !select(input, &mut pool.selection, count)? {
            return Ok(pool);
        }
    }
}

fn set_once<T>(place: Place, slot: &mut Option<T>, value: T) -> Parsed<()> {
    slot.replace(value).map_or(Ok(()), |_| place.refuse(say!("dice-error-twice")))
}

/// Returns whether there was a choice or a test.
fn select(input: &mut &str, selection: &mut Selection, among: usize) -> Parsed<bool> {
    let place = Place::of(input);
    if let Some(choice) = opt(choice).parse_next(input)? {
        set_once(place, &mut selection.choice, choice)?;
        if !selection.suits(among) {
            return place.refuse(say!("dice-error-none-kept", count = among));
        }
    } else if let Some(test) = opt(test).parse_next(input)? {
        set_once(place, &mut selection.success, test)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn choice(input: &mut &str) -> Parsed<Choice> {
    let read = |(spaces, verb, end, count): (&str, char, Option<char>, Option<usize>)| {
        let keeps = verb == 'k';
        // `10d6d8` drops the lowest eight, but in `10d6 d8` the last is another die.
        let is_clear = keeps || end.is_some() || (spaces.is_empty() && count.is_some());
        let is_highest = end.map_or(keeps, |end| end == 'h');
        is_clear.then_some(Choice { keeps, is_highest, count: count.unwrap_or(1) })
    };
    (spaces, symbol("kd"), opt(symbol("hl")), opt(number)).verify_map(read).parse_next(input)
}

fn test(input: &mut &str) -> Parsed<Test> {
    let comparison = alt((
        alt(((symbol("<"), symbol("=")).void(), symbol("≤").void())).value(Comparison::AtMost),
        alt(((symbol(">"), symbol("=")).void(), symbol("≥").void())).value(Comparison::AtLeast),
        symbol("<").value(Comparison::Less),
        symbol(">").value(Comparison::Greater),
        symbol("=").value(Comparison::Equal),
    ))
    .parse_next(input)?;
    match (opt(minus), opt(value)).parse_next(input)? {
        (sign, Some(value)) => Ok(Test(comparison, if sign.is_some() { -value } else { value })),
        (_, None) => Place::of(input).refuse(say!("dice-error-expected-number")),
    }
}

fn value(input: &mut &str) -> Parsed<i64> {
    within_limit(Place::of(input), number(input)?)
}

#[cfg(test)]
mod tests;
