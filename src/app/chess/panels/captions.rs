//! A caption over the square where a special rule has just taken effect.

use bevy_egui::egui::{LayerId, Rect};

use crate::{
    app::{
        chess::scene::Announced,
        scene::Projector,
        ui::{labels, prelude::*},
    },
    engine::chess::Mood,
};

const RIPPLE_SECONDS: f32 = 0.7;
const FADE_SECONDS: f32 = 0.3;

pub(super) fn show(
    mut canvas: Canvas,
    projector: Projector,
    settings: Res<Settings>,
    all: Query<&Announced>,
) {
    let (context, table) = (canvas.context(), canvas.regions().table);
    let mut painter = context.layer_painter(LayerId::background());
    for Announced { announcement, at, age, seconds } in
        all.iter().filter(|announced| announced.age >= 0.0)
    {
        let Some(foot) = projector.project(&context, *at) else { continue };
        let Some(square) = projector.points_per_unit(&context, *at) else { continue };
        let (colour, ripple) = (colour_of(announcement.mood), age / RIPPLE_SECONDS);
        painter.set_opacity(((seconds - age) / FADE_SECONDS).clamp(0.0, 1.0));
        if ripple < 1.0 && !settings.reduces_motion {
            if announcement.mood == Mood::Blast {
                let fire = Color32::from_rgb(255, 190, 90).gamma_multiply(0.7 * (1.0 - ripple));
                painter.circle_filled(foot, square * (0.6 + ripple), fire);
            }
            let ring = Stroke::new(8.0 * (1.0 - ripple), colour);
            painter.circle_stroke(foot, square * (0.4 + ripple), ring);
        }
        let words =
            painter.layout_no_wrap(painter.tr(&announcement.words), theme::bold(21.0), colour);
        let size = words.size() + vec2(26.0, 10.0);
        let room = table.shrink2(size / 2.0);
        let above = foot - vec2(0.0, square * 1.05 + size.y / 2.0);
        let wanted = Rect::from_center_size(room.min.max(room.max.min(above)), size);
        labels::keep_clear(&context, Rect::from_center_size(foot, egui::Vec2::splat(square)));
        let Some(rect) = labels::place(&context, wanted) else { continue };
        painter.rect(rect, 9.0, theme::SUNKEN, Stroke::new(2.0, colour), egui::StrokeKind::Inside);
        painter.galley(rect.center() - words.size() / 2.0, words, colour);
    }
}

fn colour_of(mood: Mood) -> Color32 {
    match mood {
        Mood::Wonder | Mood::Clash => theme::GILT,
        Mood::Harm | Mood::Blast => theme::ALARM,
        Mood::Relief => Color32::from_rgb(150, 226, 160),
        Mood::Stealth => Color32::from_rgb(204, 170, 255),
        Mood::Weight => Color32::from_rgb(206, 210, 216),
    }
}
