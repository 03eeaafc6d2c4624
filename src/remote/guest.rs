//! Whoever holds one link: what they were last sent, and what comes of their commands.

use std::{any::Any, sync::Arc};

use serde::Serialize;

use super::{
    PhoneLayout,
    command::{Command, Envelope, Verb},
    screen::{Screen, TableState, may_ask_for_hint},
    server::Link,
};
use crate::{
    director::Director,
    engine::{
        game::Seat,
        matches::{Awaiting, MatchCommand, Refusal, Snapshot, Viewer},
    },
    language::{Language, Text, ToText},
    presenter::{Medium, Situation, Stage},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub(super) enum Refused {
    Malformed,
    OutOfDate,
    NoSeat,
    NotOver,
    ByMatch(#[from] Refusal),
    Pick(Text),
}

impl ToText for Refused {
    fn to_text(&self) -> Text {
        match self {
            Self::Malformed => say!("phone-bad-command").into(),
            Self::OutOfDate => say!("phone-stale-command").into(),
            Self::NoSeat => say!("phone-no-seat").into(),
            Self::NotOver => say!("phone-game-not-over").into(),
            Self::ByMatch(cause) => cause.to_text(),
            Self::Pick(cause) => cause.clone(),
        }
    }
}

pub(super) struct Guest {
    pub link: Arc<Link>,
    /// It goes with them from seat to seat.
    pub name: String,
    pub seat: Option<Seat>,
    /// Their seat, as it was before any change of colours.
    pub person: Option<usize>,
    /// A [`Held`] of the family that is being played.
    held: Box<dyn Any + Send + Sync>,
    /// Whether they play by touch, so that their tokens answer for them as at the table.
    is_touching: bool,
    pub seq: u64,
    screen: Option<Screen>,
    /// Whether a command of theirs has been carried out since their last snapshot.
    has_acted: bool,
    /// As they were last sent.
    clocks: Vec<Option<f64>>,
    pub has_just_come: bool,
}

#[derive(Serialize)]
struct Message<'a> {
    seq: u64,
    #[serde(flatten)]
    screen: &'a Screen,
    /// Seconds. Their running down makes no new snapshot.
    clocks: &'a [Option<f64>],
}

/// It is kept here, so that a phone that reloads has lost nothing.
struct Held<G: PhoneLayout> {
    picks: G::Picks,
    /// What the last hint advised.
    advice: Option<Vec<G::Action>>,
}

/// What one seat may know.
struct SeatView<G: PhoneLayout> {
    game: Snapshot<G>,
    deciding: Vec<Seat>,
    stage: Stage,
}

impl<G: PhoneLayout> SeatView<G> {
    fn new(director: &Director<G>, seat: Option<Seat>) -> Self {
        let game = director.game().snapshot(seat.map_or(Viewer::Room, Viewer::Seat));
        let stage = Stage::of(&game, director.record(), seat == Some(game.status.actor));
        Self { game, deciding: director.game().deciding(), stage }
    }

    fn situation<'a>(&'a self, director: &'a Director<G>, picks: &'a G::Picks) -> Situation<'a, G> {
        let (Self { game, deciding, stage }, record) = (self, director.record());
        let nearest = game.viewer.seat().unwrap_or_else(|| record.rules.usual_seat());
        let (medium, warns) = (Medium::Phone, true);
        Situation { game, record, deciding, stage: *stage, picks, medium, nearest, warns }
    }
}

impl Guest {
    pub fn new(link: Arc<Link>) -> Self {
        let (name, seat, person, screen, clocks) = Default::default();
        Self {
            link,
            name,
            seat,
            person,
            held: Box::new(()),
            is_touching: false,
            seq: 0,
            screen,
            has_acted: false,
            clocks,
            has_just_come: false,
        }
    }

    pub fn put_everything_down(&mut self) {
        self.held = Box::new(());
    }

    fn held<G: PhoneLayout>(&mut self) -> &mut Held<G> {
        if !self.held.is::<Held<G>>() {
            self.held = Box::new(Held::<G> { picks: G::Picks::default(), advice: None });
        }
        self.held.downcast_mut().expect("it has just been made of that type")
    }

