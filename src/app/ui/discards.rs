//! The discard pile, spread out to be looked through.

use bevy_egui::egui::{self, Ui};

use super::{
    canvas::{Canvas, Picture},
    widgets::{aside, caption},
};
use crate::engine::{
    chess::{Face, Setup, Zone},
    matches::{Card, CardLocation},
};

pub(super) const WIDTH: f32 = 620.0;

pub(super) fn show<'a>(
    ui: &mut Ui,
    canvas: &mut Canvas,
    setup: &Setup,
    cards: impl Iterator<Item = (&'a Card, &'a CardLocation)>,
) {
    let mut discards: Vec<_> = cards.filter(|(_, lying)| lying.place == Zone::Discards).collect();
    discards.sort_by_key(|(_, lying)| std::cmp::Reverse(lying.order));
    caption(ui, "From the top down");
    egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for &(&Card(face), _) in &discards {
                ui.add(canvas.image(Picture::Tile(face), 42.0))
                    .on_hover_text(face.name(setup.is_plain));
            }
        });
    });
    caption(ui, "How many of each have gone");
    let faces: Vec<_> = setup.cards[Zone::Pile].faces().collect();
    let (officers, rest) = faces.split_at(8);
    for row in [rest, officers] {
        ui.horizontal(|ui| row.iter().for_each(|&face| tally(ui, canvas, setup, face, &discards)));
    }
}

fn tally(
    ui: &mut Ui,
    canvas: &mut Canvas,
    setup: &Setup,
    face: Face,
    discards: &[(&Card, &CardLocation)],
) {
    let gone = discards.iter().filter(|(card, _)| card.0 == face).count();
    ui.allocate_ui_with_layout(
        egui::vec2(60.0, 70.0),
        egui::Layout::top_down(egui::Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let tint = egui::Color32::from_white_alpha(if gone == 0 { 90 } else { 255 });
            ui.add(canvas.image(Picture::Tile(face), 46.0).tint(tint))
                .on_hover_text(face.name(setup.is_plain));
            ui.label(aside(format!("{gone} of {}", setup.cards[Zone::Pile].count(face))));
        },
    );
}
