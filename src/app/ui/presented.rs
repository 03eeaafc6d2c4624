//! One banner, one side panel and one curtain, and what each family puts into them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{BannerButton, Canvas, Layer, Picture, banner, curtain, more, rail, side_panel};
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

    /// How the game stands, beside the heading.
    fn situation(table: &Table<Self>, is_panel_open: bool) -> Option<String>;

    /// The part of the table, in X and Z, that the curtain must cover. None is all of it.
    fn secrets(table: &Table<Self>) -> Option<bevy::math::Rect>;

    fn reword_notice(_table: &Table<Self>, notice: &str) -> String {
        notice.into()
    }

    /// At the top of the side panel.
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
        rail::show::<G>.in_set(Layer::Screen),
        curtain::show::<G>.in_set(Layer::Curtain),
        more::show::<G>.in_set(Layer::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_playing::<G>));
}
