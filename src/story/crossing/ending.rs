//! The endings of a crossing's tale.

use super::teller::Teller;
use super::{beats, insight};
use crate::puzzle::crossing::help::{self, Help};
use crate::search::Puzzle;
use crate::story::hero::Hero;
use crate::story::shape::Shape;
use crate::view::{Block, Figure, Finale, Passage, Verdict, Vessel, compare_with_best, sentences};
use crate::words::Message;

pub fn arrival(teller: &Teller) -> Vec<Passage> {
    let Teller { route, dice, options, .. } = teller;
    let crossing = &route.puzzle;
    let moves = options.played + route.moves.len();
    let cost = options.spent + crossing.cost_of(&route.moves);
    let (mut passages, mut words) = (Vec::new(), Vec::new());
    if moves == 0 {
        if let Some((hero, _)) = teller.plot() {
            let looking = vec![hero.sentence("plot-crossing-idle-look")];
            let idea = hero.sentence("plot-crossing-idle-idea");
            passages.push(hero.idea(looking, teller.hero_figure(), idea));
        }
        words.push(Message::new("crossing-already"));
    } else {
        words.push(dice.draw("crossing-arrived").count(moves));
        words.extend(crossing.is_timed().then(|| Message::new("crossing-took-in-all").count(cost)));
        let to_spare = crossing.most_minutes.map(|most| usize::from(most).saturating_sub(cost));
        words.extend(to_spare.map(|minutes| Message::new("crossing-in-time").count(minutes)));
        words.push(match options.verdict {
            Verdict::Best if crossing.is_timed() => Message::new("crossing-quickest"),
            Verdict::Best => dice.draw("crossing-best"),
            Verdict::Unproven => Message::new("crossing-unproven"),
            Verdict::Against(best) => compare_with_best(cost, best, |it| crossing.score(it)),
        });
    }
    if let Some((hero, shape)) = teller.plot() {
        words.push(hero.sentence(shape.answer));
    } else if let Some(hero) = teller.hero.as_ref().filter(|_| moves > 0) {
        words.push(hero.sentence("crossing-hero-end"));
    }
    words.push(dice.draw("crossing-ever-after"));
    let detail = if crossing.is_timed() { "crossing-detail-timed" } else { "crossing-detail" };
    let (headline, detail) = (Message::new("crossing-headline"), Message::new(detail).count(cost));
    let finale = Finale { figure: crossing.wording.emblem, headline, detail, is_happy: true };
    passages.extend([sentences(words), vec![Block::Finale(finale)]]);
    passages
}

/// A visitor's own moves have left too little time for the rest.
fn out_of_time(teller: &Teller) -> Vec<Passage> {
    let (figure, headline) =
        (teller.route.puzzle.wording.emblem, Message::new("crossing-late-headline"));
    let finale =
        Finale { figure, headline, detail: Message::new("crossing-late-detail"), is_happy: false };
    vec![sentences([Message::new("crossing-late")]), vec![Block::Finale(finale)]]
}

pub fn impossible(teller: &Teller) -> Vec<Passage> {
    let (crossing, dice) = (&teller.route.puzzle, teller.dice);
    let lacks_only_time = help::lacks_only_time(crossing, teller.route.state_after(0));
    if lacks_only_time && teller.options.played > 0 {
        return out_of_time(teller);
    }
    // A plain telling has words for no help but a larger boat.
    let has_words = |help: &Help| teller.plot().is_some() || matches!(help, Help::Seats(_));
    let help = help::find(crossing).filter(has_words);
    let verdict = if let Some(Help::Minutes(minutes)) = help {
        dice.draw("plot-crossing-too-slow").count(minutes)
    } else if teller.plot().is_some() && !matches!(help, Some(Help::Seats(_))) {
        dice.draw("plot-crossing-impossible")
    } else {
        dice.draw("crossing-impossible").count(crossing.seats)
    };
    let idea = dice.draw(match help {
        Some(Help::Seats(_)) => "crossing-hero-idea",
        Some(Help::Minutes(_)) => "plot-crossing-help-minutes",
        Some(Help::NoWeightLimit) => "plot-crossing-help-weight",
        Some(Help::EverybodyRows) => "plot-crossing-help-rowers",
        Some(Help::NoRules) => "plot-crossing-help-rules",
        None => "plot-crossing-help-none",
    });

    let (mut passages, mut words) = (Vec::new(), Vec::new());
    if let Some((hero, shape)) = teller.plot() {
        passages = tries(teller, hero, shape, lacks_only_time);
        let before = vec![verdict, hero.sentence("plot-crossing-despair")];
        passages.push(hero.idea(before, teller.hero_figure(), idea));
    } else {
        words.push(verdict);
        words.extend(teller.hero.as_ref().filter(|_| help.is_some()).map(|it| it.named_in(idea)));
    }
    let detail = match help {
        Some(Help::Seats(seats)) => {
            words.push(dice.draw("crossing-smallest").count(seats));
            Message::new("crossing-needs").count(seats)
        }
        Some(Help::Minutes(minutes)) => Message::new("plot-crossing-needs-minutes").count(minutes),
        _ if teller.plot().is_some() => Message::new("plot-crossing-impossible-detail"),
        _ => Message::new("crossing-impossible-detail").count(crossing.seats),
    };
    match (help, teller.plot()) {
        (Some(_), Some((hero, shape))) => words.extend([
            hero.sentence("plot-crossing-hope"),
            dice.draw("plot-crossing-helped"),
            hero.sentence(shape.answer),
            dice.draw("crossing-ever-after"),
        ]),
        (Some(_), None) => words.push(dice.draw("crossing-built")),
        (None, plot) => {
            words.push(Message::new("crossing-stayed"));
            words.extend(plot.map(|(hero, _)| hero.sentence("plot-crossing-content")));
        }
    }
    let headline = Message::new("crossing-impossible-headline");
    let has_a_boat = crossing.setting.vessel == Vessel::Boat;
    let figure = if has_a_boat { Figure("boat") } else { crossing.wording.emblem };
    let finale = Finale { figure, headline, detail, is_happy: help.is_some() };
    passages.extend([sentences(words), vec![Block::Finale(finale)]]);
    passages
}

/// The travellers try the first thing that comes to mind, and see why it fails.
fn tries(teller: &Teller, hero: &Hero, shape: &Shape, lacks_only_time: bool) -> Vec<Passage> {
    let crossing = &teller.route.puzzle;
    if lacks_only_time {
        return vec![sentences([
            hero.sentence(shape.urge),
            hero.sentence("plot-crossing-try-minutes"),
        ])];
    } else if let Some(temptation) = insight::forbidden(crossing, teller.route.state_after(0), 0) {
        return beats::tempted(teller, hero, shape, &temptation);
    }
    let gets_nowhere = crossing.seats == 1
        && crossing.rower.is_none()
        && crossing.traits.iter().any(|own| own.rows);
    let key = if gets_nowhere { "plot-crossing-try-one-seat" } else { "plot-crossing-try" };
    vec![sentences([hero.sentence(shape.urge), hero.sentence(key)])]
}
