//! The one table of keys and buttons. Moving the cursor and choosing are not in it, so that no
//! player can lock themselves out.

use std::{collections::BTreeMap, fmt};

use bevy::input::gamepad::GamepadButton;
use bevy_egui::egui::Key;
use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::language::Explanation;

/// Something that a player wants, whichever key or button they said it with.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    /// Whatever the table is waiting for: a throw, a card, the next player.
    Proceed,
    /// Puts back whatever has been picked up, or closes what is open.
    Cancel,
    Hint,
    Undo,
    Redo,
    Back,
    Forward,
    More,
    TurnTable,
    LastTrick,
    SlowMotion,
    Paste,
    ResetCamera,
    FullScreen,
    ClaimSeat,
    FlatView,
    SidePanel,
    Pause,
}

pub struct Binding {
    pub control: Control,
    pub label: Message,
    key: Option<Chord>,
    button: Option<PadButton>,
}

pub const BINDINGS: [Binding; 18] = {
    use Control::*;
    use PadButton as Pad;
    const fn row(
        control: Control,
        label: Message,
        key: Option<Chord>,
        button: Option<Pad>,
    ) -> Binding {
        Binding { control, label, key, button }
    }
    const fn plain(key: Key) -> Option<Chord> {
        Some(Chord { key, is_command: false, is_shifted: false })
    }
    const fn command(key: Key) -> Option<Chord> {
        Some(Chord { key, is_command: true, is_shifted: false })
    }
    // On macOS, F11 shows the desktop. This chord also matches the usual Control-Command-F.
    let full_screen = if cfg!(target_os = "macos") { command(Key::F) } else { plain(Key::F11) };
    [
        row(Proceed, say!("control-proceed"), plain(Key::Space), Some(Pad::X)),
        row(Cancel, say!("control-put-back"), plain(Key::Escape), Some(Pad::B)),
        row(Hint, say!("hint"), plain(Key::H), Some(Pad::Y)),
        row(Undo, say!("undo"), command(Key::Z), Some(Pad::LB)),
        row(Redo, say!("redo"), command(Key::Y), Some(Pad::RB)),
        row(Back, say!("control-step-back"), plain(Key::PageUp), Some(Pad::LT)),
        row(Forward, say!("control-step-forward"), plain(Key::PageDown), Some(Pad::RT)),
        row(More, say!("control-more"), plain(Key::M), Some(Pad::Start)),
        row(TurnTable, say!("control-turn-table"), plain(Key::T), None),
        row(LastTrick, say!("control-last-trick"), plain(Key::L), None),
        row(SlowMotion, say!("control-slow-motion"), plain(Key::R), None),
        row(Paste, say!("control-paste"), command(Key::V), None),
        row(ResetCamera, say!("control-reset-camera"), plain(Key::Home), Some(Pad::RightStick)),
        row(FullScreen, say!("control-full-screen"), full_screen, None),
        row(ClaimSeat, say!("control-claim-seat"), None, Some(Pad::Select)),
        row(FlatView, say!("control-flat-view"), plain(Key::F), Some(Pad::LeftStick)),
        row(SidePanel, say!("control-side-panel"), plain(Key::S), None),
        row(Pause, say!("pause"), plain(Key::P), None),
    ]
};

/// A key counts by what it types, wherever a keyboard has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub key: Key,
    /// Ctrl, or Command.
    pub is_command: bool,
    pub is_shifted: bool,
}

/// As an Xbox pad marks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadButton {
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Select,
    Start,
    LeftStick,
    RightStick,
}

impl PadButton {
    const ALL: [(Self, GamepadButton); 11] = [
        (Self::B, GamepadButton::East),
        (Self::X, GamepadButton::West),
        (Self::Y, GamepadButton::North),
        (Self::LB, GamepadButton::LeftTrigger),
        (Self::RB, GamepadButton::RightTrigger),
        (Self::LT, GamepadButton::LeftTrigger2),
        (Self::RT, GamepadButton::RightTrigger2),
        (Self::Select, GamepadButton::Select),
        (Self::Start, GamepadButton::Start),
        (Self::LeftStick, GamepadButton::LeftThumb),
        (Self::RightStick, GamepadButton::RightThumb),
    ];

    pub fn of(button: GamepadButton) -> Option<Self> {
        Self::ALL.into_iter().find(|row| row.1 == button).map(|row| row.0)
    }
}

