//! The panels of the card table.

mod auction;
mod banner;
mod claim;
mod paper;
mod plates;
mod result;
mod sheet;
mod side_panel;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::app::session::is_reading;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let of_play = (banner::show, side_panel::show).chain().run_if(not(is_reading));
    (of_play, plates::show, auction::show, result::show, claim::show).chain()
}
