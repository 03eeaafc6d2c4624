//! The discard pile, spread out to be looked through.

use crate::{app::chess::prelude::*, engine::chess::Setup};

pub(super) fn show(mut canvas: Canvas, table: ChessTable, mut open: ResMut<OpenDialog>) {
    let context = canvas.context();
    let contents = |ui: &mut Ui| {
        spread(ui, &mut canvas, &table.rules().setup, &table.game.log.discards);
        !close_button(ui)
    };
    open.show(Dialog::Discards, || modal(&context, say!("discards-title"), 620.0, contents));
}

fn spread(ui: &mut Ui, canvas: &mut Canvas, setup: &Setup, discards: &[Face]) {
    caption(ui, say!("discards-in-order"));
    egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for &face in discards.iter().rev() {
                ui.add(canvas.image(Picture::Tile(face), 42.0))
                    .on_hover_text(ui.tr(face.name(setup.is_plain)));
            }
        });
    });
    caption(ui, say!("discards-tally-heading"));
    let faces: Vec<_> = setup.cards[Zone::Pile].faces().collect();
    let (officers, rest) = faces.split_at(8);
    for row in [rest, officers] {
        ui.horizontal(|ui| row.iter().for_each(|&face| tally(ui, canvas, setup, face, discards)));
    }
}

fn tally(ui: &mut Ui, canvas: &mut Canvas, setup: &Setup, face: Face, discards: &[Face]) {
    let gone = discards.iter().filter(|&&card| card == face).count();
    let total = setup.cards[Zone::Pile].count(face);
    let layout = egui::Layout::top_down(egui::Align::Center);
    ui.allocate_ui_with_layout(egui::vec2(60.0, 70.0), layout, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let tint = egui::Color32::from_white_alpha(if gone == 0 { 90 } else { 255 });
        ui.add(canvas.image(Picture::Tile(face), 46.0).tint(tint))
            .on_hover_text(ui.tr(face.name(setup.is_plain)));
        aside_label(ui, say!("discards-tally", gone, total));
    });
}
