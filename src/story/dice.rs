//! The choices that make one telling differ from another.

use crate::words::Message;

/// Seeded by a puzzle and a telling's number. It gives the same numbers on every machine.
#[derive(Clone, Copy)]
pub struct Dice {
    puzzle: u64,
    telling: u64,
}

impl Dice {
    pub fn new(puzzle: impl IntoIterator<Item = u32>, telling: u64) -> Self {
        Self { puzzle: puzzle.into_iter().fold(0, |seed, n| mix(seed, n.into())), telling }
    }

    /// A number that depends on the seed and on the label alone.
    pub fn roll(self, label: &str) -> u64 {
        labelled(mix(self.puzzle, self.telling), label)
    }

    pub fn draw(self, key: &'static str) -> Message {
        self.draw_nth(key, 0)
    }

    /// The same message in this telling's `nth` wording.
    pub fn redraw(self, message: &Message, nth: usize) -> Message {
        Message { draw: self.draw_nth(message.key, nth).draw, ..message.clone() }
    }

    /// Takes a pool's wordings in turn, so that none comes twice running within a tale.
    pub fn draw_nth(self, key: &'static str, nth: usize) -> Message {
        Message { draw: self.roll(key).wrapping_add(nth as u64), ..Message::new(key) }
    }

    /// A number below `count`, which differs from that of the telling before.
    pub fn in_turn(self, count: usize) -> usize {
        let turn = labelled(self.puzzle, "turn").wrapping_add(self.telling);
        usize::try_from(turn % count as u64).unwrap_or(0)
    }

    /// Takes a pool's wordings in turn, so that no two tellings running have the same.
    pub fn draw_anew(self, key: &'static str) -> Message {
        Message { draw: labelled(self.puzzle, key).wrapping_add(self.telling), ..Message::new(key) }
    }
}

fn labelled(seed: u64, label: &str) -> u64 {
    label.bytes().fold(seed, |seed, byte| mix(seed, byte.into()))
}

/// Each bit of either input changes about half of the bits of the result.
pub fn mix(seed: u64, n: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut mixed = seed.wrapping_add(ODD) ^ n;
    for _ in 0..2 {
        mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
    }
    mixed ^ mixed >> 29
}
