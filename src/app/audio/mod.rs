//! Turns cues into sounds.

mod speaker;

use std::time::Duration;

use speaker::{PlayRequest, Speaker};

use crate::app::session::{DiceLook, Finish, prelude::*};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Update, play_sounds.after(Flow::Table));
}

fn play_sounds(
    speaker: Res<Speaker>,
    (settings, look): (Res<Settings>, Res<DiceLook>),
    screen: Res<State<Screen>>,
    current: Option<Res<CurrentGame>>,
    mut cues: MessageReader<Cue>,
) {
    let is_over = current.is_some_and(|current| current.status.result.is_some());
    speaker.set_in_play(*screen != Screen::Menu && !is_over);
    // The table behind the menu plays in silence.
    for &Cue { sound, strength, delay } in cues.read().filter(|_| *screen != Screen::Menu) {
        let is_die = matches!(sound, Sound::DieOnFelt | Sound::DieOnWall | Sound::DieOnDie);
        let percents = [settings.volume, if is_die { settings.dice_volume } else { 100 }];
        // Squared, which is how the ear hears it.
        let loudness = strength
            * percents.map(|percent| (f32::from(percent) / 100.0).powi(2)).iter().product::<f32>();
        if loudness == 0.0 {
            continue;
        }
        // No two knocks are quite alike, and a harder one is brighter.
        let is_musical = {
            use Sound::*;
            matches!(sound, End | Change | Cure | Spy | NaturalTwenty | NaturalOne | HighestTotal)
        };
        let pitch = if is_musical {
            1.0
        } else {
            rand::random_range(0.88..1.0) + 0.12 * f64::from(strength)
        };
        let (decibels, delay) = (20.0 * loudness.log10(), Duration::from_secs_f32(delay));
        let (sound, depth) = of_material(sound, look.finish);
        speaker.play(PlayRequest { sound, decibels, pitch: pitch * depth, delay });
    }
}

/// Dice ring against each other by their material. On the tray, heavier ones sound deeper.
fn of_material(sound: Sound, finish: Finish) -> (Sound, f64) {
    let (clack, pitch) = match finish {
        Finish::Ivory => (Sound::DieOnDie, 1.0),
        Finish::Ebony => (Sound::EbonyOnEbony, 1.08),
        Finish::Marble => (Sound::MarbleOnMarble, 0.88),
        Finish::Brass => (Sound::BrassOnBrass, 0.72),
        Finish::Resin | Finish::Glitter => (Sound::ResinOnResin, 1.15),
        Finish::Glass => (Sound::GlassOnGlass, 0.95),
    };
    match sound {
        Sound::DieOnDie => (clack, 1.0),
        Sound::DieOnFelt | Sound::DieOnWall => (sound, pitch),
        _ => (sound, 1.0),
    }
}
