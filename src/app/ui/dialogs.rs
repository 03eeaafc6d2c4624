//! Modal dialogs.

use super::{bindings, prelude::*, rule_book, settings};
use crate::{app::input::Rebinding, engine::storage::Format};

const NOTIFICATIONS: &str = "news";
/// What a dialog leaves of the screen for its frame and heading.
const FRAME_SIZE: egui::Vec2 = egui::vec2(56.0, 96.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_observer(open_more.run_if(in_state(Screen::Game)))
        .add_observer(close_game_dialogs)
        .add_systems(Update, stop_the_clock.in_set(Flow::Session))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Rules,
    Settings,
    Bindings,
    Discards,
    Resign,
    Draw,
    Claim,
    Conventions,
    Postmortem,
    CopySecrets,
    SaveSecrets(Format),
    More,
    Seats,
    /// Like `Seats`, but closes by itself once every phone has joined.
    Invitations,
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

impl OpenDialog {
    /// If it is the one that is open. `show` returns whether it stays so.
    pub fn show(&mut self, dialog: Dialog, show: impl FnOnce() -> bool) {
        self.0.take_if(|open| *open == dialog && !show());
    }
}

fn open_more(control: On<Control>, mut open: ResMut<OpenDialog>) {
    if *control == Control::More {
        open.0 = Some(Dialog::More);
    }
}

fn close_game_dialogs(_: On<ClearTable>, mut open: ResMut<OpenDialog>) {
    open.0.take_if(|dialog| !matches!(dialog, Dialog::Settings | Dialog::Bindings));
}

fn stop_the_clock(open: Res<OpenDialog>, session: If<ResMut<Session>>) {
    session.0.map_unchanged(|session| &mut session.is_covered).set_if_neq(open.0.is_some());
}

/// Notifications would cover a dialog, so it shows them itself.
pub(super) fn store_notifications(context: &Context, notifications: Vec<Text>) {
    context.data_mut(|data| data.insert_temp(NOTIFICATIONS.into(), notifications));
}

/// Returns whether it stays open, which `contents` decides unless the player clicks it away.
pub fn modal(
    context: &Context,
    title: impl ToText,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    show_modal(context, egui::Modal::new(egui::Id::new(title.to_text())), title, width, contents)
}

/// A [`modal`] at the right edge with a faint backdrop, so that the board stays visible.
pub fn modal_aside(
    context: &Context,
    title: impl ToText,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let id = egui::Id::new(title.to_text());
    let area = egui::Modal::default_area(id).anchor(egui::Align2::RIGHT_CENTER, [-56.0, 0.0]);
    let backdrop_color = egui::Color32::from_black_alpha(30);
    let modal = egui::Modal { area: area.fade_in(false), backdrop_color, frame: None };
    show_modal(context, modal, title, width, contents)
}

fn show_modal(
    context: &Context,
    modal: egui::Modal,
    title: impl ToText,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let frame = egui::Frame::window(&context.global_style()).inner_margin(18.0);
    let response = modal.frame(frame).show(context, |ui| {
        let room = (context.viewport_rect().size() - FRAME_SIZE).max(egui::Vec2::splat(100.0));
        ui.set_width(width.min(room.x));
        ui.heading(ui.tr(title));
        let notifications: Vec<Text> =
            context.data(|data| data.get_temp(NOTIFICATIONS.into())).unwrap_or_default();
        let page = egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
        page.show(ui, |ui| {
            notifications.iter().for_each(|text| _ = ui.colored_label(theme::GILT, ui.tr(text)));
            ui.push_id("contents", contents).inner
        })
        .inner
    });
    response.inner && !response.should_close()
}

/// The dialogs that are the same for chess and bridge.
fn show(
    mut canvas: Canvas,
    mut open: ResMut<OpenDialog>,
    current: Option<Res<CurrentGame>>,
    (mut preferences, mut rebinding): (ResMut<Settings>, ResMut<Rebinding>),
) {
    let (context, mut next) = (canvas.context(), None);
    let mut leave = |ui: &mut Ui, ways: &[(Option<Dialog>, Message)]| {
        button_row(ui, ways).inspect(|&way| next = way).is_none()
    };
    let close = (None, say!("close"));
    let stays_open = match (open.0, current) {
        (Some(Dialog::Settings), _) => modal(&context, say!("settings"), settings::WIDTH, |ui| {
            settings::show(ui, &mut preferences);
            leave(ui, &[(Some(Dialog::Bindings), say!("bindings-title")), close])
        }),
        (Some(Dialog::Bindings), _) => {
            modal(&context, say!("bindings-title"), settings::WIDTH, |ui| {
                bindings::show(ui, &mut preferences, &mut rebinding);
                leave(ui, &[(Some(Dialog::Settings), say!("bindings-other-settings")), close])
            })
        }
        (Some(Dialog::Rules), Some(current)) => {
            modal(&context, current.record.variant.title(), 640.0, |ui| {
                rule_book::show(ui, &mut canvas, &current.record);
                leave(ui, &[close])
            })
        }
        _ => true,
    };
    if !stays_open {
        (open.0, rebinding.0) = (next, None);
    }
}
