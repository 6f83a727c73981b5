//! The turning point of a crossing: who is where, the tempting way and its end, and the idea.

use super::because::because;
use super::scenes::acted;
use super::teller::Teller;
use super::{examples, rule_words};
use crate::puzzle::Side;
use crate::puzzle::crossing::Refusal;
use crate::puzzle::crossing::idea::{self, Idea, Price, Reason};
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::Load;
use crate::search::Puzzle;
use crate::story::cast::Kind;
use crate::story::plot::{self, Plot};
use crate::story::question::{self, Offer, Outcome};
use crate::story::script::Script;
use crate::story::shape::Place;
use crate::view::{Deed, Example, Figure, Member, Passage, Picture, Question, Voyage};
use crate::words::{Arg, Message};

/// A card has room for so many travellers.
const MOST_ON_A_CARD: u32 = 3;

pub fn tell(teller: &Teller, plot: &Plot, idea: Idea) -> (Vec<Passage>, Option<Question>) {
    let mut script = teller.script(idea.place);
    // With nobody over yet, that sentence is a question.
    if idea.place > 0 || !plot.asks_nothing() {
        script.tell(who_is_where(teller, idea.place));
    }
    tempt(teller, plot, idea, &mut script);
    let is_back = teller.route.state_after(idea.place).boat != teller.route.puzzle.start.boat;
    if plot.offers_choices() {
        let question = question::ask(
            plot,
            &mut script,
            if is_back { "plot-question-back" } else { "plot-question-over" },
            offers(teller, plot, idea),
            || teller.script(idea.place),
            |script, is_hers| tell_the_idea(teller, plot, idea, script, is_hers),
        );
        return (script.finish(), Some(question));
    }
    dream(teller, plot, idea, (idea.tempting, idea.price), &mut script);
    let question = match idea.reason {
        Reason::TakenBack(_) => "plot-ask-instead",
        _ if is_back => "plot-ask-back",
        _ => "plot-ask-over",
    };
    plot.ask(&mut script, question);
    tell_the_idea(teller, plot, idea, &mut script, false);
    (script.finish(), None)
}

fn tell_the_idea(teller: &Teller, plot: &Plot, idea: Idea, script: &mut Script, is_hers: bool) {
    let (crossing, spent) = (&teller.route.puzzle, teller.options.spent);
    let speaker = teller.hero_kind.filter(|_| teller.is_the_hero_at_the_boat(idea.place));
    plot.idea(script, because(crossing, idea, speaker), is_hers);
    script.about(plan(teller, idea.place, teller.route.moves[idea.place]));
    if let Price::Dearer(cost) = idea.price {
        let key =
            if crossing.is_timed() { "plot-compare-minutes" } else { "plot-compare-crossings" };
        let numbers = [spent + cost, spent + crossing.cost_of(&teller.route.moves)];
        plot.compare(script, (key, crossing.sign(), numbers), is_hers);
    }
}

/// The tempting load, the best, and perhaps a third. That is a worse one if there is any, and as
/// like the best as can be.
fn offers(teller: &Teller, plot: &Plot, idea: Idea) -> Vec<Offer> {
    let (crossing, way, place) = (&teller.route.puzzle, &teller.route.moves, idea.place);
    let is_as_good = |price| matches!(price, Price::Dearer(cost) if cost <= crossing.cost_of(way));
    let mut others = idea::alternatives(crossing, teller.route.state_after(0), way, place);
    let tempting = others.iter().copied().find(|&(load, _)| load == idea.tempting);
    others.retain(|&(load, _)| load != idea.tempting && load.size() <= MOST_ON_A_CARD);
    let third = others
        .into_iter()
        .min_by_key(|&(load, price)| (is_as_good(price), load.size().abs_diff(way[place].size())));

    let offer = |load: Load, outcome| {
        let kinds = (0..crossing.kinds.len()).flat_map(|kind| vec![kind; load.0[kind].into()]);
        let rower = crossing.rower.map(Member::from);
        let members = rower.into_iter().chain(kinds.map(|kind| examples::member(crossing, kind)));
        let label = teller.with_load(Message::new("plot-choice"), load, place);
        Offer { members: members.collect(), label, outcome }
    };
    let other = |(load, price)| {
        if is_as_good(price) {
            return offer(load, Outcome::AsGood);
        }
        let mut script = teller.script(place);
        let supposed = teller.with_load(Message::new("plot-suppose"), load, place);
        script.by(plot.hero.figure, Deed::Speak, supposed);
        script.about(plan(teller, place, load));
        dream(teller, plot, idea, (load, price), &mut script);
        offer(load, Outcome::Worse(script.finish()))
    };
    let tempting = other(tempting.unwrap_or((idea.tempting, idea.price)));
    [tempting, offer(way[place], Outcome::Best)].into_iter().chain(third.map(other)).collect()
}

/// Everybody who would cross with a load after so many crossings, and an arrow for their way.
fn plan(teller: &Teller, place: usize, load: Load) -> Vec<Figure> {
    let (crossing, from) = (&teller.route.puzzle, teller.route.state_after(place).boat);
    let arrow = Figure(if from == Side::Left { "to right" } else { "to left" });
    crossing.rower.into_iter().chain(crossing.figures_in(load)).chain([arrow]).collect()
}

