//! Everything flat, in egui: the menu, the panels round the table, and the dialogs.

mod alarm;
mod banner;
mod banner_buttons;
mod bindings;
mod canvas;
mod ending;
mod name_card;
mod rail;
mod regions;
mod steps;

mod collection;

mod curtain;
mod device;
pub mod diagram;
mod dialogs;
mod files;
mod lesson;
mod listing;
mod more;
mod overlay;
mod playback;
mod presented;
pub mod qr_code;
pub mod rule_book;
mod seats;
pub mod settings;
mod side_panel;
pub mod theme;
mod typing;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use alarm::{take_alarm, wake_after};
pub use banner_buttons::BannerButton;
pub use canvas::{Canvas, Picture};

pub use device::reworded;
pub use dialogs::{Dialog, OpenDialog, modal, modal_aside};
pub use files::{Browse, FileDialogs};

pub use listing::turn_page;
pub use name_card::{NameCard, shortened};
pub use presented::{Presented, present};
pub use regions::Regions;
pub use seats::show_help as show_phone_help;
pub use typing::Field;
pub use widgets::{
    IconButton, aside, button_row, caption, choice_row, columns, cover, fitted, footer, gated_row,
    main_button, panel, player_list, pointer_tip, stepper, tag,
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
    let overlay = (overlay::show_notifications, overlay::show_cursor).chain();
    app.add_plugins((
        EguiPlugin::default(),
        dialogs::plugin,
        files::plugin,
        playback::plugin,
        regions::plugin,
        seats::plugin,
    ))
    .init_resource::<canvas::Pictures>()
    .configure_sets(
        EguiPrimaryContextPass,
        layers.chain().in_set(Panels).run_if(theme::is_installed),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            theme::install.in_set(Panels).before(Layer::Screen),
            collection::show.in_set(Layer::Dialogs),
            overlay.in_set(Layer::Overlay),
        ),
    );
    // Otherwise new glyphs reach the renderer a frame after the text that uses them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}
