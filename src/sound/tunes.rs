//! A tune for each land, and one for the finale.

use super::score::{A4, A5, C4, C5, C6, D5, E4, E5, G4, G5, Score};
use crate::view::Tune;

pub fn play(score: &mut Score, tune: Tune) {
    // The milliseconds of a beat, the melody as pitches and their beats, and a low note for every four beats.
    #[rustfmt::skip]
    let (beat, melody, bass): (_, &[_], &[_]) = match tune {
        Tune::Meadow => (150, &[(C5, 1), (E5, 1), (G5, 2), (E5, 1), (G5, 1), (A5, 2), (G5, 1), (E5, 1), (D5, 2), (C5, 4)], &[C4, E4, G4, C4]),
        Tune::Autumn => (210, &[(A4, 2), (C5, 1), (E5, 1), (D5, 2), (C5, 1), (D5, 1), (E5, 2), (G4, 2), (A4, 3)], &[E4, G4, C4, E4]),
        Tune::Snow => (130, &[(C6, 1), (G5, 1), (C6, 2), (A5, 1), (E5, 1), (A5, 2), (G5, 1), (D5, 1), (G5, 1), (A5, 1), (C6, 4)], &[C5, A4, G4, C5]),
        Tune::Shore => (140, &[(G4, 1), (C5, 2), (E5, 1), (D5, 3), (G4, 1), (D5, 2), (G5, 1), (E5, 3), (D5, 2), (C5, 4)], &[C4, G4, G4, C4, C4]),
        Tune::Space => (240, &[(C5, 2), (G5, 2), (D5, 2), (A5, 2), (G5, 1), (A5, 1), (C6, 4)], &[C4, G4, E4]),
        Tune::Finale => (150, &[
            (C5, 1), (E5, 1), (G5, 2), (E5, 1), (G5, 1), (A5, 2), (G5, 1), (E5, 1), (D5, 2), (E5, 4),
            (C5, 1), (E5, 1), (G5, 2), (A5, 1), (G5, 1), (C6, 2), (A5, 1), (G5, 1), (A5, 1), (G5, 1), (C6, 6),
        ], &[C4, E4, G4, C4, C4, E4, G4, C4]),
    };
    score.tune(beat, melody);
    score.run(4 * beat, 4 * beat, bass);
}
