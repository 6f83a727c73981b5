//! The effects, each made of a few soft notes or splashes.

use super::clip::Clip;
use super::score::{A4, A5, C4, C5, C6, D5, E4, E5, E6, G4, G5, G6, Score};
use super::{calls, tunes};
use crate::view::Effect;

/// Six bars of three beats, as pitches and their beats. A beat is in milliseconds.
#[rustfmt::skip]
const LULLABY: [(f32, usize); 13] = [
    (G4, 1), (C5, 1), (E5, 1), (D5, 2), (C5, 1), (A4, 1), (C5, 1), (D5, 1), (E5, 3),
    (G5, 1), (E5, 1), (D5, 1), (C5, 3),
];
const LULLABY_BEAT: usize = 640;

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
        Effect::Tune(tune) => tunes::play(&mut score, tune),
        Effect::Call(call) => calls::make(&mut score, call),
        Effect::Lullaby => {
            score.tune(LULLABY_BEAT, &LULLABY);
            score.run(3 * LULLABY_BEAT, 2000, &[C4, E4, G4, C4, G4, C4]);
        }
    }
    Clip::new(score.0, if effect == Effect::Press { 0.15 } else { 0.35 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::album::ALBUM;
    use crate::view::Tune;

    #[test]
    fn the_lullaby_is_over_in_its_time() {
        let spare = crate::series::LULLABY_TIME.checked_sub(clip(Effect::Lullaby).duration());
        assert!(spare.is_some_and(|it| it.as_secs() < 2));
    }

    #[test]
    fn every_effect_is_short_gentle_and_unlike_the_others() {
        use Effect::{Change, Daydream, Ending, Idea, Meal, Oars, Press, Refusal, Rocket, Steps};
        use Tune::{Autumn, Finale, Meadow, Shore, Snow, Space};
        let mut effects =
            vec![Press, Meal, Change, Oars, Steps, Rocket, Daydream, Idea, Refusal, Ending];
        effects
            .extend(ALBUM.iter().map(|animal| Effect::Call(animal.kind().figure.call().unwrap())));
        effects.extend([Meadow, Autumn, Snow, Shore, Space, Finale].map(Effect::Tune));
        let clips: Vec<_> = effects.iter().copied().map(clip).collect();
        for (i, clip) in clips.iter().enumerate() {
            let longest = if let Effect::Tune(_) = effects[i] { 6000 } else { 1500 };
            assert!((50..longest).contains(&clip.duration().as_millis()), "{i}");
            let loudest = clip.0.iter().fold(0.0, |most, it| it.abs().max(most));
            assert!((0.05..=0.36).contains(&loudest), "{i}: {loudest}");
            assert!(clip.0[0].abs() + clip.0[clip.0.len() - 1].abs() < 1e-6, "{i} clicks");
            assert!(!clips[..i].contains(clip));
        }
    }
}
