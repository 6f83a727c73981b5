//! The ending of a forest's tale.

use super::scenes::emblem;
use super::teller::{Detail, Teller};
use super::wording::with_goal;
use crate::puzzle::Solution;
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::cast::members;
use crate::view::{Block, Finale, Passage, Verdict, compare_with_best, sentences};
use crate::words::{Arg, Message};

/// A tale lists this many ties at most, and counts any more.
const MOST_TIES_LISTED: usize = 2;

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
    let is_best = match options.verdict {
        Verdict::Best => bound.is_none(),
        Verdict::Unproven => false,
        Verdict::Against(best) => cost <= best,
    };
    let is_a_tie =
        options.verdict == Verdict::Best && meals > 0 && !ties.is_empty() && forest.goal.is_empty();
    let detail = if is_a_tie { "forest-detail-tie" } else { "forest-detail" };

    let mut words = Vec::from_iter(
        (meals == 0 && total > 0 && forest.only_devours()).then(|| dice.draw("forest-no-meal")),
    );
    if let Some(hero) = teller.hero_of_a_plot() {
        let key = match teller.shape {
            None => "plot-forest-idle-answer",
            Some(_) if total == 1 && forest.only_devours() => "plot-forest-alone",
            Some(shape) => shape.answer,
        };
        let count = if forest.goal.is_empty() {
            hero.sentence("plot-forest-count").count(total)
        } else {
            with_goal(hero.sentence("plot-meeting-broken"), forest)
        };
        words.extend(teller.shape.map(|_| count));
        words.extend(verdict);
        words.extend(hero_at_last(teller).filter(|_| teller.detail == Detail::Full && meals > 0));
        words.extend([hero.sentence(key).count(total).with("best", is_best), ever_after]);
    } else {
        words.extend(hero_at_last(teller).into_iter().chain([ever_after]).chain(verdict));
    }

    let headline = match &members(kinds, &counts)[..] {
        [] => Message::new("forest-headline-empty"),
        [only] => Message::new("forest-headline").with("left", only.clone()),
        _ => Message::new("forest-headline-mixed").count(total),
    };
    let (figure, detail) = (emblem(forest, route.end()), Message::new(detail).count(meals));
    vec![sentences(words), vec![Block::Finale(Finale { figure, headline, detail, is_happy: true })]]
}

/// The goal cannot be reached, or the meals can never end.
pub fn impossible(teller: &Teller) -> Vec<Passage> {
    let (forest, mut passages) = (&teller.route.puzzle, Vec::new());
    let verdict = if forest.goal.is_empty() {
        Message::new("meeting-for-ever")
    } else {
        with_goal(Message::new("meeting-never"), forest)
    };
    if let Some(hero) = teller.hero_of_a_plot() {
        let before =
            vec![hero.sentence("plot-meeting-try"), verdict, hero.sentence("plot-meeting-despair")];
        passages.push(hero.idea(
            before,
            teller.hero_figure(0),
            hero.sentence("plot-meeting-never-idea"),
        ));
        passages.push(sentences([
            hero.sentence("plot-crossing-content"),
            teller.dice.draw("crossing-ever-after"),
        ]));
    } else {
        passages.push(sentences([verdict]));
    }
    let (headline, detail) =
        (Message::new("crossing-impossible-headline"), Message::new("meeting-never-detail"));
    let figure = emblem(forest, teller.route.end());
    passages.push(vec![Block::Finale(Finale { figure, headline, detail, is_happy: false })]);
    passages
}

fn hero_at_last(teller: &Teller) -> Option<Message> {
    let (forest, life) = (&teller.route.puzzle, teller.life.as_ref()?);
    let can_change = forest.rules.iter().any(|rule| rule.eater_becomes() != Some(rule.eater));
    if !forest.only_devours() || !can_change {
        return None;
    }
    let kind = forest.kinds[life.last_kind].noun.clone();
    Some(teller.hero.as_ref()?.sentence("forest-hero-end").with("kind", kind))
}
