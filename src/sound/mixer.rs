//! Adds the voice and an effect together, and fades every change so that nothing clicks.

use std::time::Duration;

use super::clip::{Clip, FADE, RATE, duration_of, gain, ratio};

/// The samples that it takes to go from silence to the full volume.
const SWELL: usize = RATE as usize / 4;

/// Each plays one clip at a time.
#[derive(Clone, Copy)]
pub enum Track {
    Voice,
    Effect,
}

#[derive(Default)]
struct Playing {
    clip: Clip,
    position: usize,
}

impl Playing {
    fn rest(&self) -> &[f32] {
        &self.clip.0[self.position..]
    }

    fn next(&mut self) -> f32 {
        let Some(&sample) = self.rest().first() else { return 0.0 };
        self.position += 1;
        sample
    }
}

#[derive(Default)]
pub struct Mixer {
    tracks: [Playing; 2],
    /// The last moments of clips that were cut off.
    tails: [Playing; 2],
    /// The factor now, and the one that it is moving to.
    gain: f32,
    target: f32,
}

impl Mixer {
    /// The track's last clip fades out. An empty clip only stops the track.
    pub fn play(&mut self, track: Track, clip: Clip) {
        let before =
            std::mem::replace(&mut self.tracks[track as usize], Playing { clip, position: 0 });
        if before.position > 0 {
            let tail = before.rest().iter().zip((0..FADE).rev());
            let clip = Clip(tail.map(|(sample, left)| sample * ratio(left, FADE)).collect());
            self.tails[track as usize] = Playing { clip, position: 0 };
        }
    }

    pub fn set_volume(&mut self, volume: u32) {
        self.target = gain(volume);
    }

    /// Whether the volume is 0, and the fade to it is over.
    pub fn is_off(&self) -> bool {
        self.gain + self.target <= 0.0
    }

    /// Drops all that is playing. Whatever comes next fades in.
    pub fn clear(&mut self) {
        *self = Self { target: self.target, ..Self::default() };
    }

    pub fn time_left(&self, track: Track) -> Duration {
        duration_of(self.tracks[track as usize].rest().len())
    }

    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    pub fn next_sample(&mut self) -> i16 {
        let step = ratio(1, SWELL);
        self.gain = self.target.clamp(self.gain - step, self.gain + step);
        let sum: f32 = self.tracks.iter_mut().chain(&mut self.tails).map(Playing::next).sum();
        (sum * self.gain * f32::from(i16::MAX)) as i16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starting_stopping_and_turning_down_never_jump() {
        let steady = Clip::new(vec![1.0; 30_000], 1.0);
        let (mut mixer, mut samples) = (Mixer::default(), vec![0]);
        let mut run = |mixer: &mut Mixer| {
            samples.extend((0..8000).map(|_| i32::from(mixer.next_sample())));
            samples[samples.len() - 1]
        };
        mixer.set_volume(100);
        mixer.play(Track::Voice, steady.clone());
        assert_eq!(run(&mut mixer), 32767);
        mixer.play(Track::Voice, Clip::default());
        assert_eq!(run(&mut mixer), 0);
        mixer.play(Track::Effect, steady);
        mixer.set_volume(50);
        assert_eq!(run(&mut mixer), 32767 / 4);
        mixer.set_volume(0);
        assert!(!mixer.is_off());
        assert_eq!(run(&mut mixer), 0);
        assert!(mixer.is_off());
        assert!(samples.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 200));
    }
}
