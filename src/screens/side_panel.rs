//! Beside the table: the game, how one wins it, the moves, and ways to end it.

use bevy::prelude::{Commands, NextState, Res, ResMut};
use bevy_egui::egui::{self, RichText, vec2};

use super::{
    canvas::Canvas,
    dialogs::{Dialog, OpenDialog},
    move_list, theme,
    widgets::{Regions, aside, button_row, caption, footer, panel},
};
use crate::{
    chess::{Outcome, Status},
    play::Turn,
    session::{Intent, Scene, Screen, Stage, Thinking},
};

#[derive(Clone, Copy)]
enum Choice {
    Open(Dialog),
    Intend(Intent),
    Leave,
}

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    thinking: Option<Res<Thinking>>,
    mut dialog: ResMut<OpenDialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    use Choice::*;

    let game = &scene.game;
    let is_over = game.outcome().is_some();
    let draw = match game.claim() {
        Some(reason) => (Intend(Intent::Conclude(Outcome::draw(reason))), "Claim the draw"),
        None => (Open(Dialog::OfferDraw), "Offer a draw"),
    };
    // Where one side wins every draw, there is none to offer.
    let has_draw = game.claim().is_some() || game.rules().setup.wins_draws.is_none();
    let endings: Vec<_> =
        has_draw.then_some(draw).into_iter().chain([(Open(Dialog::Resign), "Resign")]).collect();
    let leave = if is_over || game.turns().is_empty() { Leave } else { Open(Dialog::Leave) };
    let rect = Regions::of(canvas.screen()).side;

    panel(&canvas.context(), "side", rect, vec2(16.0, 14.0), |ui| {
        let buttons = &mut footer(ui, 143.0);
        let is_playing = !is_over && scene.sitting.speaker(game).is_some();
        let hint = if thinking.is_some_and(|thinking| thinking.is_hint) {
            "Thinking…"
        } else {
            "Give me a hint"
        };
        let chosen = [
            buttons
                .add_enabled_ui(scene.stage() == Stage::Choose, |ui| {
                    button_row(ui, &[(Intend(Intent::Hint), hint)])
                })
                .inner,
            buttons.add_enabled_ui(is_playing, |ui| button_row(ui, &endings)).inner,
            button_row(
                buttons,
                &[(Open(Dialog::Rules), "Rules"), (Intend(Intent::TurnBoard), "Turn the board")],
            ),
            button_row(buttons, &[(Open(Dialog::Settings), "Settings"), (leave, "Menu")]),
        ];
        match chosen.into_iter().flatten().next() {
            Some(Open(chosen)) => dialog.0 = Some(chosen),
            Some(Intend(intent)) => commands.trigger(intent),
            Some(Leave) => screen.set(Screen::Menu),
            None => {}
        }

        let variant = &scene.sitting.game.variant;
        ui.label(RichText::new(&variant.name).font(theme::bold(23.0)));
        ui.label(aside(&variant.summary));
        caption(ui, "How to win");
        ui.label(game.rules().goal());
        if let Some(reason) = game.claim() {
            ui.label(
                RichText::new(format!("A draw by {reason} may be claimed.")).color(theme::GILT),
            );
        }
        let status = game.rules().status(&scene.view(), game.outcome());
        if !status.is_empty() {
            egui::Frame::new()
                .fill(theme::RAISED)
                .corner_radius(4)
                .inner_margin(vec2(10.0, 6.0))
                .show(ui, |ui| {
                    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
                        (2.0, 20.0);
                    for Status { label, value } in status {
                        let value = RichText::new(value).font(theme::bold(17.0)).color(theme::GILT);
                        egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(value));
                    }
                });
        }
        caption(ui, "Moves");
        // A card that is drawn after a reshuffle is not told before it is shown.
        let is_told = |turn: &&Turn| turn.is_over || scene.stage() != Stage::Shuffling;
        let told = game.turns().iter().take_while(is_told).count();
        move_list::show(ui, &mut canvas, &game.turns()[..told]);
    });
}
