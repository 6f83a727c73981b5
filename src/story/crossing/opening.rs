//! The opening of a crossing's tale: who is there, the hero, the rules and the wish.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::examples;
use super::rule_words::{self, any_of_each};
use super::scenes::still;
use super::story::Limit;
use super::teller::Teller;
use crate::puzzle::crossing::Crossing;
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::puzzle::crossing::state::Load;
use crate::story::cast::Kind;
use crate::story::narration;
use crate::view::{Deed, Example, Passage, Picture};
use crate::words::{Arg, Message};

const MOST_CROWDS_TOLD: usize = 3;
const MOST_LOADS_WEIGHED: usize = 1000;

pub fn tell(teller: &Teller) -> Vec<Passage> {
    let (crossing, dice, mut script) =
        (&teller.route.puzzle, teller.dice, teller.script_with(0, 0));
    let is_about_a_child = teller.plot.as_ref().is_some_and(|plot| plot.hero.is_a_child());
    let mut first = if teller.options.played > 0 {
        vec![narration::taken_up(teller.options.played)]
    } else if let Some(intro) = &crossing.wording.intro {
        vec![intro.clone()]
    } else {
        let everyone =
            || teller.party(crossing.counts_on(crossing.start, crossing.start.boat), true);
        let named = |sentence: Message| {
            if is_about_a_child { sentence.with("who", everyone()) } else { sentence }
        };
        let arrival = crossing.wording.arrival.iter().map(|it| named(dice.redraw(it, 0)));
        [dice.draw_anew("crossing-once")].into_iter().chain(arrival).collect()
    };
    if let Some(last) = first.pop() {
        script.tell_all(first);
        script.show(last, still(crossing, teller.route.state_after(0)));
    }
    // Whoever has played so far knows the rules.
    let rules = if teller.options.played == 0 { rules(teller) } else { Vec::new() };
    let Some(plot) = &teller.plot else {
        for (rule, picture) in rules {
            script.explain(rule, picture);
        }
        return script.finish();
    };
    match teller.hero_kind {
        None => plot.introduce(&mut script, "plot-visitor"),
        Some(_) if plot.hero.has_own_name || is_about_a_child => {}
        Some(kind) if crossing.everyone[kind] == 1 => {
            plot.introduce(&mut script, "crossing-hero-only");
        }
        Some(_) => plot.introduce(&mut script, "crossing-hero"),
    }
    plot.does(&mut script, Deed::Wish, plot.shape.wish);
    script.new_passage();
    plot.tell_rules(&mut script, rules);
    script.finish()
}

/// Each sentence has the picture of its rule, if that has one.
fn rules(teller: &Teller) -> Vec<(Message, Option<Picture>)> {
    let (crossing, has_plot) = (&teller.route.puzzle, teller.plot.is_some());
    let mut rules = Vec::new();
    for (nth, hardship) in crossing.wording.hardships.iter().enumerate() {
        // A plot has plainer words for a table of numbers.
        let plainer = match hardship.key {
            "file-minutes" if has_plot => {
                rules.extend(speeds(teller));
                continue;
            }
            "file-weights" if has_plot => weights(teller),
            "file-rowers" => {
                let rowers = (0..crossing.kinds.len()).filter(|&kind| crossing.traits[kind].rows);
                let who = Arg::one_of(rowers.map(|kind| teller.member(kind)));
                Some(vec![hardship.clone().with("who", who)])
            }
            _ => None,
        };
        let limit = crossing.wording.limits.iter().find(|(_, it)| it.key == hardship.key);
        let example = match (limit, crossing.rules.first()) {
            (Some(&(limit, _)), _) => examples::of_a_limit(crossing, limit),
            // The ferry and the river tell of their boat, and then of their danger.
            (None, Some(rule)) if nth > 0 => examples::of_a_rule(crossing, rule),
            (None, _) => examples::of_a_limit(crossing, Limit::Seats),
        };
        let sentences = plainer.unwrap_or_else(|| vec![teller.dice.redraw(hardship, nth)]);
        rules.extend(sentences.into_iter().map(|it| (it, Some(Picture::Example(example.clone())))));
    }
    if crossing.danger.is_none() {
        let mut kinds = crossing.kinds.clone();
        if let (Some(plot), Some(child)) =
            (&teller.plot, kinds.iter_mut().find(|it| it.is_a_child()))
        {
            child.noun = plot.name.clone();
        }
        for (sentence, rule) in rules_of_a_file(&crossing.rules, &kinds, has_plot) {
            rules.push((sentence, Some(Picture::Example(examples::of_a_rule(crossing, rule)))));
        }
    }
    rules
}

/// The quickest and the slowest. The others' minutes are told as they cross.
fn speeds(teller: &Teller) -> Vec<(Message, Option<Picture>)> {
    let crossing = &teller.route.puzzle;
    let minutes = || crossing.traits.iter().map(|own| own.minutes);
    let [least, most] = [minutes().min(), minutes().max()].map(Option::unwrap_or_default);
    if least == most {
        return vec![(Message::new("plot-same-speed").count(least), None)];
    }
    let about = |key, of: u32| {
        let kinds = (0..crossing.kinds.len()).filter(|&kind| crossing.traits[kind].minutes == of);
        let who = Arg::one_of(kinds.clone().map(|kind| teller.member(kind)));
        let right =
            kinds.take(Example::MOST).map(|kind| crossing.kinds[kind].figure.into()).collect();
        let example = Example { right, minutes: Some(of), ..Example::default() };
        (Message::new(key).with("who", who).count(of), Some(Picture::Example(example)))
    };
    let mut rules = vec![about("plot-quickest", least), about("plot-slowest", most)];
    let together = Picture::Example(examples::of_a_limit(crossing, Limit::Minutes));
    rules.extend(
        (crossing.seats > 1).then(|| (Message::new("plot-wait-for-the-slow"), Some(together))),
    );
    rules
}

