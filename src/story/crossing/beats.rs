//! The passages of a crossing's plot: the temptation, the idea and the refrain.

use super::insight::{Idea, Insight, Price, Temptation};
use super::rule_words;
use super::scenes::acted;
use super::teller::Teller;
use crate::puzzle::Side;
use crate::puzzle::crossing::Refusal;
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::Load;
use crate::story::cast::members;
use crate::story::hero::{Hero, dreamt};
use crate::story::middle::Middle;
use crate::story::plot::Plot;
use crate::story::shape::{Shape, Turn};
use crate::view::{Passage, Voyage, sentences};
use crate::words::{Arg, Message};

/// A way with more round trips than this has its refrain after every second one.
const MOST_REFRAINS_RUNNING: usize = 3;

pub fn middle(teller: &Teller, plot: Plot, insight: &Insight) -> Middle {
    let refrains = refrain_places(teller, &plot);
    let mut middle = Middle::new(plot, teller.options.every_move);
    let Some((hero, shape)) = teller.plot() else { return middle };
    middle.set_refrain(hero.sentence("plot-crossing-refrain"), refrains);
    if let Some(temptation) = &insight.temptation {
        for passage in tempted(teller, hero, shape, temptation) {
            middle.interrupt(temptation.place, passage);
        }
    }
    middle.interrupt(insight.place, idea(teller, hero, shape, insight));
    let last = teller.route.moves.len() - 1;
    if shape.turn_comes == Turn::BeforeTheLastMove && last > insight.place {
        middle.interrupt(last, sentences([hero.sentence(shape.turn)]));
    }
    middle
}

/// The daydream and its price. Somebody who would be eaten is so in a second daydream.
pub fn tempted(
    teller: &Teller,
    hero: &Hero,
    shape: &Shape,
    temptation: &Temptation,
) -> Vec<Passage> {
    let &Temptation { place, load, price } = temptation;
    let (crossing, before) = (&teller.route.puzzle, teller.route.state_after(place));
    let mut voyage = Voyage::Trip(crossing.counts_in(load));
    let key = if let Price::Escort { kind, .. } = price {
        let mut alone = Load::default();
        alone.0[kind] = 1;
        let loads = [load, alone].map(|load| crossing.counts_in(load));
        let left = crossing.counts_on(crossing.goal, Side::Left);
        voyage = Voyage::Shuttle { loads, left, boat: crossing.goal.boat };
        "plot-crossing-tempt-escort"
    } else if load.size() == 0 {
        "plot-crossing-tempt-alone"
    } else if before.boat == crossing.start.boat {
        "plot-crossing-tempt-over"
    } else {
        "plot-crossing-tempt-back"
    };
    let words = vec![hero.sentence(shape.urge), teller.with_load(hero.sentence(key), load, place)];
    let (figure, imagined) = (teller.hero_figure(), acted(crossing, before, Some(voyage), before));
    let mut passages = vec![hero.daydream(words, figure, imagined.picture)];
    let mut passage = sentences([price_in_words(teller, price)]);
    if let (Price::Dearer(cost) | Price::Escort { cost, .. }, Some(most)) =
        (price, crossing.most_minutes)
        && teller.options.spent + cost > most.into()
    {
        passage.extend(sentences([teller.dice.draw("plot-crossing-late").count(u32::from(most))]));
    }
    if let Price::Forbidden(Refusal::Breaks { rule, .. }) = price
        && crossing.danger.is_some()
    {
        passage.push(dreamt(figure, rule_words::meal(&crossing.rules[rule], &crossing.kinds)));
    }
    passage.extend(sentences([hero.sentence("plot-crossing-stop")]));
    passages.push(passage);
    passages
}

