use std::sync::Arc;

use bevy_egui::egui::{Galley, Rect, Vec2};

use crate::{
    app::ui::prelude::*,
    engine::chess::{Side, Turn},
};

const NUMBER_WIDTH: f32 = 28.0;
const LINE_HEIGHT: f32 = 24.0;
const TILE: f32 = 21.0;

/// One turn, laid out: its dice or cards, and its moves beside them or, if they are long, below.
struct Cell<'a> {
    turn: &'a Turn,
    words: Arc<Galley>,
    offset: Vec2,
}

/// One row a round. While the players look back, the turns after the first `reached` are dim.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, turns: &[Turn], reached: Option<usize>) {
    let id = ui.id().with("reached");
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), reached)) != reached;
    let current = reached.unwrap_or(turns.len()).saturating_sub(1);
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 4.0, theme::SUNKEN);
    let list = egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(reached.is_none());
    list.show(ui, |ui| {
        let (width, mut listed) = ((ui.available_width() - NUMBER_WIDTH) / 2.0, 0);
        let rounds = turns.chunk_by(|a, b| (a.side, b.side) == (Side::White, Side::Black));
        for (index, round) in rounds.enumerate() {
            let cells: Vec<_> = round.iter().map(|turn| Cell::new(ui, turn, width - 4.0)).collect();
            let heights = cells.iter().map(|cell| cell.offset.y + cell.words.size().y + 2.0);
            let height = heights.fold(LINE_HEIGHT, f32::max);
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
            let first = listed;
            listed += round.len();
            if has_moved && (first..listed).contains(&current) {
                ui.scroll_to_rect(row, Some(egui::Align::Center));
            }
            if !ui.is_rect_visible(row) {
                continue;
            }
            if index % 2 == 1 {
                ui.painter().rect_filled(row, 0.0, ui.visuals().faint_bg_color);
            }
            let at = row.min + vec2(NUMBER_WIDTH - 5.0, LINE_HEIGHT / 2.0);
            let font = FontId::proportional(15.0);
            ui.painter().text(at, Align2::RIGHT_CENTER, round[0].round, font, theme::FADED);
            for (cell, number) in cells.into_iter().zip(first + 1..) {
                let left = row.left() + NUMBER_WIDTH + width * f32::from(cell.turn.side as u8);
                if reached == Some(number) {
                    let own = Rect::from_min_size(pos2(left - 2.0, row.top()), vec2(width, height));
                    ui.painter().rect_filled(own, 3.0, theme::TARNISH);
                }
                let is_ahead = reached.is_some_and(|reached| number > reached);
                ui.set_opacity(if is_ahead { 0.45 } else { 1.0 });
                cell.paint(ui, canvas, pos2(left, row.top()));
                ui.set_opacity(1.0);
            }
        }
    });
}

impl<'a> Cell<'a> {
    fn new(ui: &Ui, turn: &'a Turn, width: f32) -> Self {
        let (text, font, colour) = match turn.is_lost {
            true => (say!("move-list-lost-turn").into(), theme::italic(16.0), theme::FADED),
            false => (Text::join("\n", &turn.moves), FontId::proportional(17.0), theme::CREAM),
        };
        let words = ui.painter().layout(ui.tr(text), font, colour, width);
        let indent = (turn.faces.len() + usize::from(turn.pips.is_some())) as f32 * (TILE + 3.0);
        let is_beside = indent == 0.0 || indent + words.size().x <= width;
        let offset = if is_beside { vec2(indent, 2.0) } else { vec2(0.0, LINE_HEIGHT) };
        Self { turn, words, offset }
    }

    fn paint(self, ui: &Ui, canvas: &mut Canvas, corner: Pos2) {
        let corners = (0..).map(|slot: u8| corner + vec2(f32::from(slot) * (TILE + 3.0), 1.5));
        let mut tiles = corners.map(|corner| Rect::from_min_size(corner, Vec2::splat(TILE)));
        if let Some((pips, tile)) = self.turn.pips.and_then(|pips| Some((pips, tiles.next()?))) {
            let font = theme::bold(16.0);
            ui.painter().rect_filled(tile.shrink(1.0), 4.0, theme::CREAM);
            ui.painter().text(tile.center(), Align2::CENTER_CENTER, pips, font, theme::SUNKEN);
        }
        for (&face, tile) in self.turn.faces.iter().zip(tiles) {
            canvas.image(Picture::Tile(face), TILE).paint_at(ui, tile);
        }
        ui.painter().galley(corner + self.offset, self.words, Color32::WHITE);
    }
}
