//! The ideas that a player can find, each by the name of its reason.

use super::guide::GUIDE;
use crate::view::{Block, Figure, Land, Passage, Picture, Sign};
use crate::words::Message;

/// Those of the path, in its order, and then the others.
pub const IDEAS: [&str; 11] = [
    "quick-back",
    "runs-out",
    "taken-back",
    "save-for-later",
    "slow-together",
    "someone-waits",
    "every-turn",
    "enough-already",
    "must-go",
    "two-at-once",
    "make-anew",
];

pub fn name(reason: &str) -> Message {
    Message::new("idea-name").with("reason", reason)
}

/// The idea in words that hold for any puzzle. The guide says them, unless somebody else does.
pub fn page(reason: &'static str, speaker: Option<Figure>, land: Land) -> Passage {
    let picture = Picture::Guide(speaker.unwrap_or(GUIDE), Sign::Picture(reason));
    let lesson = Message::new("idea-lesson").with("reason", reason);
    vec![Block::Scene(picture.set_in(land.into())), Block::Words(lesson)]
}
