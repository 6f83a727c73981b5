//! The opening of a crossing's tale: who is there, the hero, the rules and the wish.

use std::collections::BTreeSet;

use super::rule_words::{self, any_of_each};
use super::scenes::still;
use super::teller::Teller;
use crate::puzzle::crossing::rule::{Ban, Rule};
use crate::story::cast::Kind;
use crate::story::narration;
use crate::view::{Block, Passage, sentences};
use crate::words::{Arg, Message};

/// A tale has this many sentences about a file's rules at most. Play lists them all.
const MOST_RULES_TOLD: usize = 6;

pub fn tell(teller: &Teller) -> Passage {
    let (crossing, dice) = (&teller.route.puzzle, teller.dice);
    let (mut passage, mut rules) = (Passage::new(), Vec::new());
    if teller.options.played > 0 {
        passage = narration::taken_up(teller.options.played);
    } else if let Some(intro) = &crossing.wording.intro {
        passage.push(Block::Words(intro.clone()));
    } else {
        passage.push(Block::Words(dice.draw_anew("crossing-once")));
        passage.extend(sentences(crossing.wording.arrival.iter().map(|it| dice.redraw(it, 0))));
        let hardships = crossing.wording.hardships.iter().enumerate();
        rules.extend(hardships.map(|(nth, it)| dice.redraw(it, nth)));
        let unsaid = if crossing.danger.is_none() { &crossing.rules[..] } else { &[] };
        let told = rules_of_a_file(unsaid, &crossing.kinds, teller.plot().is_some());
        let more = (told.len() > MOST_RULES_TOLD).then(|| Message::new("file-more-rules"));
        rules.extend(told.into_iter().take(MOST_RULES_TOLD).chain(more));
    }
    let scene = Block::Scene(still(crossing, teller.route.state_after(0)));
    if let Some((hero, shape)) = teller.plot() {
        passage.push(scene);
        passage.extend(sentences(introduction(teller)));
        passage.extend(sentences(hero.sighing_over(rules)));
        passage.push(Block::Words(hero.sentence(shape.wish)));
    } else {
        passage.extend(sentences(rules));
        passage.push(scene);
        passage.extend(sentences(introduction(teller)));
    }
    passage
}

fn introduction(teller: &Teller) -> Option<Message> {
    let (crossing, hero) = (&teller.route.puzzle, teller.hero.as_ref()?);
    let Some(kind) = teller.hero_kind else { return Some(hero.introduced_as_a_visitor()) };
    let key = match crossing.everyone[kind] {
        _ if crossing.kinds[kind].has_own_name => "plot-own-name",
        1 => "crossing-hero-only",
        _ => "crossing-hero",
    };
    Some(hero.sentence(key).with("kind", crossing.kinds[kind].noun.clone()))
}

/// A sentence for each rule. If they are gathered, all the rules that keep one traveller from
/// others, and that have the same guards, share a sentence.
fn rules_of_a_file(rules: &[Rule], kinds: &[Kind], is_gathering: bool) -> Vec<Message> {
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
                told.push(rule_words::with_its_scope(
                    first,
                    rule_words::sentence_around(first, ban, kinds, true),
                    true,
                ));
                left.retain(|rule| partner(rule, kind, first).is_none());
            }
            None => told.push(rule_words::sentence(left.remove(0), kinds, true)),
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