/// The others go by what is printed on them.
impl ToText for PadButton {
    fn to_text(&self) -> Text {
        match self {
            Self::LeftStick => say!("key-left-stick").into(),
            Self::RightStick => say!("key-right-stick").into(),
            printed => format!("{printed:?}").into(),
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = if self.key == Key::Escape { "Esc" } else { self.key.name() };
        let [command, shift] = [self.is_command, self.is_shifted].map(usize::from);
        write!(f, "{}{}{name}", "Ctrl+".repeat(command), "Shift+".repeat(shift))
    }
}

impl Chord {
    /// As the key is called on this language's keyboards.
    pub fn label(self) -> Text {
        let name = match self.key {
            Key::Space => say!("key-space").into(),
            Key::PageUp => say!("key-page-up").into(),
            Key::PageDown => say!("key-page-down").into(),
            Key::Home => say!("key-home").into(),
            key => Self { key, is_command: false, is_shifted: false }.to_string().to_text(),
        };
        text!(
            self.is_command.then_some("Ctrl+"),
            self.is_shifted.then_some(say!("key-shift-prefix")),
            name
        )
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        chord.to_string()
    }
}

impl TryFrom<String> for Chord {
    type Error = Explanation;

    fn try_from(text: String) -> Result<Self, Explanation> {
        let key = Key::from_name(text.trim_start_matches("Ctrl+").trim_start_matches("Shift+"));
        let (is_command, is_shifted) = (text.starts_with("Ctrl+"), text.contains("Shift+"));
        let key = key.ok_or_else(|| Explanation(say!("key-unknown", key = text)))?;
        Ok(Self { key, is_command, is_shifted })
    }
}

/// Where the player's differ from [`BINDINGS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<Control, Option<Chord>>,
    buttons: BTreeMap<Control, Option<PadButton>>,
}

impl Bindings {
    pub fn key(&self, control: Control) -> Option<Chord> {
        self.keys.get(&control).copied().unwrap_or(BINDINGS[control as usize].key)
    }

    pub fn button(&self, control: Control) -> Option<PadButton> {
        self.buttons.get(&control).copied().unwrap_or(BINDINGS[control as usize].button)
    }

    /// Shift with the key for Undo is Redo, as everywhere, unless that is bound itself.
    pub fn of_key(&self, chord: Chord) -> Option<Control> {
        let is_redo = self.key(Control::Undo) == Some(Chord { is_shifted: false, ..chord });
        self.owner_of_key(chord).or(is_redo.then_some(Control::Redo))
    }

    pub fn of_button(&self, button: PadButton) -> Option<Control> {
        BINDINGS.iter().map(|row| row.control).find(|&it| self.button(it) == Some(button))
    }

    /// A control that had the key gets this one's old key in exchange.
    pub fn bind_key(&mut self, control: Control, chord: Chord) {
        self.keys.extend(self.owner_of_key(chord).map(|other| (other, self.key(control))));
        self.keys.insert(control, Some(chord));
    }

    /// The same for a button.
    pub fn bind_button(&mut self, control: Control, button: PadButton) {
        self.buttons.extend(self.of_button(button).map(|other| (other, self.button(control))));
        self.buttons.insert(control, Some(button));
    }

    fn owner_of_key(&self, chord: Chord) -> Option<Control> {
        BINDINGS.iter().map(|row| row.control).find(|&it| self.key(it) == Some(chord))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_and_button_of_the_table_is_its_own_rows_and_can_be_stored() {
        let usual = Bindings::default();
        for Binding { control, key, button, .. } in BINDINGS {
            assert!(key.is_none_or(|key| usual.of_key(key) == Some(control)));
            assert!(button.is_none_or(|button| usual.of_button(button) == Some(control)));
            assert!(key.is_none_or(|key| Chord::try_from(key.to_string()).unwrap() == key));
        }
    }

    #[test]
    fn a_key_that_is_taken_is_traded() {
        let mut bindings = Bindings::default();
        let [hint, more] = [Control::Hint, Control::More].map(|it| bindings.key(it).unwrap());
        bindings.bind_key(Control::Hint, more);
        assert_eq!(
            [hint, more].map(|it| bindings.of_key(it)),
            [Control::More, Control::Hint].map(Some)
        );
    }
}
