use super::{diagram, prelude::*};
use crate::engine::{
    chess::{Face, Identity},
    variants::Rules,
};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, Record { variant, rules, .. }: &Record) {
    let height = canvas.screen().height() - 170.0;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.label(ui.rich(variant.description()).size(19.0));
        if let Some(credit) = variant.credit() {
            aside_label(ui, credit);
        }
        passages(ui, canvas, rules, true);
        if rules.equipment().is_heraldic {
            caption(ui, say!("rule-book-identities"));
            let identities: Vec<_> = Identity::all().collect();
            for rank in identities.chunks(8).rev() {
                ui.horizontal(|ui| {
                    for &identity in rank {
                        ui.add(canvas.image(Picture::Tile(Face::Piece(identity)), 56.0))
                            .on_hover_text(ui.tr(identity.name()));
                    }
                });
            }
        }
    });
}

pub fn passages(ui: &mut Ui, canvas: &mut Canvas, rules: &Rules, has_diagrams: bool) {
    caption(ui, say!("how-to-win"));
    ui.label(ui.tr(rules.goal()));
    for passage in rules.passages() {
        caption(ui, passage.heading);
        ui.label(ui.tr(passage.text));
        if let Some(diagram) = passage.diagram.as_ref().filter(|_| has_diagrams) {
            diagram::show(ui, canvas, diagram);
        }
        for ruling in passage.rulings {
            ui.label(ui.italic(say!("rule-book-ruling", ruling), 17.0).color(theme::FADED));
        }
    }
}
