//! The phones at a table. They outlast a game, so that nobody scans a code twice in an evening.

use std::{iter::once, net::SocketAddr, sync::Arc};

use super::{
    Address, AskedThrow, ListenError, PhoneLayout, Presence, TrayView, addresses,
    guest::{Guest, Refused},
    screen::{Screen, TableState, for_touch, rule_book},
    seating_file::{SeatedGuest, Seating},
    server::{Link, News, Server, new_key},
};
use crate::{
    director::Director,
    engine::{game::Seat, storage::Record},
};

/// One more closes the oldest.
const SOCKETS_OF_A_SEAT: usize = 4;
const SOCKETS_OF_WATCHERS: usize = 100;
/// A restart counts on from the next multiple, so that a command from before it is out of date.
const SNAPSHOTS_OF_A_RUN: u64 = 1_000_000;

/// Whether a guest should have a seat.
type Reason<'a> = &'a dyn Fn(&Guest, Seat) -> bool;

pub struct Guests {
    server: Server,
    guests: Vec<Guest>,
    watchers: Guest,
    /// They can throw in the dice tray. Their code stays on the screen, so they never get a seat.
    throwers: Option<Guest>,
    pub addresses: Vec<Address>,
    /// Which of them the invitations name.
    pub chosen_address: usize,
    /// Whether the players have changed colours an odd number of times.
    pub(super) is_swapped: bool,
    /// Every phone is told so.
    pub is_saving_failing: bool,
    restarts: u32,
    /// How many have begun.
    games: u32,
}

pub struct Invitation {
    pub link: String,
    /// To be typed. It lapses once the seat is taken.
    pub short_address: Option<String>,
    pub presence: Presence,
}

impl Guests {
    pub fn listen(address: Option<SocketAddr>) -> Result<Self, ListenError> {
        Ok(Self::new(Server::start(address, None)?, new_key()))
    }

    fn new(server: Server, watchers_key: String) -> Self {
        let watchers = Guest::new(server.lobby.new_link(watchers_key, SOCKETS_OF_WATCHERS, false));
        let addresses = addresses::reaching(server.address);
        Self {
            server,
            guests: Vec::new(),
            watchers,
            throwers: None,
            addresses,
            chosen_address: 0,
            is_swapped: false,
            is_saving_failing: false,
            restarts: 0,
            games: 0,
        }
    }

    /// After a restart, with the links as they were. None of them comes to hold another seat.
    pub fn resume(
        address: Option<SocketAddr>,
        seating: &Seating,
        record: &Record,
    ) -> Result<Self, ListenError> {
        let server = Server::start(address, Some(seating.port))?;
        let mut all = Self::new(server, seating.watchers_key.clone());
        (all.is_swapped, all.restarts) = (seating.is_swapped, seating.restarts + 1);
        for SeatedGuest { key, name, seat, person } in seating.guests.iter().cloned() {
            let mut guest = Guest::new(all.server.lobby.new_link(key, SOCKETS_OF_A_SEAT, true));
            guest.seat = seat.filter(|&seat| record.terms.has_phone(seat));
            (guest.name, guest.person) = (name, person);
            guest.seq = u64::from(all.restarts) * SNAPSHOTS_OF_A_RUN;
            all.guests.push(guest);
        }
        all.server.lobby.set_rule_book(|language| rule_book(record, language).to_string());
        record.terms.phones().for_each(|seat| all.invite(seat, seat ^ usize::from(all.is_swapped)));
        Ok(all)
    }

    pub fn seating(&self) -> Seating {
        let seated = |guest: &Guest| SeatedGuest {
            key: guest.link.key.clone(),
            name: guest.name.clone(),
            seat: guest.seat,
            person: guest.person,
        };
        Seating {
            port: self.server.address.port(),
            restarts: self.restarts,
            is_swapped: self.is_swapped,
            watchers_key: self.watchers.link.key.clone(),
            guests: self.guests.iter().map(seated).collect(),
        }
    }

