//! The opening and the middle of a crossing's tale.

use super::ending;
use super::rules::Crossing;
use super::scenes::{acted, still};
use super::state::{Load, State};
use super::turning_points::{self, Hero};
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::{self, Remarks};
use crate::puzzle::telling::plot::{Episode, Episodes, Plot};
use crate::puzzle::telling::route::Route;
use crate::search::{Outcome, Puzzle, cost_of};
use crate::vocabulary::{Block, Passage, Side, Tale, TaleOptions, Title, Voyage, sentences};

/// A boat must come back before it can make the same crossing again.
const ROUND_TRIP: usize = 2;

pub fn tell(
    crossing: &Crossing,
    from: State,
    outcome: Outcome<Load>,
    options: TaleOptions,
) -> Tale {
    let everyone = [Side::Left, Side::Right].map(|side| crossing.counts_on(crossing.start, side));
    let dice = Dice::new(everyone.concat().into_iter().chain([crossing.seats]), options.telling);
    let route = Route::new(crossing.clone(), from, outcome.moves().unwrap_or_default().to_vec());
    let mut plot = Plot::new(&route.moves, ROUND_TRIP);
    plot.separate_moves();
    let hero = turning_points::hero(&route, dice);
    let remarks = turning_points::find(&route, &mut plot, hero.as_ref(), dice);
    let ending = match outcome {
        Outcome::Solved(moves) => ending::arrival(
            crossing,
            (options.played + moves.len(), options.spent + cost_of(crossing, &moves)),
            hero.as_ref(),
            options.verdict,
            dice,
        ),
        Outcome::Impossible => ending::impossible(crossing, hero.as_ref(), dice),
        Outcome::BudgetReached => narration::gave_up(),
    };
    let title = Title { name: crossing.wording.title.clone(), cast: crossing.wording.cast.clone() };
    let opening = opening(crossing, from, hero.as_ref(), options.played, dice);
    let teller = Teller { route, episodes: Episodes::new(plot, options.every_move), remarks, dice };
    Tale {
        beginning: vec![vec![Block::Title(title)], opening],
        middle_length: teller.episodes.len(),
        middle: Box::new(move |number| teller.episode(number)),
        ending,
    }
}

fn opening(
    crossing: &Crossing,
    from: State,
    hero: Option<&Hero>,
    played: usize,
    dice: Dice,
) -> Passage {
    let mut passage = Passage::new();
    if played > 0 {
        passage = narration::taken_up(played);
    } else if let Some(intro) = &crossing.wording.intro {
        passage.push(Block::Words(intro.clone()));
    } else {
        passage.push(Block::Words(dice.draw_anew(crossing.key("crossing-once"))));
        passage.extend(crossing.wording.opening.iter().map(|it| Block::Words(dice.redraw(it))));
    }
    passage.push(Block::Scene(still(crossing, from)));
    if let Some(hero) = hero {
        let kind = &crossing.kinds[hero.kind];
        let count = crossing.everyone[hero.kind];
        let key = if count == 1 { "crossing-hero-only" } else { "crossing-hero" };
        passage.push(Block::Words(
            dice.draw(crossing.key(key))
                .with("hero", hero.name.clone())
                .with("kind", kind.noun.clone()),
        ));
    }
    passage
}

struct Teller {
    route: Route<Crossing>,
    episodes: Episodes,
    remarks: Remarks,
    dice: Dice,
}

impl Teller {
    fn episode(&self, number: usize) -> Passage {
        let episode = self.episodes.get(number);
        let (mut passage, voyage) = if episode.is_repeat {
            self.repeat(episode, number)
        } else {
            self.trip(episode.start, number)
        };
        passage.extend(self.remarks.at(episode.end()));
        let [before, after] =
            [episode.start, episode.end()].map(|place| self.route.state_after(place));
        passage.push(Block::Scene(acted(&self.route.puzzle, before, Some(voyage), after)));
        passage
    }

    fn trip(&self, trip: usize, number: usize) -> (Passage, Voyage) {
        let crossing = &self.route.puzzle;
        let load = crossing.counts_in(self.route.moves[trip]);
        let (to, count) = (self.route.state_after(trip + 1).boat, load.iter().sum::<u32>());
        let is_back = to == crossing.start.boat;
        let key = match (crossing.rower, count, is_back) {
            (None, _, false) => "crossing-over",
            (None, _, true) => "crossing-back",
            (Some(_), 0, false) => "crossing-alone-over",
            (Some(_), 0, true) => "crossing-alone-back",
            (Some(_), _, false) => "crossing-rowed-over",
            (Some(_), _, true) => "crossing-rowed-back",
        };
        let sentence = self
            .dice
            .draw_nth(crossing.key(key), number / ROUND_TRIP)
            .with("load", crossing.party(&load));
        let mut words = vec![sentence.with("to", crossing.bank_name(to)).count(count)];
        if crossing.is_timed() {
            let minutes = crossing.cost(self.route.moves[trip]);
            words.push(self.dice.draw_nth("crossing-took", number).count(minutes));
        }
        if trip > 0 && trip + 1 == self.route.moves.len() {
            words.insert(0, self.dice.draw("crossing-last"));
        }
        (sentences(words), Voyage::Trip(load))
    }

    fn repeat(&self, episode: Episode, number: usize) -> (Passage, Voyage) {
        let crossing = &self.route.puzzle;
        let again = self
            .dice
            .draw_nth(crossing.key("crossing-again"), number)
            .with("length", episode.length);
        let loads = [0, 1].map(|i| crossing.counts_in(self.route.moves[episode.start + i]));
        let after = self.route.state_after(episode.end());
        let left = crossing.counts_on(after, Side::Left);
        (sentences([again.count(episode.times)]), Voyage::Shuttle { loads, left, boat: after.boat })
    }
}
