//! Lets a phone throw.

use super::{DiceTray, PastThrows, Reading, throw};
use crate::{
    app::{
        session::Waker,
        ui::{prelude::*, show_link, show_phone_help},
    },
    engine::dice::Toss,
    remote::{AskedThrow, Presence, TrayView},
};

pub(super) fn serve(
    (tray, throwing, past): (Res<DiceTray>, Res<Throwing>, Res<PastThrows>),
    dice: Query<&PhysicalDie>,
    mut phones: ResMut<Phones>,
    mut commands: Commands,
) {
    let Some(guests) = &mut phones.bypass_change_detection().guests else { return };
    let line =
        |(set, reading): &(String, Reading)| [set.to_text(), Text::join("   ", reading.words())];
    let view = || TrayView {
        set: tray.dice.set.to_string(),
        is_rolling: !throwing.is_resting(),
        result: tray.reading(&throwing, &past).map(Reading::words).unwrap_or_default(),
        history: past.latest_first().map(line).collect(),
    };
    let fling = match guests.serve_tray(view).filter(|_| dice.iter().any(|die| !die.is_held)) {
        Some(AskedThrow::Ordinary) => None,
        Some(AskedThrow::Flicked(flick)) => Some(Toss::flicked(throwing.tray, flick)),
        None => return,
    };
    commands.run_system_cached_with(throw, fling);
    // No event of the window has asked for the frames that follow.
    commands.write_message(RequestRedraw);
}

pub(super) fn show_invitation(
    mut canvas: Canvas,
    mut tray: ResMut<DiceTray>,
    mut phones: ResMut<Phones>,
    mut notifications: ResMut<Notifications>,
    waker: Res<Waker>,
    mut was_awaited: Local<bool>,
) {
    if !tray.is_inviting {
        *was_awaited = false;
        return;
    }
    let guests = match phones.bypass_change_detection().open(waker.clone()) {
        Ok(guests) => guests,
        Err(error) => {
            notifications.post(Topic::Phones, error.as_sentence());
            tray.is_inviting = false;
            return;
        }
    };
    let (invitation, size) =
        (guests.invitation_to_throw(), (canvas.screen().height() - 380.0).clamp(140.0, 260.0));
    let is_here = invitation.presence == Presence::Here;
    // The first phone closes it, since the dice are behind.
    let has_come = std::mem::replace(&mut *was_awaited, !is_here) && is_here;
    tray.is_inviting = !has_come
        && modal(&canvas.context(), say!("tray-phone-title"), 560.0, |ui| {
            show_link(ui, say!("tray-phone-text"), &invitation.link, size);
            show_phone_help(ui, guests);
            !close_button(ui)
        });
}
