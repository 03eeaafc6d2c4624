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
    GlassOnGlass,
    Explosion,
    NaturalTwenty,
    NaturalOne,
    HighestTotal,
    Refusal,
    End,
}

#[derive(Deserialize)]
struct Recipe {
    tones: Vec<(f32, f32, f32)>,
    noise: (f32, f32, f32, f32),
    #[serde(default = "once")]
    strikes: Vec<f32>,
    /// By how many semitones each strike is raised, if any is.
    #[serde(default)]
    notes: Vec<f32>,
    /// Louder than the usual, by so many decibels.
    #[serde(default)]
    gain: f32,
}

/// Every sound is brought to this, in decibels below full scale.
const LOUDNESS: f32 = -24.0;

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

        let pitch = |strike: usize| self.notes.get(strike).map_or(1.0, |note| (note / 12.0).exp2());
        let pitches = Vec::from_iter((0..self.strikes.len()).map(pitch));

        let sample = |index: u32| {
            hiss += (rng.random_range(-1.0..1.0) - hiss) * smoothing;
            let strike = |(time, pitch): (f32, f32)| {
                let tone = |&(hertz, fade, loudness): &(f32, f32, f32)| {
                    loudness * (TAU * hertz * pitch * time).sin() * (-time / fade).exp()
                };
                let puff = if time < swell { time / swell } else { ((swell - time) / fade).exp() };
                self.tones.iter().map(tone).sum::<f32>() + hiss * loudness * puff
            };
            let times = self.strikes.iter().map(|at| index as f32 / SAMPLE_RATE as f32 - at);
            times
                .zip(pitches.iter().copied())
                .filter(|&(time, _)| time >= 0.0)
                .map(strike)
                .sum::<f32>()
        };
        let samples = Vec::from_iter((0..(seconds * SAMPLE_RATE as f32) as u32).map(sample));
        let gain = 10.0_f32.powf((LOUDNESS + self.gain - decibels(&samples)) / 20.0);
        samples.into_iter().map(|sample| (sample * gain).tanh()).collect()
    }
}

/// As a television plays it.
fn without_bass(samples: &[f32]) -> impl Iterator<Item = f32> {
    let smoothing = 1.0 - (-TAU * 150.0 / SAMPLE_RATE as f32).exp();
    samples.iter().scan(0.0, move |bass, sample| {
        *bass += (sample - *bass) * smoothing;
        Some(sample - *bass)
    })
}

/// How loud it is heard: the power of its loudest tenth of a second.
fn decibels(samples: &[f32]) -> f32 {
    const WINDOW: usize = SAMPLE_RATE as usize / 10;
    let energies = without_bass(samples).scan(0.0, |energy, sample| {
        *energy += sample * sample;
        Some(*energy)
    });
    let energies = Vec::from_iter(std::iter::repeat_n(0.0_f32, WINDOW).chain(energies));
    let loudest = energies.windows(WINDOW + 1).map(|it| it[WINDOW] - it[0]).fold(0.0, f32::max);
    10.0 * (loudest / WINDOW as f32).log10()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    const AT_THE_TABLE: [Sound; 9] = {
        use Sound::*;
        [
            Move,
            Capture,
            Card,
            DieOnDie,
            EbonyOnEbony,
            MarbleOnMarble,
            BrassOnBrass,
            ResinOnResin,
            GlassOnGlass,
        ]
    };

    #[test]
    fn moves_cards_and_dice_are_equally_loud() {
        let sounds = synthesize();
        for sound in AT_THE_TABLE {
            let level = decibels(&sounds[&sound]);
            assert!((level - LOUDNESS).abs() < 1.5, "{sound:?} is at {level} dB");
        }
    }

    #[test]
    fn each_of_them_differs_from_the_others_in_brightness_or_in_length() {
        let sounds = synthesize();
        let measure = |sound| {
            let samples: &[f32] = &sounds[&sound];
            let slopes: f32 = samples.windows(2).map(|it| (it[1] - it[0]).powi(2)).sum();
            let energy: f32 = samples.iter().map(|it| it * it).sum();
            (sound, [(slopes / energy).sqrt(), samples.len() as f32])
        };
        for [(sound, one), (rival, other)] in AT_THE_TABLE.map(measure).iter().array_combinations()
        {
            let differs = |index: usize| (one[index] / other[index]).ln().abs() > 0.2;
            assert!(differs(0) || differs(1), "{sound:?} {one:?} is like {rival:?} {other:?}");
        }
    }

    #[test]
    fn no_sound_is_mostly_bass_that_a_television_cannot_play() {
        for (sound, samples) in synthesize() {
            let energy =
                |samples: &mut dyn Iterator<Item = f32>| samples.map(|it| it * it).sum::<f32>();
            let share = energy(&mut without_bass(&samples)) / energy(&mut samples.iter().copied());
            assert!(share > 0.5, "{sound:?} keeps {share} of its energy");
        }
    }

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
