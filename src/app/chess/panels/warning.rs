//! Asks a player who is leaving their king in danger, or spending a joker, whether they mean it.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::{
    app::{
        chess::table::ChessTable,
        ui::{Canvas, button_row, modal_aside, theme},
    },
    engine::chess::{odds_of_losing_king, picking::Pick},
};

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,

    mut odds: Local<Option<f64>>,
    mut commands: Commands,
) {
    let rules = table.rules();
    let Some(action) = table.state.selection.daring else { return *odds = None };
    let Some(warning) = table.picker().warning(action) else {
        return commands.trigger(Pick::Nothing);
    };
    let is_perilous = warning.peril.is_some();
    let title = if is_perilous { say!("warning-king-danger") } else { say!("spend-a-joker") };
    let (mut edited, view) = (table.settings.clone(), table.view());
    let mut answer = None;

    let stays_open =
        modal_aside(&canvas.context(), title, if is_perilous { 260.0 } else { 190.0 }, |ui| {
            ui.label(warning.text());
            if is_perilous && rules.setup.has_chance() {
                if edited.hints_at_odds {
                    let odds =
                        *odds.get_or_insert_with(|| odds_of_losing_king(rules, view, action));
                    let about = if view.hides_a_hand() { say!("about") } else { "" };
                    let hint =
                        say!("warning-what-can-see", about, odds = format!("{:.0}", odds * 100.0));
                    ui.label(RichText::new(hint).color(theme::GILT));
                }
                ui.checkbox(&mut edited.hints_at_odds, say!("warning-show-me-the-odds"));
            }
            if is_perilous {
                ui.checkbox(&mut edited.warns_of_peril, say!("warning-warn-me-of-this"));
            }
            let buttons =
                [(true, warning.consent()), (false, say!("move-kinds-take-the-move-back"))];
            answer = buttons.map(|button| button_row(ui, &[button])).into_iter().flatten().next();
            answer.is_none()
        });
    if edited != *table.settings {
        commands.insert_resource(edited);
    }
    if !stays_open {
        commands.trigger(if answer == Some(true) { Pick::Action(action) } else { Pick::Nothing });
    }
}
