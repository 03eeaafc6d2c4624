//! A hundred dice strike more often than an ear, or the mixer, can take.

const SOUNDS_A_SECOND: f32 = 90.0;
const MOST_AT_ONCE: f32 = 4.0;

/// A token bucket, so that the cap is the same at any frame rate.
#[derive(Default)]
pub(super) struct SoundAllowance(f32);

impl SoundAllowance {
    /// How many of the `wanted` sounds may be played, `seconds` after the last time of asking.
    pub fn grant(&mut self, wanted: usize, seconds: f32) -> usize {
        self.0 = (self.0 + seconds * SOUNDS_A_SECOND).min(MOST_AT_ONCE);
        let granted = wanted.min(self.0 as usize);
        self.0 -= granted as f32;
        granted
    }
}

#[test]
fn a_faster_screen_hears_no_more_impacts() {
    for frames in [30, 60, 144, 240] {
        let mut allowance = SoundAllowance::default();
        let heard: usize = (0..frames).map(|_| allowance.grant(20, 1.0 / frames as f32)).sum();
        assert!((89..=90).contains(&heard), "{heard} at {frames} frames a second");
    }
}
