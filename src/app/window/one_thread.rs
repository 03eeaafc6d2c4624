//! Runs each frame's systems one after another. At a table this small, waking other threads for
//! them costs more than their work does.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    render::{Render, RenderApp},
};

use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let main = [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        Update.intern(),
        PostUpdate.intern(),
        EguiPrimaryContextPass.intern(),
        Last.intern(),
    ];
    for label in main {
        app.edit_schedule(label, keep_to_one_thread);
    }
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.edit_schedule(Render, keep_to_one_thread).edit_schedule(ExtractSchedule, |schedule| {
        keep_to_one_thread(schedule);
        // As Bevy had it: `Render` applies these commands.
        schedule.set_apply_final_deferred(false);
    });
}

fn keep_to_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
