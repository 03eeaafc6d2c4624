//! The panels that every game has, and what each family draws in them beside its presentation.

use super::{BannerButton, curtain, game_banner, more, playback, prelude::*, rail, side_panel};
use crate::app::session::is_reading;

pub trait GamePanels: TableGame {
    /// Banner buttons that open or close a part of the window, and send no command to the match.
    fn own_buttons(_table: &Table<Self>) -> Vec<BannerButton> {
        Vec::new()
    }

    /// A picture of the player whom the headline is about.
    fn emblem(_table: &Table<Self>) -> Option<Picture> {
        None
    }

    /// In the banner: what chance has brought this turn.
    fn show_chance(_ui: &mut Ui, _canvas: &mut Canvas, _table: &Table<Self>) {}

    /// The part of the table, in X and Z, that the curtain must cover. None is all of it.
    fn secrets(table: &Table<Self>) -> Option<bevy::math::Rect>;

    /// At the top of the side panel.
    fn show_summary(_ui: &mut Ui, _table: &Table<Self>) {}

    /// Fills the rest of the side panel.
    fn show_record(ui: &mut Ui, canvas: &mut Canvas, table: &Table<Self>, commands: &mut Commands);

    /// Over the moves of a record that is being read: the computer's review, or the way to it.
    fn show_review(ui: &mut Ui, table: &Table<Self>, commands: &mut Commands);

    /// The position as FEN, for the clipboard.
    fn position_text(_table: &Table<Self>) -> Option<String> {
        None
    }
}

/// Each family adds this for itself.
pub fn add_game_panels<G: GamePanels>(app: &mut App) {
    let live = (game_banner::show::<G>, side_panel::show::<G>).chain();
    let panels = (
        live.run_if(not(is_reading)).in_set(Layer::Screen),
        (playback::show_banner, playback::show_side_panel::<G>)
            .chain()
            .run_if(is_reading)
            .in_set(Layer::Screen),
        rail::show::<G>.in_set(Layer::Screen),
        curtain::show::<G>.in_set(Layer::Curtain),
        more::show::<G>.in_set(Layer::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_playing::<G>));
}
