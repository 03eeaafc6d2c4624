use bevy_egui::egui::{self, Align, Layout, RichText, Ui, UiBuilder, vec2};

use super::{
    canvas::{Canvas, Picture},
    theme,
    widgets::aside,
};
use crate::{chess::Side, play::Turn};

const NUMBER_WIDTH: f32 = 30.0;
const LINE_HEIGHT: f32 = 24.0;

/// One row a round. A turn with several faces or moves takes a line for each kind.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, turns: &[Turn]) {
    let rounds: Vec<_> = turns.chunk_by(|first, second| first.round == second.round).collect();
    let is_tall = turns
        .iter()
        .any(|turn| turn.faces.len() > 1 && (turn.faces.len() > 2 || turn.moves.len() > 1));
    let height = LINE_HEIGHT * if is_tall { 2.0 } else { 1.0 };
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 4.0, theme::SUNKEN);

    egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        height,
        rounds.len(),
        |ui, visible| {
            for round in &rounds[visible] {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
                if round[0].round % 2 == 0 {
                    ui.painter().rect_filled(row, 0.0, ui.visuals().faint_bg_color);
                }
                let (number, cells) = row.split_left_right_at_x(row.left() + NUMBER_WIDTH);
                let (at, font) = (
                    number.right_top() + vec2(-5.0, LINE_HEIGHT / 2.0),
                    egui::FontId::proportional(15.0),
                );
                ui.painter().text(
                    at,
                    egui::Align2::RIGHT_CENTER,
                    round[0].round,
                    font,
                    theme::FADED,
                );
                let (white, black) = cells.split_left_right_at_fraction(0.5);
                for turn in *round {
                    let cell = if turn.side == Side::White { white } else { black };
                    let line = |rect| {
                        UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center))
                    };
                    let mut first = ui.new_child(line(cell.with_max_y(cell.top() + LINE_HEIGHT)));
                    for &face in &turn.faces {
                        first
                            .add(canvas.image(Picture::Tile(face), 21.0))
                            .on_hover_text(face.name());
                    }
                    let mut ui = if is_tall {
                        ui.new_child(line(cell.with_min_y(cell.top() + LINE_HEIGHT)))
                    } else {
                        first
                    };
                    let moves = RichText::new(turn.moves.join(" ")).size(if turn.moves.len() > 2 {
                        14.0
                    } else {
                        17.0
                    });
                    ui.add(
                        egui::Label::new(if turn.is_lost() { aside("lost turn") } else { moves })
                            .truncate(),
                    );
                }
            }
        },
    );
}
