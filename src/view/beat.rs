//! A sentence of a tale, and what the stage shows while it is said.

use std::rc::Rc;

use super::figure::Figure;
use super::scene::Picture;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub sentence: Message,
    pub shot: Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Who is where. If it has an action, the same scene follows the beat, for a display with no stage.
    pub picture: Rc<Picture>,
    /// The one whom the sentence is about, if it is about only one.
    pub actor: Option<(Figure, Deed)>,
    pub scenery: Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Arrive,
    Speak,
    Worry,
    /// Turns to the listener, and waits a moment.
    Ask,
    Sing,
    Cheer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub place: Place,
    pub weather: Weather,
    /// The thing that the wish is about.
    pub prop: Option<Prop>,
    /// How often the trouble has come, from 0 to 3. It is nearer each time.
    pub trouble: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Wood,
    River,
    Bridge,
    Space,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Fair,
    Clouds,
    Wind,
    Rain,
    Snow,
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Cake,
    Washing,
    Bell,
    Candle,
    Egg,
    Comet,
    Giant,
    Leaves,
    Turnip,
    Moon,
    Kite,
    Brook,
}
