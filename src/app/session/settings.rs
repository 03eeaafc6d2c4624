//! The player's preferences, and the file that keeps them.

use std::{collections::BTreeMap, fs};

use serde::{Deserialize, Serialize};

use super::{
    Bindings, Saver,
    prelude::*,
    styles::{CardSpeed, Felt, Quality, Speed, SuitOrder, Viewpoint},
};
use crate::{
    app::art::{board::BoardStyle, finishes::Finish, pieces::PieceSet},
    drawings::dyes::Dye,
    engine::{
        dice::Thrower,
        storage::write_atomically,
        text::{self, TextError},
    },
};

/// Version 1 ends at `names`, and has [`Viewpoint::Overhead`].
const VERSION: u32 = 3;
const MOST_MEGABYTES: u64 = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>();
    // At once, since the first frame depends on them.
    if let Some(home) = app.world().get_resource::<UserDirs>() {
        match load(home) {
            Ok(settings) => {
                app.insert_resource(settings).add_systems(
                    Update,
                    store.in_set(Flow::Keeping).run_if(resource_changed::<Settings>),
                );
            }
            Err(cause) => {
                let text = say!("notice-settings-unreadable", cause);
                app.world_mut().resource_mut::<Notifications>().post(Topic::Settings, text);
            }
        }
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    pub speed: Speed,
    pub finish: Finish,
    /// These three are in percent.
    pub volume: u8,
    pub dice_volume: u8,
    pub scale: u8,
    pub is_full_screen: bool,
    pub reduces_motion: bool,
    /// None leaves it to the graphics adapter.
    pub quality: Option<Quality>,
    pub viewpoint: Viewpoint,
    /// Whether a move that leaves the king in danger must be confirmed.
    pub warns_of_peril: bool,
    /// Whether that warning gives the odds.
    pub hints_at_odds: bool,
    pub has_four_colours: bool,
    pub plays_forced_cards: bool,
    /// Those that have been typed, the latest first.
    pub names: Vec<String>,
    pub bindings: Bindings,
    /// Whether chess is shown from above, as a diagram.
    pub is_flat: bool,
    pub piece_set: PieceSet,
    pub board: BoardStyle,
    /// None leaves it to the game.
    pub is_panel_open: Option<bool>,
    pub has_large_indices: bool,
    pub has_compact_bidding: bool,
    pub card_speed: CardSpeed,
    pub suit_order: SuitOrder,
    /// Whether the first launch is over.
    pub is_welcomed: bool,
    /// Who played last, and with what clocks: at games of two, and at the others.
    pub terms: Option<[Terms; 2]>,
    /// The dice that were last in the tray, and whether they had numbers.
    pub last_dice: Option<(String, bool)>,
    /// Sets of dice, by name.
    pub named_dice: BTreeMap<String, String>,
    /// In logical pixels.
    pub window_size: Option<(u32, u32)>,
    /// In the desktop's pixels.
    pub window_corner: Option<(i32, i32)>,
    /// Like `es`. None follows the system.
    pub language: Option<String>,
    pub shows_commentary: bool,
    /// None gives each shape its own.
    pub dye: Option<Dye>,
    pub felt: Felt,
    pub thrower: Thrower,
    pub menu: MenuMemory,
}

/// The games that the menu offers again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MenuMemory {
    pub last_choice: Option<Recipe>,
    pub last_mix: Option<Recipe>,
    pub favourites: Vec<Recipe>,
    /// The latest first.
    pub recent: Vec<Recipe>,
}

/// A game as it was put together in the menu, by ids that may since have gone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    pub game: String,
    pub variations: Vec<String>,
    pub mixed_in: Vec<String>,
    /// Each a rule, an option, and its value in RON.
    pub options: Vec<(String, String, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            speed: default(),
            finish: default(),
            volume: 75,
            dice_volume: 100,
            scale: 100,
            is_full_screen: false,
            reduces_motion: false,
            quality: None,
            viewpoint: default(),
            warns_of_peril: true,
            hints_at_odds: false,
            has_four_colours: false,
            plays_forced_cards: true,
            names: Vec::new(),
            bindings: default(),
            is_flat: false,
            piece_set: default(),
            board: default(),
            is_panel_open: None,
            has_large_indices: false,
            has_compact_bidding: false,
            card_speed: default(),
            suit_order: default(),
            is_welcomed: false,
            terms: None,
            last_dice: None,
            named_dice: default(),
            window_size: None,
            window_corner: None,
            language: None,
            shows_commentary: true,
            dye: None,
            felt: default(),
            thrower: default(),
            menu: default(),
        }
    }
}

