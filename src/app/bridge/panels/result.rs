//! How a hand came out, entry by entry.

use bevy_egui::{egui, egui::RichText};

use super::{
    paper,
    paper::{PENCIL, Pen},
};
use crate::{
    app::{
        bridge::{BridgeTable, scene::MIDDLE},
        scene::Lens,
        ui::{Canvas, theme},
    },
    engine::{
        bridge::{Credit, Direction},
        game::listed,
    },
};

const WIDTH: f32 = 400.0;

pub(super) fn show(mut canvas: Canvas, table: BridgeTable, lens: Lens) {
    let context = canvas.context();
    let centre = lens.project(&context, MIDDLE);
    let Some((scored, centre)) = table.just_scored().filter(|_| table.is_laid_open()).zip(centre)
    else {
        return;
    };
    let pen = Pen { has_four_colours: table.settings.has_four_colours };
    let names = |players: &[usize]| {
        listed(
            &players.iter().map(|&player| table.name(player).to_owned()).collect::<Vec<_>>(),
            say!("and"),
        )
    };
    let remark = |ui: &mut egui::Ui, text: String| {
        _ = ui.label(RichText::new(text).font(theme::italic(15.0)).color(PENCIL))
    };
    paper::on_table(&context, "result", centre, |ui| {
        ui.set_width(WIDTH);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 18.0);
        let heading = table.position().tally(&table.names());
        ui.label(pen.bold(&heading, 21.0));
        for entries in scored.entries.chunk_by(|a, b| a.players == b.players) {
            ui.add_space(3.0);
            remark(ui, say!("result-for-names", names = names(&entries[0].players)));
            for entry in entries {
                let line =
                    if entry.credit == Credit::Contract { say!("below-the-line") } else { "" };
                let (reason, points) = (
                    pen.plain(&format!("{}{line}", entry.reason)),
                    pen.bold(&entry.points.to_string(), 17.0),
                );
                egui::Sides::new().show(ui, |ui| ui.label(reason), |ui| ui.label(points));
            }
        }
        let next = &table.game.view.position.rubber;
        if table.setup().changes_partners && next.end.is_none() {
            let [one, other] = [Direction::North, Direction::East]
                .map(|seat| names(&seat.side().map(|seat| next.seating[seat])));
            let sitter = (0..next.accounts.len()).find(|&player| next.seat_of(player).is_none());
            let rest = sitter
                .map(|player| say!("result-player-sits-out", player = table.name(player)))
                .unwrap_or_default();
            ui.add_space(6.0);
            ui.label(pen.bold(&say!("result-next-one-against", one, other, rest), 16.0));
        }
    });
}
