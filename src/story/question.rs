//! The question at a turning point, with a reply to each choice.

use super::plot::Plot;
use super::script::Script;
use crate::view::{Choice, Deed, Member, Passage, Question};
use crate::words::Message;

/// A move that the listener may pick.
pub struct Offer {
    pub members: Vec<Member>,
    pub label: Message,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// It is the move that the tale goes on with.
    Best,
    AsGood,
    /// With its daydream.
    Worse(Vec<Passage>),
}

/// The tempting move is the first of the offers. `script` begins a script at the turning point, and
/// `idea` tells the idea as the listener's or as the hero's. The passage that asks is added to `tale`.
pub fn ask(
    plot: &Plot,
    tale: &mut Script,
    key: &'static str,
    offers: Vec<Offer>,
    script: impl Fn() -> Script,
    idea: impl Fn(&mut Script, bool),
) -> Question {
    let told = |tell: &dyn Fn(&mut Script)| {
        let mut script = script();
        tell(&mut script);
        script.finish()
    };
    let answer = told(&|script| idea(script, false));
    let mut choices = Vec::new();
    for Offer { members, label, outcome } in offers {
        let (is_right, reply) = match outcome {
            Outcome::Best => (true, told(&|script| idea(script, true))),
            Outcome::AsGood => {
                let praise = told(&|script| plot.does(script, Deed::Cheer, "plot-as-good"));
                (true, [praise, answer.clone()].concat())
            }
            Outcome::Worse(daydream) => (false, daydream),
        };
        choices.push(Choice { members, label, is_right, reply });
    }
    let tempting = usize::try_from(plot.dice.roll("choices") % choices.len() as u64).unwrap_or(0);
    choices.rotate_right(tempting);

    plot.ask(tale, key);
    Question {
        sentence: Message::new(key),
        scenery: tale.scenery,
        choices,
        tempting,
        answer,
        try_again: told(&|script| plot.does(script, Deed::Worry, "plot-try-again")),
    }
}