impl Settings {
    /// The largest scale.
    pub const SOFA: u8 = 125;

    pub fn throw_speed(&self) -> Speed {
        if self.reduces_motion { Speed::Instant } else { self.speed }
    }
}

fn read(text: &str) -> Result<Settings, TextError> {
    let settings: Settings = text::parse_versioned(text, VERSION)?;
    let looks_down = settings.viewpoint == Viewpoint::Overhead;
    Ok(Settings {
        version: VERSION,
        volume: settings.volume.min(100),
        dice_volume: settings.dice_volume.min(100),
        scale: settings.scale.clamp(75, Settings::SOFA),
        viewpoint: if looks_down { Viewpoint::Fixed } else { settings.viewpoint },
        is_flat: settings.is_flat || looks_down,
        is_welcomed: settings.is_welcomed || settings.version == 1,
        ..settings
    })
}

fn load(home: &UserDirs) -> Result<Settings, TextError> {
    let path = home.settings();
    if !path.exists() {
        return Ok(default());
    }
    read(&text::read(&path, MOST_MEGABYTES)?).map_err(|cause| cause.in_file(&path))
}

fn store(dirs: Res<UserDirs>, settings: Res<Settings>, mut saver: ResMut<Saver>) {
    if settings.is_added() {
        return;
    }
    let text = ron::ser::to_string_pretty(&*settings, default()).unwrap_or_default();
    let (folder, path, name) =
        (dirs.config.clone(), dirs.settings(), dirs.settings().display().to_string());
    let write = move || fs::create_dir_all(folder).and_then(|()| write_atomically(&path, &text));
    saver.write(Topic::Settings, write, move |error| {
        say!("notice-settings-not-saved", path = name, cause = error)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::session::{Control, PadButton};

    #[test]
    fn the_sample_of_each_version_opens_whole() {
        let written = |text| ron::ser::to_string_pretty(&read(text).unwrap(), default()).unwrap();
        let old = include_str!("../../../tests/samples/settings-v1.ron");
        let (kept, settings) = (written(old), read(old).unwrap());
        let mut lines = old.lines().skip(2).filter(|line| !line.contains("Overhead"));
        assert!(lines.all(|line| kept.lines().any(|own| own == line)), "{kept}");
        assert!(settings.is_flat && settings.viewpoint == Viewpoint::Fixed);
        assert_eq!((settings.finish, &*settings.names[0]), (Finish::Brass, "Zoë"));

        let later = include_str!("../../../tests/samples/settings-v2.ron");
        let added = [
            "    version: 3,",
            "    shows_commentary: true,",
            "    dye: None,",
            "    felt: Charcoal,",
            "    thrower: Hand,",
        ];
        let kept = written(later);
        let (kept, _) = kept.split_once("    menu: (").unwrap();
        let kept = kept.lines().filter(|line| !added.contains(line));
        assert!(kept.eq(later.lines().filter(|line| !["    version: 2,", ")"].contains(line))));

        let new = include_str!("../../../tests/samples/settings-v3.ron");
        assert!(written(new).lines().eq(new.lines()), "{}", written(new));
        assert_eq!(read(new).unwrap().bindings.button(Control::Hint), Some(PadButton::RightStick));
    }

    #[test]
    fn a_newer_or_damaged_file_is_refused_with_the_reason() {
        assert_eq!(
            read("(version: 4, speed: Warp)").unwrap_err().to_string(),
            "version 4 needs a newer Diversions; this one reads version 3"
        );
        assert!(
            read("(version: 1,\nspeed: Warp)")
                .unwrap_err()
                .to_string()
                .starts_with("it is damaged at line 2")
        );
    }
}
