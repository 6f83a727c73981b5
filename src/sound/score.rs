//! Makes sounds out of notes, cries and splashes.

use std::f32::consts::TAU;

use super::clip::{RATE, ratio};

/// The pitches of the pentatonic scale on C, in hertz. No two of them clash.
pub const C4: f32 = 261.6;
pub const E4: f32 = 329.6;
pub const G4: f32 = 392.0;
pub const A4: f32 = 440.0;
pub const C5: f32 = 523.3;
pub const D5: f32 = 587.3;
pub const E5: f32 = 659.3;
pub const G5: f32 = 784.0;
pub const A5: f32 = 880.0;
pub const C6: f32 = 1046.5;
pub const E6: f32 = 1318.5;
pub const G6: f32 = 1568.0;

const SAMPLES_A_MILLISECOND: usize = RATE as usize / 1000;

/// Sounds that are laid over each other. Times are in milliseconds.
#[derive(Default)]
pub struct Score(pub Vec<f32>);

impl Score {
    /// `sample` is given how much of the sound is over, from 0 to 1.
    fn add(&mut self, start: usize, length: usize, mut sample: impl FnMut(f32) -> f32) {
        let (start, length) = (start * SAMPLES_A_MILLISECOND, length * SAMPLES_A_MILLISECOND);
        self.0.resize(self.0.len().max(start + length), 0.0);
        for i in 0..length {
            self.0[start + i] += sample(ratio(i, length));
        }
    }

    /// A note like a music box's, which swells quickly and then dies away.
    pub fn glide(&mut self, start: usize, length: usize, from: f32, to: f32) {
        let attack = ratio(6, length);
        let mut phase = 0.0_f32;
        self.add(start, length, |done| {
            let pitch = from + (to - from) * done;
            phase = (phase + TAU * pitch * ratio(1, RATE as usize)) % TAU;
            let loudness = (done / attack).min(1.0) * (1.0 - done).powi(3);
            loudness * (phase.sin() + 0.25 * (2.0 * phase).sin())
        });
    }

    pub fn note(&mut self, start: usize, length: usize, pitch: f32) {
        self.glide(start, length, pitch, pitch);
    }

    pub fn run(&mut self, gap: usize, length: usize, pitches: &[f32]) {
        for (i, &pitch) in pitches.iter().enumerate() {
            self.note(i * gap, length, pitch);
        }
    }

    /// Each note rings on a little into the next.
    pub fn tune(&mut self, beat: usize, notes: &[(f32, usize)]) {
        let mut start = 0;
        for &(pitch, beats) in notes {
            self.note(start, beats * beat + beat, pitch);
            start += beats * beat;
        }
    }

    /// A voice that passes through three pitches. It has more overtones the brighter it is, from 0
    /// to 1, and wobbles so many times a second.
    pub fn cry(
        &mut self,
        start: usize,
        length: usize,
        [first, middle, last]: [f32; 3],
        brightness: f32,
        wobble: f32,
    ) {
        let (seconds, mut phase) = (ratio(length, 1000), 0.0_f32);
        self.add(start, length, |done| {
            let shake = (TAU * wobble * seconds * done).sin();
            let (early, late) = (first + (middle - first) * done, middle + (last - middle) * done);
            let pitch = (early + (late - early) * done) * (1.0 + 0.04 * shake);
            phase = (phase + TAU * pitch * ratio(1, RATE as usize)) % TAU;
            // The mouth opens and closes again.
            let open = 4.0 * done * (1.0 - done);
            let overtone = |nth: u8| {
                (brightness * open.sqrt()).powi(i32::from(nth) - 1) * (f32::from(nth) * phase).sin()
            };
            open.powf(0.7) * (1.0 + 0.5 * shake) * (1..=4).map(overtone).sum::<f32>()
        });
    }

    /// Noise with its hiss filtered out, which rises and falls like water round an oar.
    pub fn splash(&mut self, start: usize, length: usize) {
        let (mut random, mut smooth, mut smoother) = (start as u64, 0.0, 0.0);
        self.add(start, length, |done| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let noise = f32::from(random.to_be_bytes()[0]) / 127.5 - 1.0;
            smooth += 0.3 * (noise - smooth);
            smoother += 0.3 * (smooth - smoother);
            smoother * done * (1.0 - done).powi(2)
        });
    }
}