fn price_in_words(teller: &Teller, price: Price) -> Message {
    let (crossing, dice) = (&teller.route.puzzle, teller.dice);
    match price {
        Price::Forbidden(Refusal::Breaks { rule, by, .. }) => {
            price_of_breaking(teller, &crossing.rules[rule], &by)
        }
        Price::Forbidden(_) => dice.draw("plot-crossing-price-heavy"),
        Price::Dearer(cost) | Price::Escort { cost, .. } => {
            let key = if crossing.is_timed() {
                "plot-crossing-price-minutes"
            } else {
                "plot-crossing-price-crossings"
            };
            dice.draw(key).count(teller.options.spent + cost)
        }
    }
}

/// What would happen if the travellers `by` broke a rule.
fn price_of_breaking(teller: &Teller, rule: &Rule, by: &[u16]) -> Message {
    let (kinds, dice) = (&teller.route.puzzle.kinds, teller.dice);
    let counted = |places: &[usize]| -> Arg {
        let present = places.iter().filter(|&&kind| by[kind] > 0);
        match &present.map(|&kind| kinds[kind].counted(by[kind].into())).collect::<Vec<_>>()[..] {
            [only] => only.clone().into(),
            several => Arg::all_of(several.to_vec()),
        }
    };
    match rule.ban {
        Ban::More(ref more, ref than) => dice
            .draw("plot-crossing-price-outnumbered")
            .with("more", counted(more))
            .with("than", counted(than)),
        Ban::Together(_) if teller.route.puzzle.danger.is_some() => {
            let [eater, food] = rule.eater_and_food().map(|kind| teller.member(kind));
            dice.draw("plot-crossing-price-eaten").with("eater", eater).with("food", food)
        }
        Ban::Together(ref places) => dice
            .draw("plot-crossing-price-together")
            .with("who", Arg::all_of(places.iter().map(|&kind| teller.member(kind))))
            .count(places.len()),
    }
}

fn idea(teller: &Teller, hero: &Hero, shape: &Shape, insight: &Insight) -> Passage {
    // The hero says the idea, and so is "me" in it.
    let (crossing, load) = (&teller.route.puzzle, teller.route.moves[insight.place]);
    let (named, others) = teller.split_off_the_hero(load, insight.place);
    let is_aboard = named.is_some();
    let is_alone = is_aboard && others.size() == 0;
    let key = match insight.idea {
        Idea::SlowTogether => "plot-crossing-idea-slow",
        Idea::TakeBack if is_alone => "plot-crossing-idea-take-me",
        Idea::TakeBack if is_aboard => "plot-crossing-idea-back-with-me",
        Idea::TakeBack => "plot-crossing-idea-back",
        Idea::Waiting | Idea::Next if is_alone => "plot-crossing-idea-me",
        Idea::Waiting | Idea::Next if is_aboard => "plot-crossing-idea-with-me",
        Idea::Waiting => "plot-crossing-idea-waiting",
        Idea::Next => "plot-crossing-idea-next",
    };
    let mut before = Vec::new();
    before.extend(insight.temptation.is_none().then(|| hero.sentence("plot-crossing-doubt")));
    before.extend((shape.turn_comes == Turn::BeforeTheIdea).then(|| hero.sentence(shape.turn)));
    let load = Arg::all_of(members(&crossing.kinds, &crossing.counts_in(others)));
    let idea = hero.sentence(key).with("load", load).count(others.size());
    hero.idea(before, teller.hero_figure(), idea)
}

/// The ends of the round trips. A way with fewer than two has its refrain at both of its ends.
fn refrain_places(teller: &Teller, plot: &Plot) -> Vec<usize> {
    let (route, home) = (&teller.route, teller.route.puzzle.start.boat);
    let ends = plot.episodes.iter().map(|episode| episode.end());
    let mut places: Vec<_> = ends.filter(|&end| route.state_after(end).boat == home).collect();
    if places.len() < 2 {
        places = vec![1, route.moves.len()];
    } else if places.len() > MOST_REFRAINS_RUNNING {
        places = places.into_iter().step_by(2).collect();
    }
    places
}
