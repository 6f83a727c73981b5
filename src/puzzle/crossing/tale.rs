//! The tale of a crossing.

use super::{Crossing, party};
use crate::puzzle::narration::{self, Runs, finale};
use crate::puzzle::route::Route;
use crate::search::Outcome;
use crate::vocabulary::{
    Block, Figure, Message, Passage, Tale, TaleOptions, Tellable, Title, Verdict,
    compare_with_best, sentences,
};

/// A boat must come back before it can make the same crossing again.
const ROUND_TRIP: usize = 2;

pub fn tell<C: Crossing>(
    crossing: &C,
    from: C::State,
    outcome: Outcome<C::Move>,
    options: TaleOptions,
) -> Tale {
    let (moves, ending) = match outcome {
        Outcome::Solved(moves) => {
            let ending = arrival(crossing, options.played + moves.len(), options.verdict);
            (moves, ending)
        }
        Outcome::Impossible => (Vec::new(), impossible(crossing)),
        Outcome::BudgetReached => (Vec::new(), narration::gave_up()),
    };
    let title = Title { name: crossing.title(), cast: crossing.emblems().0 };
    let mut opening = narration::opening(options.played, crossing.opening());
    opening.push(Block::Scene(crossing.scene(from)));
    let runs = Runs::new(&moves, ROUND_TRIP, options.every_move);
    let route = Route::new(crossing.clone(), from, moves);
    Tale {
        beginning: vec![vec![Block::Title(title)], opening],
        middle_length: runs.len(),
        middle: Box::new(move |number| trips(&route, &runs, number)),
        ending,
    }
}

fn trips<C: Crossing>(route: &Route<C>, runs: &Runs, number: usize) -> Passage {
    let (crossing, run) = (&route.puzzle, runs.get(number));
    let home = crossing.boat_side(crossing.start());
    let mut side = crossing.boat_side(route.state_after(run.start));
    let mut passage = Passage::new();
    for (i, &load) in route.moves[run.start..][..run.length].iter().enumerate() {
        side = side.opposite();
        let load = crossing.counts_in(load);
        let key = match (crossing.has_rower(), load.iter().all(|&count| count == 0)) {
            (true, true) => "crossing-trip-alone",
            (true, false) => "crossing-trip-rowed",
            (false, _) => "crossing-trip",
        };
        let trip = Message::new(key)
            .with("load", party(crossing, &load))
            .with("to", crossing.bank_name(side))
            .with("back", side == home);
        passage.push(Block::Words(runs.vary(trip, number, i, 3)));
    }
    if run.times > 1 {
        let repeats = Message::new("crossing-repeats").with("length", run.length).count(run.times);
        passage.push(Block::Words(repeats));
    }
    passage.push(Block::Scene(crossing.scene(route.state_after(run.end()))));
    passage
}

fn arrival(crossing: &impl Crossing, moves: usize, verdict: Verdict) -> Vec<Passage> {
    let verdict = match verdict {
        Verdict::Best => Message::new("crossing-best"),
        Verdict::Unproven => Message::new("crossing-unproven"),
        Verdict::Against(best) => compare_with_best(crossing, moves, best),
    };
    let detail = Message::new("crossing-detail").count(moves);
    vec![
        sentences([Message::new("crossing-arrived").count(moves), verdict]),
        finale(crossing.emblems().1, Message::new("crossing-headline"), detail),
    ]
}

fn impossible(crossing: &impl Crossing) -> Vec<Passage> {
    let mut words = vec![Message::new("crossing-impossible").count(crossing.seats())];
    let mut detail = Message::new("crossing-impossible-detail").count(crossing.seats());
    if let Some(seats) = crossing.smallest_boat() {
        words.push(Message::new("crossing-smallest").count(seats));
        detail = Message::new("crossing-needs").count(seats);
    }
    let headline = Message::new("crossing-impossible-headline");
    vec![sentences(words), finale(Figure("boat"), headline, detail)]
}
