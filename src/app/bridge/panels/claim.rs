//! The dialog in which a player says how many of the remaining tricks are theirs.

use crate::app::{
    bridge::table::BridgeTable,
    ui::{modal_aside, prelude::*},
};

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    let contents = |ui: &mut Ui| ask(ui, &table, &mut commands);
    open.show(Dialog::Claim, || {
        modal_aside(&canvas.context(), say!("claim-title"), 230.0, contents)
    });
}

/// Returns whether it stays open.
fn ask(ui: &mut Ui, table: &BridgeTable, commands: &mut Commands) -> bool {
    let (deal, id) = (table.deal(), ui.id().with((table.game.effects_seen, "conceded")));
    let (won, most) = deal.possible_tricks(deal.actor()).into_inner();
    let left = usize::from(most - won);
    ui.label(ui.tr(say!("claim-question", tricks = say!("tricks-counted", count = left))));
    let more = ui.data(|data| data.get_temp(id)).unwrap_or(left).min(left);
    let more = stepper(ui, say!("claim-stepper-label"), more, 60.0, more, 0..=left);
    ui.data_mut(|data| data.insert_temp(id, more));
    let (confirm, note) = match more {
        0 => (say!("claim-concede"), say!("claim-concede-note")),
        _ => (say!("claim-confirm"), say!("claim-note")),
    };
    let total = say!("claim-total", total = usize::from(won) + more);
    aside_label(ui, text!(total, " ", note));
    let answer = button_row(ui, &[(true, confirm), (false, say!("play-on"))]);
    if answer == Some(true) {
        commands.trigger(table.act(deal.claim_of(won + more as u8)));
    }
    answer.is_none() && table.may_claim()
}
