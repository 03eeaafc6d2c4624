//! Lets every panel speak of the device that was used last.

use bevy_egui::egui::{Context, Id};

use crate::{
    app::{
        input::Device,
        session::{Bindings, Control},
    },
    engine::game::{DeviceWords, worded},
};

#[derive(Clone, Default)]
struct InUse {
    device: Device,
    proceed: String,
    cancel: String,
}

pub(super) fn note(context: &Context, device: Device, bindings: &Bindings) {
    let [proceed, cancel] = [Control::Proceed, Control::Cancel]
        .map(|it| device.name_of(it, bindings).unwrap_or_default());
    context.data_mut(|data| data.insert_temp(Id::NULL, InUse { device, proceed, cancel }));
}

fn noted(context: &Context) -> InUse {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub(super) fn in_use(context: &Context) -> Device {
    noted(context).device
}

/// A prompt, with its gaps filled for the device in use.
pub fn reworded(context: &Context, prompt: &str) -> String {
    let InUse { device, proceed, cancel } = &noted(context);
    let words = match device {
        Device::Mouse => DeviceWords { proceed, cancel, ..DeviceWords::mouse() },
        _ => DeviceWords {
            click: say!("choose"),
            point_at: say!("move-to"),
            proceed,
            cancel,
            can_drag: false,
        },
    };
    worded(prompt, &words)
}
