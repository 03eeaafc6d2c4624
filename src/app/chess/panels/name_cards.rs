//! Each player's name and clock, at their own end of the table.

use crate::app::{chess::prelude::*, ui::NameCard};

pub(super) fn show(mut canvas: Canvas, table: ChessTable, projector: Projector) {
    let (painter, area) = (TablePainter::new(&canvas.context(), projector), canvas.regions().table);
    for side in Side::ALL {
        let (seat, current) = (side as usize, &table.current);
        let Some(at) = painter.project(layout::name_card(side, &table.rules().setup)) else {
            continue;
        };
        let (name, player) = (table.name(seat), current.record.terms.seats[seat].player);
        let opponent = current.record.terms.opponent(seat);
        let is_plain =
            player == Player::Human || current.lesson.is_some() || current.playback.is_some();
        let detail = match is_plain {
            true if name == side.name().to_text() => Message::EMPTY,
            true => side.name(),
            false => opponent.map_or(player.name(), |opponent| opponent.manner()[0]),
        };
        let detail = detail.into();
        let is_in_turn = table.actor() == seat && current.is_running() && table.is_actor_called();
        let card = NameCard { seat, name, detail, is_in_turn, is_tall: true, is_vulnerable: false };
        if let Some(card) = card.show(&painter, current, at, area) {
            super::opponent::show(&mut canvas, &painter, &table, side, card);
        }
    }
}
