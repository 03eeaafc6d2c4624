//! Placeholders in prompts, such as `<click>`, whose wording depends on the input device.

use crate::language::{Language, capitalised};

/// What one device puts in each placeholder.
pub struct DeviceWords<'a> {
    /// For `<click>`.
    pub click: &'a str,
    /// For `<point at>`.
    pub point_at: &'a str,
    /// For `<proceed>` and `<cancel>`: the names of those keys or buttons.
    pub proceed: &'a str,
    pub cancel: &'a str,
    /// Whether `<drag:…>` is kept.
    pub can_drag: bool,
}

impl DeviceWords<'_> {
    pub fn mouse(language: Language) -> Self {
        Self {
            click: language.message(say!("gap-click-mouse")),
            point_at: language.message(say!("gap-point-mouse")),
            proceed: language.message(say!("key-space")),
            cancel: "Esc",
            can_drag: true,
        }
    }
}

/// A capitalised placeholder gets a capitalised word. Unknown ones stay as they are.
pub fn fill_placeholders(prompt: &str, device: &DeviceWords) -> String {
    let mut parts = prompt.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let fill = |(gap, rest): (&str, &str)| {
            let words = match gap {
                "click" => device.click.into(),
                "Click" => capitalised(device.click),
                "Point at" => capitalised(device.point_at),
                "proceed" => device.proceed.into(),
                "cancel" => device.cancel.into(),
                _ => gap.strip_prefix("drag:")?.repeat(device.can_drag.into()),
            };
            Some(words + rest)
        };
        text += &part.split_once('>').and_then(fill).unwrap_or_else(|| format!("<{part}"));
    }
    text
}

#[test]
fn a_gamepad_is_told_of_its_own_buttons() {
    let prompt = "<Click> the ring<drag:, or drag it>, or press <cancel>. <Ann";
    let pad = DeviceWords {
        click: "choose",
        cancel: "B",
        can_drag: false,
        ..DeviceWords::mouse(Language::ENGLISH)
    };
    assert_eq!(
        fill_placeholders(prompt, &DeviceWords::mouse(Language::ENGLISH)),
        "Click the ring, or drag it, or press Esc. <Ann"
    );
    assert_eq!(fill_placeholders(prompt, &pad), "Choose the ring, or press B. <Ann");
}
