//! The crossings of a tale, one episode at a time.

use super::scenes::{acted, still};
use super::story::CrossingStory;
use crate::puzzle::Side;
use crate::puzzle::crossing::idea::ROUND_TRIP;
use crate::puzzle::crossing::state::Load;
use crate::search::Puzzle;
use crate::story::cast::{any_of, members};
use crate::story::dice::Dice;
use crate::story::episodes::Episode;
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::story::script::Script;
use crate::view::{Passage, TaleOptions, Voyage};
use crate::words::{Arg, Message};

pub struct Teller {
    pub route: Route<CrossingStory>,
    /// `None` in a plain telling.
    pub plot: Option<Plot>,
    /// A hero with no kind is a visitor.
    pub hero_kind: Option<usize>,
    /// The places before told crossings at which the hero is on the boat's bank, in order.
    pub hero_at_the_boat: Vec<usize>,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl Teller {
    /// A script that begins after so many crossings, and after so many troubles.
    pub fn script_with(&self, place: usize, trouble: usize) -> Script {
        let crossing = &self.route.puzzle;
        let of_the_plot = self.plot.as_ref().map(|plot| plot.scenery(trouble));
        Script::new(
            still(crossing, self.route.state_after(place)).picture,
            of_the_plot.unwrap_or_else(|| crossing.scenery()),
        )
    }

    pub fn script(&self, place: usize) -> Script {
        self.script_with(place, self.plot.as_ref().map_or(0, |plot| plot.trouble_at(place)))
    }

    /// A phrase for any one of a kind. A plot names a hero who is the only one of it.
    pub fn member(&self, kind: usize) -> Message {
        let own = &self.route.puzzle.kinds[kind];
        match &self.plot {
            Some(plot) if self.hero_kind == Some(kind) && own.is_unique => plot.hero_as_member(),
            _ => any_of(own),
        }
    }

    /// Some travellers as a list. The hero is named if it is among them, and no other of its kind is.
    pub fn party(&self, mut counts: Vec<u32>, has_the_hero: bool) -> Arg {
        let mut hero = None;
        if let (Some(plot), Some(kind), true) = (&self.plot, self.hero_kind, has_the_hero)
            && counts[kind] == 1
        {
            (counts[kind], hero) = (0, Some(plot.hero_as_member()));
        }
        Arg::all_of(hero.into_iter().chain(members(&self.route.puzzle.kinds, &counts)))
    }

    pub fn is_the_hero_at_the_boat(&self, place: usize) -> bool {
        self.hero_kind.is_some_and(|kind| self.route.puzzle.kinds[kind].is_unique)
            || self.hero_at_the_boat.binary_search(&place).is_ok()
    }

    /// Gives a sentence a load that leaves after so many crossings, and how many are in it.
    pub fn with_load(&self, sentence: Message, load: Load, place: usize) -> Message {
        let aboard =
            self.party(self.route.puzzle.counts_in(load), self.is_the_hero_at_the_boat(place));
        sentence.with("load", aboard).count(load.size())
    }

    pub fn episode(&self, episode: Episode, number: usize) -> Passage {
        let (crossing, mut script) = (&self.route.puzzle, self.script(episode.start));
        let (sentence, voyage) = if episode.is_folded() {
            self.repeat(episode, number)
        } else {
            self.trip(episode.start, number)
        };
        if !episode.is_folded() && episode.start > 0 && episode.end() == self.route.moves.len() {
            script.tell(self.dice.draw("crossing-last"));
        }
        let [before, after] =
            [episode.start, episode.end()].map(|place| self.route.state_after(place));
        script.act(
            sentence,
            acted(crossing, before, Some(voyage), after),
            still(crossing, after).picture,
        );
        if !episode.is_folded() && crossing.is_timed() {
            script.tell(self.minutes_of(episode.start, number));
            script.score(
                "clock",
                crossing.cost_of(&self.route.moves[episode.start..episode.end()]),
                None,
            );
        }
        script.finish().concat()
    }

    /// A plot names the one who sets the pace, the first time that this one does.
    fn minutes_of(&self, trip: usize, number: usize) -> Message {
        let (crossing, load) = (&self.route.puzzle, self.route.moves[trip]);
        let minutes = crossing.cost(load);
        let is_new =
            self.route.moves[..trip].iter().all(|&earlier| crossing.cost(earlier) != minutes);
        let slowest = crossing.slowest_first().iter().find(|&&kind| load.0[kind] > 0);
        match slowest {
            Some(&kind)
                if is_new
                    && self.plot.is_some()
                    && crossing.aboard(load).any(|(_, own)| own.minutes < minutes) =>
            {
                self.dice
                    .draw_nth("plot-pace", number)
                    .with("who", self.member(kind))
                    .count(minutes)
            }
            _ => self.dice.draw_nth("crossing-took", number).count(minutes),
        }
    }

    fn trip(&self, trip: usize, number: usize) -> (Message, Voyage) {
        let (crossing, load) = (&self.route.puzzle, self.route.moves[trip]);
        let to = self.route.state_after(trip + 1).boat;
        let key = match (crossing.has_ferryman, load.size(), to == crossing.start.boat) {
            (false, _, false) => "crossing-over",
            (false, _, true) => "crossing-back",
            (true, 0, false) => "crossing-alone-over",
            (true, 0, true) => "crossing-alone-back",
            (true, _, false) => "crossing-rowed-over",
            (true, _, true) => "crossing-rowed-back",
        };
        let sentence = self.with_load(self.dice.draw_nth(key, number / ROUND_TRIP), load, trip);
        (sentence.with("to", crossing.bank_name(to)), Voyage::Trip(crossing.counts_in(load)))
    }

    fn repeat(&self, episode: Episode, number: usize) -> (Message, Voyage) {
        let crossing = &self.route.puzzle;
        let again = self.dice.draw_nth("crossing-again", number).with("length", episode.length);
        let loads = [0, 1].map(|i| crossing.counts_in(self.route.moves[episode.start + i]));
        let after = self.route.state_after(episode.end());
        let left = crossing.counts_on(after, Side::Left);
        (again.count(episode.times), Voyage::Shuttle { loads, left, boat: after.boat })
    }
}
