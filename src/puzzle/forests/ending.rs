//! The ending of a food chain's tale.

use super::FoodChain;
use super::tale::Teller;
use crate::puzzle::cast::members;
use crate::vocabulary::{
    Arg, Block, Finale, Message, Passage, Verdict, compare_with_best, sentences,
};

/// More ties than this are counted, and not listed.
const MOST_TIES_LISTED: usize = 2;

pub fn tell<F: FoodChain>(teller: &Teller<F>) -> Vec<Passage> {
    let Teller { kinds, route, dice, options, .. } = teller;
    let (chain, meals) = (&route.puzzle, options.played + route.moves.len());
    let counts = chain.counts(route.end());
    let total: u32 = counts.iter().sum();
    let party =
        |counts: &[u32]| Message::new("party").with("members", Arg::all_of(members(kinds, counts)));

    let mut words = Vec::new();
    if total == 0 {
        words.push(dice.draw("forest-empty-end"));
    } else {
        if meals == 0 {
            words.push(dice.draw("forest-no-meal"));
        }
        let hero_kind = teller.life.as_ref().map(|life| kinds[life.last_kind].noun.clone());
        if let Some(kind) = hero_kind {
            words.push(teller.with_hero(dice.draw("forest-hero-end")).with("kind", kind));
        }
        let key = if total == 1 { "forest-ever-after-alone" } else { "forest-ever-after" };
        words.push(dice.draw(key).with("left", party(&counts)).count(total));
    }

    let mut detail = "forest-detail";
    match options.verdict {
        _ if meals == 0 => {}
        Verdict::Best => {
            let ties = chain.ties(route.end());
            words.push(match ties.len() {
                0 => dice.draw("forest-best"),
                1..=MOST_TIES_LISTED => dice
                    .draw("forest-tie")
                    .with("others", Arg::one_of(ties.iter().map(|tie| party(tie)))),
                many => Message::new("forest-ties").count(many),
            });
            if !ties.is_empty() {
                detail = "forest-detail-tie";
            }
        }
        Verdict::Unproven => words.push(Message::new("forest-unproven")),
        Verdict::Against(best) => words.push(compare_with_best(chain, meals, best)),
    }

    let headline = match &members(kinds, &counts)[..] {
        [] => Message::new("forest-headline-empty"),
        [only] => Message::new("forest-headline").with("left", only.clone()),
        _ => Message::new("forest-headline-mixed").count(total),
    };
    let (figure, detail) = (chain.emblem(route.end()), Message::new(detail).count(meals));
    vec![sentences(words), vec![Block::Finale(Finale { figure, headline, detail, is_happy: true })]]
}
