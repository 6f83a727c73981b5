//! Reads the WAV file that an engine has made.

use std::path::Path;

use hound::WavReader;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, PolynomialDegree, Resampler};

use crate::sound::clip::{Clip, FADE, RATE};

const LONGEST_SECONDS: u32 = 120;

/// Engines differ in loudness, so every sentence is scaled to this. With an effect it stays below 1.
const PEAK: f32 = 0.65;

/// Quieter samples than this count as silence.
const SILENCE: f32 = 0.003;

/// The silence at both ends is cut off, so that the tale alone decides how long a pause is.
pub fn read(path: &Path) -> Result<Clip, Box<dyn std::error::Error>> {
    let reader = WavReader::open(path)?;
    let (channels, rate) = (reader.spec().channels, reader.spec().sample_rate);
    if channels != 1 || !(8000..=48_000).contains(&rate) {
        return Err(format!("it has {channels} channels at {rate} Hz").into());
    }
    if reader.len() > LONGEST_SECONDS * rate {
        return Err(format!("it lasts more than {LONGEST_SECONDS} seconds").into());
    }
    let mut samples = Vec::new();
    for sample in reader.into_samples::<i16>() {
        samples.push(f32::from(sample?) / 32768.0);
    }
    let is_sound = |sample: &f32| sample.abs() > SILENCE;
    let (Some(first), Some(last)) =
        (samples.iter().position(is_sound), samples.iter().rposition(is_sound))
    else {
        return Ok(Clip::default());
    };
    let sound = &samples[first.saturating_sub(FADE)..samples.len().min(last + FADE)];
    let ratio = f64::from(RATE) / f64::from(rate);
    let mut resampler =
        Async::new_poly(ratio, 1.0, PolynomialDegree::Septic, 1024, 1, FixedAsync::Input)?;
    let converted =
        resampler.process_all(&InterleavedSlice::new(sound, 1, sound.len())?, sound.len(), None)?;
    Ok(Clip::new(converted.take_data(), PEAK))
}
