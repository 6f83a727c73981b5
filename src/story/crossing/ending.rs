//! The endings of a crossing's tale.

use super::teller::Teller;
use crate::puzzle::crossing::help::{self, Help};
use crate::search::Puzzle;
use crate::story::narration::with_finale;
use crate::view::{Deed, Figure, Passage, Verdict, Vessel, compare_with_best};
use crate::words::Message;

pub fn arrival(teller: &Teller) -> Vec<Passage> {
    let Teller { route, dice, options, .. } = teller;
    let (crossing, mut script) = (&route.puzzle, teller.script(route.moves.len()));
    let moves = options.played + route.moves.len();
    let cost = options.spent + crossing.cost_of(&route.moves);
    if moves == 0 {
        script.tell(Message::new("crossing-already"));
    } else {
        script.tell(dice.draw("crossing-arrived").count(moves));
        script.score("trips", moves, None);
        if crossing.is_timed() {
            script.tell(Message::new("crossing-took-in-all").count(cost));
            script.score("clock", cost, None);
        }
        let to_spare = crossing.most_minutes.map(|most| usize::from(most).saturating_sub(cost));
        script.tell_all(to_spare.map(|minutes| Message::new("crossing-in-time").count(minutes)));
        script.tell(match options.verdict {
            Verdict::Best if crossing.is_timed() => Message::new("crossing-quickest"),
            Verdict::Best => dice.draw("crossing-best"),
            Verdict::Unproven => Message::new("crossing-unproven"),
            Verdict::Against(best) => compare_with_best(cost, best, |it| crossing.score(it)),
        });
    }
    if let Some(plot) = &teller.plot {
        plot.does(&mut script, Deed::Answer, plot.shape.answer);
    }
    script.tell(dice.draw("crossing-ever-after"));
    let detail = if crossing.is_timed() { "crossing-detail-timed" } else { "crossing-detail" };
    let (headline, detail) = (Message::new("crossing-headline"), Message::new(detail).count(cost));
    with_finale(script, crossing.wording.emblem, [headline, detail], true)
}

/// A visitor's own moves have left too little time for the rest.
fn out_of_time(teller: &Teller) -> Vec<Passage> {
    let (figure, mut script) = (teller.route.puzzle.wording.emblem, teller.script(0));
    script.tell(Message::new("crossing-late"));
    let [headline, detail] = ["crossing-late-headline", "crossing-late-detail"].map(Message::new);
    with_finale(script, figure, [headline, detail], false)
}

pub fn impossible(teller: &Teller) -> Vec<Passage> {
    let (crossing, dice, plot) = (&teller.route.puzzle, teller.dice, teller.plot.as_ref());
    let lacks_only_time = help::lacks_only_time(crossing, teller.route.state_after(0));
    if lacks_only_time && teller.options.played > 0 {
        return out_of_time(teller);
    }
    // A plain telling has words for no help but a larger boat.
    let help = help::find(crossing).filter(|help| plot.is_some() || matches!(help, Help::Seats(_)));
    let verdict = match help {
        Some(Help::Minutes(minutes)) => dice.draw("plot-crossing-too-slow").count(minutes),
        _ if plot.is_some() && !matches!(help, Some(Help::Seats(_))) => {
            dice.draw("plot-crossing-impossible")
        }
        _ => dice.draw("crossing-impossible").count(crossing.seats),
    };
    let mut script = teller.script(0);
    if let Some(plot) = plot {
        let gets_nowhere = crossing.seats == 1 && !crossing.has_ferryman;
        let attempt = match (lacks_only_time, gets_nowhere) {
            (true, _) => "plot-crossing-try-minutes",
            (false, true) => "plot-crossing-try-one-seat",
            (false, false) => "plot-crossing-try",
        };
        plot.does(&mut script, Deed::Worry, attempt);
        script.tell(verdict);
        plot.does(&mut script, Deed::Worry, "plot-crossing-despair");
        script.new_passage();
        plot.does(&mut script, Deed::Speak, advice(help));
    } else {
        script.tell(verdict);
    }
    let detail = match help {
        Some(Help::Seats(seats)) => {
            script.tell(dice.draw("crossing-smallest").count(seats));
            Message::new("crossing-needs").count(seats)
        }
        Some(Help::Minutes(minutes)) => Message::new("plot-crossing-needs-minutes").count(minutes),
        _ if plot.is_some() => Message::new("plot-crossing-impossible-detail"),
        _ => Message::new("crossing-impossible-detail").count(crossing.seats),
    };
    match (help, plot) {
        (Some(_), Some(plot)) => {
            let is_built = matches!(help, Some(Help::Seats(_)));
            script.tell(dice.draw(if is_built {
                "plot-crossing-built"
            } else {
                "plot-crossing-helped"
            }));
            plot.does(&mut script, Deed::Answer, plot.shape.answer);
            script.tell(dice.draw("crossing-ever-after"));
        }
        (Some(_), None) => script.tell(dice.draw("crossing-built")),
        (None, _) => {
            script.tell(Message::new("crossing-stayed"));
            script.tell_all(plot.map(|plot| plot.sentence("plot-crossing-content")));
        }
    }
    let headline = Message::new("crossing-impossible-headline");
    let has_a_boat = crossing.setting.vessel == Vessel::Boat;
    let figure = if has_a_boat { Figure("boat") } else { crossing.wording.emblem };
    with_finale(script, figure, [headline, detail], help.is_some())
}

/// The key of what the hero proposes.
fn advice(help: Option<Help>) -> &'static str {
    match help {
        Some(Help::Seats(_)) => "crossing-hero-idea",
        Some(Help::Minutes(_)) => "plot-crossing-help-minutes",
        Some(Help::NoWeightLimit) => "plot-crossing-help-weight",
        Some(Help::EverybodyRows) => "plot-crossing-help-rowers",
        Some(Help::NoRules) => "plot-crossing-help-rules",
        None => "plot-crossing-help-none",
    }
}
