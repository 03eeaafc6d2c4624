//! Keeps the window in the language that the settings ask for, or else in the system's.

use bevy::prelude::*;

use crate::{app::session::Settings, language::Language};

pub(super) fn plugin(app: &mut App) {
    // At once, since the first frame is worded too.
    chosen(app.world().resource()).make_usual();
    let follow = |settings: Res<Settings>| chosen(&settings).make_usual();
    app.add_systems(First, follow.run_if(resource_changed::<Settings>));
}

fn chosen(settings: &Settings) -> Language {
    let of_system = || Vec::from_iter(sys_locale::get_locales()).join(",");
    Language::best_for(&settings.language.clone().unwrap_or_else(of_system))
}
