//! Whatever must be read or answered before play goes on.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass, egui,
    egui::{Context, Ui},
};

use super::{Layer, bindings, canvas::Canvas, rule_book, settings, widgets::button_row};
use crate::app::{
    input::Rebinding,
    session::{ClearTable, Control, CurrentGame, Screen, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_observer(open_more.run_if(in_state(Screen::Game)))
        .add_observer(close_those_of_game)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Rules,
    Settings,
    Bindings,
    Discards,
    Resign,

    Claim,
    CopySecrets,
    More,
    Seats,
    /// The same, until every phone has come.
    Invitations,
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

fn open_more(control: On<Control>, mut open: ResMut<OpenDialog>) {
    if *control == Control::More {
        open.0 = Some(Dialog::More);
    }
}

fn close_those_of_game(_: On<ClearTable>, mut open: ResMut<OpenDialog>) {
    open.0.take_if(|dialog| !matches!(dialog, Dialog::Settings | Dialog::Bindings));
}

/// Returns whether it stays open, which `contents` decides unless the player clicks it away.
pub fn modal(
    context: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    show_modal(context, egui::Modal::new(egui::Id::new(title)), title, width, contents)
}

/// The same at the right edge and with no shade, for a question about the board.
pub fn modal_aside(
    context: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let id = egui::Id::new(title);
    let area = egui::Modal::default_area(id).anchor(egui::Align2::RIGHT_CENTER, [-12.0, 0.0]);
    let modal = egui::Modal::new(id).area(area).backdrop_color(egui::Color32::from_black_alpha(30));
    show_modal(context, modal, title, width, contents)
}

fn show_modal(
    context: &Context,
    modal: egui::Modal,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20.0);
    let response = modal.frame(frame).show(context, |ui| {
        ui.set_width(width);
        ui.heading(title);
        contents(ui)
    });
    response.inner && !response.should_close()
}

/// Those that need no game.
fn show(
    mut canvas: Canvas,
    mut open: ResMut<OpenDialog>,
    current: Option<Res<CurrentGame>>,
    (mut preferences, mut rebinding): (ResMut<Settings>, ResMut<Rebinding>),
) {
    let (context, mut next) = (canvas.context(), None);
    let mut leave = |ui: &mut Ui, ways: &[(Option<Dialog>, &str)]| {
        button_row(ui, ways).inspect(|&way| next = way).is_none()
    };
    let stays_open = match (open.0, current) {
        (Some(Dialog::Settings), _) => modal(&context, "Settings", settings::WIDTH, |ui| {
            settings::show(ui, &mut preferences);
            leave(ui, &[(Some(Dialog::Bindings), "Keys and buttons"), (None, "Close")])
        }),
        (Some(Dialog::Bindings), _) => modal(&context, "Keys and buttons", settings::WIDTH, |ui| {
            bindings::show(ui, &mut preferences, &mut rebinding);
            leave(ui, &[(Some(Dialog::Settings), "Other settings"), (None, "Close")])
        }),
        (Some(Dialog::Rules), Some(current)) => {
            modal(&context, &current.record.variant.name, 640.0, |ui| {
                rule_book::show(ui, &mut canvas, &current.record);
                leave(ui, &[(None, "Close")])
            })
        }
        _ => true,
    };
    if !stays_open {
        (open.0, rebinding.0) = (next, None);
    }
}
