//! A puzzle's title and its opening.

use crate::words::Message;

#[derive(Clone)]
pub struct Cover {
    pub title: Message,
    /// The opening in its author's own words, which takes the place of the usual one.
    pub intro: Option<Message>,
}
