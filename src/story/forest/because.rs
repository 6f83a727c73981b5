//! The reason for a forest's idea, put into words.

use super::story::ForestStory;
use crate::puzzle::forest::idea::{self, Idea, Reason};
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::{Herds, Solution};
use crate::search::Puzzle;
use crate::story::thought::Thought;
use crate::words::{Arg, Message};

/// The idea in a best solution. It is never to use up somebody who has a name of their own.
pub fn idea(forest: &ForestStory, from: Herds, best: &Solution<Meal>) -> Option<Idea> {
    let is_about_a_person = |idea: &Idea| {
        [idea.kind, idea.other_kind()].iter().any(|&kind| forest.kinds[kind].has_own_name)
    };
    idea::find(forest, from, best).filter(|idea| !is_about_a_person(idea))
}

/// `now` are the herds at the idea's place in the strategy `meals`.
pub fn because(forest: &ForestStory, now: Herds, meals: &[Meal], idea: Idea) -> Message {
    let Idea { reason, kind, .. } = idea;
    let other = idea.other_kind();
    let key = match reason {
        Reason::MakeAnew { .. } => "plot-because-make-anew",
        Reason::SaveForLater { .. } => "plot-because-save-for-later",
        Reason::TwoAtOnce { .. } => "plot-because-two-at-once",
        Reason::EnoughAlready { .. } => "plot-because-enough-already",
        Reason::EveryTurn => "plot-because-every-turn",
        Reason::MustGo => "plot-because-must-go",
        Reason::RunsOut => "plot-because-runs-out",
    };
    let makes_more = forest.rule(idea.tempting).change(kind) > 0;
    let sentence = Message::new(key)
        .with("kind", forest.kinds[kind].noun.clone())
        .with("other", forest.kinds[other].noun.clone())
        .with("more", makes_more)
        .with("plan", plan(forest, forest.after(now, &meals[idea.place..]), idea).0);
    // In the classic forest, a herd can be the last only if the other two are both odd or both even.
    let other_herd = |parity| {
        let found = (0..forest.kinds.len())
            .find(|&it| it != kind && now.0[it] % 2 == parity && now.0[it] > 0);
        found.map(|it| forest.kinds[it].counted(now.0[it]))
    };
    match (other_herd(1), other_herd(0)) {
        (Some(odd), Some(even)) if reason == Reason::MustGo && forest.as_classic(now).is_some() => {
            sentence.specialised("plot-because-must-go-odd").with("odd", odd).with("even", even)
        }
        _ => sentence,
    }
}

pub fn thought(forest: &ForestStory, from: Herds, best: &Solution<Meal>) -> Option<Thought> {
    let (idea, meals) = (idea(forest, from, best)?, &best.strategy);
    let question = Message::new(match idea.reason {
        Reason::MakeAnew { .. } => "advice-make-anew",
        Reason::SaveForLater { .. } => "advice-save-for-later",
        Reason::TwoAtOnce { .. } => "advice-two-at-once",
        Reason::EnoughAlready { .. } => "advice-enough-already",
        Reason::EveryTurn => "advice-every-turn",
        Reason::MustGo | Reason::RunsOut => "advice-runs-out",
    });
    let [kind, other] = [idea.kind, idea.other_kind()].map(|it| forest.kinds[it].noun.clone());
    let (plan, gone) = plan(forest, forest.after(from, meals), idea);
    Some(Thought {
        reason: idea.reason.name(),
        place: idea.place,
        question: vec![plan, question.with("kind", kind).with("other", other)],
        about: gone.into_iter().map(|kind| forest.kinds[kind].figure).collect(),
        because: because(forest, forest.after(from, &meals[..idea.place]), meals, idea),
    })
}

/// Names the kinds that an idea uses up, and as few more of the ending's as it takes to stop every meal.
/// Returns those kinds too.
fn plan(forest: &ForestStory, ending: Herds, idea: Idea) -> (Message, Vec<usize>) {
    let named: &[usize] = match idea.reason {
        Reason::TwoAtOnce { other } | Reason::EnoughAlready { other } => &[idea.kind, other],
        _ => &[idea.other_kind()],
    };
    let stops_every_meal = |gone: &[usize]| {
        forest.goal.is_empty()
            && forest
                .moves()
                .iter()
                .all(|&meal| gone.iter().any(|&kind| forest.rule(meal).takes(kind) > 0))
    };
    let listed = |key, gone: &[usize]| {
        Message::new(key)
            .with("gone", Arg::all_of(gone.iter().map(|&kind| forest.kinds[kind].noun.clone())))
    };
    let mut gone: Vec<_> = (0..forest.kinds.len()).filter(|&kind| ending.0[kind] == 0).collect();

    for kind in gone.clone() {
        let others: Vec<_> = gone.iter().copied().filter(|&other| other != kind).collect();
        if !named.contains(&kind) && stops_every_meal(&others) {
            gone = others;
        }
    }
    if stops_every_meal(&gone) && gone.iter().all(|&kind| !forest.kinds[kind].has_own_name) {
        (listed("plot-plan", &gone), gone)
    } else {
        (listed("plot-plan-partly", named), named.into())
    }
}