fn who_is_where(teller: &Teller, place: usize) -> Message {
    let (crossing, state) = (&teller.route.puzzle, teller.route.state_after(place));
    let home = crossing.start.boat;
    let [waiting, over] = [home, home.opposite()].map(|side| crossing.counts_on(state, side));
    if over.iter().all(|&count| count == 0) {
        return Message::new("plot-where-nobody-over");
    }
    let is_unique = teller.hero_kind.is_some_and(|kind| crossing.kinds[kind].is_unique);
    let has_the_hero =
        |side: Side| is_unique || (side == state.boat) == teller.is_the_hero_at_the_boat(place);
    Message::new("plot-where")
        .with("n_over", over.iter().sum::<u32>())
        .with("n_waiting", waiting.iter().sum::<u32>())
        .with("over", teller.party(over, has_the_hero(home.opposite())))
        .with("waiting", teller.party(waiting, has_the_hero(home)))
}

/// Somebody who is neither the hero nor in the tempting load, or else a passer-by.
fn rival(teller: &Teller, plot: &Plot, idea: Idea) -> Kind {
    let kinds = &teller.route.puzzle.kinds;
    let fits = |&kind: &usize| {
        kinds[kind].can_be_the_hero()
            && !kinds[kind].is_a_child()
            && Some(kind) != teller.hero_kind
            && idea.tempting.0[kind] == 0
    };
    let passers_by = match teller.route.puzzle.setting.place() {
        Place::Bridge => ["owl", "badger"],
        Place::Space => ["alien", "robot"],
        Place::River | Place::Wood => ["duck", "frog"],
    };
    let taken = [kinds.as_slice(), std::slice::from_ref(&plot.hero)].concat();
    (0..kinds.len())
        .find(fits)
        .map_or_else(|| plot::outsider(&passers_by, &taken), |kind| kinds[kind].clone())
}

fn tempt(teller: &Teller, plot: &Plot, idea: Idea, script: &mut Script) {
    let argument = |key| teller.with_load(plot.urging(key), idea.tempting, idea.place);
    let load = plan(teller, idea.place, idea.tempting);
    if let Some(farmer) = teller.route.puzzle.rower {
        script.by(farmer, Deed::Speak, argument("plot-tempt-farmer"));
        return script.about(load);
    }
    let rival = rival(teller, plot, idea);
    if teller.route.puzzle.kinds.iter().any(|kind| kind.figure == rival.figure) {
        plot.enter(script, &rival, true);
    } else {
        let arrival = Message::new("plot-passer-by").with("kind", rival.noun.clone());
        script.by(rival.figure, Deed::Arrive, arrival);
        plot.enter(script, &Kind { is_unique: true, ..rival.clone() }, true);
    }
    let key = match idea.reason {
        Reason::TakenBack(_) => "plot-tempt-stay",
        Reason::SlowTogether(_) => "plot-tempt-apart",
        Reason::SomeoneWaits => "plot-tempt-now",
        Reason::QuickBack => "plot-tempt-anybody",
    };
    script.by(rival.figure, Deed::Speak, argument(key));
    script.about(load);
}

/// The daydream of a worse load at the idea's place. That of the tempting one also says what is wrong with it.
fn dream(
    teller: &Teller,
    plot: &Plot,
    idea: Idea,
    (load, price): (Load, Price),
    script: &mut Script,
) {
    let (crossing, before) = (&teller.route.puzzle, teller.route.state_after(idea.place));
    let trip = acted(crossing, before, Some(Voyage::Trip(crossing.counts_in(load))), before);
    plot.daydream(script, plot.sentence("plot-dream"), trip.picture);
    let cost = match price {
        Price::Dearer(cost) => teller.options.spent + cost,
        Price::Forbidden(Refusal::Breaks { rule, by, .. }) => {
            let (rule, sentence) =
                (&crossing.rules[rule], price_of_breaking(teller, &crossing.rules[rule], &by));
            if crossing.danger.is_some() {
                return plot.daydream(script, sentence, rule_words::meal(rule, &crossing.kinds));
            }
            let wrong = Picture::Example(Example {
                right: Vec::new(),
                ..examples::of_a_rule(crossing, rule)
            });
            return script
                .explain(sentence, Some(Picture::Daydream(plot.hero.figure, Box::new(wrong))));
        }
        Price::Forbidden(_) => return,
    };
    if load == idea.tempting {
        script.dwell(drawback(teller, idea));
    }
    let key = if crossing.is_timed() {
        "plot-crossing-price-minutes"
    } else {
        "plot-crossing-price-crossings"
    };
    script.dwell(teller.dice.draw(key).count(cost));
    script.score(crossing.sign(), cost, None);
    if let Some(most) = crossing.most_minutes.filter(|&most| cost > most.into()) {
        script.dwell(teller.dice.draw("plot-crossing-late").count(u32::from(most)));
    }
}

fn drawback(teller: &Teller, idea: Idea) -> Message {
    let crossing = &teller.route.puzzle;
    let of_the_load = |key| teller.with_load(Message::new(key), idea.tempting, idea.place);
    match idea.reason {
        Reason::SlowTogether(pair) => {
            let [first, second] = pair.map(|kind| crossing.traits[kind].minutes);
            let sentence = Message::new("plot-dream-apart")
                .with("same", pair[0] == pair[1])
                .with("first", first)
                .count(second);
            sentence.with("who", teller.member(pair[0])).with("other", teller.member(pair[1]))
        }
        Reason::QuickBack => {
            of_the_load("plot-dream-slow-back").count(crossing.cost(idea.tempting))
        }
        Reason::SomeoneWaits | Reason::TakenBack(_) => of_the_load("plot-dream-nobody-there"),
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
