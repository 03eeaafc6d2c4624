//! Everything flat, in egui: the menu, the panels round the table, and the dialogs.

mod banner;
mod bridge;
mod buttons;
mod canvas;
mod chart;
mod clocks;
mod collection;
mod controls;
mod curtain;
mod device;
mod diagram;
mod dialogs;
mod discards;
mod files;
mod hint;
mod labels;
mod lesson;
mod listing;
mod menu;
mod more;
mod move_kinds;
mod move_list;
mod overlay;
mod playback;
mod rule_book;
mod settings;
mod side_panel;
mod theme;
mod tray_panel;
mod typing;
mod warning;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use menu::Menu;

use crate::app::session::{Flow, Screen, is_reading};

/// All that is drawn in egui.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Panels;

pub fn plugin(app: &mut App) {
    let game = (
        (banner::show, side_panel::show).chain().run_if(not(is_reading)),
        labels::show,
        hint::show,
        curtain::show,
        move_kinds::show,
        warning::show,
    )
        .chain();
    app.add_plugins(EguiPlugin::default())
        .init_resource::<canvas::Pictures>()
        .init_resource::<dialogs::OpenDialog>()
        .add_observer(dialogs::open_on_request)
        .add_systems(
            Update,
            (files::await_choice, menu::follow_library).after(Flow::Session).before(Flow::Table),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                theme::install,
                (
                    menu::show.run_if(in_state(Screen::Menu)),
                    playback::systems().run_if(is_reading.and_then(not(in_state(Screen::Menu)))),
                    game.run_if(in_state(Screen::Game)),
                    bridge::systems().run_if(in_state(Screen::Bridge)),
                    (tray_panel::show_banner, tray_panel::show_side)
                        .chain()
                        .run_if(in_state(Screen::Tray)),
                    dialogs::show,
                    collection::show,
                    files::confirm_replacing,
                    overlay::show_notifications,
                    overlay::show_cursor,
                )
                    .chain()
                    .run_if(theme::is_installed),
            )
                .chain()
                .in_set(Panels),
        );
    // Otherwise new glyphs reach the renderer a frame after the text that uses them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(OnEnter(Screen::Menu), (menu::preview_choice, menu::find_last_game));
}
