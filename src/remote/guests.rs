//! The phones at a table. They outlast a game, so that nobody scans a code twice in an evening.

use std::{iter::once, net::SocketAddr, sync::Arc};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{
    Address, ListenError, PhoneLayout, Presence, addresses,
    client::{Client, Refused},
    screen::{Screen, TableState, for_touch, rule_book},
    screen_cache::{PerFamily, ScreenCache},
    seating_file::{SeatedGuest, Seating},
    server::{Link, LinkKind, News, Server, new_key},
};
use crate::{
    director::{Director, Waker},
    engine::{game::Seat, matches::MatchCommand, storage::Record},
    evening::{Evening, Role},
    language::Language,
};

/// A restart counts on from the next multiple, so that a command from before it is out of date.
const SNAPSHOTS_OF_A_RUN: u64 = 1_000_000;

/// Whether a guest should have a seat.
type Reason<'a> = &'a dyn Fn(&Client, Seat) -> bool;

pub(super) type Answer = Result<Option<Value>, Refused>;

pub struct Guests {
    pub(super) server: Server,
    pub(super) clients: Vec<Client>,
    /// It then says who sits where.
    pub evening: Option<Evening>,
    pub(super) door: Option<Client>,
    screens: PerFamily,
    /// The keys of new guests, which they get once they are saved.
    admissions: Vec<(oneshot::Sender<String>, String)>,
    pub(super) watchers: Client,
    /// They can throw in the dice tray. Their code stays on the screen, so they never get a seat.
    pub(super) throwers: Option<Client>,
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
        let watchers = Client::new(server.lobby.new_link(watchers_key, LinkKind::Shared));
        let addresses = addresses::reaching(server.address);
        Self {
            server,
            clients: Vec::new(),
            evening: None,
            door: None,
            screens: PerFamily::default(),
            admissions: Vec::new(),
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

    /// After a restart, with the links as they were.
    pub fn resume(address: Option<SocketAddr>, seating: &Seating) -> Result<Self, ListenError> {
        let server = Server::start(address, Some(seating.port))?;
        let mut all = Self::new(server, seating.watchers_key.clone());
        (all.is_swapped, all.restarts) = (seating.is_swapped, seating.restarts + 1);
        for SeatedGuest { key, name, seat, person, guest } in seating.guests.iter().cloned() {
            let mut client = Client::new(all.server.lobby.new_link(key, LinkKind::Private));
            (client.name, client.seat, client.person) = (name, seat, person);
            client.seq = u64::from(all.restarts) * SNAPSHOTS_OF_A_RUN;
            if let Some(id) = guest {
                client.role = Role::Guest(id);
                client.link.drop_code();
            }
            all.clients.push(client);
        }
        Ok(all)
    }

    /// For the game that they had before a restart. None of them comes to hold another seat.
    pub fn seat_as_before(&mut self, record: &Record) {
        for client in &mut self.clients {
            client.seat.take_if(|&mut seat| !record.terms.has_phone(seat));
        }
        self.server.lobby.set_rule_book(|language| rule_book(record, language).to_string());
        record
            .terms
            .phones()
            .for_each(|seat| self.invite(seat, seat ^ usize::from(self.is_swapped)));
    }

    pub fn seating(&self) -> Seating {
        let seated = |guest: &Client| SeatedGuest {
            key: guest.link.key.clone(),
            name: guest.name.clone(),
            seat: guest.seat,
            person: guest.person,
            guest: if let Role::Guest(id) = guest.role { Some(id) } else { None },
        };
        Seating {
            port: self.server.address.port(),
            restarts: self.restarts,
            is_swapped: self.is_swapped,
            watchers_key: self.watchers.link.key.clone(),
            guests: self.clients.iter().map(seated).collect(),
            door_key: self.door.as_ref().map(|door| door.link.key.clone()),
            evening: self.evening.clone(),
        }
    }

    /// It is called from the server's thread, whenever there is something to serve.
    pub fn wake_with(&self, wake: Waker) {
        self.server.lobby.wake.get_or_init(|| wake);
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

    /// Whether any phone has a page open.
    pub fn has_company(&self) -> bool {
        let mut all = self.clients.iter().chain(&self.throwers).chain([&self.watchers]);
        all.any(|client| client.link.presence() == Presence::Here)
    }

    pub(super) fn invitation_of(&self, guest: &Client) -> Invitation {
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
        for guest in &mut self.clients {
            guest.seat = None;
            guest.put_everything_down();
        }
        if let Some(evening) = &mut self.evening {
            return evening.follow_anew();
        }
        let person = |seat: Seat| seat ^ usize::from(is_swapped);
        let has_come = |guest: &Client| guest.link.presence() != Presence::Invited;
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
                    self.clients.iter_mut().filter(|guest| is_free && guest.seat.is_none());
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
            let mut guest = Client::new(self.server.lobby.new_link(new_key(), LinkKind::Private));
            (guest.seat, guest.person) = (Some(seat), Some(person));
            self.clients.push(guest);
        }
    }

    /// The seat's link stops working.
    pub fn dismiss(&mut self, seat: Seat) {
        for guest in self.clients.extract_if(.., |guest| guest.seat == Some(seat)) {
            self.server.lobby.revoke(&guest.link);
        }
    }

    /// Carries out what the phones have sent. Returns whether they have anything new to be shown.
    pub fn serve<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        self.follow(director);
        let mut has_news = self.read_news(|client, (text, _), mut evening| {
            client.obey(text, director, evening.as_deref_mut())?;
            // The next command may come from whoever is in turn after this one.
            evening.into_iter().for_each(|evening| while evening.follow(director) {});
            Ok(None)
        });
        for seat in Vec::from_iter(director.record().terms.phones()) {
            let Some(advice) = director.take_hint(seat) else { continue };
            let evening = self.evening.as_ref();
            self.clients.iter_mut().for_each(|it| it.take_hint::<G>(seat, &advice, evening));
            has_news = true;
        }
        for client in &mut self.clients {
            let seats = &director.record().terms.seats;
            if !client.name.is_empty()
                && client.seat.is_some_and(|it| seats[it].name != client.name)
            {
                client.tell_name(director);
            }
        }
        has_news
    }

