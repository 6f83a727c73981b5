//! The animals that a player collects, and that the levels are cast from.

use crate::story::cast::Kind;

#[derive(Clone, Copy)]
pub struct Animal {
    pub name: &'static str,
    /// Ranks, by which the heavier gets more weight in a level, and the slower more minutes.
    pub size: u8,
    pub slowness: u8,
}

const fn animal(name: &'static str, size: u8, slowness: u8) -> Animal {
    Animal { name, size, slowness }
}

/// In the order in which they are won. Links and saved progress depend on it, so only add to the end.
#[rustfmt::skip]
pub const ALBUM: [Animal; 32] = [
    animal("fox", 12, 6), animal("owl", 7, 3), animal("frog", 3, 24), animal("hare", 9, 1),
    animal("mouse", 2, 21), animal("goat", 18, 15), animal("wolf", 20, 7), animal("chicken", 8, 23),
    animal("lion", 23, 5), animal("duck", 8, 26), animal("bear", 27, 18), animal("cat", 10, 9),
    animal("piglet", 15, 22), animal("dog", 17, 8), animal("tortoise", 11, 30), animal("sheep", 19, 19),
    animal("hedgehog", 6, 27), animal("cow", 28, 20), animal("pony", 25, 4), animal("squirrel", 5, 12),
    animal("badger", 14, 17), animal("monkey", 13, 11), animal("penguin", 16, 28), animal("deer", 22, 2),
    animal("snail", 1, 31), animal("elephant", 30, 16), animal("crocodile", 24, 25), animal("giraffe", 29, 10),
    animal("chameleon", 4, 29), animal("dinosaur", 31, 14), animal("unicorn", 26, 1), animal("dragon", 32, 13),
];

/// How many animals every album begins with. No level has a larger cast.
pub const AT_FIRST: usize = 6;

impl Animal {
    pub fn kind(self) -> Kind {
        Kind::new(self.name)
    }
}