    /// It is called from the server's thread, whenever there is something to serve.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.server.lobby.wake.get_or_init(|| Box::new(wake));
    }

    /// For a machine that has joined another network.
    pub fn look_for_addresses(&mut self) {
        (self.addresses, self.chosen_address) = (addresses::reaching(self.server.address), 0);
    }

    /// To a seat, or else to watch.
    pub fn invitation(&self, seat: Option<Seat>) -> Option<Invitation> {
        let guest = seat.map_or(Some(&self.watchers), |seat| self.in_seat(seat))?;
        Some(self.invitation_of(guest))
    }

    pub fn invitation_to_throw(&mut self) -> Invitation {
        let new = || Guest::new(self.server.lobby.new_link(new_key(), SOCKETS_OF_WATCHERS, false));
        let throwers = self.throwers.take().unwrap_or_else(new);
        let invitation = self.invitation_of(&throwers);
        self.throwers = Some(throwers);
        invitation
    }

    fn invitation_of(&self, guest: &Guest) -> Invitation {
        let (address, link) = (self.addresses[self.chosen_address].socket, &guest.link);
        Invitation {
            link: format!("http://{address}/{}", link.key),
            short_address: link.code().map(|code| format!("{address}/{code}")),
            presence: link.presence(),
        }
    }

    /// Seats everybody for a new game: where it has their name, or as they sat before, or
    /// wherever is free. Whoever is left over watches.
    pub fn begin(&mut self, record: &Record, is_swapped: bool) {
        self.server.lobby.set_rule_book(|language| rule_book(record, language).to_string());
        self.is_swapped = is_swapped;
        self.games += 1;
        for guest in &mut self.guests {
            guest.seat = None;
            guest.put_everything_down();
        }
        let person = |seat: Seat| seat ^ usize::from(is_swapped);
        let has_come = |guest: &Guest| guest.link.presence() != Presence::Invited;
        let reasons: [Reason; 4] = [
            &|guest, seat| !guest.name.is_empty() && guest.name == record.terms.seats[seat].name,
            &|guest, seat| has_come(guest) && guest.person == Some(person(seat)),
            &|guest, _| has_come(guest),
            &|_, _| true,
        ];
        for has_reason in reasons {
            for seat in record.terms.phones() {
                let is_free = self.in_seat(seat).is_none();
                let mut standing =
                    self.guests.iter_mut().filter(|guest| is_free && guest.seat.is_none());
                if let Some(guest) = standing.find(|guest| has_reason(guest, seat)) {
                    (guest.seat, guest.person) = (Some(seat), Some(person(seat)));
                }
            }
        }
        record.terms.phones().for_each(|seat| self.invite(seat, person(seat)));
    }

    /// Makes a link for a seat that has none.
    pub fn invite(&mut self, seat: Seat, person: usize) {
        if self.in_seat(seat).is_none() {
            let mut guest =
                Guest::new(self.server.lobby.new_link(new_key(), SOCKETS_OF_A_SEAT, true));
            (guest.seat, guest.person) = (Some(seat), Some(person));
            self.guests.push(guest);
        }
    }

    /// The seat's link stops working.
    pub fn dismiss(&mut self, seat: Seat) {
        for guest in self.guests.extract_if(.., |guest| guest.seat == Some(seat)) {
            self.server.lobby.revoke(&guest.link);
        }
    }

    /// Carries out what the phones have sent. Returns whether they have anything new to be shown.
    pub fn serve<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        let mut has_news = self.read_news(|guest, text| guest.obey(text, director));
        for guest in &mut self.guests {
            has_news |= guest.take_hint(director);
            let seats = &director.record().terms.seats;
            if !guest.name.is_empty() && guest.seat.is_some_and(|it| seats[it].name != guest.name) {
                guest.tell_name(director);
            }
        }
        has_news
    }

    /// Plays a step that a phone's tokens answer for it. Returns whether there was one.
    pub fn play_optional_step<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        self.guests.iter_mut().any(|guest| guest.play_optional_step(director))
    }

    /// Tells each phone what is new for it.
    pub fn publish<G: PhoneLayout>(&mut self, director: &Director<G>) {
        let table =
            TableState { game_number: self.games, is_saving_failing: self.is_saving_failing };
        self.everybody().for_each(|guest| guest.show_game(director, table));
    }

    /// While there is no game for them.
    pub fn keep_waiting(&mut self) {
        self.read_news(|_, _| Err(Refused::NoSeat));
        self.everybody().for_each(|guest| guest.show(Screen::between_games, Vec::new()));
    }

    /// While the dice tray is open. Returns the throw that a phone asks for, if one does.
    pub fn serve_tray(&mut self, tray: impl Fn() -> TrayView) -> Option<AskedThrow> {
        let (watchers, mut asked) = (self.watchers.link.clone(), None);
        self.read_news(|guest, text| {
            if Arc::ptr_eq(&guest.link, &watchers) {
                return Err(Refused::NoSeat);
            }
            asked = Some(tray().obey(text, asked.is_some())?);
            Ok(())
        });
        for guest in self.everybody() {
            let may_throw = !Arc::ptr_eq(&guest.link, &watchers);
            guest.show(|language| Screen::of_tray(&tray(), may_throw, language), Vec::new());
        }
        asked
    }

    /// Only what has come by now, so that no flood of commands can keep the table waiting.
    fn read_news(&mut self, mut obey: impl FnMut(&mut Guest, &str) -> Result<(), Refused>) -> bool {
        let waiting = self.server.inbox.len();
        for _ in 0..waiting {
            match self.server.inbox.try_recv() {
                Ok(News::Came(link)) => {
                    self.holder(&link).into_iter().for_each(|guest| guest.has_just_come = true)
                }
                Ok(News::Said(link, language, text, answer)) => {
                    let done =
                        self.holder(&link).map_or(Err(Refused::NoSeat), |guest| obey(guest, &text));
                    if let Err(refusal) = done {
                        // The phone may have gone meanwhile.
                        let _ = answer.send(for_touch(&refusal, language));
                    }
                }
                Ok(News::Went) | Err(_) => {}
            }
        }
        waiting > 0
    }

    fn in_seat(&self, seat: Seat) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == Some(seat))
    }

    fn holder(&mut self, link: &Arc<Link>) -> Option<&mut Guest> {
        self.everybody().find(|guest| Arc::ptr_eq(&guest.link, link))
    }

    fn everybody(&mut self) -> impl Iterator<Item = &mut Guest> {
        self.guests.iter_mut().chain(&mut self.throwers).chain(once(&mut self.watchers))
    }
}
