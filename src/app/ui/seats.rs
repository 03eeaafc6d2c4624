//! Who holds each seat, and the codes by which phones take theirs.

use super::{player_list, prelude::*, qr_code};
use crate::{
    app::session::Reseat,
    remote::{Address, Guests, Invitation, Presence},
};

const WIDEST_COLUMN: f32 = 264.0;
const NARROWEST_DIALOG: f32 = 560.0;
const GAP: f32 = 12.0;
/// What the dialog needs above and below the codes.
const REST_OF_HEIGHT: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    let is_new_game = resource_added::<CurrentGame>.and_then(in_state(Screen::Game));
    let has_no_evening = |phones: Res<Phones>| phones.evening().is_none();
    let show = show.in_set(Layer::Dialogs).run_if(in_state(Screen::Game)).run_if(has_no_evening);
    app.add_systems(Update, invite.in_set(Flow::Keeping).run_if(is_new_game))
        .add_systems(EguiPrimaryContextPass, show);
}

fn invite(current: Res<CurrentGame>, phones: Res<Phones>, mut open: ResMut<OpenDialog>) {
    if phones.is_inviting(&current) {
        open.0 = Some(Dialog::Invitations);
    }
}

/// If the game has phones: a status line, and whether all are connected.
pub(super) fn phone_status(current: &CurrentGame, phones: &Phones) -> Option<(Text, bool)> {
    if current.is_of_evening {
        return Some((say!("evening-guests-and-standings").into(), true));
    }
    let is_missing = |&seat: &Seat| phones.presence(seat) != Some(Presence::Here);
    let missing = current.record.terms.phones().filter(is_missing);
    let missing: Vec<_> = missing.map(|seat| current.record.name(seat)).collect();
    let status = match missing.is_empty() {
        true => say!("seats-all-phones-here").into(),
        false => say!("seats-phones-missing", players = Text::all_of(&missing)),
    };
    current.record.terms.has_phones().then_some((status, missing.is_empty()))
}

fn show(
    mut canvas: Canvas,
    current: If<Res<CurrentGame>>,
    mut phones: ResMut<Phones>,
    mut open: ResMut<OpenDialog>,
    mut is_for_watchers: Local<bool>,
    mut commands: Commands,
) {
    open.0.take_if(|dialog| *dialog == Dialog::Invitations && !phones.is_inviting(&current));
    if !matches!(open.0, Some(Dialog::Seats | Dialog::Invitations)) {
        *is_for_watchers = false;
        return;
    }
    let (screen, seats) = (canvas.screen(), current.record.terms.seats.len());
    let column = ((screen.width() - 60.0) / seats as f32 - GAP).min(WIDEST_COLUMN).floor();
    let width = ((column + GAP) * seats as f32 - GAP).max(NARROWEST_DIALOG);
    let code = column.min(screen.height() - REST_OF_HEIGHT).max(140.0);
    let is_inviting = phones.is_inviting(&current);
    let guests = &mut phones.bypass_change_detection().guests;
    let stays_open = modal(&canvas.context(), say!("seats-title"), width, |ui| {
        let invitation = |seat| guests.as_ref()?.invitation(seat);
        match invitation(None).filter(|_| *is_for_watchers) {
            Some(Invitation { link, .. }) => {
                show_link(ui, say!("seats-watchers-note"), &link, code)
            }
            None => ui.columns(seats, |columns| {
                for (seat, ui) in columns.iter_mut().enumerate() {
                    let column =
                        |ui: &mut Ui| show_seat(ui, &current, seat, invitation(Some(seat)), code);
                    if let Some(player) = ui.vertical_centered(column).inner {
                        commands.trigger(Reseat(seat, player));
                    }
                }
            }),
        }
        let Some(guests) = guests else { return !close_button(ui) };
        if is_inviting || *is_for_watchers {
            show_help(ui, guests);
        }
        let other = match *is_for_watchers {
            true => say!("seats-show-seats"),
            false => say!("seats-show-watchers-link"),
        };
        let clicked = button_pair(ui, other, say!("close"));
        *is_for_watchers ^= clicked == Some(true);
        clicked != Some(false)
    });
    if !stays_open {
        open.0 = None;
    }
}

/// Returns the seat's player, if that was changed or the seat was freed.
fn show_seat(
    ui: &mut Ui,
    current: &CurrentGame,
    seat: Seat,
    invitation: Option<Invitation>,
    size: f32,
) -> Option<Player> {
    let (title, before) = (current.record.title(seat), current.record.terms.seats[seat].player);
    truncated(ui, ui.bold(&title, 22.0));
    let mut player = before;
    player_list(ui, say!("seats-player-label", seat = title), &mut player, &Player::ALL);
    let is_freed = match invitation {
        Some(Invitation { link, short_address, presence: Presence::Invited }) => {
            qr_code::show(ui, &link, size);
            aside_label(ui, say!("seats-scan-or-type"));
            ui.add_space(-8.0);
            let address = short_address.unwrap_or_default();
            let size = (1.75 * ui.available_width() / address.len().max(1) as f32).min(21.0);
            ui.label(ui.bold(address, size).color(theme::GILT));
            false
        }
        // Anybody could scan a code that stayed up, and see that hand.
        Some(Invitation { presence, .. }) => {
            let (status, colour) = match presence {
                Presence::Away => (say!("seats-phone-away"), theme::ALARM),
                _ => (say!("seats-phone-joined"), theme::GILT),
            };
            ui.add_space(16.0);
            ui.label(ui.bold(status, 26.0).color(colour));
            aside_label(ui, say!("seats-free-note"));
            ui.button(ui.tr(say!("seats-free"))).clicked()
        }
        None => false,
    };
    (is_freed || player != before).then_some(player)
}

/// A link as a code of this size and as text, under a note.
pub fn show_link(ui: &mut Ui, note: Message, link: &str, size: f32) {
    ui.vertical_centered(|ui| {
        ui.label(ui.tr(note));
        qr_code::show(ui, link, size);
        ui.label(aside(link));
    });
}

pub fn show_help(ui: &mut Ui, guests: &mut Guests) {
    caption(ui, say!("seats-help-heading"));
    aside_label(ui, say!("seats-help"));
    ui.horizontal_wrapped(|ui| {
        for (index, Address { socket, network }) in guests.addresses.iter().enumerate() {
            let text = if network.is_empty() {
                socket.ip().to_string()
            } else {
                format!("{} ({})", socket.ip(), ui.tr(network))
            };
            ui.selectable_value(&mut guests.chosen_address, index, text);
        }
        if ui.button(ui.tr(say!("seats-refresh-addresses"))).clicked() {
            guests.look_for_addresses();
        }
    });
    ui.add_space(4.0);
}
