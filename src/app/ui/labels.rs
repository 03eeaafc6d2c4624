//! Lays out the labels that lie over the table, so that none covers another or its subject. Those
//! that are placed first keep their place, and each later one takes the nearest that is free.

use bevy_egui::egui::{Id, Rect, StrokeKind};
use itertools::iproduct;

use super::prelude::*;

const GAP: f32 = 2.0;
/// A label that would have to go further from its subject is left out.
const FURTHEST: f32 = 140.0;

#[derive(Clone)]
struct Placed {
    room: Rect,
    taken: Vec<Rect>,
}

impl Placed {
    fn nearest_free(&self, wanted: Rect) -> Option<Rect> {
        let (size, room) = (wanted.size(), self.room);
        let near = self.taken.iter().filter(|other| other.intersects(wanted.expand(FURTHEST)));
        let stops = |axis: usize| {
            let beside = |other: &Rect| [other.min[axis] - GAP - size[axis], other.max[axis] + GAP];
            let inside = wanted.min[axis].min(room.max[axis] - size[axis]).max(room.min[axis]);
            near.clone().flat_map(beside).chain([inside]).collect::<Vec<_>>()
        };
        let is_free = |rect: &Rect| {
            room.expand(0.1).contains_rect(*rect) && near.clone().all(|it| !it.intersects(*rect))
        };
        let distance = |rect: &Rect| rect.min.distance(wanted.min);
        if is_free(&wanted) {
            return Some(wanted);
        }
        let all = iproduct!(stops(0), stops(1)).map(|(x, y)| Rect::from_min_size(pos2(x, y), size));
        let free = all.filter(|rect| distance(rect) < FURTHEST).filter(is_free);
        free.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}

/// It must run before any label is placed.
pub(super) fn clear_labels(mut canvas: Canvas) {
    let placed = Placed { room: canvas.regions().table, taken: Vec::new() };
    canvas.context().data_mut(|data| data.insert_temp(Id::NULL, placed));
}

/// No later label covers it.
pub fn keep_clear(context: &Context, rect: Rect) {
    context.data_mut(|data| {
        let nowhere = || Placed { room: Rect::NOTHING, taken: Vec::new() };
        data.get_temp_mut_or_insert_with(Id::NULL, nowhere).taken.push(rect);
    });
}

/// Nothing, if there is no room or its subject is out of the picture.
pub fn place(context: &Context, wanted: Rect) -> Option<Rect> {
    let placed = context.data(|data| data.get_temp::<Placed>(Id::NULL))?;
    let free = placed.nearest_free(wanted).filter(|_| placed.room.intersects(wanted));
    free.inspect(|&rect| keep_clear(context, rect))
}

/// A few words on a rounded plate.
pub fn tag(painter: &Painter, centre: Pos2, text: impl ToText, size: f32, fill: Color32) {
    let words = painter.layout_no_wrap(painter.tr(text), theme::bold(size), theme::CREAM);
    let wanted = Rect::from_center_size(centre, words.size() + vec2(0.8 * size, 2.0));
    let Some(plate) = place(painter.ctx(), wanted) else { return };
    let edge = Stroke::new(1.0, theme::GILT);
    painter.rect(plate, plate.height() / 2.0, fill, edge, StrokeKind::Inside);
    painter.galley(plate.center() - words.size() / 2.0, words, theme::CREAM);
}

/// A few words straight on the baize.
pub fn note(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToText, colour: Color32) {
    let words = painter.layout_no_wrap(painter.tr(text), FontId::proportional(18.0), colour);
    if let Some(rect) = place(painter.ctx(), anchor.anchor_size(at, words.size())) {
        painter.galley(rect.min, words, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_that_want_one_spot_gather_round_it_within_the_room() {
        let room = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 300.0));
        let wanted = Rect::from_min_size(pos2(-10.0, 20.0), vec2(60.0, 20.0));
        let mut placed = Placed { room, taken: Vec::new() };
        for _ in 0..12 {
            let rect = placed.nearest_free(wanted).unwrap();
            assert!(room.contains_rect(rect) && placed.taken.iter().all(|it| !it.intersects(rect)));
            placed.taken.push(rect);
        }
        assert_eq!(placed.taken[0], wanted.translate(vec2(10.0, 0.0)));
        placed.taken.push(room);
        assert_eq!(placed.nearest_free(wanted), None);
    }
}
