//! All that tales are going to say, for a voice that must make its sentences ahead.

use std::rc::Rc;
use std::time::Duration;

/// One utterance of a tale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// In percent of the tale's speed.
    pub pace: u32,
    /// The silence before it, beyond a breath.
    pub pause: Duration,
    /// The place of the earliest line that it can come straight after. It is less than the line's own.
    pub follows: Option<usize>,
}

/// A tale that is too long to be made ahead has no lines.
pub type Script = Rc<[Line]>;

#[derive(Clone, Debug)]
pub struct Reading {
    pub script: Script,
    /// In percent of the usual speed.
    pub speed: u32,
}

/// Two tellings of the same words are not the same reading.
impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.script, &other.script) && self.speed == other.speed
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The tale that is open.
    pub now: Option<Reading>,
    /// Those that will probably follow, the likeliest first.
    pub later: Vec<Reading>,
}
