//! The words that lie over the tray.

use super::DiceTray;
use crate::{
    app::{
        art::to_scene,
        scene::{Projector, tray_transform},
        ui::{labels::keep_clear, prelude::*, tag},
    },
    engine::dice::{Call, Moment, Solid},
};

/// For so many seconds of a throw, a die says why it is called.
const CALLING: f32 = 0.6;
const MOST_CALLS: usize = 12;

pub(super) fn show(
    mut canvas: Canvas,
    projector: Projector,
    (tray, throwing): (Res<DiceTray>, Res<Throwing>),
    dice: Query<(&PhysicalDie, &GlobalTransform)>,
) {
    let (context, transform) = (canvas.context(), tray_transform(throwing.tray, true));
    let painter = context.layer_painter(egui::LayerId::background());
    let circle = |place: Vec3| {
        let unit = projector.points_per_unit(&context, place)?;
        Some((projector.project(&context, place)?, Solid::REACH * transform.scale.x * unit))
    };
    for (_, at) in dice.iter().filter(|(die, _)| die.is_held) {
        if let Some((centre, radius)) = circle(at.translation()) {
            painter.circle_stroke(centre, 1.05 * radius, Stroke::new(3.0, theme::GILT));
            tag(&painter, centre + vec2(0.0, radius), say!("held"), 14.0, theme::WOOD);
        }
    }
    let size = if tray.rows.len() > 8 { 14.0 } else { 20.0 };
    for (place, label) in tray.rows.iter().filter(|_| throwing.is_resting()) {
        if let Some((centre, _)) = circle(transform * *place) {
            tag(&painter, centre, label, size, theme::WOOD);
        }
    }
    let Some(flight) = &throwing.flight else { return };
    let is_fresh = |time: f32| (time..time + CALLING).contains(&flight.clock) && !flight.is_over();
    for &(time, call) in flight.throw.calls.iter().filter(|it| is_fresh(it.0)).take(MOST_CALLS) {
        let words = match call {
            Call::Again(_) => say!("tray-tag-again"),
            Call::Explodes(_) => say!("tray-tag-explodes"),
        };
        let place = transform * to_scene(flight.throw.pose(call.die(), time).translation);
        if let Some((centre, radius)) = circle(place) {
            tag(&painter, centre + vec2(0.0, radius + 14.0), words, 20.0, theme::REFUSED);
        }
    }
    let reading = tray.reading(&throwing).filter(|_| throwing.is_resting());
    let Some((moment, cry)) = reading.and_then(|it| it.moment().zip(it.cry())) else { return };
    let lit = dice.iter().filter(|(die, _)| die.glow.is_some());
    let lit = Vec::from_iter(lit.filter_map(|(_, at)| circle(at.translation())));
    for &(centre, radius) in &lit {
        keep_clear(&context, egui::Rect::from_center_size(centre, egui::Vec2::splat(1.8 * radius)));
    }
    if let Some(&(centre, radius)) = lit.iter().max_by(|a, b| a.0.y.total_cmp(&b.0.y)) {
        let fill =
            if matches!(moment, Moment::NaturalOne(_)) { theme::REFUSED } else { theme::TARNISH };
        tag(&painter, centre + vec2(0.0, radius + 26.0), cry, 34.0, fill);
    }
}
