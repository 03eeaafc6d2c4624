use bevy::prelude::Commands;
use bevy_egui::egui;

use super::{
    canvas::{Canvas, Picture},
    dialogs::modal,
    widgets::button_row,
};
use crate::{
    chess::{Named, Role},
    session::{Intent, Scene},
};

pub(super) fn show(mut canvas: Canvas, scene: Scene, mut commands: Commands) {
    let grip = scene.sitting.grip;
    let Some(square) = grip.promoting_on else { return };
    let is_offered = |&role: &Role| {
        grip.ways_to(scene.actions(), square).any(|way| way.promotion() == Some(role))
    };
    let roles: Vec<_> = Role::ALL.into_iter().rev().filter(is_offered).collect();

    let stays_open =
        modal(&canvas.context(), "Promote the pawn", roles.len() as f32 * 104.0 - 8.0, |ui| {
            ui.horizontal(|ui| {
                for role in roles {
                    let figure = canvas
                        .image(Picture::Figure(scene.game.position().turn, role), 72.0)
                        .alt_text(role.name());
                    if ui.add(egui::Button::new(figure)).on_hover_text(role.name()).clicked() {
                        commands.trigger(Intent::Promote(role));
                    }
                }
            });
            button_row(ui, &[((), "Take the move back")]).is_none()
        });
    if !stays_open {
        commands.trigger(Intent::Cancel);
    }
}
