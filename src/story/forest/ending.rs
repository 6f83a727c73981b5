//! The ending of a forest's tale.

use super::scenes::emblem;
use super::teller::Teller;
use super::wording::with_goal;
use crate::puzzle::Solution;
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::cast::{any_of, members};
use crate::story::narration::with_finale;
use crate::view::{Deed, Passage, Verdict, compare_with_best};
use crate::words::{Arg, Message};

/// A tale lists this many ties at most, and counts any more.
const MOST_TIES_LISTED: usize = 2;

/// With fewer than this left, the birds come to help.
const FEWEST_HELPERS: u32 = 2;

pub fn tell(teller: &Teller, solution: &Solution<Meal>) -> Vec<Passage> {
    let (ties, bound) = (solution.endings.get(1..).unwrap_or_default(), solution.bound);
    let Teller { route, dice, options, .. } = teller;
    let (forest, meals) = (&route.puzzle, options.played + route.moves.len());
    let (kinds, cost) = (&forest.kinds, options.spent + forest.cost_of(&route.moves));
    let counts = forest.counts(route.end());
    let total: u32 = counts.iter().sum();
    let party =
        |counts: &[u32]| Message::new("party").with("members", Arg::all_of(members(kinds, counts)));

    let ever_after = match total {
        0 => dice.draw("forest-empty-end"),
        1 => dice.draw("forest-ever-after-alone").with("left", party(&counts)).count(total),
        _ => dice.draw("forest-ever-after").with("left", party(&counts)).count(total),
    };
    let limit = bound.map(|bound| forest.score(options.spent + bound));
    let verdict = match options.verdict {
        _ if meals == 0 => None,
        Verdict::Best | Verdict::Unproven if limit.is_some() => {
            limit.map(|limit| Message::new("forest-bound").with("limit", limit))
        }
        Verdict::Best if !forest.goal.is_empty() => Some(dice.draw("meeting-quickest")),
        Verdict::Best => Some(match ties.len() {
            0 if solution.may_have_more_endings => Message::new("forest-unbeaten"),
            0 => dice.draw("forest-best"),
            _ if solution.may_have_more_endings => Message::new("forest-more-ties"),
            count if count > MOST_TIES_LISTED => Message::new("forest-ties").count(count),
            _ => dice
                .draw("forest-tie")
                .with("others", Arg::one_of(ties.iter().map(|tie| party(&tie.0))))
                .count(ties.len()),
        }),
        Verdict::Unproven => Some(Message::new("forest-unproven")),
        Verdict::Against(best) => Some(compare_with_best(cost, best, |it| forest.score(it))),
    };
    let is_a_tie =
        options.verdict == Verdict::Best && meals > 0 && !ties.is_empty() && forest.goal.is_empty();
    let detail = if is_a_tie { "forest-detail-tie" } else { "forest-detail" };

    let mut script = teller.script(route.moves.len());
    match &teller.plot {
        Some(plot) if meals == 0 => {
            plot.does(&mut script, Deed::Cheer, "plot-forest-idle-answer");
            script.tell(ever_after);
        }
        Some(plot) => {
            let count = if forest.goal.is_empty() {
                plot.sentence("plot-forest-count").count(total)
            } else {
                with_goal(plot.sentence("plot-meeting-broken"), forest)
            };
            script.tell(count);
            if forest.goal.is_empty() {
                script.score("paw", total as usize, None);
            }
            script.tell_all(verdict);
            if total < FEWEST_HELPERS {
                plot.does(&mut script, Deed::Speak, "plot-birds-help");
            }
            plot.does(&mut script, Deed::Answer, plot.shape.answer);
            let return_of_the_people = people_come_back(teller);
            let has_others = total == 0 || return_of_the_people.is_some();
            script.tell_all(return_of_the_people);
            script.tell(if has_others { dice.draw("crossing-ever-after") } else { ever_after });
        }
        None => {
            script.tell_all(
                (meals == 0 && total > 0 && forest.only_devours())
                    .then(|| dice.draw("forest-no-meal")),
            );
            script.tell_all([ever_after].into_iter().chain(verdict));
        }
    }

    let headline = match &members(kinds, &counts)[..] {
        [] => Message::new("forest-headline-empty"),
        [only] => Message::new("forest-headline").with("left", only.clone()),
        _ => Message::new("forest-headline-mixed").count(total),
    };
    let (figure, detail) = (emblem(forest, route.end()), Message::new(detail).count(meals));
    with_finale(script, figure, [headline, detail], true)
}

/// Nobody with a name of their own is gone for good.
fn people_come_back(teller: &Teller) -> Option<Message> {
    let (forest, end) = (&teller.route.puzzle, teller.route.end());
    let is_gone = |&kind: &usize| {
        forest.kinds[kind].has_own_name && forest.start().0[kind] == 1 && end.0[kind] == 0
    };
    let gone: Vec<_> =
        (0..forest.kinds.len()).filter(is_gone).map(|kind| any_of(&forest.kinds[kind])).collect();
    let count = gone.len();
    (count > 0)
        .then(|| Message::new("plot-only-a-spell").with("who", Arg::all_of(gone)).count(count))
}

/// The goal cannot be reached, or the meals can never end.
pub fn impossible(teller: &Teller) -> Vec<Passage> {
    let (forest, mut script) = (&teller.route.puzzle, teller.script(0));
    let verdict = if forest.goal.is_empty() {
        Message::new("meeting-for-ever")
    } else {
        with_goal(Message::new("meeting-never"), forest)
    };
    if let Some(plot) = &teller.plot {
        plot.does(&mut script, Deed::Worry, "plot-meeting-try");
        script.tell(verdict);
        plot.does(&mut script, Deed::Worry, "plot-meeting-despair");
        script.new_passage();
        plot.does(&mut script, Deed::Speak, "plot-ask-for-help");
        plot.does(&mut script, Deed::Answer, plot.shape.answer);
        script.tell(teller.dice.draw("crossing-ever-after"));
    } else {
        script.tell(verdict);
    }
    let (headline, detail) =
        (Message::new("crossing-impossible-headline"), Message::new("meeting-never-detail"));
    let figure = emblem(forest, teller.route.end());
    with_finale(script, figure, [headline, detail], false)
}
