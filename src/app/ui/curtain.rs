//! The curtain that falls while the screen changes owner. No secret is drawn behind it either, so
//! it only has to be seen to be there.

use bevy_egui::egui::{Mesh, Rect};

use super::{prelude::*, widgets::cover};
use crate::app::scene::{Projector, TABLE_TOP, corners};

/// With less room for its button, as when the camera has zoomed in, it covers the whole table.
const SMALLEST: f32 = 70.0;
const FOLD_WIDTH: f32 = 54.0;
const VELVET_SHADE: Color32 = Color32::from_rgb(52, 8, 14);
const VELVET_LIGHT: Color32 = Color32::from_rgb(150, 30, 40);

/// With hands of cards it covers just those, so that both players can still study the board.
pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    projector: Projector,
    mut commands: Commands,
) {
    let (context, whole) = (canvas.context(), canvas.regions().table);
    let on_screen = |secrets: bevy::math::Rect| {
        let (centre, half_size) = (secrets.center(), secrets.half_size());
        let corners = corners(centre.extend(TABLE_TOP).xzy(), half_size.extend(0.0).xzy());
        let corners =
            Vec::from_iter(corners.into_iter().filter_map(|at| projector.project(&context, at)));
        Some(Rect::from_points(&corners).intersect(whole))
            .filter(|rect| rect.size().min_elem() > SMALLEST)
    };
    let rect = G::secrets(&table).and_then(on_screen).unwrap_or(whole);
    if draw(&context, rect, table.stage() == Stage::Curtain, table.name(table.actor())) {
        commands.trigger(Control::Proceed);
    }
}

/// Returns whether the player of this name raises it.
fn draw(context: &egui::Context, rect: Rect, is_down: bool, name: Text) -> bool {
    let easing = egui::emath::easing::cubic_in_out;
    let closed = context.animate_bool_with_time_and_easing("curtain".into(), is_down, 0.45, easing);
    if closed == 0.0 {
        return false;
    }
    let mut is_raised = false;
    cover(context, "curtain", rect, |ui| {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        let opening = vec2(left.width() * (1.0 - closed), 0.0);
        paint_drape(ui, left.translate(-opening));
        paint_drape(ui, right.translate(opening));
        let rod = rect.with_max_y(rect.top() + 6.0);
        ui.painter().rect_filled(rod, 3.0, theme::GILT.gamma_multiply(closed));
        if is_down {
            let size = vec2((rect.width() - 30.0).min(380.0), 56.0);
            let button = UiBuilder::new().max_rect(Rect::from_center_size(rect.center(), size));
            let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
            let ui = &mut ui.new_child(button.layout(layout));
            is_raised = main_button(ui, say!("curtain-raise", player = name)).clicked();
        }
    });
    is_raised
}

/// Red velvet, in folds that deepen toward the floor.
fn paint_drape(ui: &Ui, rect: Rect) {
    let (mut mesh, strips) = (Mesh::default(), (rect.width() / 3.0) as u32);
    for strip in 0..=strips {
        let across = rect.width() * strip as f32 / strips.max(1) as f32;
        let phase = across / FOLD_WIDTH * std::f32::consts::TAU;
        let sheen = (0.5 + 0.5 * (phase + 1.3 * (phase * 0.37).sin()).sin()).powf(1.4);
        let velvet = |sheen| VELVET_SHADE.lerp_to_gamma(VELVET_LIGHT, sheen);
        mesh.colored_vertex(pos2(rect.left() + across, rect.top()), velvet(0.15 + sheen * 0.45));
        mesh.colored_vertex(pos2(rect.left() + across, rect.bottom()), velvet(sheen));
        if let Some(first) = (2 * strip).checked_sub(2) {
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    ui.painter().add(mesh);
}
