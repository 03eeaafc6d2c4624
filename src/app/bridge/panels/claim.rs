//! The dialog in which a player says how many of the remaining tricks are theirs.

use bevy::prelude::{Commands, ResMut};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        bridge::table::BridgeTable,
        ui::{Canvas, Dialog, OpenDialog, aside, button_row, modal_aside, stepper},
    },
    engine::game::counted,
};

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    if open.0 == Some(Dialog::Claim)
        && !modal_aside(&canvas.context(), "Claim", 230.0, |ui| ask(ui, &table, &mut commands))
    {
        open.0 = None;
    }
}

/// Returns whether it stays open.
fn ask(ui: &mut Ui, table: &BridgeTable, commands: &mut Commands) -> bool {
    let (deal, id) = (table.deal(), ui.id().with((table.game.effects_seen, "conceded")));
    let (won, most) = deal.possible_tricks(deal.actor()).into_inner();
    let left = usize::from(most - won);
    ui.label(format!("Of the last {}, your side takes:", counted(left, "trick")));
    let more = ui.data(|data| data.get_temp(id)).unwrap_or(left).min(left);
    let more = stepper(ui, "Tricks", &more.to_string(), 60.0, more, 0..=left);
    ui.data_mut(|data| data.insert_temp(id, more));
    let (yes, terms) = match more {
        0 => ("Concede", "The other side gets all the rest, and the hand is scored."),
        _ => {
            ("Claim them", "Your cards are shown. If the other side does not agree, play goes on.")
        }
    };
    ui.label(aside(format!("That makes {} in all. {terms}", usize::from(won) + more)));
    let answer = button_row(ui, &[(true, yes), (false, "Play on")]);
    if answer == Some(true) {
        commands.trigger(table.act(deal.claim_of(won + more as u8)));
    }
    answer.is_none() && table.may_claim()
}
