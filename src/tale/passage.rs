//! What a tale is made of. The panel and the command line each show it in their own way.

use crate::puzzle::forest::{Forest, Meal};
use crate::puzzle::river::{Animals, Side};

/// A few blocks that belong together: an opening, a meal, a page of a proof.
pub type Passage = Vec<Block>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A sentence or two, beginning on a new line.
    Words(String),
    /// Who eats whom, and what it becomes.
    Meal(Meal),
    /// Where everyone is now.
    Scene(Scene),
    /// The first card of a tale: its name, and who is in it.
    Title(&'static str, Vec<Figure>),
    /// The last card, which stays on the panel.
    Finale(Finale),
}

/// Anyone or anything that has a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Goat,
    Wolf,
    Lion,
    Chicken,
    Cabbage,
    Tree,
    Boat,
    /// An item that has no picture of its own.
    Parcel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Forest(Forest),
    River { left: Animals, right: Animals, boat: Side },
    Ferry { near: Vec<String>, far: Vec<String>, farmer_across: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    pub figure: Figure,
    pub headline: String,
    pub detail: String,
}

/// A passage of nothing but words.
pub fn words<S: Into<String>>(sentences: impl IntoIterator<Item = S>) -> Passage {
    sentences.into_iter().map(|sentence| Block::Words(sentence.into())).collect()
}
