//! A player's name and clock, where they sit.

use std::time::Duration;

use bevy_egui::egui::{Rect, Vec2};

use super::prelude::*;

/// Below this many seconds, a clock turns red and shows tenths.
const LOW_TIME: f64 = 10.0;

pub struct NameCard {
    pub seat: Seat,
    pub name: Text,
    pub detail: Text,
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

impl NameCard {
    /// It stays within `area`. Returns where it is, if there was room.
    pub fn show(
        &self,
        painter: &Painter,
        current: &CurrentGame,
        centre: Pos2,
        area: Rect,
    ) -> Option<Rect> {
        let (fill, ink) = match self.is_in_turn {
            true => (theme::GILT, theme::SUNKEN),
            false => (theme::WOOD, theme::CREAM),
        };
        let edge = match self.is_vulnerable {
            true => Stroke::new(2.0, theme::VULNERABLE),
            false => Stroke::new(1.0, theme::TARNISH),
        };
        let (font, clock, padding) = match self.is_tall {
            true => (theme::bold(20.0), vec2(78.0, 30.0), vec2(18.0, 10.0)),
            false => (theme::bold(17.0), vec2(62.0, 21.0), vec2(18.0, 6.0)),
        };
        let name = painter.layout_no_wrap(shortened(&painter.tr(&self.name)), font, ink);
        let detail = (!self.detail.is_empty()).then(|| {
            painter.layout_no_wrap(painter.tr(&self.detail), FontId::proportional(16.0), ink)
        });
        let detail_size = detail.as_ref().map_or(Vec2::ZERO, |detail| detail.size());
        let left = current.status.clocks.left.get(self.seat).copied().flatten();
        let clock_room = if left.is_some() { clock + vec2(10.0, 0.0) } else { Vec2::ZERO };
        let line = name.size().y.max(clock_room.y);
        let beside = if self.is_tall || detail.is_none() { 0.0 } else { detail_size.x + 8.0 };
        let width = name.size().x + beside + clock_room.x;
        let (words, offset) = match self.is_tall {
            true => (vec2(width.max(detail_size.x), line + detail_size.y), vec2(0.0, line)),
            false => (vec2(width, line), vec2(name.size().x + 8.0, (line - detail_size.y) / 2.0)),
        };
        let room = area.shrink2((words + padding) / 2.0 + vec2(3.0, 3.0));
        let card = Rect::from_center_size(room.min.max(room.max.min(centre)), words + padding);
        let card = super::labels::place(painter.ctx(), card)?;
        let inside = Rect::from_center_size(card.center(), words);

        painter.rect_filled(card.translate(vec2(2.0, 3.0)), 7.0, Color32::from_black_alpha(80));
        painter.rect(card, 7.0, fill, edge, egui::StrokeKind::Inside);
        painter.galley(inside.min + vec2(0.0, (line - name.size().y) / 2.0), name, ink);
        if let Some(detail) = detail {
            painter.galley(inside.min + offset, detail, ink);
        }
        if let Some(left) = left {
            let is_running =
                current.on_the_clock.is_some() && current.deciding.contains(&self.seat);
            let face = Rect::from_min_size(inside.right_top() - vec2(clock.x, 0.0), clock);
            show_clock(painter, face, left, is_running);
        }
        Some(card)
    }
}

fn show_clock(painter: &Painter, face: Rect, left: f64, is_running: bool) {
    let ink = match is_running {
        true if left < LOW_TIME => theme::ALARM,
        true => theme::CREAM,
        false => theme::FADED,
    };
    let time = painter.tr(format_time(left));
    let size = (1.9 * face.width() / time.len().max(5) as f32).min(face.height());
    painter.rect_filled(face, 5.0, theme::SUNKEN);
    painter.text(face.center(), Align2::CENTER_CENTER, time, theme::bold(size), ink);
    if is_running {
        let until_it_changes = if left < LOW_TIME + 1.0 { 0.1 } else { left.fract().max(0.05) };
        super::wake_after(painter.ctx(), Duration::from_secs_f64(until_it_changes));
    }
}

fn format_time(seconds: f64) -> Text {
    match seconds as u64 {
        _ if seconds < LOW_TIME => Text::decimal((seconds * 10.0).floor() / 10.0, 1),
        whole @ 3600.. => {
            format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60).into()
        }
        whole => format!("{}:{:02}", whole / 60, whole % 60).into(),
    }
}
