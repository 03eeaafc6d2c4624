//! The window's language: that of `--language` until another is chosen in the settings, or else
//! that of the settings, or else the system's.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowLanguage>().add_systems(First, follow_settings);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Deref)]
pub struct WindowLanguage(pub Language);

impl Settings {
    pub fn wanted_language(&self) -> Language {
        let of_system = || Vec::from_iter(sys_locale::get_locales()).join(",");
        Language::best_for(&self.language.clone().unwrap_or_else(of_system)).unwrap_or_default()
    }
}

fn follow_settings(
    settings: Res<Settings>,
    mut language: ResMut<WindowLanguage>,
    mut last: Local<Option<Option<String>>>,
) {
    if last.replace(settings.language.clone()).is_some_and(|last| last != settings.language) {
        language.set_if_neq(WindowLanguage(settings.wanted_language()));
    }
}
