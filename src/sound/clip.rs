//! A short sound in memory, with one channel.

use std::sync::Arc;
use std::time::Duration;

/// Samples a second. It is the rate of espeak-ng and of most Piper voices.
pub const RATE: u32 = 22_050;

/// A sound that starts or stops in less time than this clicks.
pub const FADE: usize = RATE as usize / 100;

/// Samples from -1 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip(pub Arc<[f32]>);

impl Clip {
    /// Fades the samples in and out, and scales them so that the loudest is `peak`.
    pub fn new(mut samples: Vec<f32>, peak: f32) -> Self {
        let loudest = samples.iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        let length = samples.len();
        for (i, sample) in samples.iter_mut().enumerate() {
            let from_an_end = i.min(length - 1 - i);
            *sample *= ratio(from_an_end.min(FADE), FADE) * peak / loudest;
        }
        Self(samples.into())
    }

    pub fn duration(&self) -> Duration {
        duration_of(self.0.len())
    }
}

pub fn duration_of(samples: usize) -> Duration {
    Duration::from_secs(samples as u64) / RATE
}

pub fn samples_in(time: Duration) -> usize {
    usize::try_from((time * RATE).as_secs()).unwrap_or(usize::MAX)
}

#[expect(clippy::cast_precision_loss, reason = "no ear can hear the seventh digit")]
pub fn ratio(part: usize, whole: usize) -> f32 {
    part as f32 / whole as f32
}

/// The factor for a volume in percent. With the square, equal steps sound about equal.
pub fn gain(volume: u32) -> f32 {
    ratio(volume as usize, 100).powi(2)
}
