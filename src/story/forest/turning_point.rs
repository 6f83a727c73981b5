//! The turning point of a forest: who is there, the tempting meal and its end, and the idea.

use super::because::because;
use super::scenes::{acted, card, emblem, meal_action};
use super::teller::Teller;
use super::wording::with_meal;
use crate::puzzle::forest::choice::Prospect;
use crate::puzzle::forest::idea::Idea;
use crate::search::Puzzle;
use crate::story::cast::{Kind, members};
use crate::story::plot::Plot;
use crate::view::{Action, Deed, Passage};
use crate::words::{Arg, Message};

pub fn tell(teller: &Teller, plot: &Plot, idea: Idea, has_room: bool) -> Vec<Passage> {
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

    let after = forest.after(before, &[idea.tempting]);
    let ending = if let Prospect::Ends { ending, .. } = idea.prospect { ending } else { after };
    let mut actions = vec![meal_action(forest, idea.tempting, after)];
    if after != ending {
        actions.push(Action::Rush {
            runners: vec![emblem(forest, ending)],
            after: forest.counts(ending),
        });
    }
    let dream = with_meal(plot.sentence("plot-dream-meal"), forest, idea.tempting);
    plot.daydream(&mut script, dream, acted(forest, before, actions, ending).picture);

    let meals_before = teller.options.played + idea.place;
    let (price, comparison) = match idea.prospect {
        Prospect::Never => (Message::new("plot-meeting-price-never"), None),
        Prospect::Ends { .. } if forest.goal.is_empty() => {
            let left = Arg::all_of(members(&forest.kinds, &forest.counts(ending)));
            let price = Message::new("plot-dream-end").with("left", left).count(ending.total());
            (
                price,
                Some((
                    "plot-compare-left",
                    "paw",
                    [ending, route.end()].map(|it| it.total() as usize),
                )),
            )
        }
        Prospect::Ends { cost, .. } => {
            let (other, best) =
                (meals_before + 1 + cost, teller.options.played + route.moves.len());
            (
                Message::new("plot-meeting-price-meetings").count(other),
                Some(("plot-compare-meetings", "spark", [other, best])),
            )
        }
    };
    script.dwell(price);
    if let Some((_, sign, [other, _])) = comparison {
        script.score(sign, other, None);
    }
    let because = because(forest, before, &route.moves, idea);
    plot.idea(&mut script, "plot-ask-instead", because);
    script.about(card(forest, route.moves[idea.place]).pair.into());
    if let Some((key, sign, numbers)) = comparison {
        plot.compare(&mut script, key, sign, numbers);
    }
    script.finish()
}
