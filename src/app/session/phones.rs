//! The seats that phones hold. The server runs only while somebody has asked for one.

use std::net::SocketAddr;

use super::{Saver, Waker, live::Host, prelude::*};
use crate::{
    evening::Evening,
    remote::{Guests, ListenError, Presence},
};

pub(super) fn plugin(app: &mut App) {
    let is_new_game = resource_added::<CurrentGame>.and_then(is_for_phones);
    app.init_resource::<Phones>()
        .add_systems(Update, seat_guests.in_set(Flow::Input).run_if(is_new_game))
        .add_systems(
            Update,
            keep_waiting
                .in_set(Flow::Keeping)
                .run_if(not(is_for_phones))
                .run_if(not(in_state(Screen::Tray))),
        );
}

pub(super) fn serve_phones<G: TableGame>(app: &mut App) {
    let systems = (serve::<G>.in_set(Flow::Session), publish::<G>.in_set(Flow::Keeping));
    app.add_systems(
        Update,
        systems.distributive_run_if(is_playing::<G>).distributive_run_if(is_for_phones),
    )
    .add_observer(reseat::<G>.run_if(is_playing::<G>));
}

#[derive(Resource, Default)]
pub struct Phones {
    /// Where to listen, if not everywhere.
    pub(super) address: Option<SocketAddr>,
    pub guests: Option<Guests>,
}

/// Gives a seat to a kind of player. A phone that had it loses it, even to another phone.
#[derive(Event, Clone, Copy)]
pub struct Reseat(pub Seat, pub Player);

impl Phones {
    pub fn new(address: Option<SocketAddr>, guests: Option<Guests>) -> Self {
        Self { address, guests }
    }

    /// Starts the server, unless it runs already.
    pub fn open(&mut self, Waker(wake): Waker) -> Result<&mut Guests, ListenError> {
        let guests = self.guests.take().map_or_else(|| Guests::listen(self.address), Ok)?;
        guests.wake_with(wake);
        Ok(self.guests.insert(guests))
    }

    pub fn evening(&self) -> Option<&Evening> {
        self.guests.as_ref()?.evening.as_ref()
    }

    pub fn evening_mut(&mut self) -> Option<&mut Evening> {
        self.guests.as_mut()?.evening.as_mut()
    }

    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        Some(self.guests.as_ref()?.invitation(Some(seat))?.presence)
    }

    /// Whether a guest has the dice tray on their phone.
    pub fn is_throwing_dice(&self) -> bool {
        self.guests.as_ref().is_some_and(Guests::has_company)
    }

    /// Whether any seat waits for its first phone.
    pub fn is_inviting(&self, current: &CurrentGame) -> bool {
        current.record.terms.phones().any(|seat| self.presence(seat) == Some(Presence::Invited))
    }
}

/// A game that is only shown, read or taught is not.
fn is_for_phones(screen: Res<State<Screen>>, current: Option<Res<CurrentGame>>) -> bool {
    *screen == Screen::Game && current.is_some_and(|current| current.slot.is_some())
}

#[derive(SystemParam)]
struct Door<'w> {
    current: Res<'w, CurrentGame>,
    phones: ResMut<'w, Phones>,
    waker: Res<'w, Waker>,
    notifications: ResMut<'w, Notifications>,
}

impl Door<'_> {
    /// Starts or stops the server, as the seats now ask.
    fn guests(&mut self) -> Option<&mut Guests> {
        if self.current.is_of_evening {
            return self.phones.guests.as_mut();
        }
        // The evening has been saved, and waits to be taken up again.
        self.phones.guests.take_if(|guests| guests.evening.is_some());
        if !self.current.record.terms.has_phones() {
            self.phones.guests = None;
            return None;
        }
        let is_new = self.phones.guests.is_none();
        let complain =
            |error: ListenError| self.notifications.post(Topic::Phones, error.as_sentence());
        let guests = self.phones.open(self.waker.clone()).map_err(complain).ok()?;
        if is_new {
            guests.begin(&self.current.record, self.current.is_swapped);
        }
        Some(guests)
    }
}

fn seat_guests(mut door: Door, current: Res<CurrentGame>) {
    if let Some(guests) = door.guests() {
        guests.begin(&current.record, current.is_swapped);
    }
}

fn reseat<G: TableGame>(request: On<Reseat>, mut commands: Commands) {
    let Reseat(seat, player) = *request;
    commands.trigger(Submit::<G> { seat, command: MatchCommand::Reseat(player) });
    commands.run_system_cached_with(renew_link, seat);
}

fn renew_link(In(seat): In<Seat>, mut door: Door, current: Res<CurrentGame>) {
    let Some(guests) = door.guests() else { return };
    guests.dismiss(seat);
    if current.record.terms.has_phone(seat) {
        guests.invite(seat, current.person_in(seat));
    }
}

fn serve<G: TableGame>(mut host: Host<G>) {
    let Some(guests) = &mut host.phones.bypass_change_detection().guests else { return };
    if guests.serve(&mut host.live.bypass_change_detection().director) {
        host.phones.set_changed();
    }
    host.catch_up();
}

fn publish<G: TableGame>(mut host: Host<G>, saver: Res<Saver>) {
    while let Some(guests) = &mut host.phones.bypass_change_detection().guests
        && guests.advance(&mut host.live.bypass_change_detection().director)
    {
        host.phones.set_changed();
        host.catch_up();
    }
    host.catch_up();
    let (is_due, actor) =
        (host.phones.is_changed() || host.live.is_changed(), host.current.status.actor);
    let Some(guests) = &mut host.phones.bypass_change_detection().guests else { return };
    if is_due || guests.is_saving_failing != saver.is_failing() {
        guests.is_saving_failing = saver.is_failing();
        guests.publish(&host.live.director);
        if let Some(evening) = &guests.evening {
            host.current.colours = evening.colours_at_screen(actor);
        }
    }
}

fn keep_waiting(mut phones: ResMut<Phones>) {
    let Some(guests) = &mut phones.bypass_change_detection().guests else { return };
    let has_news = guests.serve_between_games();
    guests.publish_between_games();
    if has_news {
        phones.set_changed();
    }
}
