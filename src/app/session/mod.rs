//! The people at a match: who is at the screen, what the table is waiting for, and what it does by
//! itself. All of it is written once, for every family that is [`TableGame`]. It draws nothing.

mod bindings;
mod challenge;
mod clocks;
mod collection;
mod current;
mod demonstration;
mod ending;
mod evening;
mod exercise;
mod files;
mod history;
mod intents;
mod language;
mod learnt;
mod lessons;
mod library;
mod live;
mod notifications;
mod pace;
mod path;
mod phones;
mod playback;
mod players;
pub mod prelude;
mod puzzles;
mod saving;
mod score;
mod seating;
mod settings;
mod sharing;
mod sound_allowance;
mod styles;
mod table;
#[cfg(test)]
mod tests;
mod thinking;
mod throwing;

pub use super::art::finishes::Finish;
pub use bindings::{BINDINGS, Binding, Bindings, Chord, Control, PadButton};
pub use challenge::{Challenge, Occasion, ShowAnswer};
pub use collection::Collection;
pub use current::{ClearTable, CurrentGame, NewGame, clear};
pub use demonstration::Demonstration;
pub use evening::{AskEvening, EveningCommand, host_evening};
pub use exercise::{Exercise, StrayedAt};
pub use files::FileCommand;
pub use history::HistoryCommand;
pub use intents::Perform;
pub use language::WindowLanguage;
pub use learnt::Learnt;
pub use lessons::{Lesson, lessons};
pub use library::{VariantLibrary, Waker};
#[cfg(test)]
pub use live::testing;
pub use live::{FinishedGame, Happened, PlayOnlyChoice, Rematch, Submit};
pub use notifications::{Notifications, Topic};
pub use pace::{Frozen, GoOn, Presses};
pub use path::{Chapter, FollowPath, FollowedPath, PATH, Step, next_chapter};
pub use phones::{Phones, Reseat};
pub use playback::{Autoplay, Playback, ToggleReview, is_reading};
pub use players::{KnownPlayers, change_players, play_daily_deal, today};
pub use puzzles::{PuzzleCommand, PuzzleSearch, RetryTurningPoint};
pub use saving::{CopyText, Export, Saver, UserDirs};
pub use score::RunningScore;
pub use seating::{Notice, Session};
pub use settings::{MenuMemory, Recipe, Settings};
pub use sharing::{Imported, Transfer};
pub use styles::{CardSpeed, DiceLook, Felt, Quality, Speed, SuitOrder, Viewpoint};
pub use table::{Arrival, Shown, Table, TableGame, is_playing};
pub use throwing::{Called, DiceGesture, Glow, Landed, PhysicalDie, Showing, Throwing, loose};

pub use crate::{director::BackgroundTask, presenter::Stage};
use prelude::*;

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_observer(history::travel_by_control)
        .configure_sets(
            Update,
            (Flow::Begin, Flow::Input, Flow::Session, Flow::Keeping, Flow::Table).chain(),
        )
        .add_plugins((notifications::plugin, saving::plugin, settings::plugin, library::plugin))
        .add_plugins((current::plugin, evening::plugin, playback::plugin))
        .add_plugins((challenge::plugin, exercise::plugin, players::plugin, puzzles::plugin))
        .add_plugins((
            language::plugin,
            learnt::plugin,
            phones::plugin,
            score::plugin,
            seating::plugin,
            sharing::plugin,
            throwing::plugin,
        ));
}

/// Each family adds this for itself.
pub fn host<G: TableGame>(app: &mut App) {
    app.add_plugins((live::plugin::<G>, pace::plugin::<G>, thinking::plugin::<G>)).add_plugins((
        clocks::plugin::<G>,
        demonstration::plugin::<G>,
        ending::plugin::<G>,
        history::plugin::<G>,
        intents::plugin::<G>,
        phones::serve_phones::<G>,
        saving::autosave::<G>,
    ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The table behind the menu shows the highlighted game, set out but not begun.
    #[default]
    Menu,
    Game,
    Tray,
}

/// Data runs one way through a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    /// A new game is set out, and the time since the last frame is charged.
    Begin,
    Input,
    Session,
    /// The score and the files catch up.
    Keeping,
    Table,
}

/// Belongs to whatever is being played, and is cleared away with it.
#[derive(Component, Default)]
pub struct InGame;

/// On whatever the table is still moving. The game waits for these before it goes on by itself.
#[derive(Component, Default)]
pub struct InMotion;

/// A sound to be played.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub strength: f32,
    /// Seconds until the table shows the moment that makes it.
    pub delay: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, strength: 1.0, delay: 0.0 }
    }
}