    /// Sends it only if it is news, since even the number of snapshots must tell no secret.
    pub fn show(&mut self, draw: impl Fn(Language) -> Screen, clocks: Vec<Option<f64>>) {
        let screen = draw(Language::ENGLISH);
        let is_news = self.has_acted || self.screen.as_ref() != Some(&screen);
        if is_news || self.link.lacks_a_language() || (self.has_just_come && self.clocks != clocks)
        {
            self.seq += u64::from(is_news);
            self.link.send(|language| {
                let own = (language != Language::ENGLISH).then(|| draw(language));
                let screen = own.as_ref().unwrap_or(&screen);
                serde_json::to_string(&Message { seq: self.seq, screen, clocks: &clocks })
                    .expect("all its keys are text")
            });
            (self.screen, self.clocks) = (Some(screen), clocks);
        }
        (self.has_acted, self.has_just_come) = (false, false);
    }

    pub fn show_game<G: PhoneLayout>(&mut self, director: &Director<G>, table: TableState) {
        let view = SeatView::new(director, self.seat);
        if self.seat != Some(view.game.status.actor) {
            self.put_everything_down();
        }
        let held = self.held::<G>();
        if view.stage != Stage::Choose {
            *held = Held { picks: G::kept_within_turn(&held.picks), advice: None };
        }
        let (picks, advice) = (held.picks.clone(), held.advice.clone());
        let situation = view.situation(director, &picks);
        self.show(
            |language| Screen::of(&situation, advice.as_deref(), table, language),
            view.game.status.clocks.left.clone(),
        );
    }

    /// Returns whether one has come.
    pub fn take_hint<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        let advice = self.seat.and_then(|seat| director.take_hint(seat));
        advice.map(|advice| self.held::<G>().advice = Some(advice)).is_some()
    }

    pub fn obey<G: PhoneLayout>(
        &mut self,
        text: &str,
        director: &mut Director<G>,
    ) -> Result<(), Refused> {
        let Envelope { seq, command } =
            serde_json::from_str(text).map_err(|_| Refused::Malformed)?;
        let seat = self.seat.ok_or(Refused::NoSeat)?;
        // A name means the same whenever it comes.
        if (seq != self.seq || self.has_acted) && !matches!(command, Command::Name(_)) {
            return Err(Refused::OutOfDate);
        }
        let (view, picks) = (SeatView::new(director, self.seat), self.held::<G>().picks.clone());
        let command = match command {
            Command::Act(text) if let Some(verb) = Verb::read(&text) => {
                let may_hint = may_ask_for_hint(&view.situation(director, &picks));
                match verb {
                    Verb::Rematch if view.stage != Stage::Over => return Err(Refused::NotOver),
                    Verb::Rematch => director.ask_for_rematch(),
                    Verb::Hint if may_hint => director.ask_for_hint(seat),
                    Verb::Hint => return Err(Refusal::NotNow.into()),
                    // The table deals by itself.
                    Verb::TurnUp if view.game.status.awaiting == Awaiting::Deal => {
                        return Err(Refusal::NotNow.into());
                    }
                    _ => {}
                }
                verb.command::<G>()
            }
            Command::Act(text) => {
                self.is_touching = false;
                self.put_everything_down();
                Some(MatchCommand::Act(G::parse_action(&text).map_err(Refusal::from)?))
            }
            Command::Pick(text) => {
                self.is_touching = true;
                let pick = G::read_pick(&text, &view.game).ok_or(Refused::Malformed)?;
                let situation = view.situation(director, &picks);
                G::reply(&situation, &mut self.held::<G>().picks, pick).map_err(Refused::Pick)?
            }
            Command::Flick(flick) => Some(MatchCommand::Throw(view.game.rules.toss(flick))),
            Command::Name(name) => {
                self.name = name;
                self.tell_name(director);
                None
            }
        };
        if let Some(command) = command {
            director.submit(seat, command)?;
            // A hint for a whole set of orders lasts until they are sent.
            let is_drafting = || !director.game().snapshot(Viewer::Seat(seat)).draft.is_empty();
            self.held::<G>().advice.take_if(|_| !is_drafting());
        }
        self.has_acted = true;
        Ok(())
    }

    /// Names their seat after them. The match may tidy the name, or give it a number.
    pub fn tell_name<G: PhoneLayout>(&mut self, director: &mut Director<G>) {
        let Some(seat) = self.seat else { return };
        if director.submit(seat, MatchCommand::Rename(self.name.clone())).is_ok() {
            self.name = director.record().terms.seats[seat].name.clone();
        }
    }

    /// Returns whether there was one.
    pub fn play_optional_step<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        let Some(seat) = self.seat.filter(|_| self.is_touching) else { return false };
        let view = SeatView::new(director, self.seat);
        let action = G::optional_step(&view.game, &self.held::<G>().picks);
        let action = action.filter(|_| view.stage == Stage::Choose);
        action.is_some_and(|action| director.submit(seat, MatchCommand::Act(action)).is_ok())
    }
}
