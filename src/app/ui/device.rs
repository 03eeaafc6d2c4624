//! Keeps the last input device in egui's memory, so that any panel can word a prompt for it.

use bevy_egui::egui::Id;

use super::prelude::*;
use crate::{
    app::{input::Device, session::Bindings},
    engine::game::{DeviceWords, fill_placeholders},
};

#[derive(Clone, Default)]
struct InUse {
    device: Device,
    proceed: String,
    cancel: String,
}

pub(super) fn store(context: &Context, device: Device, bindings: &Bindings) {
    let [proceed, cancel] =
        [Control::Proceed, Control::Cancel].map(|it| context.tr(device.name_of(it, bindings)));
    context.data_mut(|data| data.insert_temp(Id::NULL, InUse { device, proceed, cancel }));
}

fn stored(context: &Context) -> InUse {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub(super) fn in_use(context: &Context) -> Device {
    stored(context).device
}

/// Translates a prompt, and fills its placeholders for the device in use.
pub fn prompt_for_device(context: &Context, prompt: impl ToText) -> String {
    let InUse { device, proceed, cancel } = &stored(context);
    let language = context.language();
    let words = match device {
        Device::Mouse => DeviceWords { proceed, cancel, ..DeviceWords::mouse(language) },
        _ => DeviceWords {
            click: language.message(say!("gap-click-cursor")),
            point_at: language.message(say!("gap-point-cursor")),
            proceed,
            cancel,
            can_drag: false,
        },
    };
    fill_placeholders(&context.tr(prompt), &words)
}
