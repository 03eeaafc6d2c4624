//! One banner, one side panel and one curtain, and what each family puts into them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{BannerButton, Canvas, Layer, Picture, banner, curtain, more, side_panel};
use crate::app::session::{Hosted, Table, is_playing, is_reading};

pub trait Presented: Hosted {
    /// Whose turn it is, or what is happening.
    fn heading(table: &Table<Self>) -> String;

    /// What to do now, where the usual words for the stage will not do.
    fn prompt(table: &Table<Self>) -> Option<String>;

    fn buttons(table: &Table<Self>) -> Vec<BannerButton>;

    /// Of whoever the heading speaks of.
    fn emblem(_table: &Table<Self>) -> Option<Picture> {
        None
    }

    /// In the banner: what chance has brought this turn.
    fn show_chance(_ui: &mut Ui, _canvas: &mut Canvas, _table: &Table<Self>) {}

    /// A notice is shown over the table, unless it takes the prompt's place as this.
    fn notice_as_prompt(_table: &Table<Self>, _notice: &str) -> Option<String> {
        None
    }

    /// At the top of the side panel, in a lesson too.
    fn show_summary(_ui: &mut Ui, _table: &Table<Self>) {}

    /// Fills the rest of the side panel.
    fn show_record(ui: &mut Ui, canvas: &mut Canvas, table: &Table<Self>, commands: &mut Commands);

    /// As FEN.
    fn position_text(_table: &Table<Self>) -> Option<String> {
        None
    }
}

/// Each family adds this for itself.
pub fn present<G: Presented>(app: &mut App) {
    let panels = (
        (banner::show::<G>, side_panel::show::<G>)
            .chain()
            .run_if(not(is_reading))
            .in_set(Layer::Screen),
        curtain::show::<G>.in_set(Layer::Curtain),
        more::show::<G>.in_set(Layer::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_playing::<G>));
}
