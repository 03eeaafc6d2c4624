//! Lets phones throw.

use super::{DiceTray, Film, OpenTray, PastThrows, ThrowDice};
use crate::{
    app::{
        session::Waker,
        ui::{prelude::*, show_link, show_phone_help},
    },
    engine::dice::{Thrower, Toss},
    presenter::dice::PastThrow,
    remote::{AskedThrow, Presence, TrayView},
};

#[derive(Resource, Default)]
pub(super) struct Hosting {
    pub is_inviting: bool,
    /// Whether the window's own dice and throws are kept from the phones.
    pub is_secret: bool,
}

pub(super) fn serve(
    (tray, throwing, film): (Res<DiceTray>, Res<Throwing>, Option<Res<Film>>),
    (hosting, mut past): (Res<Hosting>, ResMut<PastThrows>),
    (mut phones, waker): (ResMut<Phones>, Res<Waker>),
    mut commands: Commands,
) {
    let Some(guests) = &mut phones.bypass_change_detection().guests else { return };
    guests.wake_with(waker.0.clone());
    let is_hidden = tray.is_own && (hosting.is_secret || tray.is_secret);
    let view = TrayView {
        set: (!is_hidden).then_some(&tray.dice.set),
        // A guest's throw ends the film.
        is_rolling: !throwing.is_resting() && film.is_none(),
        throws: &past.for_phones,
    };
    match guests.serve_tray(&view) {
        Some(AskedThrow { by, is_secret: true, .. }) => {
            past.add(PastThrow { by, result: None }, true);
            commands.write_message(Cue::from(Sound::Shuffle));
            commands.write_message(RequestRedraw);
        }
        Some(asked) => commands.queue(|world: &mut World| throw_for_guest(asked, world)),
        None => {}
    }
}

fn throw_for_guest(AskedThrow { by, set, flick, .. }: AskedThrow, world: &mut World) {
    // Neither the film's dice nor a handful that is all held can be thrown as they lie.
    let is_all_held = world.query::<&PhysicalDie>().iter(world).all(|die| die.is_held);
    let is_afresh = world.remove_resource::<Film>().is_some() || is_all_held;
    let tray = world.resource::<DiceTray>();
    let dice = match set {
        Some(set) => OpenTray::new(set, true).ok(),
        None => is_afresh.then(|| tray.dice.clone()),
    };
    // A guest's roll is thrown whole, whatever the window holds back of the same dice.
    if let Some(dice) = dice.filter(|dice| is_afresh || tray.is_own || *dice != tray.dice) {
        dice.set_out(world.resource::<Settings>().thrower, world);
    }
    let Throwing { tray, thrower, .. } = *world.resource::<Throwing>();
    let fling = flick.filter(|_| thrower == Thrower::Hand).map(|flick| Toss::flicked(tray, flick));
    ThrowDice { fling, caller: by }.apply(world);
}

pub(super) fn show_invitation(
    mut canvas: Canvas,
    mut hosting: ResMut<Hosting>,
    mut phones: ResMut<Phones>,
    mut notifications: ResMut<Notifications>,
    waker: Res<Waker>,
    mut was_awaited: Local<bool>,
) {
    if !hosting.is_inviting {
        *was_awaited = false;
        return;
    }
    let guests = match phones.bypass_change_detection().open(waker.clone()) {
        Ok(guests) => guests,
        Err(error) => {
            notifications.post(Topic::Phones, error.as_sentence());
            hosting.is_inviting = false;
            return;
        }
    };
    let (invitation, size) =
        (guests.invitation_to_throw(), (canvas.screen().height() - 380.0).clamp(140.0, 260.0));
    let is_here = invitation.presence == Presence::Here;
    // The first phone closes it, since the dice are behind.
    let has_come = std::mem::replace(&mut *was_awaited, !is_here) && is_here;
    hosting.is_inviting = !has_come
        && modal(&canvas.context(), say!("tray-phone-title"), 560.0, |ui| {
            show_link(ui, say!("tray-phone-text"), &invitation.link, size);
            show_phone_help(ui, guests);
            !close_button(ui)
        });
}
