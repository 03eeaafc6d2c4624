//! What the people at the table are doing: who sits where, what they have picked up, and what the
//! table is waiting for. It turns intents into actions, and draws nothing.

mod acting;
mod background;
pub mod bridge;
mod choosing;
mod clocks;
mod collection;
mod current;
mod dice_tray;
mod drafting;
mod evening;
mod game_dice;
mod histogram;
mod history;
mod intent;
mod keeping;
mod laboratory;
mod lessons;
mod library;
mod notifications;
mod options;
mod pace;
mod playback;
mod selection;
mod settings;
mod sitting;
mod stage;
mod standstill;
#[cfg(test)]
mod tests;
mod thinking;
mod throwing;

use bevy::prelude::*;

pub use collection::Collection;
pub use current::{Begin, CurrentGame};
pub use dice_tray::{DiceTray, OpenTray};
pub use evening::EveningScore;
pub use histogram::{Chart, Histogram};
pub use history::HistoryCommand;
pub use intent::Intent;
pub use keeping::{FileCommand, UserDirs};
pub use laboratory::{Laboratory, Run};
pub use lessons::{HasStrayed, Lesson, lessons};
pub use library::{Transfer, VariantLibrary, stamp};
pub use notifications::Notifications;
pub use options::{Options, tokens};
pub use pace::Paused;
pub use playback::{Autoplay, Headline, Playback, Row, START, StepId, is_reading};
pub use selection::{MoveKind, MoveOption, Selection};
pub use settings::{Finish, Quality, Settings, Speed, Viewpoint};
pub use sitting::{NewGame, Notice, Shuffle, Sitting};
pub use stage::{Scene, Stage};
pub use standstill::Standstill;
pub use thinking::{Thinking, accepts_draw};
pub use throwing::{PhysicalDie, Throwing};

use crate::{
    app::art::sounds::Sound,
    engine::{
        chess::{HeldCard, Piece, Side},
        matches::Happened,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(notifications::plugin)
        .init_resource::<Hovered>()
        .init_resource::<Laboratory>()
        .add_message::<Happened>()
        .add_message::<Cue>()
        .configure_sets(Update, (Flow::Input, Flow::Session, Flow::Keeping, Flow::Table).chain())
        .add_plugins((
            choosing::plugin,
            dice_tray::plugin,
            drafting::plugin,
            game_dice::plugin,
            pace::plugin,
            sitting::plugin,
            thinking::plugin,
            throwing::plugin,
        ))
        .add_plugins((
            bridge::plugin,
            clocks::plugin,
            evening::plugin,
            history::plugin,
            keeping::plugin,
            lessons::plugin,
            library::plugin,
            current::plugin,
            playback::plugin,
            settings::plugin,
        ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The table behind the menu shows the highlighted game, set out but not begun.
    #[default]
    Menu,
    /// Of chess.
    Game,
    Bridge,
    Tray,
}

/// Data runs one way through a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    Input,
    Session,
    /// The record, the clocks and the files catch up.
    Keeping,
    Table,
}

/// On whatever the table is still moving. The game waits for these before it goes on by itself.
#[derive(Component, Default)]
pub struct InMotion;

/// What the player is pointing at, so that a card and its piece can light each other.
#[derive(Resource, Default, PartialEq)]
pub struct Hovered {
    pub piece: Option<Piece>,
    /// With its owner.
    pub card: Option<(Side, HeldCard)>,
    pub playing_card: Option<Entity>,
}

/// A sound to be played.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub strength: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, strength: 1.0 }
    }
}
