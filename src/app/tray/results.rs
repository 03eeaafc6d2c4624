//! Reads a throw that has come to rest, and remembers it.

use super::{DiceTray, Film, moments::Celebrate};
use crate::{
    app::{
        art::die_faces::Faces,
        session::{DiceLook, Glow, Landed, prelude::*},
    },
    engine::dice::{Moment, Verdict},
    presenter::dice::{PastThrow, Reading},
};

const MOST_KEPT: usize = 20;

/// They survive a change of dice or of screen.
#[derive(Resource, Default)]
pub struct PastThrows {
    /// Both have the latest first.
    all: Vec<PastThrow>,
    /// Without the result of any that is secret.
    pub(super) for_phones: Vec<PastThrow>,
}

impl PastThrows {
    pub(super) fn add(&mut self, throw: PastThrow, is_secret: bool) {
        let result = throw.result.clone().filter(|_| !is_secret);
        let public = PastThrow { by: throw.by.clone(), result };
        for (list, throw) in [(&mut self.all, throw), (&mut self.for_phones, public)] {
            list.insert(0, throw);
            list.truncate(MOST_KEPT);
        }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &PastThrow> {
        self.all.iter()
    }
}

pub(super) fn count_throw(
    _: On<Landed>,
    (mut tray, mut past): (ResMut<DiceTray>, ResMut<PastThrows>),
    (throwing, look, film): (Res<Throwing>, Res<DiceLook>, Option<Res<Film>>),
    mut dice: Query<(Entity, &mut PhysicalDie)>,
    mut commands: Commands,
) {
    let Some(flight) = &throwing.flight else { return };
    let mut dice = Vec::from_iter(&mut dice);
    dice.sort_by_key(|(_, die)| die.index);
    tray.throws += 1;
    // A die that is thrown again, or held, was chosen for its face, which then says nothing of it.
    let loose = dice.iter().map(|(_, die)| &**die).filter(|die| !die.is_held);
    let first_faces = flight.throw.readings.first().into_iter().flatten().copied();
    if let Some(faces) = &mut tray.faces {
        loose.zip(first_faces).for_each(|(die, face)| faces.add(die, face));
    }

    let reading = if tray.dice.is_numbered {
        let sums = tray.tally.clone().having_read(&flight.throw.readings).sums();
        if dice.iter().all(|(_, die)| !die.is_held) {
            let DiceTray { dice: open, totals, .. } = &mut *tray;
            let alike =
                open.set.rolls().zip(&sums).filter(|(roll, _)| *roll == open.set.first_roll());
            totals.extend(alike.map(|(_, sum)| sum.total));
        }
        for &(index, verdict) in sums.iter().flat_map(|sum| &sum.verdicts) {
            let (_, die) = &mut dice[index];
            (die.verdict, die.glow) =
                (verdict, (verdict == Verdict::Success).then_some(Glow::Lucky));
        }
        Reading::Sums(sums, tray.dyes(&look))
    } else {
        let piece = |die: &PhysicalDie| match &die.faces {
            Faces::Heraldic(faces) => Some(faces[die.top?]),
            Faces::Numbered(_) => None,
        };
        Reading::Pieces(dice.iter().filter_map(|(_, die)| piece(die)).collect())
    };
    if let Some(moment) = reading.moment() {
        let own = |&index: &usize| match (moment, &reading) {
            (Moment::NaturalTwenty(die) | Moment::NaturalOne(die), _) => index == die,
            (_, Reading::Sums(sums, _)) => {
                let highest = sums.iter().filter(|sum| sum.moment == Some(moment));
                highest.flat_map(|sum| &sum.verdicts).any(|&it| it == (index, Verdict::Counts))
            }
            _ => false,
        };
        commands
            .trigger(Celebrate(moment, (0..dice.len()).filter(own).map(|it| dice[it].0).collect()));
    }
    if film.is_none() {
        let result = Some((tray.dice.set.to_string(), reading.clone()));
        past.add(PastThrow { by: tray.caller.clone(), result }, tray.is_secret);
    }
    tray.reading = Some(reading);
}
