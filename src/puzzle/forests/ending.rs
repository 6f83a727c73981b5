//! The ending of a forest's tale.

use super::scenes::emblem;
use super::teller::{Detail, Teller};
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

    let ever_after = match total {
        0 => dice.draw("forest-empty-end"),
        1 => dice.draw("forest-ever-after-alone").with("left", party(&counts)).count(total),
        _ => dice.draw("forest-ever-after").with("left", party(&counts)).count(total),
    };
    let verdict = match options.verdict {
        _ if meals == 0 => None,
        Verdict::Best => Some(match ties.count {
            0 => dice.draw("forest-best"),
            count if count > ties.first.len() => Message::new("forest-ties").count(count),
            _ => dice
                .draw("forest-tie")
                .with("others", Arg::one_of(ties.first.iter().map(|tie| party(tie)))),
        }),
        Verdict::Unproven => Some(Message::new("forest-unproven")),
        Verdict::Against(best) => Some(compare_with_best(forest, meals, best)),
    };
    let is_best = match options.verdict {
        Verdict::Best => true,
        Verdict::Unproven => false,
        Verdict::Against(best) => meals <= best,
    };
    let is_a_tie = options.verdict == Verdict::Best && meals > 0 && ties.count > 0;
    let detail = if is_a_tie { "forest-detail-tie" } else { "forest-detail" };

    let mut words = Vec::from_iter((meals == 0 && total > 0).then(|| dice.draw("forest-no-meal")));
    if let Some(hero) = teller.hero_of_a_plot() {
        let key = match teller.shape {
            None => "plot-forest-idle-answer",
            Some(_) if total == 1 => "plot-forest-alone",
            Some(shape) => shape.answer,
        };
        let count = hero.sentence("plot-forest-count").count(total);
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

fn hero_at_last(teller: &Teller) -> Option<Message> {
    let kind = teller.route.puzzle.kinds[teller.life.as_ref()?.last_kind].noun.clone();
    Some(teller.hero.as_ref()?.sentence("forest-hero-end").with("kind", kind))
}
