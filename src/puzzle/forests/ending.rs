//! The ending of a forest's tale.

use super::scenes::emblem;
use super::teller::Teller;
use crate::puzzle::cast::members;
use crate::vocabulary::{
    Arg, Block, Finale, Message, Passage, Ties, Verdict, compare_with_best, sentences,
};

pub fn tell(teller: &Teller, ties: &Ties) -> Vec<Passage> {
    let Teller { route, dice, options, .. } = teller;
    let (forest, meals) = (&route.puzzle, options.played + route.moves.len());
    let kinds = &forest.kinds;
    let counts = forest.counts(route.end());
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
            words.push(match ties.count {
                0 => dice.draw("forest-best"),
                count if count > ties.first.len() => Message::new("forest-ties").count(count),
                _ => dice
                    .draw("forest-tie")
                    .with("others", Arg::one_of(ties.first.iter().map(|tie| party(tie)))),
            });
            if ties.count > 0 {
                detail = "forest-detail-tie";
            }
        }
        Verdict::Unproven => words.push(Message::new("forest-unproven")),
        Verdict::Against(best) => words.push(compare_with_best(forest, meals, best)),
    }

    let headline = match &members(kinds, &counts)[..] {
        [] => Message::new("forest-headline-empty"),
        [only] => Message::new("forest-headline").with("left", only.clone()),
        _ => Message::new("forest-headline-mixed").count(total),
    };
    let (figure, detail) = (emblem(forest, route.end()), Message::new(detail).count(meals));
    vec![sentences(words), vec![Block::Finale(Finale { figure, headline, detail, is_happy: true })]]
}
