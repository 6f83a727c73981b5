//! The sound that each animal makes.

use serde::{Deserialize, Serialize};

use super::figure::Figure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cry {
    Bark,
    Beep,
    Bleat,
    Chatter,
    Cluck,
    Croak,
    Growl,
    Hoot,
    Howl,
    Hum,
    Meow,
    Moo,
    Neigh,
    Squeak,
    Trumpet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub cry: Cry,
    /// In hertz. A small loudspeaker gives nothing much below 150.
    pub pitch: u16,
}

impl Figure {
    /// People and things have none.
    pub fn call(self) -> Option<Call> {
        use Cry::{
            Bark, Beep, Bleat, Chatter, Cluck, Croak, Growl, Hoot, Howl, Hum, Meow, Moo, Neigh,
            Squeak, Trumpet,
        };
        #[rustfmt::skip]
        const CALLS: [(&str, Cry, u16); 37] = [
            ("dog", Bark, 330), ("fox", Bark, 620), ("puppy", Bark, 520), ("badger", Bark, 210),
            ("robot", Beep, 660), ("alien", Beep, 1050),
            ("goat", Bleat, 420), ("sheep", Bleat, 310), ("deer", Bleat, 560),
            ("monkey", Chatter, 620), ("squirrel", Chatter, 1400), ("chameleon", Chatter, 950),
            ("chicken", Cluck, 520),
            ("frog", Croak, 230), ("duck", Croak, 480), ("piglet", Croak, 340), ("penguin", Croak, 620),
            ("lion", Growl, 200), ("bear", Growl, 160), ("cub", Growl, 340), ("crocodile", Growl, 150),
            ("dragon", Growl, 250),
            ("owl", Hoot, 400), ("wolf", Howl, 440),
            ("snail", Hum, 520), ("tortoise", Hum, 300), ("giraffe", Hum, 210),
            ("cat", Meow, 620), ("kitten", Meow, 900), ("cow", Moo, 165),
            ("pony", Neigh, 700), ("unicorn", Neigh, 980),
            ("mouse", Squeak, 2100), ("hare", Squeak, 1250), ("hedgehog", Squeak, 1600),
            ("elephant", Trumpet, 400), ("dinosaur", Trumpet, 210),
        ];
        let &(_, cry, pitch) = CALLS.iter().find(|(name, ..)| *name == self.0)?;
        Some(Call { cry, pitch })
    }
}
