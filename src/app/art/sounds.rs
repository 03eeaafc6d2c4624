//! The sounds of `assets/sounds.ron`.

use std::{collections::HashMap, f32::consts::TAU};

use rand::RngExt;
use serde::Deserialize;

use crate::engine::game::{Purpose, Seed};

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Sound {
    Move,
    Capture,
    Change,
    Bite,
    Cure,
    Spy,
    Stone,
    Clash,
    Blast,
    Card,
    Shuffle,
    DieOnFelt,
    DieOnWall,
    DieOnDie,
    EbonyOnEbony,
    MarbleOnMarble,
    BrassOnBrass,
    ResinOnResin,
    Refusal,
    End,
}

#[derive(Deserialize)]
struct Recipe {
    tones: Vec<(f32, f32, f32)>,
    noise: (f32, f32, f32, f32),
    #[serde(default = "once")]
    strikes: Vec<f32>,
}

fn once() -> Vec<f32> {
    vec![0.0]
}

/// The samples of every sound, in mono.
pub fn synthesize() -> HashMap<Sound, Vec<f32>> {
    let recipes: HashMap<Sound, Recipe> = ron::from_str(include_str!("../../../assets/sounds.ron"))
        .expect("the tests load the sounds");
    recipes.into_iter().map(|(sound, recipe)| (sound, recipe.samples())).collect()
}

impl Recipe {
    fn samples(&self) -> Vec<f32> {
        let (brightness, swell, fade, loudness) = self.noise;
        let ring = self.tones.iter().map(|tone| tone.1).fold(fade, f32::max) * 7.0;
        let seconds = self.strikes.iter().copied().fold(0.0, f32::max) + swell + ring;
        let smoothing = 1.0 - (-TAU * brightness / SAMPLE_RATE as f32).exp();
        let (mut rng, mut hiss) = (Seed(0).stream(Purpose::Chance, 0), 0.0);

        let sample = |index: u32| {
            hiss += (rng.random_range(-1.0..1.0) - hiss) * smoothing;
            let strike = |time: f32| {
                let tone = |&(hertz, fade, loudness): &(f32, f32, f32)| {
                    loudness * (TAU * hertz * time).sin() * (-time / fade).exp()
                };
                let puff = if time < swell { time / swell } else { ((swell - time) / fade).exp() };
                self.tones.iter().map(tone).sum::<f32>() + hiss * loudness * puff
            };
            let times = self.strikes.iter().map(|at| index as f32 / SAMPLE_RATE as f32 - at);
            times.filter(|&time| time >= 0.0).map(strike).sum::<f32>().tanh()
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_and_ends_without_a_click() {
        let sounds = synthesize();
        assert_eq!(sounds.len(), Sound::End as usize + 1);
        for (sound, samples) in sounds {
            let peak =
                |samples: &[f32]| samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!((0.1..1.0).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&samples[samples.len() - 20..]) < 0.002, "{sound:?}");
        }
    }
}
