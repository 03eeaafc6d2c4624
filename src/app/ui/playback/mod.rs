//! The panels of a game that is being read, of either family.

mod banner;
mod moves;
mod side_panel;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (banner::show, side_panel::show).chain()
}
