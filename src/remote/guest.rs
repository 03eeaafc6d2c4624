//! Whoever holds one link: what they were last sent, and what comes of their commands.

use std::sync::Arc;

use serde::Serialize;

use super::{
    Handheld, Venue,
    command::{Command, Envelope, Verb},
    handheld::{PhoneView, Picks},
    screen::{Screen, for_touch},
    server::Link,
};
use crate::{
    engine::{
        game::Seat,
        matches::{Awaiting, MatchCommand, Refusal, Viewer},
    },
    language::Language,
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Refused {
    #[error("{}", say!("guest-no-command-write"))]
    Malformed,
    #[error("{}", say!("guest-game-moved-since"))]
    OutOfDate,
    #[error("{}", say!("guest-no-seat-game"))]
    NoSeat,
    #[error("{}", say!("guest-game-not-over"))]
    NotOver,
    #[error(transparent)]
    ByMatch(#[from] Refusal),
    #[error("{}", for_touch(.0))]
    Pick(String),
}

pub(super) struct Guest {
    pub link: Arc<Link>,
    /// It goes with them from seat to seat.
    pub name: String,
    pub seat: Option<Seat>,
    /// Their seat, as it was before any change of colours.
    pub person: Option<usize>,
    pub picks: Picks,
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

impl Guest {
    pub fn new(link: Arc<Link>) -> Self {
        let (name, seat, person, picks, screen, clocks) = Default::default();
        Self {
            link,
            name,
            seat,
            person,
            picks,
            is_touching: false,
            seq: 0,
            screen,
            has_acted: false,
            clocks,
            has_just_come: false,
        }
    }

    /// Sends it only if it is news, since even the number of snapshots must tell no secret.
    pub fn show(&mut self, draw: impl Fn() -> Screen, clocks: Vec<Option<f64>>) {
        let screen = Language::ENGLISH.speak(&draw);
        let is_news = self.has_acted || self.screen.as_ref() != Some(&screen);
        if is_news || self.link.lacks_a_language() || (self.has_just_come && self.clocks != clocks)
        {
            self.seq += u64::from(is_news);
            self.link.send(|language| {
                let own = (language != Language::ENGLISH).then(|| language.speak(&draw));
                let message = Message {
                    seq: self.seq,
                    screen: own.as_ref().unwrap_or(&screen),
                    clocks: &clocks,
                };
                serde_json::to_string(&message).expect("all its keys are text")
            });
            (self.screen, self.clocks) = (Some(screen), clocks);
        }
        (self.has_acted, self.has_just_come) = (false, false);
    }

    pub fn show_game<G: Handheld>(&mut self, venue: &impl Venue<G>, is_unsaved: bool) {
        let view = self.view(venue);
        if !view.is_choosing() {
            self.picks = Picks { armed: std::mem::take(&mut self.picks.armed), ..Picks::default() };
        }
        // A token stays on while its player's own card is drawn or their dice roll.
        if self.seat != Some(view.game.status.actor) {
            self.picks.armed.clear();
        }
        let picks = self.picks.clone();
        self.show(
            || Screen::of(&view, &picks).warning_if(is_unsaved),
            view.game.status.clocks.left.clone(),
        );
    }

    pub fn obey<G: Handheld>(
        &mut self,
        text: &str,
        venue: &mut impl Venue<G>,
    ) -> Result<(), Refused> {
        let Envelope { seq, command } =
            serde_json::from_str(text).map_err(|_| Refused::Malformed)?;
        let seat = self.seat.ok_or(Refused::NoSeat)?;
        // A name means the same whenever it comes.
        if (seq != self.seq || self.has_acted) && !matches!(command, Command::Name(_)) {
            return Err(Refused::OutOfDate);
        }
        let view = self.view(venue);
        let command = match command {
            Command::Act(text) => match Verb::read(&text).map(Verb::command::<G>) {
                Some(None) if view.game.status.result.is_none() => return Err(Refused::NotOver),
                Some(None) => {
                    venue.rematch();
                    None
                }
                // The table deals by itself.
                Some(Some(MatchCommand::DrawCard))
                    if view.game.status.awaiting == Awaiting::Deal =>
                {
                    return Err(Refusal::NotNow.into());
                }
                Some(command) => command,
                None => {
                    (self.is_touching, self.picks) = Default::default();
                    Some(MatchCommand::Act(G::parse_action(&text).map_err(Refusal::from)?))
                }
            },
            Command::Pick(pick) => {
                self.is_touching = true;
                G::pick(&view, &mut self.picks, &pick).map_err(Refused::Pick)?
            }
            Command::Flick(flick) => Some(MatchCommand::Throw(view.game.rules.toss(flick))),
            Command::Name(name) => {
                venue.submit(seat, MatchCommand::Rename(name))?;
                self.name = venue.game().terms().seats[seat].name.clone();
                None
            }
        };
        command.map_or(Ok(()), |command| venue.submit(seat, command))?;
        self.has_acted = true;
        Ok(())
    }

    /// Returns whether there was one.
    pub fn play_afterthought<G: Handheld>(&self, venue: &mut impl Venue<G>) -> bool {
        let Some(seat) = self.seat.filter(|_| self.is_touching) else { return false };
        let action = G::afterthought(&self.view(venue), &self.picks);
        action.is_some_and(|action| venue.submit(seat, MatchCommand::Act(action)).is_ok())
    }

    fn view<'a, G: Handheld>(&self, venue: &'a impl Venue<G>) -> PhoneView<'a, G> {
        let game = venue.game();
        PhoneView {
            game: game.snapshot(self.seat.map_or(Viewer::Room, Viewer::Seat)),
            record: venue.record(),
            deciding: game.deciding(),
        }
    }
}
