use bevy_egui::egui::{Rect, Vec2};
use itertools::Itertools;
use qrcode::{Color, EcLevel, QrCode};

use super::prelude::*;

/// The quiet zone that the standard requires, in modules.
const MARGIN: usize = 4;

/// Within a square of this size. Each module is a whole number of pixels, so that none is blurred.
pub fn show(ui: &mut Ui, link: &str, size: f32) {
    let (room, response) = ui.allocate_exact_size(Vec2::splat(size), egui::Sense::hover());
    response.read_out_as(egui::WidgetType::Image, link);
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let (width, scale) = (code.width(), ui.pixels_per_point());
    let module = (size * scale / (width + 2 * MARGIN) as f32).floor() / scale;
    let corner =
        ((room.center() - Vec2::splat(module * width as f32 / 2.0)) * scale).round() / scale;
    // A mesh has no feathered edges.
    let mut mesh = egui::Mesh::default();
    for index in code.into_colors().into_iter().positions(|module| module == Color::Dark) {
        let place = corner + vec2((index % width) as f32, (index / width) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().rect_filled(room, 8.0, Color32::from_rgb(255, 250, 238));
    ui.painter().add(mesh);
}
