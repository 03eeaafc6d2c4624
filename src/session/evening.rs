//! The running score of all that has been played since the window opened.

use bevy::prelude::*;

use super::{Flow, Occasion, Standstill, occasion::keep_record};
use crate::{computer::Player, game::Luck};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Evening>().add_systems(
        Update,
        note_result
            .in_set(Flow::Keeping)
            .after(keep_record)
            .run_if(resource_exists_and_changed::<Occasion>),
    );
}

#[derive(Resource, Default)]
pub struct Evening {
    /// Each game that was seen unfinished, and once it is over, each player's half points.
    games: Vec<(Luck, Vec<(String, u32)>)>,
}

impl Evening {
    /// Like "Ann 2½, Ben ½". Nothing, until a game is over.
    pub fn standings(&self) -> Option<String> {
        let mut totals: Vec<(&str, u32)> = Vec::new();
        for (name, halves) in self.games.iter().flat_map(|(_, result)| result) {
            match totals.iter_mut().find(|(own, _)| own == name) {
                Some((_, total)) => *total += halves,
                None => totals.push((name, *halves)),
            }
        }
        totals.sort_by_key(|&(_, halves)| std::cmp::Reverse(halves));
        let spell = |&(name, halves): &(&str, u32)| match (halves / 2, halves % 2) {
            (0, 1) => format!("{name} ½"),
            (whole, half) => format!("{name} {whole}{}", "½".repeat(half as usize)),
        };
        (!totals.is_empty()).then(|| totals.iter().map(spell).collect::<Vec<_>>().join(", "))
    }
}

impl Occasion {
    /// The same number for one person before and after a change of colours.
    pub fn person_in(&self, seat: usize) -> usize {
        seat ^ usize::from(self.is_swapped)
    }
}

fn note_result(occasion: Res<Occasion>, standstill: Standstill, mut evening: ResMut<Evening>) {
    let record = &occasion.record;
    if occasion.slot.is_none() || standstill.is_held() {
        return;
    }
    let name = |seat: usize| match &record.terms.seats[seat] {
        seat if !seat.name.trim().is_empty() => seat.name.trim().to_owned(),
        seat if seat.player != Player::Human => "Computer".into(),
        _ => format!(
            "Player {}",
            if record.variant.is_bridge() {
                humans_before(&occasion, seat)
            } else {
                occasion.person_in(seat).min(humans(&occasion) - 1)
            } + 1
        ),
    };
    let result = standstill.winners().map(|winners| {
        let halves =
            |seat| if winners.is_empty() { 1 } else { 2 * u32::from(winners.contains(&seat)) };
        let mut result: Vec<_> =
            (0..record.terms.seats.len()).map(|seat| (name(seat), halves(seat))).collect();
        // Computers count as one guest, who has won only if no person has.
        let has_person_won = result.iter().any(|(name, halves)| *halves == 2 && name != "Computer");
        result.sort_by_key(|(name, halves)| (name == "Computer", (*halves == 2) == has_person_won));
        result.dedup_by(|later, earlier| later.0 == "Computer" && earlier.0 == "Computer");
        result
    });
    match (evening.games.iter_mut().find(|(luck, _)| *luck == record.luck), result) {
        (Some((_, noted)), result) => *noted = result.unwrap_or_default(),
        (None, None) if humans(&occasion) > 0 => evening.games.push((record.luck, Vec::new())),
        // An old game that was opened to be looked at.
        (None, _) => {}
    }
}

fn humans_before(occasion: &Occasion, seat: usize) -> usize {
    occasion.record.terms.seats[..seat].iter().filter(|seat| seat.player == Player::Human).count()
}

fn humans(occasion: &Occasion) -> usize {
    humans_before(occasion, occasion.record.terms.seats.len())
}
