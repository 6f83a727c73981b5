//! The kinds of animal or thing in a puzzle.

use crate::vocabulary::{Figure, Group, Message};

#[derive(Clone)]
pub struct Kind {
    pub noun: Message,
    pub figure: Figure,
    /// Whether there can be only one, who is then "the goat" and not "one goat".
    pub is_unique: bool,
    /// Whether one of them may be given a name and followed. A cabbage may not.
    pub is_alive: bool,
}

impl Kind {
    pub fn animals(noun: &'static str, figure: Figure) -> Self {
        Self { noun: Message::new(noun), figure, is_unique: false, is_alive: true }
    }

    pub fn counted(&self, count: u32) -> Message {
        self.noun.clone().count(count)
    }
}

/// A phrase for each kind that has anyone among the counts.
pub fn members(kinds: &[Kind], counts: &[u32]) -> Vec<Message> {
    let mut members = Vec::new();
    for (kind, &count) in kinds.iter().zip(counts) {
        if count > 0 {
            let key = if kind.is_unique { "member-only" } else { "member-some" };
            members.push(Message::new(key).with("kind", kind.counted(count)));
        }
    }
    members
}

pub fn groups(kinds: &[Kind], counts: &[u32]) -> Vec<Group> {
    kinds.iter().zip(counts).map(|(kind, &count)| Group { figure: kind.figure, count }).collect()
}
