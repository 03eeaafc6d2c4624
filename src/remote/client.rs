//! Whoever holds one link: what they were last sent, and what comes of their commands.

use std::sync::Arc;

use serde_json::json;

use super::{
    PhoneLayout,
    command::{Command, Envelope, Verb},
    evening::EveningPage,
    screen::{may_ask_for_hint, replay_on_offer},
    screen_cache::{Held, PerFamily, ScreenCache, SeatView},
    server::Link,
};
use crate::{
    director::Director,
    engine::{
        game::Seat,
        matches::{Awaiting, MatchCommand, Refusal, Viewer},
    },
    evening::{Evening, Part, Role},
    language::{Language, Text, ToText},
    presenter::Stage,
};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub(super) enum Refused {
    Malformed,
    OutOfDate,
    NoSeat,
    NotOver,
    ByMatch(#[from] Refusal),
    Because(Text),
}

impl ToText for Refused {
    fn to_text(&self) -> Text {
        match self {
            Self::Malformed => say!("phone-bad-command").into(),
            Self::OutOfDate => say!("phone-stale-command").into(),
            Self::NoSeat => say!("phone-no-seat").into(),
            Self::NotOver => say!("phone-game-not-over").into(),
            Self::ByMatch(cause) => cause.to_text(),
            Self::Because(cause) => cause.clone(),
        }
    }
}

pub(super) struct Client {
    pub link: Arc<Link>,
    /// In an evening, which then keeps their name and their seat.
    pub role: Role,
    /// It goes with them from seat to seat.
    pub name: String,
    pub seat: Option<Seat>,
    /// Their seat, as it was before any change of colours.
    pub person: Option<usize>,
    held: PerFamily,
    /// Whether they play by touch, so that their tokens answer for them as at the table.
    is_touching: bool,
    pub seq: u64,
    /// The first snapshot since which the game has looked the same. A team-mate's vote makes a new
    /// snapshot, but no command out of date.
    game_seq: u64,
    /// In English: the game's part, and the evening's.
    sent: (Arc<str>, String),
    evening_page: EveningPage,
    /// Whether a command of theirs has been carried out since their last snapshot.
    has_acted: bool,
    /// As they were last sent.
    clocks: Vec<Option<f64>>,
    pub has_just_come: bool,
}

impl Client {
    pub fn new(link: Arc<Link>) -> Self {
        let (name, seat, person, held, sent, evening_page, clocks) = Default::default();
        Self {
            link,
            role: Role::Watcher,
            name,
            seat,
            person,
            held,
            is_touching: false,
            seq: 0,
            game_seq: 0,
            sent,
            evening_page,
            has_acted: false,
            clocks,
            has_just_come: false,
        }
    }

    pub fn put_everything_down(&mut self) {
        self.held = PerFamily::default();
    }

    fn part(&self, evening: Option<&Evening>) -> Part {
        match (self.role, evening) {
            (Role::Guest(id), Some(evening)) => evening.part_of(id),
            _ => Part::alone(self.seat),
        }
    }

    /// Sends it only if it is news, since even the number of snapshots must tell no secret. `draw`
    /// gives a JSON object. The running down of the clocks, which are in seconds, is no news.
    pub fn show(
        &mut self,
        mut draw: impl FnMut(Language) -> Arc<str>,
        evening: Option<&Evening>,
        clocks: &[Option<f64>],
    ) {
        let mut draw =
            |language| (draw(language), self.evening_page.draw(evening, self.role, language));
        let english = draw(Language::ENGLISH);
        let is_game_new = self.has_acted || self.sent.0 != english.0;
        let is_news = is_game_new || self.sent.1 != english.1;
        if is_news || self.link.lacks_a_language() || (self.has_just_come && self.clocks != clocks)
        {
            self.seq += u64::from(is_news);
            self.game_seq = if is_game_new { self.seq } else { self.game_seq };
            let head = format!(r#"{{"seq":{},"clocks":{}"#, self.seq, json!(clocks));
            self.link.send(|language| {
                let own = (language != Language::ENGLISH).then(|| draw(language));
                let (game, evening) = own.as_ref().unwrap_or(&english);
                format!("{head}{evening},{}", &game[1..])
            });
            (self.sent, self.clocks) = (english, clocks.into());
        }
        (self.has_acted, self.has_just_come) = (false, false);
    }

    pub fn show_game<G: PhoneLayout>(
        &mut self,
        director: &Director<G>,
        evening: Option<&Evening>,
        screens: &mut ScreenCache<G>,
        clocks: &[Option<f64>],
    ) {
        let (part, mut held) = (self.part(evening), std::mem::take(self.held.get::<Held<G>>()));
        let view = screens.view(director, part.seat);
        if part.seat != Some(view.game.status.actor) {
            held = Held::default();
        } else if view.stage(director, part) != Stage::Choose {
            held = Held { picks: G::kept_within_turn(&held.picks), advice: None };
        }
        self.show(|language| screens.screen(director, part, language, &held), evening, clocks);
        *self.held.get() = held;
    }

    /// Carries out a command that needs no game. Returns any other.
    pub fn read(
        &mut self,
        text: &str,
        evening: Option<&mut Evening>,
    ) -> Result<Option<Envelope>, Refused> {
        let envelope: Envelope = serde_json::from_str(text).map_err(|_| Refused::Malformed)?;
        let done = match (&envelope.command, self.role, evening) {
            (Command::Evening(request), role, Some(evening)) => evening.obey(role, request.clone()),
            (Command::Name(name), Role::Guest(id), Some(evening)) => {
                evening.rename(id, name, envelope.emblem)
            }
            _ => return Ok(Some(envelope)),
        };
        done.map_err(Refused::Because)?;
        self.has_acted = true;
        Ok(None)
    }

    pub fn obey<G: PhoneLayout>(
        &mut self,
        text: &str,
        director: &mut Director<G>,
        mut evening: Option<&mut Evening>,
    ) -> Result<(), Refused> {
        let Some(Envelope { seq, command, .. }) = self.read(text, evening.as_deref_mut())? else {
            return Ok(());
        };
        let part = self.part(evening.as_deref());
        // A name means the same whenever it comes.
        let is_current = (self.game_seq..=self.seq).contains(&seq) && !self.has_acted;
        match (part.seat, &command, self.role, &mut evening) {
            (None, _, Role::Watcher, _) => return Err(Refused::NoSeat),
            _ if !is_current && !matches!(command, Command::Name(_)) => {
                return Err(Refused::OutOfDate);
            }
            (Some(seat), ..) => {
                let command = self.interpret(command, (seat, part), director, evening.is_some())?;
                command.map_or(Ok(()), |command| self.submit(seat, command, director, evening))?
            }
            (None, Command::Pick(touch), Role::Guest(id), Some(evening)) => {
                evening.guess_by_touch(id, touch, director).map_err(Refused::Because)?
            }
            _ => return Err(Refused::NoSeat),
        }
        self.has_acted = true;
        Ok(())
    }

    /// Returns what it asks of the match, if anything.
    fn interpret<G: PhoneLayout>(
        &mut self,
        command: Command,
        (seat, part): (Seat, Part),
        director: &mut Director<G>,
        is_evening: bool,
    ) -> Result<Option<MatchCommand<G::Action>>, Refused> {
        let view = SeatView::new(director, part.seat);
        let picks = self.held.get::<Held<G>>().picks.clone();
        let situation = view.situation(director, part, &picks);
        Ok(match command {
            Command::Act(text) if let Some(verb) = Verb::read(&text) => {
                match verb {
                    Verb::Rematch if is_evening => return Err(Refusal::NotNow.into()),
                    Verb::Rematch if situation.stage != Stage::Over => {
                        return Err(Refused::NotOver);
                    }
                    Verb::Rematch => director.ask_for_rematch(),
                    Verb::Replay => director.ask_for_replay(
                        replay_on_offer(&situation, is_evening).ok_or(Refusal::NotNow)?,
                    ),
                    Verb::Hint if may_ask_for_hint(&situation) => director.ask_for_hint(seat),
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
                let picks = &mut self.held.get::<Held<G>>().picks;
                G::reply(&situation, picks, pick).map_err(Refused::Because)?
            }
            Command::Flick(flick) => Some(MatchCommand::Throw(view.game.rules.toss(flick))),
            Command::Name(name) => {
                self.name = name;
                self.tell_name(director);
                None
            }
            Command::Evening(_) | Command::Roll(_) => return Err(Refusal::NotNow.into()),
        })
    }

    fn submit<G: PhoneLayout>(
        &mut self,
        seat: Seat,
        command: MatchCommand<G::Action>,
        director: &mut Director<G>,
        evening: Option<&mut Evening>,
    ) -> Result<(), Refused> {
        match evening {
            Some(evening) => evening.submit((self.role, seat), command, director)?,
            None => director.submit(seat, command)?,
        }
        // A hint for a whole set of orders lasts until they are sent.
        let is_drafting = || !director.game().snapshot(Viewer::Seat(seat)).draft.is_empty();
        self.held.get::<Held<G>>().advice.take_if(|_| !is_drafting());
        Ok(())
    }

    /// A whole team sees the hint that one of them has asked for.
    pub fn take_hint<G: PhoneLayout>(
        &mut self,
        seat: Seat,
        advice: &[G::Action],
        evening: Option<&Evening>,
    ) {
        if self.part(evening).seat == Some(seat) {
            self.held.get::<Held<G>>().advice = Some(advice.into());
        }
    }

    /// Names their seat after them. The match may tidy the name, or give it a number.
    pub fn tell_name<G: PhoneLayout>(&mut self, director: &mut Director<G>) {
        let Some(seat) = self.seat else { return };
        if director.submit(seat, MatchCommand::Rename(self.name.clone())).is_ok() {
            self.name = director.record().terms.seats[seat].name.clone();
        }
    }

    /// What their tokens answer to a step that may be declined, if one is asked of them.
    pub fn optional_step<G: PhoneLayout>(
        &mut self,
        director: &Director<G>,
        evening: Option<&Evening>,
        screens: &mut ScreenCache<G>,
    ) -> Option<(Seat, G::Action)> {
        let part = self.part(evening);
        let view = screens.view(director, Some(part.seat.filter(|_| self.is_touching)?));
        let action = G::optional_step(&view.game, &self.held.get::<Held<G>>().picks);
        part.seat.zip(action).filter(|_| view.stage(director, part) == Stage::Choose)
    }
}

#[cfg(test)]
impl Client {
    /// What it was sent last.
    pub fn snapshot(&self) -> serde_json::Value {
        let (game, evening) = &self.sent;
        serde_json::from_str(&format!(r#"{{"seq":{}{evening},{}"#, self.seq, &game[1..])).unwrap()
    }
}
