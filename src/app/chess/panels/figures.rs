//! The pieces of the flat view, drawn to the pixel where their entities are.

use bevy_egui::egui::{LayerId, Rect};

use crate::app::chess::prelude::*;

const SICKLY: Color32 = Color32::from_rgb(176, 214, 96);
const COLLAR: Color32 = Color32::from_rgb(20, 163, 168);
/// Points. While the camera moves, not every size gets a picture of its own.
const SIZE_STEP: f32 = 4.0;

pub(super) fn show(
    mut canvas: Canvas,
    game: Res<Shown<Ruleset>>,
    projector: Projector,
    pieces: Query<(&PieceEntity, &PieceLocation, &Transform, &Visibility)>,
) {
    let context = canvas.context();
    let background = UiBuilder::new().layer_id(LayerId::background()).max_rect(canvas.screen());
    let ui = egui::Ui::new(context.clone(), "figures".into(), background);
    let mut pieces = Vec::from_iter(pieces.iter().filter(|(_, location, _, shown)| {
        **shown != Visibility::Hidden && !matches!(location, PieceLocation::Stone(_))
    }));
    pieces.sort_by(|a, b| a.2.translation.y.total_cmp(&b.2.translation.y));
    let Some(square) = projector.points_per_unit(&context, Vec3::ZERO) else { return };
    for (&PieceEntity(piece), location, at, _) in pieces {
        let middle = at.transform_point(Vec3::Y * 0.48).with_y(0.0);
        let Some(centre) = projector.project(&context, middle) else { continue };
        let size = (square * 0.94 * at.scale.x / SIZE_STEP).round().max(1.0) * SIZE_STEP;
        let rect = Rect::from_center_size(centre.round(), egui::Vec2::splat(size));
        if piece.is_sick() && location.is_on_board() {
            ui.painter().circle_filled(centre, size / 2.0, SICKLY.gamma_multiply(0.8));
        }
        if game.rules.has_altered_move(piece.role) {
            ui.painter().circle_stroke(centre, size * 0.46, egui::Stroke::new(size * 0.07, COLLAR));
        }
        let fall = at.rotation.angle_between(Quat::IDENTITY).min(1.57);
        canvas
            .image(Picture::Figure(piece.side, piece.role), size)
            .rotate(-fall, egui::Vec2::splat(0.5))
            .paint_at(&ui, rect);
        if game.rules.setup.is_heraldic() {
            let badge = (size * 0.42).round();
            let corner =
                Rect::from_min_size(rect.max - egui::Vec2::splat(badge), egui::Vec2::splat(badge));
            canvas.image(Picture::Badge(Face::Piece(piece.identity)), badge).paint_at(&ui, corner);
        }
    }
}
