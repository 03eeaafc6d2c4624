//! What bridge puts into the banner and the side panel, and the sheets that lie on its table.

mod auction;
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

use super::prelude::*;
use crate::app::ui::{BannerButton, add_game_panels};

pub(super) fn plugin(app: &mut App) {
    let on_table =
        (plates::show, auction::show, result::show, signals::show).chain().in_set(Layer::Table);
    let dialogs = (claim::show, conventions::show, postmortem::show).chain().in_set(Layer::Dialogs);
    let panels = (on_table, dialogs).run_if(is_playing::<Ruleset>);
    app.add_plugins(add_game_panels::<Ruleset>).add_systems(EguiPrimaryContextPass, panels);
}

impl GamePanels for Ruleset {
    fn own_buttons(table: &BridgeTable) -> Vec<BannerButton> {
        if table.picks().shows_last_trick {
            let hide = say!("bridge-button-hide-last-trick");
            return vec![BannerButton::main(hide, Control::LastTrick)];
        }
        let open_claim =
            |commands: &mut Commands| commands.insert_resource(OpenDialog(Some(Dialog::Claim)));
        let last = BannerButton::plain(say!("bridge-button-show-last-trick"), Control::LastTrick);
        let claim = BannerButton::new(say!("bridge-button-claim"), open_claim);
        let may_look = table.has_last_trick() && table.stage() != Stage::Held;
        may_look.then_some(last).into_iter().chain(table.may_claim().then_some(claim)).collect()
    }

    fn secrets(_: &BridgeTable) -> Option<Rect> {
        Some(super::scene::NEAR_HAND)
    }

    fn show_summary(ui: &mut Ui, table: &BridgeTable) {
        side_panel::show_contract(ui, table);
    }

    fn show_record(ui: &mut Ui, _: &mut Canvas, table: &BridgeTable, commands: &mut Commands) {
        side_panel::show(ui, table, commands);
    }

    fn show_review(ui: &mut Ui, table: &BridgeTable, commands: &mut Commands) {
        let is_over = postmortem::review(table).is_some();
        let may_review = is_over || table.current.may(HistoryCommand::Look(Look::Last));
        if button_row_enabled(ui, &[((), say!("bridge-button-postmortem"), may_review)]).is_some() {
            // The dialog is of a hand that is over.
            if !is_over {
                commands.trigger(HistoryCommand::Look(Look::Last));
            }
            commands.insert_resource(OpenDialog(Some(Dialog::Postmortem)));
        }
    }
}
