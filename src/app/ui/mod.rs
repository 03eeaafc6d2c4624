//! The 2D interface, in egui: the menu, the panels round the table, and the dialogs.

mod alarm;
mod banner;
mod bindings;
mod canvas;
pub mod chart;
mod collection;
mod commentary;
mod curtain;
mod device;
pub mod diagram;
mod dialogs;
pub mod evening;
mod exercises;
pub mod facts;
mod files;
mod folder;
mod game_banner;
mod game_panels;
pub mod labels;
mod more;
mod name_card;
mod overlay;
mod playback;
pub mod prelude;
pub mod qr_code;
mod rail;
mod regions;
pub mod rule_book;
mod seats;
pub mod settings;
mod side_panel;
pub mod theme;
mod translate;
mod typing;
mod widgets;

pub use alarm::{take_wake_delay, wake_after};
pub use banner::BannerButton;
use bevy::asset::AssetEventSystems;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};
pub use canvas::{Canvas, Picture};
pub use device::prompt_for_device;
pub use dialogs::{Dialog, OpenDialog, modal, modal_aside};
pub use files::{Browse, FileDialogs};
#[cfg(test)]
pub use folder::OpenFolder;
pub use game_panels::{GamePanels, add_game_panels};
pub use labels::tag;
pub use name_card::{NameCard, shortened};
use prelude::*;
pub use regions::Regions;
pub use seats::{show_help as show_phone_help, show_link};
pub use translate::{ReadOut, Translate};
pub use typing::TextField;
pub use widgets::{
    IconButton, aside, aside_label, button_pair, button_row, button_row_enabled, caption,
    choice_row, close_button, columns, cover, fitted, footer, main_button, panel, player_list,
    pointer_tooltip, stepper, swatch_row, switch, truncated, turn_page,
};

/// All that is drawn in egui.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Panels;

/// From the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// The panels round the table.
    Screen,
    /// What lies on the table.
    Table,
    Curtain,
    Dialogs,
    Overlay,
}

pub fn plugin(app: &mut App) {
    let layers = (Layer::Screen, Layer::Table, Layer::Curtain, Layer::Dialogs, Layer::Overlay);
    let layers = layers.chain().in_set(Panels).run_if(theme::is_installed);
    let systems = (
        (translate::store_language, theme::install).in_set(Panels).before(Layer::Screen),
        labels::clear_labels.in_set(Panels).before(Layer::Screen),
        collection::show.in_set(Layer::Dialogs),
        (overlay::withdraw_read_news, overlay::show_notifications, overlay::show_cursor)
            .chain()
            .in_set(Layer::Overlay),
    );
    app.add_plugins((EguiPlugin::default(), dialogs::plugin, files::plugin))
        .add_plugins((
            commentary::plugin,
            evening::plugin,
            exercises::plugin,
            regions::plugin,
            seats::plugin,
        ))
        .init_resource::<canvas::Pictures>()
        .configure_sets(EguiPrimaryContextPass, layers)
        .add_systems(EguiPrimaryContextPass, systems);
    // Otherwise new glyphs reach the renderer a frame after the text that uses them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}
