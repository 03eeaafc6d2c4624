//! What some past games add up to.

use crate::{app::session::prelude::*, engine::game::MatchResult};

const MOST_PEOPLE: usize = 3;

/// How a finished game went for one person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

/// Somebody who played alone and gave no name is "You".
pub fn outcomes(
    record: &Record,
    MatchResult { winners, .. }: &MatchResult,
) -> Vec<(Text, Outcome)> {
    let is_alone = record.terms.people().count() == 1;
    let is_drawn = winners.is_empty() || winners.len() == record.terms.seats.len();
    let of_seat = |seat: Seat| {
        let name = match record.terms.seats[seat].name.trim() {
            "" if is_alone => say!("evening-you").into(),
            _ => record.name(seat),
        };
        let decided = if winners.contains(&seat) { Outcome::Won } else { Outcome::Lost };
        (name, if is_drawn { Outcome::Drawn } else { decided })
    };
    record.terms.people().map(of_seat).collect()
}

/// For those who have played most.
pub fn by_person<'a>(outcomes: impl Iterator<Item = &'a (Text, Outcome)>) -> Vec<Text> {
    let mut people: Vec<(&Text, [usize; 3])> = Vec::new();
    for (name, outcome) in outcomes {
        let place = people.iter().position(|(own, _)| *own == name).unwrap_or(people.len());
        if place == people.len() {
            people.push((name, [0; 3]));
        }
        people[place].1[*outcome as usize] += 1;
    }
    people.sort_by_key(|(_, counts)| std::cmp::Reverse(counts.iter().sum::<usize>()));
    let line = |(player, [won, drawn, lost]): (_, [usize; 3])| {
        say!("past-record", player, won, drawn, lost)
    };
    people.into_iter().take(MOST_PEOPLE).map(line).collect()
}
