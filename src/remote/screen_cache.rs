//! A team shares one view of the game, and so does the audience. Each is drawn once, and not again
//! for every vote or guess.

use std::{any::Any, sync::Arc};

use super::{
    PhoneLayout,
    screen::{Screen, TableState},
};
use crate::{
    director::Director,
    engine::{
        game::Seat,
        matches::{Snapshot, Viewer},
    },
    evening::Part,
    language::Language,
    presenter::{Medium, Situation, Stage},
};

/// Players who pick up and put down without end would otherwise fill it.
const MOST_SCREENS: usize = 256;

/// What one seat may know.
pub(super) struct SeatView<G: PhoneLayout> {
    pub game: Snapshot<G>,
    deciding: Vec<Seat>,
}

impl<G: PhoneLayout> SeatView<G> {
    pub fn new(director: &Director<G>, seat: Option<Seat>) -> Self {
        let game = director.game().snapshot(seat.map_or(Viewer::Room, Viewer::Seat));
        Self { game, deciding: director.game().deciding() }
    }

    pub fn stage(&self, director: &Director<G>, part: Part) -> Stage {
        let is_own = part.may_act && part.seat == Some(self.game.status.actor);
        Stage::of(&self.game, director.record(), is_own)
    }

    pub fn situation<'a>(
        &'a self,
        director: &'a Director<G>,
        part: Part,
        picks: &'a G::Picks,
    ) -> Situation<'a, G> {
        let (Self { game, deciding }, record) = (self, director.record());
        let nearest = part.seat.unwrap_or_else(|| record.rules.usual_seat());
        let (stage, colours) = (self.stage(director, part), part.colours);
        Situation {
            game,
            record,
            deciding,
            stage,
            picks,
            medium: Medium::Phone,
            nearest,
            warns: true,
            colours,
        }
    }
}

/// What a player has picked up. The host keeps it, so that a phone that reloads has lost nothing.
pub(super) struct Held<G: PhoneLayout> {
    pub picks: G::Picks,
    /// What the last hint advised.
    pub advice: Option<Vec<G::Action>>,
}

impl<G: PhoneLayout> Default for Held<G> {
    fn default() -> Self {
        Self { picks: G::Picks::default(), advice: None }
    }
}

type Key<G> = (Part, Language, Held<G>);

pub(super) struct ScreenCache<G: PhoneLayout> {
    /// The director's changes, and the table, that it is good for.
    moment: Option<(u64, TableState)>,
    views: Vec<SeatView<G>>,
    screens: Vec<(Key<G>, Arc<str>)>,
}

impl<G: PhoneLayout> Default for ScreenCache<G> {
    fn default() -> Self {
        Self { moment: None, views: Vec::new(), screens: Vec::new() }
    }
}

impl<G: PhoneLayout> ScreenCache<G> {
    pub fn keep_up_with(&mut self, director: &Director<G>, table: TableState) {
        let moment = Some((director.changes(), table));
        if self.moment != moment || self.screens.len() > MOST_SCREENS {
            *self = Self { moment, ..Self::default() };
        }
    }

    pub fn view(&mut self, director: &Director<G>, seat: Option<Seat>) -> &SeatView<G> {
        let known = self.views.iter().position(|view| view.game.viewer.seat() == seat);
        let index = known.unwrap_or_else(|| {
            self.views.push(SeatView::new(director, seat));
            self.views.len() - 1
        });
        &self.views[index]
    }

    /// As JSON.
    pub fn screen(
        &mut self,
        director: &Director<G>,
        part: Part,
        language: Language,
        held: &Held<G>,
    ) -> Arc<str> {
        let is_it = |((its_part, its_language, other), _): &&(Key<G>, _)| {
            (*its_part, *its_language, &other.picks, &other.advice)
                == (part, language, &held.picks, &held.advice)
        };
        if let Some((_, screen)) = self.screens.iter().find(is_it) {
            return screen.clone();
        }
        let table = self.moment.unwrap_or_default().1;
        let situation = self.view(director, part.seat).situation(director, part, &held.picks);
        let screen = Screen::of(&situation, held.advice.as_deref(), table, language).to_json();
        let held = Held { picks: held.picks.clone(), advice: held.advice.clone() };
        self.screens.push(((part, language, held), screen.clone()));
        screen
    }
}

/// A value whose type depends on the family that is being played.
#[derive(Default)]
pub(super) struct PerFamily(Option<Box<dyn Any + Send + Sync>>);

impl PerFamily {
    /// It begins anew when the family changes.
    pub fn get<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        self.0.take_if(|value| !value.is::<T>());
        let value = self.0.get_or_insert_with(|| Box::new(T::default()));
        value.downcast_mut().expect("it has just been made of that type")
    }
}
