//! Lets every panel speak of the device that was used last.

use bevy_egui::egui::Context;

use crate::app::input::Device;

pub(super) fn note(context: &Context, device: Device) {
    context.data_mut(|data| data.insert_temp("device".into(), device));
}

pub(super) fn in_use(context: &Context) -> Device {
    context.data(|data| data.get_temp("device".into())).unwrap_or_default()
}

/// Words that were written for the mouse, in those of the device in use.
pub(super) fn reworded(context: &Context, text: &str) -> String {
    let (back, proceed) = match in_use(context) {
        Device::Mouse => return text.into(),
        Device::Keyboard => ("Esc", "Press Space"),
        Device::Gamepad => ("B", "Press X"),
    };
    let swaps = [
        (", or drag it", ""),
        (", or drag the dice and fling them", ""),
        ("Click, or press", "Press"),
        ("Click", "Choose"),
        ("click", "choose"),
        ("Point at", "Move to"),
        ("Press Space", proceed),
        ("Esc", back),
    ];
    swaps.into_iter().fold(text.into(), |text, (mouse, own)| text.replace(mouse, own))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamepad_is_told_of_its_own_buttons() {
        let (context, text) = (Context::default(), "Click the next ring, or press Esc.");
        assert_eq!(reworded(&context, text), text);
        note(&context, Device::Gamepad);
        assert_eq!(reworded(&context, text), "Choose the next ring, or press B.");
    }
}
