//! The panels of the card table.

mod auction;
mod banner;
mod paper;
mod plates;
mod result;
mod sheet;
mod side_panel;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (banner::show, side_panel::show, plates::show, auction::show, result::show).chain()
}
