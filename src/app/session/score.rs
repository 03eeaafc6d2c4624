//! The running score of all that has been played since the window opened, outside an evening.

use std::ffi::OsString;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningScore>().add_systems(
        Update,
        note_result.in_set(Flow::Keeping).run_if(resource_exists_and_changed::<CurrentGame>),
    );
}

#[derive(Resource, Default)]
pub struct RunningScore {
    /// The file of each game that was seen unfinished, and once it is over, each player's half
    /// points. A branch has the seed of its original, but a file of its own.
    games: Vec<(OsString, Vec<(Text, u32)>)>,
}

impl RunningScore {
    /// Like "Ann 2½, Ben ½". Nothing, until a game is over.
    pub fn standings(&self) -> Option<Text> {
        let results = self.games.iter().map(|(_, result)| result);
        let mut totals: Vec<(&Text, u32)> = Vec::new();
        for (name, halves) in results.flatten() {
            match totals.iter_mut().find(|(own, _)| *own == name) {
                Some((_, total)) => *total += halves,
                None => totals.push((name, *halves)),
            }
        }
        totals.sort_by_key(|&(_, halves)| std::cmp::Reverse(halves));
        let spell = |&(name, halves): &(&Text, u32)| match (halves / 2, halves % 2) {
            (0, 1) => text!(name, " ½"),
            (whole, half) => text!(name, " ", whole, "½".repeat(half as usize)),
        };
        (!totals.is_empty()).then(|| Text::join(", ", totals.iter().map(spell)))
    }
}

/// A result that is undone counts no more.
fn note_result(current: Res<CurrentGame>, mut evening: ResMut<RunningScore>) {
    let has_people = current.record.terms.has_people();
    let Some(slot) = current
        .slot
        .as_ref()
        .filter(|_| has_people && !current.is_held() && !current.is_of_evening)
    else {
        return;
    };
    let result =
        current.status.result.as_ref().map(|result| half_points(&current, &result.winners));
    match (evening.games.iter_mut().find(|(own, _)| *own == slot.name), result) {
        (Some((_, noted)), result) => *noted = result.unwrap_or_default(),
        (None, None) => evening.games.push((slot.name.clone(), Vec::new())),
        // An old game that was opened to be looked at.
        (None, Some(_)) => {}
    }
}

/// The computers count as one guest, who has won only if no person has.
fn half_points(current: &CurrentGame, winners: &[usize]) -> Vec<(Text, u32)> {
    let seats = &current.record.terms.seats;
    let halves = |has_won: bool| if winners.is_empty() { 1 } else { 2 * u32::from(has_won) };
    let people = (0..seats.len()).map(|person| current.person_in(person));
    let people: Vec<_> = people.filter(|&seat| seats[seat].player.is_person()).collect();
    // In words, since a score follows.
    let score = |(&seat, number): (&usize, Message)| match seats[seat].name.trim() {
        "" if people.len() == 1 => (say!("evening-you").into(), halves(winners.contains(&seat))),
        "" => (say!("evening-player-number", number), halves(winners.contains(&seat))),
        name => (name.into(), halves(winners.contains(&seat))),
    };
    let computer = (
        say!("evening-computer").into(),
        halves(people.iter().all(|seat| !winners.contains(seat))),
    );
    people
        .iter()
        .zip([
            say!("evening-number-one"),
            say!("evening-number-two"),
            say!("evening-number-three"),
            say!("evening-number-four"),
            say!("evening-number-five"),
        ])
        .map(score)
        .chain((people.len() < seats.len()).then_some(computer))
        .collect()
}
