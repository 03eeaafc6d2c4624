//! Above the table: whose turn it is, what to do now, and why something was refused.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{
    canvas::{Canvas, Picture},
    theme,
    widgets::{Regions, main_button, panel},
};
use crate::{
    chess::{Action, Face, Named, Outcome, Role, Token},
    session::{Intent, Notice, Scene, Stage},
};

pub(super) fn show(mut canvas: Canvas, scene: Scene, mut commands: Commands) {
    let regions = Regions::of(canvas.screen());
    canvas.leave_free(regions.table.shrink(4.0));
    panel(&canvas.context(), "banner", regions.banner, vec2(16.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((text, intent)) = next_step(&scene)
                && main_button(ui, text).clicked()
            {
                commands.trigger(intent);
            }
            offer_rights(ui, &scene, &mut commands);
            for (face, is_spent) in came_up(&scene).into_iter().rev() {
                let tint = egui::Color32::from_white_alpha(if is_spent { 60 } else { 255 });
                ui.add(canvas.image(Picture::Tile(face), 72.0).tint(tint).alt_text(face.name()));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let side = scene
                    .game
                    .outcome()
                    .map_or(Some(scene.game.position().turn), |outcome| outcome.winner);
                if let Some(side) = side {
                    let role = if scene.game.rules().setup.kingless == Some(side) {
                        Role::Pawn
                    } else {
                        Role::King
                    };
                    // On a square of the board, where either side stands out.
                    egui::Frame::new()
                        .fill(theme::WALNUT)
                        .corner_radius(6)
                        .inner_margin(4)
                        .show(ui, |ui| ui.add(canvas.image(Picture::Figure(side, role), 56.0)));
                }
                ui.vertical(|ui| words(ui, &scene));
            });
        });
    });
}

fn offer_rights(ui: &mut Ui, scene: &Scene, commands: &mut Commands) {
    if scene.stage() != Stage::Choose {
        return;
    }
    let button = |text: &str| egui::Button::new(text).min_size(vec2(110.0, 38.0));
    if let Some(token) = token(scene) {
        let is_asked = scene.actions().contains(&Action::Pass);
        let label = if is_asked { "Not now" } else { &token.label };
        if ui.add(button(label).selected(scene.sitting.grip.is_armed && !is_asked)).clicked() {
            commands.trigger(Intent::Arm);
        }
    }
    if scene.sitting.may_take_back(&scene.game) && ui.add(button("Take it back")).clicked() {
        commands.trigger(Intent::TakeBack);
    }
}

fn token(scene: &Scene) -> Option<Token> {
    scene.game.rules().token(&scene.game.view(scene.sitting.viewer))
}

fn words(ui: &mut Ui, scene: &Scene) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let (heading, prompt) = wording(scene);
    let notice = scene.sitting.notice.as_ref().map(|notice| match notice {
        Notice::Refusal(reason) => (reason, theme::ALARM),
        Notice::LostTurn(reason) => (reason, theme::GILT),
    });
    ui.add_space(if notice.is_some() { 0.0 } else { 10.0 });
    ui.label(RichText::new(heading).font(theme::bold(26.0)).color(theme::GILT));
    one_line(ui, &prompt, egui::FontId::proportional(20.0), theme::CREAM);
    if let Some((reason, colour)) = notice {
        one_line(ui, reason, theme::italic(18.0), colour);
    }
}

/// A long sentence is set smaller, since the banner keeps its height.
fn one_line(ui: &mut Ui, text: &str, mut font: egui::FontId, colour: egui::Color32) {
    let width = ui.painter().layout_no_wrap(text.into(), font.clone(), colour).size().x;
    font.size = (font.size * (0.98 * ui.available_width() / width).min(1.0)).floor().max(14.0);
    ui.label(RichText::new(text).font(font).color(colour));
}

fn wording(scene: &Scene) -> (String, String) {
    let (game, side) = (&scene.game, scene.game.position().turn.name());
    match game.outcome() {
        Some(Outcome { winner: Some(winner), reason }) => {
            return (format!("{} wins", winner.name()), format!("By {reason}."));
        }
        Some(Outcome { winner: None, reason }) => {
            return ("A draw".into(), format!("By {reason}."));
        }
        None => {}
    }
    let prompt = match scene.stage() {
        Stage::Rolling if scene.throwing.hand.is_some() => "Shake, and let go to throw.".into(),
        Stage::Rolling if scene.throwing.is_going_again() => {
            "A die landed askew, and is thrown again.".into()
        }
        Stage::Rolling => "Rolling…".into(),
        Stage::HandOver => "The cards are about to be hidden.".into(),
        Stage::Curtain => format!("Let only {side} see the screen, then raise the curtain."),
        Stage::Computer => "The computer is playing.".into(),
        Stage::Choose if scene.sitting.grip.promoting_on.is_some() => {
            "Choose what the pawn becomes.".into()
        }
        Stage::Choose
            if let Some(token) = token(scene)
                .filter(|_| scene.sitting.grip.is_armed && !game.position().has_moved) =>
        {
            token.prompt.into()
        }
        _ => game.rules().prompt(&game.view(scene.sitting.viewer), game.choices()),
    };
    (format!("{side} to play"), prompt)
}

fn next_step(scene: &Scene) -> Option<(&'static str, Intent)> {
    let text = match scene.stage() {
        Stage::Throw if scene.game.rules().setup.dice.len() == 1 => "Throw the die",
        Stage::Throw => "Throw the dice",
        Stage::TurnUp => "Turn up a card",
        Stage::Lost => "Go on",
        Stage::Over => return Some(("Rematch", Intent::Rematch)),
        _ => return None,
    };
    Some((text, Intent::Proceed))
}

/// What this turn's dice or card show, and whether each has been used.
fn came_up(scene: &Scene) -> Vec<(Face, bool)> {
    let Some(turn) =
        scene.game.turns().last().filter(|turn| !turn.is_over && scene.stage() != Stage::Over)
    else {
        return Vec::new();
    };
    let is_spent = |die| scene.game.position().roll.is_some_and(|roll| roll.face(die).is_none());
    turn.faces.iter().enumerate().map(|(die, &face)| (face, is_spent(die))).collect()
}
