//! What every call means in one situation. A call is chosen, read and explained from here alone.

use itertools::Itertools;

use super::{
    case::{Case, Frequency, Kind},
    constraints::Constraints,
    hand::Hand,
};
use crate::{
    engine::bridge::{Bid, Call, GAME},
    language::{Message, Text},
};

const CALLS: usize = 38;

/// A call belongs to the first case that is added for it. A later case that would ask something else
/// of partner is refused, so no call can be chosen for one purpose and read for another.
#[derive(Clone)]
pub struct Meanings {
    claims: [Option<(Kind, Message)>; CALLS],
    /// In order of preference.
    cases: Vec<Case>,
    /// A bit for each call that may be made.
    open: u64,
    /// A bit for each call whose usual cases are all in.
    sealed: u64,
    /// What the caller has shown before.
    shown: Constraints,
}

fn index(call: Call) -> usize {
    match call {
        Call::Pass => 0,
        Call::Double => 1,
        Call::Redouble => 2,
        Call::Bid(Bid { level, strain }) => {
            5 * usize::from(level) + strain.trump().map_or(4, |suit| suit as usize) - 2
        }
    }
}

impl Meanings {
    /// For the bids above `last`, and these other calls.
    pub fn new(last: Option<Bid>, others: impl Iterator<Item = Call>) -> Self {
        let first = index(last.map_or(Call::Redouble, Call::Bid)) + 1;
        let open = others.fold((1 << CALLS) - (1 << first), |open, call| open | 1 << index(call));
        let (claims, cases) = ([None; CALLS], Vec::with_capacity(32));
        Self { claims, cases, open, sealed: 0, shown: Constraints::NOTHING }
    }

    /// From now on, a case that contradicts this is left out.
    pub fn narrow_to(&mut self, shown: Constraints) {
        self.shown = shown;
    }

    /// Keeps later, vaguer cases from blurring the calls that have a meaning by now.
    pub fn seal(&mut self) {
        self.sealed = self.cases.iter().fold(0, |sealed, case| sealed | 1 << index(case.call));
    }

    pub fn is_open(&self, call: Call) -> bool {
        index(call) < CALLS && self.open >> index(call) & 1 == 1
    }

    pub fn add(&mut self, mut case: Case) {
        let is_possible = case.constraints.agree_with(&self.shown);
        // A person may use a convention with a hand for which the computer would not.
        if !self.is_open(case.call) || !(is_possible || case.kind.is_artificial()) {
            return;
        }
        if self.sealed >> index(case.call) & 1 == 1 && case.frequency == Frequency::Usual {
            // Any hand may have to pass, or to settle for a game.
            if case.call != Call::Pass && case.call.bid().is_none_or(|bid| bid.value() < GAME) {
                return;
            }
            case = case.rare();
        }
        let &mut (kind, _) = self.claims[index(case.call)].get_or_insert((case.kind, case.text));
        if kind == case.kind && is_possible {
            self.cases.push(case);
        }
    }

    /// For a hand that must say something. It joins whatever natural meaning the call has.
    pub fn add_last_resort(&mut self, case: Case) {
        match self.kind(case.call) {
            Some(Kind::Artificial(_)) => {}
            kind => self.add(case.kind(kind.unwrap_or(case.kind)).rare()),
        }
    }

    /// For a call that the system lacks, once somebody has made it.
    pub fn admit(&mut self, case: Case) {
        self.claims[index(case.call)] = Some((case.kind, case.text));
        self.cases.push(case.judged());
    }

    pub fn kind(&self, call: Call) -> Option<Kind> {
        Some(self.claims.get(index(call)).copied()??.0)
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub fn cases_of(&self, call: Call) -> impl Iterator<Item = &Case> + Clone {
        self.cases.iter().filter(move |case| case.call == call)
    }

    /// The calls that the system has for a hand, the best first.
    pub fn calls_for<'a>(&'a self, hand: &'a Hand) -> impl Iterator<Item = Call> + 'a {
        let fits =
            |case: &&Case| case.frequency != Frequency::Judged && case.constraints.allow(hand);
        self.cases.iter().filter(fits).map(|case| case.call)
    }

    pub fn choose(&self, hand: &Hand) -> Call {
        self.calls_for(hand).next().unwrap_or(Call::Pass)
    }

    /// What partner may count on.
    pub fn promise(&self, call: Call) -> Constraints {
        let usual = self.cases_of(call).map(|case| case.frequency).min();
        let promise = |case: &Case| {
            let [least, most] = case.constraints.points;
            Constraints {
                points: [least, most.min(case.usual_most).max(least)],
                ..case.constraints
            }
        };
        let cases = self.cases_of(call).filter(|case| Some(case.frequency) == usual);
        cases.map(promise).reduce(Constraints::or).unwrap_or(Constraints::NOTHING)
    }

    /// Each reason for a call, with what is true of all the hands that make it for that reason.
    pub fn reasons(&self, call: Call) -> Vec<(Message, Constraints)> {
        let mut reasons = Vec::<(Message, Constraints)>::new();
        for case in self.cases_of(call).sorted_by_key(|case| case.frequency) {
            match reasons.iter_mut().find(|(text, _)| *text == case.text) {
                Some((_, all)) => *all = all.or(case.constraints),
                None => reasons.push((case.text, case.constraints)),
            }
        }
        let claim = self.claims[index(call)].filter(|_| reasons.is_empty());
        reasons.extend(claim.map(|(_, text)| (text, Constraints::NOTHING)));
        reasons
    }

    pub fn explain(&self, call: Call) -> Text {
        let sentence = |(meaning, constraints): (Message, Constraints)| match constraints.wording()
        {
            shown if shown.is_empty() => say!("call-explanation", meaning),
            shown => say!("call-explanation-with-hand", meaning, shown),
        };
        let reasons = self.reasons(call).into_iter().map(sentence);
        let reasons = reasons.reduce(|one, other| say!("call-explanation-or", one, other));
        let demand = match self.kind(call) {
            Some(kind) if kind.forces_to_game() => Some(say!("call-forces-to-game")),
            Some(Kind::Forcing) => Some(say!("call-forces")),
            _ => None,
        };
        Text::join(" ", [reasons, demand.map(Text::from)])
    }
}
