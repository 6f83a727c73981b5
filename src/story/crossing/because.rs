//! The reason for a crossing's idea, put into words.

use super::story::CrossingStory;
use crate::puzzle::crossing::idea::{self, Idea, Reason};
use crate::puzzle::crossing::state::{Load, State};
use crate::story::cast::any_of;
use crate::story::thought::Thought;
use crate::words::Message;

/// `speaker` is the kind of the one who says it, if that one is at the boat.
pub fn because(crossing: &CrossingStory, idea: Idea, speaker: Option<usize>) -> Message {
    match idea.reason {
        Reason::SlowTogether(_) => Message::new("plot-because-slow-together"),
        Reason::SomeoneWaits => Message::new("plot-because-someone-waits"),
        Reason::QuickBack => Message::new("plot-because-quick-back"),
        Reason::TakenBack(kind) => {
            let taken = match (idea.tempting.0[kind], speaker == Some(kind)) {
                (0, true) => "me",
                (0, false) => "other",
                _ => "another",
            };
            let kind = &crossing.kinds[kind];
            let sentence = Message::new("plot-because-taken-back").with("taken", taken);
            sentence.with("who", any_of(kind)).with("kind", kind.noun.clone())
        }
    }
}

pub fn thought(crossing: &CrossingStory, from: State, way: &[Load]) -> Option<Thought> {
    let idea = idea::find(crossing, from, way)?;
    let question = Message::new(match idea.reason {
        Reason::SlowTogether(_) => "advice-slow-together",
        Reason::SomeoneWaits => "advice-someone-waits",
        Reason::QuickBack => "advice-quick-back",
        Reason::TakenBack(_) => "advice-taken-back",
    });
    Some(Thought {
        reason: idea.reason.name(),
        place: idea.place,
        question: vec![question],
        about: Vec::new(),
        because: because(crossing, idea, None),
    })
}