    /// Takes a step that needs no further touch: a vote that has closed, or one that a phone's
    /// tokens answer for it. Returns whether there was one.
    pub fn advance<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        if self.follow(director) {
            return true;
        }
        let table = self.table_state();
        let (screens, evening) = (self.screens.get::<ScreenCache<G>>(), self.evening.as_ref());
        screens.keep_up_with(director, table);
        let step =
            self.clients.iter_mut().find_map(|it| it.optional_step(director, evening, screens));
        step.is_some_and(|(seat, action)| director.submit(seat, MatchCommand::Act(action)).is_ok())
    }

    fn follow<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> bool {
        self.evening.as_mut().is_some_and(|evening| evening.follow(director))
    }

    fn table_state(&self) -> TableState {
        let (is_saving_failing, is_evening) = (self.is_saving_failing, self.evening.is_some());
        TableState { game_number: self.games, is_saving_failing, is_evening }
    }

    /// Tells each phone what is new for it.
    pub fn publish<G: PhoneLayout>(&mut self, director: &Director<G>) {
        if self.evening.as_ref().is_some_and(Evening::has_left_game) {
            return self.finish_publishing();
        }
        let (table, clocks) = (self.table_state(), director.game().clocks().left);
        let (screens, evening) = (self.screens.get::<ScreenCache<G>>(), self.evening.as_ref());
        screens.keep_up_with(director, table);
        self.server
            .lobby
            .set_review(G::review(&screens.view(director, None).game, director.record()));
        for client in
            self.clients.iter_mut().chain(&mut self.throwers).chain(once(&mut self.watchers))
        {
            client.show_game(director, evening, screens, &clocks);
        }
        self.finish_publishing();
    }

    /// As [`Self::serve`], while there is no game for them.
    pub fn serve_between_games(&mut self) -> bool {
        self.read_news(|client, (text, _), evening| match client.read(text, evening)? {
            Some(_) => Err(Refused::NoSeat),
            None => Ok(None),
        })
    }

    pub fn publish_between_games(&mut self) {
        let evening = self.evening.take();
        let draw = |language| Screen::between_games(language).to_json();
        self.everybody().for_each(|client| client.show(draw, evening.as_ref(), &[]));
        self.evening = evening;
        self.finish_publishing();
    }

    pub(super) fn finish_publishing(&mut self) {
        self.show_door();
        for (answer, key) in self.admissions.drain(..) {
            // The phone may have gone meanwhile.
            let _ = answer.send(json!({ "key": key }).to_string());
        }
    }

    /// Only what has come by now, so that no flood of commands can keep the table waiting.
    /// `obey` may return an answer for the one socket that spoke.
    pub(super) fn read_news(
        &mut self,
        mut obey: impl FnMut(&mut Client, (&str, Language), Option<&mut Evening>) -> Answer,
    ) -> bool {
        let waiting = self.server.inbox.len();
        for _ in 0..waiting {
            match self.server.inbox.try_recv() {
                Ok(News::Came(link)) => {
                    self.holder(&link).into_iter().for_each(|client| client.has_just_come = true)
                }
                Ok(News::Said(link, language, text, socket)) => {
                    let answer =
                        if self.door.as_ref().is_some_and(|it| Arc::ptr_eq(&it.link, &link)) {
                            match self.admit(&text) {
                                Ok(key) => {
                                    self.admissions.push((socket, key));
                                    continue;
                                }
                                Err(refusal) => Err(refusal),
                            }
                        } else {
                            self.pass_on(&link, |client, evening| {
                                obey(client, (&text, language), evening)
                            })
                        };
                    let refused =
                        |refusal| Some(json!({ "refused": for_touch(&refusal, language) }));
                    if let Some(answer) = answer.unwrap_or_else(refused) {
                        // The phone may have gone meanwhile.
                        let _ = socket.send(answer.to_string());
                    }
                }
                Ok(News::Went) | Err(_) => {}
            }
        }
        self.keep_guest_list();
        waiting > 0
    }

    fn pass_on(
        &mut self,
        link: &Arc<Link>,
        obey: impl FnOnce(&mut Client, Option<&mut Evening>) -> Answer,
    ) -> Answer {
        let mut evening = self.evening.take();
        let client = self.holder(link).ok_or(Refused::NoSeat);
        let answer = client.and_then(|client| obey(client, evening.as_mut()));
        self.evening = evening;
        answer
    }

    fn in_seat(&self, seat: Seat) -> Option<&Client> {
        self.clients.iter().find(|guest| guest.seat == Some(seat))
    }

    fn holder(&mut self, link: &Arc<Link>) -> Option<&mut Client> {
        self.everybody().find(|guest| Arc::ptr_eq(&guest.link, link))
    }

    pub(super) fn everybody(&mut self) -> impl Iterator<Item = &mut Client> {
        self.clients.iter_mut().chain(&mut self.throwers).chain(once(&mut self.watchers))
    }
}
