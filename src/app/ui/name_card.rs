//! A player's name and clock, where they sit.

use std::time::Duration;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{Translate, theme};
use crate::{app::session::CurrentGame, engine::game::Seat, language::Text};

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
    /// It stays within `area`.
    pub fn show(&self, painter: &Painter, current: &CurrentGame, centre: Pos2, area: Rect) {
        let (fill, ink) = if self.is_in_turn {
            (theme::GILT, theme::SUNKEN)
        } else {
            (theme::WOOD, theme::CREAM)
        };
        let name = painter.layout_no_wrap(
            shortened(&painter.tr(&self.name)),
            theme::bold(if self.is_tall { 20.0 } else { 17.0 }),
            ink,
        );
        let detail = (!self.detail.is_empty())
            .then(|| painter.layout_no_wrap(painter.tr(&self.detail), theme::italic(15.0), ink));
        let left = current.status.clocks.left.get(self.seat).copied().flatten();
        let clock = match left {
            None => Vec2::ZERO,
            Some(_) if self.is_tall => vec2(78.0, 30.0),
            Some(_) => vec2(62.0, 21.0),
        };
        let detail_size = detail.as_ref().map_or(Vec2::ZERO, |detail| detail.size());
        let line = name.size().y.max(clock.y);
        let beside = if self.is_tall || detail.is_none() { 0.0 } else { detail_size.x + 8.0 };
        let first =
            vec2(name.size().x + beside + if left.is_some() { clock.x + 10.0 } else { 0.0 }, line);
        let words = if self.is_tall {
            vec2(first.x.max(detail_size.x), line + detail_size.y)
        } else {
            first
        };
        let size = words + vec2(18.0, if self.is_tall { 10.0 } else { 6.0 });
        let room = area.shrink2(size / 2.0 + vec2(3.0, 3.0));
        let card = Rect::from_center_size(room.min.max(room.max.min(centre)), size);
        let edge = if self.is_vulnerable {
            Stroke::new(2.0, theme::VULNERABLE)
        } else {
            Stroke::new(1.0, theme::TARNISH)
        };
        painter.rect_filled(card.translate(vec2(2.0, 3.0)), 7.0, Color32::from_black_alpha(80));
        painter.rect(card, 7.0, fill, edge, egui::StrokeKind::Inside);
        let inside = Rect::from_center_size(card.center(), words);
        let offset = if self.is_tall {
            vec2(0.0, line)
        } else {
            vec2(name.size().x + 8.0, (line - detail_size.y) / 2.0)
        };
        painter.galley(inside.min + vec2(0.0, (line - name.size().y) / 2.0), name, ink);
        detail.into_iter().for_each(|detail| painter.galley(inside.min + offset, detail, ink));
        if let Some(left) = left {
            let is_running =
                current.on_the_clock.is_some() && current.deciding.contains(&self.seat);
            show_clock(
                painter,
                Rect::from_min_size(inside.right_top() - vec2(clock.x, 0.0), clock),
                left,
                is_running,
            );
        }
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
