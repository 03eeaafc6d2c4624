//! Whatever must be read or answered before play goes on.

use bevy::prelude::{Commands, On, Query, Res, ResMut, Resource, State};
use bevy_egui::egui::{self, Context, Ui};

use super::{canvas::Canvas, discards, more::More, rule_book, settings, widgets::button_row};
use crate::{
    app::session::{CurrentGame, Intent, Scene, Screen, Settings, accepts_draw},
    engine::{
        chess::{Outcome, Side},
        game::Named,
        matches::{Card, CardLocation},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Rules,
    Settings,
    Discards,
    Resign,
    OfferDraw,
    Claim,
    CopySecrets,
    More,
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

pub(super) fn open_on_request(
    intent: On<Intent>,
    screen: Res<State<Screen>>,
    mut open: ResMut<OpenDialog>,
) {
    match (*intent, screen.get()) {
        (Intent::BrowseDiscards, Screen::Game) => open.0 = Some(Dialog::Discards),
        (Intent::More, Screen::Game | Screen::Bridge) => open.0 = Some(Dialog::More),
        _ => {}
    }
}

/// Returns whether it stays open, which `contents` decides unless the player clicks it away.
pub(super) fn modal(
    context: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    show_modal(context, egui::Modal::new(egui::Id::new(title)), title, width, contents)
}

/// The same at the right edge and with no shade, for a question about the board.
pub(super) fn modal_aside(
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

pub(super) fn show(
    mut canvas: Canvas,
    mut open: ResMut<OpenDialog>,
    (scene, current): (Option<Scene>, Option<Res<CurrentGame>>),
    cards: Query<(&Card, &CardLocation)>,
    mut preferences: ResMut<Settings>,
    mut more: More,
    mut commands: Commands,
) {
    let Some(dialog) = open.0 else { return };
    let (game, sitting) = scene.map(|scene| (scene.game, scene.sitting)).unzip();
    let context = canvas.context();
    let close = |ui: &mut Ui| button_row(ui, &[((), "Close")]).is_none();
    let speaker = game
        .as_ref()
        .zip(sitting.as_ref())
        .and_then(|(game, sitting)| sitting.speaker(game))
        .unwrap_or(Side::White);
    let mut conclude = |outcome| commands.trigger(Intent::Conclude(outcome));

    let stays_open = match (dialog, &sitting) {
        (Dialog::Settings, _) => modal(&context, "Settings", settings::WIDTH, |ui| {
            settings::show(ui, &mut preferences);
            close(ui)
        }),
        (Dialog::Rules, _) if let Some(current) = &current => {
            modal(&context, &current.record.variant.name, 640.0, |ui| {
                rule_book::show(ui, &mut canvas, &current.record);
                close(ui)
            })
        }
        (Dialog::Discards, Some(sitting)) => {
            modal(&context, "The discards", discards::WIDTH, |ui| {
                discards::show(ui, &mut canvas, &sitting.game.rules.setup, cards.iter());
                close(ui)
            })
        }
        (Dialog::Resign, _) => {
            let question = format!("{} gives up, and {} wins.", speaker.name(), (!speaker).name());
            confirm(&context, "Resign?", &question, "Give up", || {
                conclude(Outcome::win(!speaker, "resignation"))
            })
        }
        (Dialog::OfferDraw, Some(sitting))
            if game.is_some_and(|game| !accepts_draw(&game, sitting, !speaker)) =>
        {
            modal(&context, "A draw?", 380.0, |ui| {
                ui.label("The computer thanks you, but would like to play on.");
                close(ui)
            })
        }
        (Dialog::OfferDraw, Some(sitting)) => {
            let question = match sitting.is_human(!speaker) {
                true => {
                    format!("{} offers a draw. Does {} accept?", speaker.name(), (!speaker).name())
                }
                false => "The computer would gladly take one.".into(),
            };
            confirm(&context, "A draw?", &question, "Agree to a draw", || {
                conclude(Outcome::draw("agreement"))
            })
        }
        // The card table shows it.
        (Dialog::Claim, None) => true,
        (Dialog::CopySecrets, _) => {
            modal(&context, "Copy the secrets too?", 420.0, |ui| more.confirm_copy(ui))
        }
        (Dialog::More, _) => {
            let mut next = None;
            let is_kept = modal(&context, "This game", 440.0, |ui| {
                next = more.show(ui);
                true
            });
            return open.0 = next.filter(|_| is_kept);
        }
        _ => false,
    };
    if !stays_open {
        open.0 = None;
    }
}

fn confirm(
    context: &Context,
    title: &str,
    question: &str,
    yes: &str,
    on_yes: impl FnOnce(),
) -> bool {
    modal(context, title, 380.0, |ui| {
        ui.label(question);
        let answer = button_row(ui, &[(true, yes), (false, "Play on")]);
        if answer == Some(true) {
            on_yes();
        }
        answer.is_none()
    })
}
