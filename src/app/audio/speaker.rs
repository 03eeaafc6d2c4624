//! The audio device, on its own thread, so that losing it does not block a frame.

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

use kira::{
    AudioManager, AudioManagerSettings, Frame, backend::cpal::cpal::ErrorKind,
    effect::compressor::CompressorBuilder, sound::static_sound::StaticSoundData,
    track::MainTrackBuilder,
};

use crate::app::{
    art::sounds::{SAMPLE_RATE, synthesize},
    session::prelude::*,
};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// An open stream keeps a laptop awake. Each opening also finds the device that is now in use.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);
/// An HDMI receiver takes a second or two to wake, and would swallow the sound of the next move.
const IDLE_TIMEOUT_IN_PLAY: Duration = Duration::from_secs(60 * 60);
/// The wait doubles while no device is found, since each attempt prints many errors.
const INITIAL_BACKOFF: Duration = Duration::from_secs(5);

pub struct PlayRequest {
    pub sound: Sound,
    pub decibels: f32,
    pub pitch: f64,
    pub delay: Duration,
}

#[derive(Resource)]
pub struct Speaker {
    requests: Sender<PlayRequest>,
    is_in_play: Arc<AtomicBool>,
}

impl Default for Speaker {
    fn default() -> Self {
        let (sender, requests) = channel();
        let is_in_play = Arc::new(AtomicBool::new(false));
        let speaker = Self { requests: sender, is_in_play: is_in_play.clone() };
        thread::spawn(move || run_audio_thread(&requests, &is_in_play));
        speaker
    }
}

impl Speaker {
    pub fn play(&self, request: PlayRequest) {
        // If the audio thread has died, the game is silent.
        let _ = self.requests.send(request);
    }

    pub fn set_in_play(&self, is_in_play: bool) {
        self.is_in_play.store(is_in_play, Relaxed);
    }
}

/// Opens the device when there is something to play, and again after it has been lost or changed.
fn run_audio_thread(requests: &Receiver<PlayRequest>, is_in_play: &AtomicBool) {
    let sounds = recordings();
    let (mut device, mut next_attempt, mut backoff) = (None, Instant::now(), INITIAL_BACKOFF);
    let mut last_played = Instant::now();
    loop {
        let request =
            requests.recv_timeout(if device.is_some() { POLL_INTERVAL } else { Duration::MAX });
        let longest = if is_in_play.load(Relaxed) { IDLE_TIMEOUT_IN_PLAY } else { IDLE_TIMEOUT };
        device.take_if(|device| is_lost(device) || last_played.elapsed() > longest);
        let PlayRequest { sound, decibels, pitch, delay } = match request {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        last_played = Instant::now();
        if device.is_none() && Instant::now() >= next_attempt {
            let main_track_builder = MainTrackBuilder::new().with_effect(limiter());
            let opened =
                AudioManager::new(AudioManagerSettings { main_track_builder, ..default() });
            device = opened.inspect_err(|error| info!("playing without sound: {error}")).ok();
            backoff = if device.is_some() { INITIAL_BACKOFF } else { 2 * backoff };
            next_attempt = Instant::now() + if device.is_some() { POLL_INTERVAL } else { backoff };
        }
        let sound = sounds[&sound].volume(decibels).playback_rate(pitch).start_time(delay);
        if let Some(Err(error)) = device.as_mut().map(|device| device.play(sound)) {
            debug!("a sound was dropped: {error}");
        }
    }
}

/// Without it, sounds that add up to more than full scale would clip.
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
