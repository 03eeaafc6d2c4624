//! A prompt leaves gaps for whatever depends on what the player holds in their hand.

/// The words for those gaps.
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
    pub fn mouse() -> Self {
        Self {
            click: say!("click"),
            point_at: say!("point-at"),
            proceed: say!("space"),
            cancel: "Esc",
            can_drag: true,
        }
    }
}

/// A gap that begins with a capital is filled with one. Any other brackets stay as they are.
pub fn worded(prompt: &str, device: &DeviceWords) -> String {
    let mut parts = prompt.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let fill = |(gap, rest): (&str, &str)| {
            let words = match gap {
                "click" => device.click.into(),
                "Click" => super::capitalised(device.click),
                "Point at" => super::capitalised(device.point_at),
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
    let pad = DeviceWords { click: "choose", cancel: "B", can_drag: false, ..DeviceWords::mouse() };
    assert_eq!(
        worded(prompt, &DeviceWords::mouse()),
        "Click the ring, or drag it, or press Esc. <Ann"
    );
    assert_eq!(worded(prompt, &pad), "Choose the ring, or press B. <Ann");
}
