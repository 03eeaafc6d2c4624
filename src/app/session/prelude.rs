//! What most systems need: Bevy, text, and the game on the table.

pub use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

pub use super::{
    ClearTable, Control, Cue, CurrentGame, Flow, HistoryCommand, InGame, InMotion, NewGame, Notice,
    Notifications, Phones, PhysicalDie, Screen, Session, Settings, Shown, Stage, Submit, Table,
    TableGame, Throwing, Topic, UserDirs, clear, is_playing,
};
pub use crate::{
    app::art::sounds::Sound,
    engine::{
        game::{Named, Player, Seat, Seed},
        matches::{Awaiting, Look, MatchCommand, Snapshot, Viewer},
        storage::{Record, Secrecy, Terms},
        variants::Variant,
    },
    language::{Language, Message, Text, ToText},
};
