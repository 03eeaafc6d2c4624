//! Who is at the screen, and from which side they look.

use super::{Viewpoint, prelude::*};
use crate::engine::matches::MatchStatus;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_table.run_if(in_state(Screen::Game)))
        .add_observer(flatten.run_if(in_state(Screen::Game)))
        .add_systems(Update, face_the_player.in_set(Flow::Session).run_if(in_state(Screen::Game)));
}

#[derive(Resource)]
pub struct Session {
    /// Whose secrets are on show. The curtain is only a change of viewer.
    pub viewer: Viewer,
    /// The seat that is nearest the camera.
    pub nearest: Seat,
    /// Whether several people see the screen.
    pub is_shared: bool,
    pub is_curtain_down: bool,
    /// Whether the table still shows the game as it was before its secrets were laid open.
    pub is_reveal_pending: bool,
    pub notice: Option<Notice>,
    /// Whether a dialog covers the table. It stops the clock of anybody who is not on a phone.
    pub is_covered: bool,
}

/// Stays up until the next thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refusal(Text),
    Hint(Text),
}

impl Session {
    pub(super) fn new(record: &Record) -> Self {
        let (usual, terms) = (record.rules.usual_seat(), &record.terms);
        let other = terms.people_at_screen().next().filter(|_| !terms.is_at_screen(usual));
        let nearest = other.unwrap_or(usual);
        let mut session = Self {
            viewer: Viewer::Room,
            nearest,
            is_shared: false,
            is_curtain_down: false,
            is_reveal_pending: false,
            notice: None,
            is_covered: false,
        };
        session.hide_secrets(terms);
        session
    }

    /// Until somebody asks for theirs. One person alone has nobody to hide from.
    pub fn hide_secrets(&mut self, terms: &Terms) {
        self.is_shared = terms.people().count() > 1;
        let alone = terms.people_at_screen().next().filter(|_| !self.is_shared);
        self.viewer = alone.map_or(Viewer::Room, Viewer::Seat);
        self.is_curtain_down = false;
    }

    pub(super) fn lower_curtain_for(&mut self, seat: Seat) {
        (self.viewer, self.nearest, self.is_curtain_down) = (Viewer::Room, seat, true);
    }

    /// Lets a player see their secrets, from their own side of the table.
    pub(super) fn hand_over_to(&mut self, seat: Seat) {
        (self.viewer, self.nearest, self.is_curtain_down) = (Viewer::Seat(seat), seat, false);
        // It was about the curtain.
        self.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
    }
}

fn turn_table(control: On<Control>, current: Res<CurrentGame>, mut session: ResMut<Session>) {
    if *control == Control::TurnTable {
        session.nearest = (session.nearest + 1) % current.record.terms.seats.len();
    }
}

fn flatten(control: On<Control>, current: Res<CurrentGame>, mut settings: ResMut<Settings>) {
    if *control == Control::FlatView && current.record.rules.equipment().has_board {
        settings.is_flat ^= true;
    }
}

/// Where there are secrets, the table turns as the screen is handed over.
fn face_the_player(
    current: Res<CurrentGame>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
) {
    let MatchStatus { actor, has_secrets, .. } = current.status;
    let follows = settings.viewpoint == Viewpoint::FollowsPlayer && !has_secrets;
    let is_new = current.is_changed() || settings.is_changed();
    if follows && is_new && current.is_at_screen(actor) && current.is_running() {
        session.nearest = actor;
    }
}
