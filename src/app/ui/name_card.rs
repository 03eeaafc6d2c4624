//! A player's name and clock, where they sit.

use std::time::Duration;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, vec2};

use super::theme;
use crate::{app::session::CurrentGame, engine::game::Seat};

/// Below this many seconds, a clock turns red and shows tenths.
const SHORT: f64 = 10.0;

pub struct NameCard<'a> {
    pub seat: Seat,
    pub name: &'a str,
    pub detail: &'a str,
    pub is_in_turn: bool,
    pub is_vulnerable: bool,
    /// Whether the detail goes under the name, and not beside it.
    pub is_tall: bool,
}

pub fn shortened(name: &str) -> String {
    if name.chars().count() > 14 {
        name.chars().take(13).chain(['…']).collect()
    } else {
        name.into()
    }
}

impl NameCard<'_> {
    /// It stays within `area`.
    pub fn show(&self, painter: &Painter, current: &CurrentGame, centre: Pos2, area: Rect) {
        let (fill, ink) = if self.is_in_turn {
            (theme::GILT, theme::SUNKEN)
        } else {
            (theme::WOOD, theme::CREAM)
        };
        let name = painter.layout_no_wrap(
            shortened(self.name),
            theme::bold(if self.is_tall { 20.0 } else { 17.0 }),
            ink,
        );
        let detail = (!self.detail.is_empty())
            .then(|| painter.layout_no_wrap(self.detail.into(), theme::italic(15.0), ink));
        let offset = if self.is_tall {
            vec2(0.0, name.size().y - 2.0)
        } else {
            vec2(name.size().x + 8.0, 2.0)
        };
        let words =
            detail.as_ref().map_or(name.size(), |detail| name.size().max(offset + detail.size()));
        let left = current.status.clocks.left.get(self.seat).copied().flatten();
        let clock = match left {
            None => 0.0,
            Some(_) if self.is_tall => 84.0,
            Some(_) => 66.0,
        };
        let size = words + vec2(24.0 + clock, if self.is_tall { 10.0 } else { 6.0 });
        let room = area.shrink2(size / 2.0 + vec2(3.0, 3.0));
        let card = Rect::from_center_size(room.min.max(room.max.min(centre)), size);
        let edge = if self.is_vulnerable {
            Stroke::new(2.0, theme::VULNERABLE)
        } else {
            Stroke::new(1.0, theme::TARNISH)
        };
        painter.rect_filled(card.translate(vec2(2.0, 3.0)), 7.0, Color32::from_black_alpha(80));
        painter.rect(card, 7.0, fill, edge, egui::StrokeKind::Inside);
        let corner = card.left_center() + vec2(12.0, -words.y / 2.0);
        painter.galley(corner, name, ink);
        detail.into_iter().for_each(|detail| painter.galley(corner + offset, detail, ink));
        if let Some(left) = left {
            let is_running =
                current.on_the_clock.is_some() && current.deciding.contains(&self.seat);
            show_clock(
                painter,
                card.with_min_x(card.right() - clock).shrink(3.0),
                left,
                is_running,
            );
        }
    }
}

fn show_clock(painter: &Painter, face: Rect, left: f64, is_running: bool) {
    let ink = match is_running {
        true if left < SHORT => theme::ALARM,
        true => theme::CREAM,
        false => theme::FADED,
    };
    let time = spell(left);
    let size = (1.9 * face.width() / time.len().max(5) as f32).min(face.height());
    painter.rect_filled(face, 5.0, theme::SUNKEN);
    painter.text(face.center(), Align2::CENTER_CENTER, time, theme::bold(size), ink);
    if is_running {
        let until_it_changes = if left < SHORT + 1.0 { 0.1 } else { left.fract().max(0.05) };
        painter.ctx().request_repaint_after(Duration::from_secs_f64(until_it_changes));
    }
}

fn spell(seconds: f64) -> String {
    match seconds as u64 {
        _ if seconds < SHORT => format!("{:.1}", (seconds * 10.0).floor() / 10.0),
        whole @ 3600.. => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    }
}
