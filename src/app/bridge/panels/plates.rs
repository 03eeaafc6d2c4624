//! Words that lie on the card table: who sits where, and the count of tricks.

use bevy::prelude::Vec3;
use bevy_egui::{
    egui,
    egui::{Align2, LayerId, Rect, Stroke, vec2},
};

use crate::{
    app::{
        bridge::{
            BridgeTable,
            scene::{Edge, LYING_LABEL},
        },
        scene::Lens,
        session::Stage,
        ui::{Canvas, theme},
    },
    engine::{
        bridge::{Direction, Step},
        game::counted,
    },
};

pub(super) fn show(mut canvas: Canvas, table: BridgeTable, lens: Lens) {
    let (painter, deal) = (canvas.context().layer_painter(LayerId::background()), table.deal());
    let is_asking = matches!(
        table.stage(),
        Stage::Choose | Stage::Computer | Stage::Phone | Stage::Forced | Stage::Curtain
    );
    for seat in Direction::ALL {
        let Some(at) = lens.project(painter.ctx(), Edge::of(seat, table.facing()).name_plate())
        else {
            continue;
        };
        let (fill, ink) = if is_asking && deal.turn == seat {
            (theme::GILT, theme::SUNKEN)
        } else {
            (theme::WOOD, theme::CREAM)
        };
        let name = painter.layout_no_wrap(shortened(table.name_at(seat)), theme::bold(17.0), ink);
        let role = painter.layout_no_wrap(
            table.position().role(seat, table.name_at(seat)),
            theme::italic(15.0),
            ink,
        );
        let gap = if role.text().is_empty() { 0.0 } else { 8.0 };
        let plate =
            Rect::from_center_size(at, vec2(name.size().x + gap + role.size().x + 24.0, 25.0));
        let edge = if table.position().rubber.account(seat).games > 0 {
            Stroke::new(2.0, theme::VULNERABLE)
        } else {
            Stroke::new(1.0, theme::TARNISH)
        };
        painter.rect(plate, 12.0, fill, edge, egui::StrokeKind::Inside);
        painter.galley(
            plate.right_center() - vec2(12.0 + role.size().x, role.size().y / 2.0),
            role,
            ink,
        );
        painter.galley(plate.left_center() + vec2(12.0, -name.size().y / 2.0), name, ink);
    }
    let write = |point: Vec3, anchor, text: String| {
        if let Some(at) = lens.project(painter.ctx(), point) {
            painter.text(at, anchor, text, theme::italic(16.0), theme::CREAM);
        }
    };
    for seat in
        [table.facing(), table.facing().left()].into_iter().filter(|_| !table.is_laid_open())
    {
        let count = deal.tricks_won(seat);
        if count > 0 && table.stage() != Stage::Gathering {
            let text = counted(count, "trick");
            write(
                Edge::of(seat, table.facing()).won(0, 0).translation + Vec3::new(-0.45, 0.0, 0.66),
                Align2::LEFT_TOP,
                text,
            );
        }
    }
    if deal.tricks_lying() > 0 && table.stage() != Stage::Gathering {
        write(LYING_LABEL, Align2::CENTER_CENTER, "Tied".into());
    }
    if table.view().spare_sizes[table.facing()] > 0 {
        let text = if deal.step == Step::ChoosePile { "The other pile" } else { "The next hand" };
        write(Edge::Near.spare(0).translation - Vec3::Z * 1.05, Align2::CENTER_BOTTOM, text.into());
    }
}

pub(super) fn shortened(name: &str) -> String {
    if name.chars().count() > 14 {
        name.chars().take(13).chain(['…']).collect()
    } else {
        name.into()
    }
}
