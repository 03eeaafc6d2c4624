//! The card that gives a game's result, and the ways on from it.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Stroke, Ui};

use super::{
    GamePanels, Translate, button_row_enabled,
    canvas::{Canvas, Picture},
    main_button, theme,
};
use crate::{
    app::session::{HistoryCommand, Rematch, Screen, Table},
    engine::{game::MatchResult, matches::Look, storage::Record},
    language::Text,
};

pub(super) fn show<G: GamePanels>(
    ui: &mut Ui,
    canvas: &mut Canvas,
    table: &Table<G>,
    result: &MatchResult,
    commands: &mut Commands,
) {
    let card = egui::Frame::new()
        .fill(theme::CREAM)
        .stroke(Stroke::new(3.0, theme::GILT))
        .corner_radius(8)
        .inner_margin(12);
    card.show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let picture =
                G::emblem(table).unwrap_or_else(|| Picture::of_game(&table.current.record.variant));
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(picture, 60.0));
                let verdict = RichText::new(ui.tr(verdict(result, &table.current.record)));
                ui.label(verdict.font(theme::bold(24.0)).color(theme::SUNKEN));
                let reason = say!("ending-by-reason", reason = result.reason);
                ui.label(
                    RichText::new(ui.tr(reason)).font(theme::italic(19.0)).color(theme::TARNISH),
                );
            });
            let again =
                if G::SWAPS_SEATS { say!("rematch") } else { say!("ending-another-rubber") };
            if main_button(ui, again).clicked() {
                commands.trigger(Rematch);
            }
            let review = HistoryCommand::Look(Look::First);
            match button_row_enabled(
                ui,
                &[
                    (true, say!("ending-review"), table.current.may(review)),
                    (false, say!("ending-other-games"), true),
                ],
            ) {
                Some(true) => commands.trigger(review),
                Some(false) => commands.set_state(Screen::Menu),
                None => {}
            }
        });
    });
}

/// Says "You win" when the only person in the game has won.
fn verdict(result: &MatchResult, record: &Record) -> Text {
    match record.terms.people().collect::<Vec<_>>()[..] {
        [alone] if result.winners.contains(&alone) => say!("ending-you-win").into(),
        _ => result.verdict(record),
    }
}
