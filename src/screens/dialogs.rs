//! Whatever must be read or answered before play goes on.

use bevy::prelude::{Commands, NextState, On, Query, Res, ResMut, Resource};
use bevy_egui::egui::{self, Context, Ui};

use super::{canvas::Canvas, discards, rule_book, settings, widgets::button_row};
use crate::{
    chess::{Named, Outcome, Side},
    play::{Card, LiveGame, Lying},
    session::{Intent, Screen, Settings, Sitting, accepts_draw},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Rules,
    Settings,
    Discards,
    Resign,
    OfferDraw,
    Leave,
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

pub(super) fn browse_discards(intent: On<Intent>, mut open: ResMut<OpenDialog>) {
    if *intent == Intent::BrowseDiscards {
        open.0 = Some(Dialog::Discards);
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
        // Holding the keyboard keeps Space from throwing dice behind the dialog.
        let heading = ui.add(
            egui::Label::new(egui::RichText::new(title).heading())
                .sense(egui::Sense::focusable_noninteractive()),
        );
        if context.memory(|memory| memory.focused().is_none()) {
            heading.request_focus();
        }
        contents(ui)
    });
    response.inner && !response.should_close()
}

pub(super) fn show(
    mut canvas: Canvas,
    mut open: ResMut<OpenDialog>,
    (game, sitting): (Option<Res<LiveGame>>, Option<Res<Sitting>>),
    cards: Query<(&Card, &Lying)>,
    mut preferences: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(dialog) = open.0 else { return };
    let context = canvas.context();
    let close = |ui: &mut Ui| button_row(ui, &[((), "Close")]).is_none();
    let speaker = game
        .as_ref()
        .zip(sitting.as_ref())
        .and_then(|(game, sitting)| sitting.speaker(game))
        .unwrap_or(Side::White);
    let mut conclude = |outcome| commands.trigger(Intent::Conclude(outcome));

    let stays_open = match (dialog, &sitting) {
        (Dialog::Settings, _) => modal(&context, "Settings", 400.0, |ui| {
            settings::show(ui, &mut preferences);
            close(ui)
        }),
        (Dialog::Rules, Some(sitting)) => {
            modal(&context, &sitting.game.variant.name, 640.0, |ui| {
                rule_book::show(ui, &mut canvas, &sitting.game);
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
        (Dialog::Leave, _) => {
            confirm(&context, "Leave the table?", "This game will not be kept.", "Leave", || {
                screen.set(Screen::Menu)
            })
        }
        (_, None) => false,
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
