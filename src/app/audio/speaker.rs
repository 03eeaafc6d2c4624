//! The sound device, on a thread of its own, so that losing it holds nothing up.

use std::{
    collections::HashMap,
    iter,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use kira::{
    AudioManager, Frame, backend::cpal::cpal::ErrorKind, sound::static_sound::StaticSoundData,
};

use crate::app::art::sounds::{SAMPLE_RATE, Sound, synthesize};

const BETWEEN_CHECKS: Duration = Duration::from_secs(1);
/// An open stream keeps a laptop awake. Each opening also finds the device that is now in use.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// It doubles while no device is found, since each attempt fills a terminal with complaints.
const FIRST_PAUSE: Duration = Duration::from_secs(5);

pub struct Note {
    pub sound: Sound,
    pub decibels: f32,
    pub pitch: f64,
    pub delay: Duration,
}

#[derive(Resource)]
pub struct Speaker(Sender<Note>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, notes) = channel();
        thread::spawn(move || speak(&notes));
        Self(sender)
    }
}

impl Speaker {
    pub fn play(&self, note: Note) {
        // If the driver has taken the thread down, the game is silent.
        let _ = self.0.send(note);
    }
}

/// Opens the device when there is something to play, and again after it has been lost or changed.
fn speak(notes: &Receiver<Note>) {
    let sounds = recordings();
    let (mut device, mut next_attempt, mut pause) = (None, Instant::now(), FIRST_PAUSE);
    let mut last_note = Instant::now();
    loop {
        let note =
            notes.recv_timeout(if device.is_some() { BETWEEN_CHECKS } else { Duration::MAX });
        device.take_if(|device| is_lost(device) || last_note.elapsed() > LONGEST_SILENCE);
        let Note { sound, decibels, pitch, delay } = match note {
            Ok(note) => note,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        last_note = Instant::now();
        if device.is_none() && Instant::now() >= next_attempt {
            let opened = AudioManager::new(default());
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
