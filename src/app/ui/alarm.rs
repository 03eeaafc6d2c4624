//! Lets a panel ask to be drawn again later. egui's own way would not do: bevy_egui takes any
//! request to repaint as one to repaint at once.

use std::time::Duration;

use bevy_egui::egui::{Context, Id};

pub fn wake_after(context: &Context, delay: Duration) {
    context.data_mut(|data| {
        let soonest = data.get_temp_mut_or(Id::new("alarm"), delay);
        *soonest = delay.min(*soonest);
    });
}

pub fn take_wake_delay(context: &Context) -> Option<Duration> {
    context.data_mut(|data| data.remove_temp(Id::new("alarm")))
}
