//! Where the window shows each kind of fact and event.

use super::prelude::*;
use crate::{
    engine::game::EventKind,
    presenter::{Fact, FactKind},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Banner,
    SidePanel,
    /// The thing itself is there to be seen, such as a pocket, a name card or the score sheet.
    Table,
}

pub(super) fn place_of_fact(kind: FactKind) -> Place {
    match kind {
        FactKind::Aim => Place::Banner,
        FactKind::Status | FactKind::Remark => Place::SidePanel,
        FactKind::Seating | FactKind::Score | FactKind::Supply | FactKind::SeenCards => {
            Place::Table
        }
    }
}

pub(super) fn place_of_event(kind: EventKind) -> Place {
    match kind {
        EventKind::LostTurn | EventKind::Declined => Place::Banner,
        EventKind::Move | EventKind::Capture | EventKind::Rule | EventKind::Score => Place::Table,
    }
}

/// Those of the side panel.
pub fn show(ui: &mut Ui, mut facts: Vec<Fact>) {
    facts.retain(|fact| place_of_fact(fact.kind) == Place::SidePanel);
    if facts.is_empty() {
        return;
    }
    let frame = egui::Frame::new().fill(theme::RAISED).corner_radius(4);
    let list = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
        ui.set_min_width(ui.available_width());
        for Fact { label, value, .. } in facts {
            let label = ui.tr(label);
            if label.is_empty() {
                ui.label(ui.italic(value, 15.0).color(theme::GILT));
            } else {
                let value = ui.bold(value, 17.0).color(theme::GILT);
                egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(value));
            }
        }
    };
    frame.inner_margin(vec2(10.0, 6.0)).show(ui, |ui| {
        egui::ScrollArea::vertical().id_salt("facts").max_height(96.0).show(ui, list)
    });
}
