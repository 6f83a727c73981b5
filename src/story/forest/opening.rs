//! The opening of a forest's tale: who lives there, the hero's wish, and the spell.

use super::scenes::{card, still};
use super::teller::Teller;
use super::wording::{with_goal, with_meal};
use crate::search::Puzzle;
use crate::story::cast::members;
use crate::story::narration;
use crate::view::{Action, Clearing, Deed, Passage, Picture};
use crate::words::{Arg, Message};

/// The number of the passage that has the rules, in a tale with a plot.
pub const RULES: usize = 2;

/// In an idle forest, nobody can eat from the start.
pub fn tell(teller: &Teller, is_idle: bool) -> Vec<Passage> {
    let (forest, dice, from) = (&teller.route.puzzle, teller.dice, teller.route.state_after(0));
    let mut script = teller.script_with(0, 0);
    if teller.options.played > 0 {
        script.show(narration::taken_up(teller.options.played), still(forest, from));
    } else {
        script.tell(forest.cover.intro.clone().unwrap_or_else(|| dice.draw_anew("forest-once")));
        let dwellers = members(&forest.kinds, &forest.counts(from));
        let key = if dwellers.is_empty() { "forest-empty" } else { "forest-dwellers" };
        script.show(
            dice.draw(key).with("herds", Arg::all_of(dwellers)).count(from.total()),
            still(forest, from),
        );
    }
    let Some(plot) = &teller.plot else {
        for (rule, picture) in rules(teller) {
            script.explain(rule, picture);
        }
        return script.finish();
    };
    plot.introduce(&mut script, "plot-watcher");
    if !is_idle {
        plot.does(&mut script, Deed::Wish, plot.shape.wish);
    }
    script.new_passage();
    plot.tell_rules(&mut script, rules(teller));
    if is_idle {
        plot.does(&mut script, Deed::Worry, "plot-forest-idle-wish");
        script.new_passage();
        let search =
            Clearing { herds: Vec::new(), actions: vec![Action::Search(plot.hero.figure)] };
        script.show(
            plot.sentence("plot-forest-idle-search"),
            Picture::Clearing(search).uncaptioned(),
        );
        plot.does(&mut script, Deed::Speak, "plot-forest-idle-idea");
    } else {
        let key = match (forest.only_devours(), forest.goal.is_empty()) {
            (true, _) => "plot-need-few-meals",
            (false, true) => "plot-need-many-left",
            (false, false) => "plot-need-few-meetings",
        };
        plot.does(&mut script, Deed::Worry, key);
    }
    script.finish()
}

/// Every meal, and what ends the spell. Whoever has played so far knows the meals.
fn rules(teller: &Teller) -> Vec<(Message, Option<Picture>)> {
    let (forest, mut rules) = (&teller.route.puzzle, Vec::new());
    if teller.options.played == 0 && !forest.moves().is_empty() {
        rules.push((Message::new("file-spells"), None));
        rules.extend(forest.moves().iter().map(|&meal| {
            (
                with_meal(Message::new("forest-rule"), forest, meal),
                Some(Picture::Card(card(forest, meal))),
            )
        }));
    }
    if !forest.goal.is_empty() {
        rules.push((with_goal(Message::new("meeting-aim"), forest), None));
    } else if !forest.only_devours() {
        rules.push((Message::new("meeting-aim-most"), None));
    }
    rules
}
