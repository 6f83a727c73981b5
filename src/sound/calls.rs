//! The animals' sounds.

use super::score::Score;
use crate::view::{Call, Cry};

pub fn make(score: &mut Score, Call { cry, pitch }: Call) {
    // The milliseconds of each syllable, its three pitches as shares of the animal's own, its
    // brightness and its wobble.
    let (syllables, shares, brightness, wobble): (&[usize], _, _, _) = match cry {
        Cry::Bark => (&[110, 130], [0.9, 1.4, 0.6], 0.8, 0.0),
        Cry::Beep => (&[70, 70, 140], [1.0, 1.0, 1.5], 0.3, 0.0),
        Cry::Bleat => (&[520], [1.0, 1.1, 0.9], 0.9, 11.0),
        Cry::Chatter => (&[60, 60, 60, 60, 90], [0.8, 1.3, 1.2], 0.4, 0.0),
        Cry::Cluck => (&[60, 60, 60, 220], [0.9, 1.2, 1.3], 0.8, 0.0),
        Cry::Croak => (&[130, 170], [1.0, 1.15, 0.85], 1.0, 45.0),
        Cry::Growl => (&[600], [0.9, 1.35, 0.8], 0.9, 28.0),
        Cry::Hoot => (&[160, 380], [1.0, 1.08, 0.92], 0.05, 0.0),
        Cry::Howl => (&[800], [0.7, 1.6, 1.0], 0.2, 5.0),
        Cry::Hum => (&[450], [1.0, 0.9, 1.15], 0.15, 0.0),
        Cry::Meow => (&[480], [0.85, 1.6, 0.7], 0.7, 0.0),
        Cry::Moo => (&[720], [0.9, 1.25, 0.85], 0.85, 0.0),
        Cry::Neigh => (&[620], [1.3, 1.3, 0.55], 0.7, 13.0),
        Cry::Squeak => (&[70, 90], [0.9, 1.25, 1.1], 0.1, 0.0),
        Cry::Trumpet => (&[560], [0.8, 1.4, 1.3], 1.0, 6.0),
    };
    let (pitches, mut start) = (shares.map(|share: f32| share * f32::from(pitch)), 0);
    for &length in syllables {
        score.cry(start, length, pitches, brightness, wobble);
        start += length + 50;
    }
}