/// Who is too heavy to go with whom. `None` if that takes more words than the weights themselves.
fn weights(teller: &Teller) -> Option<Vec<Message>> {
    let (crossing, most) = (&teller.route.puzzle, teller.route.puzzle.most_weight?);
    let weight = |kind: usize| crossing.traits[kind].weight;
    let mut left: Vec<_> = (0..crossing.kinds.len()).collect();
    left.sort_by_key(|&kind| Reverse(weight(kind)));
    if crossing.seats < 2 || weight(left[0]) > most {
        return None;
    }
    let mut rules = Vec::new();
    while let Some(&heavy) = left.first() {
        let is_another = |&&kind: &&usize| kind != heavy || crossing.everyone[kind] > 1;
        let too_heavy = |&&kind: &&usize| weight(heavy) + weight(kind) > most;
        let others: Vec<_> = left.iter().filter(is_another).filter(too_heavy).copied().collect();
        let sentence = |key| Message::new(key).with("who", teller.member(heavy));
        if (0..crossing.kinds.len())
            .collect::<Vec<_>>()
            .iter()
            .filter(is_another)
            .all(|kind| too_heavy(&kind))
        {
            rules.push(sentence("plot-too-heavy-for-anybody"));
        } else if !others.is_empty() {
            rules.push(
                sentence("plot-too-heavy-with")
                    .with("others", Arg::one_of(others.iter().map(|&kind| teller.member(kind)))),
            );
        }
        left.remove(0);
    }
    let crowds = smallest_heavy_crowds(crossing)?;
    let together = |&load| {
        Message::new("plot-too-heavy-together")
            .with("load", teller.party(crossing.counts_in(load), false))
    };
    rules.extend(crowds.iter().map(together));
    Some(rules)
}

/// The loads of three or more that are too heavy, and would not be with anybody less. `None` if there are many.
fn smallest_heavy_crowds(crossing: &Crossing) -> Option<Vec<Load>> {
    let kinds = 0..crossing.traits.len();
    let changed = |mut load: Load, kind: usize, by: i8| {
        load.0[kind] = load.0[kind].saturating_add_signed(by);
        load
    };
    let (mut crowds, mut light) = (Vec::new(), vec![Load::default()]);
    for size in 1..=crossing.seats {
        let mut larger = Vec::new();
        for &load in &light {
            // Kinds are added in their order, so that each load is made once.
            let last = load.0.iter().rposition(|&count| count > 0).unwrap_or(0);
            let waiting =
                (last..kinds.end).filter(|&kind| u16::from(load.0[kind]) < crossing.everyone[kind]);
            larger.extend(waiting.map(|kind| changed(load, kind, 1)));
        }
        let heavy: Vec<_>;
        (heavy, light) = larger.into_iter().partition(|&load| crossing.is_too_heavy(load));
        let is_smallest = |&crowd: &Load| {
            size > 2
                && kinds.clone().all(|kind| {
                    crowd.0[kind] == 0 || !crossing.is_too_heavy(changed(crowd, kind, -1))
                })
        };
        crowds.extend(heavy.into_iter().filter(is_smallest));
        if crowds.len() > MOST_CROWDS_TOLD || light.len() > MOST_LOADS_WEIGHED {
            return None;
        }
    }
    Some(crowds)
}

/// A sentence for each rule. If they are gathered, all the rules that keep one traveller from
/// others, and that have the same guards, share a sentence.
fn rules_of_a_file<'a>(
    rules: &'a [Rule],
    kinds: &[Kind],
    is_gathering: bool,
) -> Vec<(Message, &'a Rule)> {
    let mut left: Vec<_> = rules.iter().collect();
    let mut told = Vec::new();
    while let Some(&first) = left.first() {
        let partners = |kind| left.iter().filter_map(|rule| partner(rule, kind, first)).collect();
        let groups = (0..kinds.len()).filter(|&kind| partner(first, kind, first).is_some());
        let largest = groups
            .map(|kind| (kind, partners(kind)))
            .max_by_key(|(_, others): &(_, BTreeSet<_>)| others.len());
        match largest.filter(|(_, others)| is_gathering && others.len() > 1) {
            Some((kind, others)) => {
                let others = any_of_each(kinds, &Vec::from_iter(others));
                let ban = Message::new("plot-never-with")
                    .with("who", Arg::all_of(any_of_each(kinds, &[kind])))
                    .with("others", Arg::one_of(others));
                told.push((
                    rule_words::with_its_scope(
                        first,
                        rule_words::sentence_around(first, ban, kinds, true),
                        true,
                    ),
                    first,
                ));
                left.retain(|rule| partner(rule, kind, first).is_none());
            }
            None => told.push((rule_words::sentence(left.remove(0), kinds, true), first)),
        }
    }
    told
}

/// The other of the two whom a rule keeps apart, if it has the same guards and scope as the rule `like`.
fn partner(rule: &Rule, kind: usize, like: &Rule) -> Option<usize> {
    match &rule.ban {
        Ban::Together(pair)
            if pair.len() == 2 && rule.unless == like.unless && rule.in_boat == like.in_boat =>
        {
            Some(pair[1 - pair.iter().position(|&own| own == kind)?])
        }
        _ => None,
    }
}
