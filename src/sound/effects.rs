//! The effects, each made of a few soft notes or splashes.

use std::f32::consts::TAU;

use super::clip::{Clip, RATE, ratio};
use crate::view::Effect;

/// The pitches of the pentatonic scale on C, in hertz. No two of them clash.
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.3;
const D5: f32 = 587.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;

/// Six bars of three beats, as pitches and their beats. A beat is in milliseconds.
#[rustfmt::skip]
const LULLABY: [(f32, usize); 13] = [
    (G4, 1), (C5, 1), (E5, 1), (D5, 2), (C5, 1), (A4, 1), (C5, 1), (D5, 1), (E5, 3),
    (G5, 1), (E5, 1), (D5, 1), (C5, 3),
];
const LULLABY_BEAT: usize = 640;

const SAMPLES_A_MILLISECOND: usize = RATE as usize / 1000;

/// Every effect is quieter than the voice.
pub fn clip(effect: Effect) -> Clip {
    let mut score = Score::default();
    match effect {
        Effect::Press => score.note(0, 60, A5),
        Effect::Meal => {
            score.glide(0, 110, 520.0, 300.0);
            score.glide(130, 150, 440.0, 240.0);
        }
        Effect::Change => score.run(55, 260, &[G5, A5, C6, E6, G6]),
        Effect::Oars => (0..3).for_each(|stroke| score.splash(stroke * 430, 340)),
        Effect::Steps => score.run(190, 70, &[330.0, 280.0, 330.0, 280.0, 330.0]),
        Effect::Rocket => {
            score.splash(0, 1100);
            score.glide(0, 1200, 180.0, 700.0);
        }
        Effect::Daydream => score.run(110, 520, &[C5, D5, E5, G5, A5, C6]),
        Effect::Idea => {
            score.note(0, 200, G5);
            score.note(120, 850, G6);
        }
        Effect::Refusal => score.run(190, 260, &[G4, 311.1]),
        Effect::Ending => {
            score.run(150, 380, &[C5, E5, G5]);
            for pitch in [E5, G5, C6] {
                score.note(480, 1000, pitch);
            }
        }
        Effect::Lullaby => {
            score.tune(LULLABY_BEAT, &LULLABY);
            score.run(3 * LULLABY_BEAT, 2000, &[C4, E4, G4, C4, G4, C4]);
        }
    }
    Clip::new(score.0, if effect == Effect::Press { 0.15 } else { 0.35 })
}

/// Sounds that are laid over each other. Times are in milliseconds.
#[derive(Default)]
struct Score(Vec<f32>);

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
    fn glide(&mut self, start: usize, length: usize, from: f32, to: f32) {
        let attack = ratio(6, length);
        let mut phase = 0.0_f32;
        self.add(start, length, |done| {
            let pitch = from + (to - from) * done;
            phase = (phase + TAU * pitch * ratio(1, RATE as usize)) % TAU;
            let loudness = (done / attack).min(1.0) * (1.0 - done).powi(3);
            loudness * (phase.sin() + 0.25 * (2.0 * phase).sin())
        });
    }

    fn note(&mut self, start: usize, length: usize, pitch: f32) {
        self.glide(start, length, pitch, pitch);
    }

    fn run(&mut self, gap: usize, length: usize, pitches: &[f32]) {
        for (i, &pitch) in pitches.iter().enumerate() {
            self.note(i * gap, length, pitch);
        }
    }

    /// Each note rings on a little into the next.
    fn tune(&mut self, beat: usize, notes: &[(f32, usize)]) {
        let mut start = 0;
        for &(pitch, beats) in notes {
            self.note(start, beats * beat + beat, pitch);
            start += beats * beat;
        }
    }

    /// Noise with its hiss filtered out, which rises and falls like water round an oar.
    fn splash(&mut self, start: usize, length: usize) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lullaby_is_over_in_its_time() {
        let spare = crate::series::LULLABY_TIME.checked_sub(clip(Effect::Lullaby).duration());
        assert!(spare.is_some_and(|it| it.as_secs() < 2));
    }

    #[test]
    fn every_effect_is_short_gentle_and_unlike_the_others() {
        use Effect::{Change, Daydream, Ending, Idea, Meal, Oars, Press, Refusal, Rocket, Steps};
        let clips =
            [Press, Meal, Change, Oars, Steps, Rocket, Daydream, Idea, Refusal, Ending].map(clip);
        for (i, clip) in clips.iter().enumerate() {
            assert!((50..1500).contains(&clip.duration().as_millis()), "{i}");
            let loudest = clip.0.iter().fold(0.0, |most, it| it.abs().max(most));
            assert!((0.05..=0.36).contains(&loudest), "{i}: {loudest}");
            assert!(clip.0[0].abs() + clip.0[clip.0.len() - 1].abs() < 1e-6, "{i} clicks");
            assert!(!clips[..i].contains(clip));
        }
    }
}
