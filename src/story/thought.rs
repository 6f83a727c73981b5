//! An idea in the words of a hint.

use crate::view::Figure;
use crate::words::Message;

pub struct Thought {
    /// The reason's name, which is also that of its picture.
    pub reason: &'static str,
    /// The number of moves that come before the idea's.
    pub place: usize,
    /// It leads to the idea, and gives no move away.
    pub question: Vec<Message>,
    /// Those whom the question is about, if it names any.
    pub about: Vec<Figure>,
    /// What a tale says just before the idea's move.
    pub because: Message,
}
