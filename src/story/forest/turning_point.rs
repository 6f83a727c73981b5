//! The turning point of a forest: who is there, the tempting meal and its end, and the idea.

use super::because::because;
use super::scenes::{acted, card, emblem, meal_action};
use super::teller::Teller;
use super::wording::with_meal;
use crate::puzzle::forest::choice::Prospect;
use crate::puzzle::forest::idea::{self, Idea};
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::cast::{Kind, members};
use crate::story::plot::{Comparison, Plot};
use crate::story::question::{self, Offer, Outcome};
use crate::story::script::Script;
use crate::view::{Action, Deed, Member, Passage, Question};
use crate::words::{Arg, Message};

pub fn tell(
    teller: &Teller,
    plot: &Plot,
    idea: Idea,
    has_room: bool,
) -> (Vec<Passage>, Option<Question>) {
    let (route, forest) = (&teller.route, &teller.route.puzzle);
    let (before, mut script) = (route.state_after(idea.place), teller.script(idea.place));
    if idea.place > 0 {
        let herds = Arg::all_of(members(&forest.kinds, &forest.counts(before)));
        script.tell(plot.sentence("plot-forest-where").with("herds", herds));
    }
    let eater = forest.rule(idea.tempting).eater;
    let rival = &Kind { is_unique: before.0[eater] == 1, ..forest.kinds[eater].clone() };
    plot.enter(&mut script, rival, has_room);
    script.by(
        rival.figure,
        Deed::Speak,
        with_meal(plot.urging("plot-tempt-meal"), forest, idea.tempting),
    );
    script.about(card(forest, idea.tempting).pair.into());

    let tell_the_idea = |script: &mut Script, is_hers| {
        plot.idea(script, because(forest, before, &route.moves, idea), is_hers);
        script.about(card(forest, route.moves[idea.place]).pair.into());
        if let Some(comparison) = price(teller, idea.place, idea.prospect).1 {
            plot.compare(script, comparison, is_hers);
        }
    };
    if plot.offers_choices() {
        let (offers, start) = (offers(teller, plot, idea), || teller.script(idea.place));
        let question =
            question::ask(plot, &mut script, "plot-question-two", offers, start, tell_the_idea);
        return (script.finish(), Some(question));
    }
    dream(teller, plot, idea.place, (idea.tempting, idea.prospect), &mut script);
    plot.ask(&mut script, "plot-ask-instead");
    tell_the_idea(&mut script, false);
    (script.finish(), None)
}

/// The tempting meal, the best, and perhaps one of a third pair. That is a worse one if there is any.
fn offers(teller: &Teller, plot: &Plot, idea: Idea) -> Vec<Offer> {
    let (forest, rest) = (&teller.route.puzzle, &teller.route.moves[idea.place..]);
    let is_as_good =
        |&(meal, prospect): &(Meal, Prospect)| idea::is_as_good(forest, meal, prospect, rest);
    let herds = teller.route.state_after(idea.place);
    let third = idea::alternatives(forest, herds, [idea.tempting, rest[0]]).min_by_key(is_as_good);

    let offer = |meal, outcome| Offer {
        members: card(forest, meal).pair.map(Member::from).into(),
        label: with_meal(Message::new("plot-choice-meal"), forest, meal),
        outcome,
    };
    let other = |choice @ (meal, _)| {
        if is_as_good(&choice) {
            return offer(meal, Outcome::AsGood);
        }
        let mut script = teller.script(idea.place);
        script.by(
            plot.hero.figure,
            Deed::Speak,
            with_meal(Message::new("plot-suppose-meal"), forest, meal),
        );
        script.about(card(forest, meal).pair.into());
        dream(teller, plot, idea.place, choice, &mut script);
        offer(meal, Outcome::Worse(script.finish()))
    };
    let both = [other((idea.tempting, idea.prospect)), offer(rest[0], Outcome::Best)];
    both.into_iter().chain(third.map(other)).collect()
}

/// The daydream of a worse meal after so many others, played to its end.
fn dream(
    teller: &Teller,
    plot: &Plot,
    place: usize,
    (meal, prospect): (Meal, Prospect),
    script: &mut Script,
) {
    let (forest, before) = (&teller.route.puzzle, teller.route.state_after(place));
    let after = forest.after(before, &[meal]);
    let ending = if let Prospect::Ends { ending, .. } = prospect { ending } else { after };
    let mut actions = vec![meal_action(forest, meal, after)];
    if after != ending {
        actions.push(Action::Rush {
            runners: vec![emblem(forest, ending)],
            after: forest.counts(ending),
        });
    }
    let dream = with_meal(plot.sentence("plot-dream-meal"), forest, meal);
    plot.daydream(script, dream, acted(forest, before, actions, ending).picture);
    let (sentence, comparison) = price(teller, place, prospect);
    script.dwell(sentence);
    if let Some((_, sign, [other, _])) = comparison {
        script.score(sign, other, None);
    }
}

/// How a worse way would end, and how that compares with the best.
fn price(teller: &Teller, place: usize, prospect: Prospect) -> (Message, Option<Comparison>) {
    let (route, forest, played) = (&teller.route, &teller.route.puzzle, teller.options.played);
    match prospect {
        Prospect::Never => (Message::new("plot-meeting-price-never"), None),
        Prospect::Ends { ending, .. } if forest.goal.is_empty() => {
            let left = Arg::all_of(members(&forest.kinds, &forest.counts(ending)));
            let sentence = Message::new("plot-dream-end").with("left", left).count(ending.total());
            let totals = [ending, route.end()].map(|it| it.total() as usize);
            (sentence, Some(("plot-compare-left", "paw", totals)))
        }
        Prospect::Ends { cost, .. } => {
            let (other, best) = (played + place + 1 + cost, played + route.moves.len());
            let sentence = Message::new("plot-meeting-price-meetings").count(other);
            (sentence, Some(("plot-compare-meetings", "spark", [other, best])))
        }
    }
}
