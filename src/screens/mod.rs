//! Everything flat, in egui: the menu, the panels round the table, and the dialogs.

mod banner;
mod buttons;
mod canvas;
mod chart;
mod curtain;
mod diagram;
mod dialogs;
mod discards;
mod hint;
mod labels;
mod manners;
mod menu;
mod move_list;
mod rule_book;
mod settings;
mod side_panel;
mod theme;
mod tray_panel;
mod warning;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use menu::Menu;

use crate::session::Screen;

pub fn plugin(app: &mut App) {
    let game = (
        banner::show,
        side_panel::show,
        labels::show,
        hint::show,
        curtain::show,
        manners::show,
        warning::show,
    )
        .chain();
    app.add_plugins(EguiPlugin::default())
        .init_resource::<canvas::Pictures>()
        .init_resource::<dialogs::OpenDialog>()
        .add_observer(dialogs::browse_discards.run_if(in_state(Screen::Game)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                theme::install,
                (
                    menu::show.run_if(in_state(Screen::Menu)),
                    game.run_if(in_state(Screen::Game)),
                    (tray_panel::show_banner, tray_panel::show_side)
                        .chain()
                        .run_if(in_state(Screen::Tray)),
                    dialogs::show,
                )
                    .chain()
                    .run_if(theme::is_installed),
            )
                .chain(),
        );
    // Otherwise new glyphs reach the renderer a frame after the text that uses them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(OnEnter(Screen::Menu), menu::preview_choice);
}
