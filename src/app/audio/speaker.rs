//! The sound device, on a thread of its own, so that losing it holds nothing up.

use std::{
    collections::HashMap,
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use kira::{
    AudioManager, AudioManagerSettings, Frame, backend::cpal::cpal::ErrorKind,
    effect::compressor::CompressorBuilder, sound::static_sound::StaticSoundData,
    track::MainTrackBuilder,
};

use crate::app::art::sounds::{SAMPLE_RATE, Sound, synthesize};

const BETWEEN_CHECKS: Duration = Duration::from_secs(1);
/// An open stream keeps a laptop awake. Each opening also finds the device that is now in use.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// An HDMI receiver takes a second or two to wake, and would swallow the sound of the next move.
const LONGEST_SILENCE_IN_PLAY: Duration = Duration::from_secs(60 * 60);
/// It doubles while no device is found, since each attempt fills a terminal with complaints.
const FIRST_PAUSE: Duration = Duration::from_secs(5);

pub struct Note {
    pub sound: Sound,
    pub decibels: f32,
    pub pitch: f64,
    pub delay: Duration,
}

#[derive(Resource)]
pub struct Speaker {
    notes: Sender<Note>,
    is_in_play: Arc<AtomicBool>,
}

impl Default for Speaker {
    fn default() -> Self {
        let (sender, notes) = channel();
        let is_in_play = Arc::new(AtomicBool::new(false));
        let speaker = Self { notes: sender, is_in_play: is_in_play.clone() };
        thread::spawn(move || speak(&notes, &is_in_play));
        speaker
    }
}

impl Speaker {
    pub fn play(&self, note: Note) {
        // If the driver has taken the thread down, the game is silent.
        let _ = self.notes.send(note);
    }

    pub fn set_in_play(&self, is_in_play: bool) {
        self.is_in_play.store(is_in_play, Relaxed);
    }
}

/// Opens the device when there is something to play, and again after it has been lost or changed.
fn speak(notes: &Receiver<Note>, is_in_play: &AtomicBool) {
    let sounds = recordings();
    let (mut device, mut next_attempt, mut pause) = (None, Instant::now(), FIRST_PAUSE);
    let mut last_note = Instant::now();
    loop {
        let note =
            notes.recv_timeout(if device.is_some() { BETWEEN_CHECKS } else { Duration::MAX });
        let longest =
            if is_in_play.load(Relaxed) { LONGEST_SILENCE_IN_PLAY } else { LONGEST_SILENCE };
        device.take_if(|device| is_lost(device) || last_note.elapsed() > longest);
        let Note { sound, decibels, pitch, delay } = match note {
            Ok(note) => note,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        last_note = Instant::now();
        if device.is_none() && Instant::now() >= next_attempt {
            let main_track_builder = MainTrackBuilder::new().with_effect(limiter());
            let opened =
                AudioManager::new(AudioManagerSettings { main_track_builder, ..default() });
            device = opened.inspect_err(|error| info!("playing without sound: {error}")).ok();
            pause = if device.is_some() { FIRST_PAUSE } else { 2 * pause };
            next_attempt = Instant::now() + if device.is_some() { BETWEEN_CHECKS } else { pause };
        }
        let sound = sounds[&sound].volume(decibels).playback_rate(pitch).start_time(delay);
        if let Some(Err(error)) = device.as_mut().map(|device| device.play(sound)) {
            debug!("a sound was dropped: {error}");
        }
    }
}

/// The mixer would cut off whatever the sounds add up to beyond full scale.
fn limiter() -> CompressorBuilder {
    CompressorBuilder::new().threshold(-1.0).ratio(1000.0).attack_duration(Duration::ZERO)
}

fn is_lost(device: &mut AudioManager) -> bool {
    use ErrorKind::{RealtimeDenied, Xrun};
    iter::from_fn(|| device.backend_mut().pop_error())
        .any(|error| !matches!(error.kind(), RealtimeDenied | Xrun))
}

fn recordings() -> HashMap<Sound, StaticSoundData> {
    let recording = |samples: Vec<f32>| StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: samples.into_iter().map(Frame::from_mono).collect(),
        settings: default(),
        slice: None,
    };
    synthesize().into_iter().map(|(sound, samples)| (sound, recording(samples))).collect()
}

#[cfg(test)]
mod tests {
    use kira::{effect::EffectBuilder, info::MockInfoBuilder};

    use super::*;

    #[test]
    fn any_number_of_hard_impacts_at_once_stays_within_full_scale() {
        let peak = |frames: &[Frame]| frames.iter().map(|it| it.left.abs()).fold(0.0, f32::max);
        let impact = &recordings()[&Sound::DieOnDie].frames;
        for count in [3.0, 50.0] {
            let mut mix = Vec::from_iter(impact.iter().map(|&frame| frame * count));
            assert!(peak(&mix) > 1.0);
            let (mut limiter, _) = limiter().build();
            limiter.process(
                &mut mix,
                1.0 / f64::from(SAMPLE_RATE),
                &MockInfoBuilder::new().build(),
            );
            assert!((0.8..1.0).contains(&peak(&mix)));
        }
    }
}
