//! What bridge puts into the banner and the side panel, and the sheets that lie on its table.

mod auction;
mod banner;
mod claim;
mod conventions;
mod hands;
mod paper;
mod plates;
mod postmortem;
mod result;
mod sheet;
mod side_panel;
mod signals;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::BridgeTable;
use crate::{
    app::{
        session::is_playing,
        ui::{BannerButton, Canvas, Layer, Presented, present},
    },
    engine::{bridge::Ruleset, game::Named},
};

pub(super) fn plugin(app: &mut App) {
    let on_table =
        (plates::show, auction::show, result::show, signals::show).chain().in_set(Layer::Table);
    let panels = (
        on_table,
        (claim::show, conventions::show, postmortem::show).chain().in_set(Layer::Dialogs),
    )
        .run_if(is_playing::<Ruleset>);
    app.add_plugins(present::<Ruleset>).add_systems(EguiPrimaryContextPass, panels);
}

impl Presented for Ruleset {
    fn heading(table: &BridgeTable) -> String {
        banner::heading(table)
    }

    fn prompt(table: &BridgeTable) -> Option<String> {
        banner::prompt(table)
    }

    fn buttons(table: &BridgeTable) -> Vec<BannerButton> {
        banner::buttons(table)
    }

    fn situation(table: &BridgeTable, _: bool) -> Option<String> {
        banner::situation(table)
    }

    fn secrets(_: &BridgeTable) -> Option<Rect> {
        Some(super::scene::NEAR_HAND)
    }

    /// The rules know the players by direction alone.
    fn reword_notice(table: &BridgeTable, notice: &str) -> String {
        let turn = table.deal().turn;
        notice.replace(turn.name(), table.name_at(turn))
    }

    fn show_summary(ui: &mut Ui, table: &BridgeTable) {
        side_panel::show_contract(ui, table);
    }

    fn show_record(ui: &mut Ui, _: &mut Canvas, table: &BridgeTable, commands: &mut Commands) {
        side_panel::show(ui, table, commands);
    }
}
