//! The kinds of traveller in a crossing.

use crate::vocabulary::{Figure, Group, Message};

pub struct Kind {
    pub noun: Message,
    pub figure: Figure,
    /// Whether there can be only one, who is then "the goat" and not "1 goat".
    pub is_unique: bool,
}

/// A phrase for each kind that has anyone among the counts.
pub fn members(kinds: &[Kind], counts: &[u32]) -> Vec<Message> {
    let mut members = Vec::new();
    for (kind, &count) in kinds.iter().zip(counts) {
        if count > 0 {
            let key = if kind.is_unique { "traveller-only" } else { "traveller-some" };
            members.push(Message::new(key).with("kind", kind.noun.clone().count(count)));
        }
    }
    members
}

pub fn groups(kinds: &[Kind], counts: &[u32]) -> Vec<Group> {
    kinds.iter().zip(counts).map(|(kind, &count)| Group { figure: kind.figure, count }).collect()
}
