//! How a hand came out, entry by entry.

use super::paper::{self, Pen};
use crate::{
    app::{
        bridge::{prelude::*, scene::MIDDLE},
        scene::Projector,
    },
    engine::bridge::Credit,
};

const WIDTH: f32 = 400.0;

pub(super) fn show(mut canvas: Canvas, table: BridgeTable, projector: Projector) {
    let context = canvas.context();
    let Some(scored) = table.just_scored().filter(|_| table.is_laid_open()) else { return };
    let Some(centre) = projector.project(&context, MIDDLE) else { return };
    let pen = Pen::new(&table, &context);
    let names = |players: &[usize]| Text::all_of(players.iter().map(|&player| table.name(player)));
    paper::on_table(&context, "result", centre, |ui| {
        ui.set_width(WIDTH);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 18.0);
        let heading = table.position().tally(&table.names());
        ui.label(pen.bold(heading, 21.0));
        for entries in scored.entries.chunk_by(|a, b| a.players == b.players) {
            ui.add_space(3.0);
            let players = names(&entries[0].players);
            ui.label(pen.remark(say!("hand-result-for", players), 15.0));
            for entry in entries {
                let reason = match entry.credit {
                    Credit::Contract if table.setup().scoring.has_line() => {
                        say!("hand-result-below-line", reason = entry.reason)
                    }
                    _ => entry.reason.clone(),
                };
                let (reason, points) =
                    (pen.plain(reason), pen.bold(table.setup().scoring.worth(entry.points), 17.0));
                let sides = egui::Sides::new().shrink_left().wrap();
                sides.show(ui, |ui| ui.label(reason), |ui| ui.label(points));
            }
        }
        let next = &table.game.view.position.rubber;
        if table.setup().changes_partners && next.end.is_none() {
            let [one, other] = [Direction::North, Direction::East]
                .map(|seat| names(&seat.side().map(|seat| next.seating[seat])));
            let sitter = (0..next.accounts.len()).find(|&player| next.seat_of(player).is_none());
            let sits_out =
                sitter.map(|player| say!("hand-result-sits-out", player = table.name(player)));
            let partners = say!("hand-result-next-partners", one, other);
            ui.add_space(6.0);
            ui.label(pen.bold(Text::join(" ", [Some(partners), sits_out]), 16.0));
        }
    });
}
