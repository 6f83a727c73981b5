//! The crossings of a tale, one episode at a time.

use super::scenes::acted;
use super::story::CrossingStory;
use crate::puzzle::Side;
use crate::puzzle::crossing::state::Load;
use crate::search::Puzzle;
use crate::story::cast::{any_of, members};
use crate::story::dice::Dice;
use crate::story::hero::{self, Hero};
use crate::story::narration::Remarks;
use crate::story::plot::Episode;
use crate::story::route::Route;
use crate::story::shape::Shape;
use crate::view::{Block, Figure, Passage, TaleOptions, Voyage, sentences};
use crate::words::{Arg, Message};

/// A boat must come back before it can make the same crossing again.
pub const ROUND_TRIP: usize = 2;

pub struct Teller {
    pub route: Route<CrossingStory>,
    pub remarks: Remarks,
    /// A hero with no kind is a visitor. Only a plain telling may have no hero.
    pub hero: Option<Hero>,
    pub hero_kind: Option<usize>,
    /// The places before told crossings at which the hero is on the boat's bank, in order.
    pub hero_at_the_boat: Vec<usize>,
    /// `None` in a plain telling.
    pub shape: Option<&'static Shape>,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl Teller {
    /// The hero and the shape of the plot, unless the telling is plain.
    pub fn plot(&self) -> Option<(&Hero, &'static Shape)> {
        self.hero.as_ref().zip(self.shape)
    }

    pub fn hero_figure(&self) -> Figure {
        self.hero_kind
            .map_or_else(|| hero::visitor().figure, |kind| self.route.puzzle.kinds[kind].figure)
    }

    /// A phrase for any one of a kind. A plot names a hero who is the only one of it.
    pub fn member(&self, kind: usize) -> Message {
        let own = &self.route.puzzle.kinds[kind];
        match self.plot() {
            Some((hero, _)) if self.hero_kind == Some(kind) && own.is_unique => {
                hero.as_member(any_of(own))
            }
            _ => any_of(own),
        }
    }

    /// The hero as a traveller, and the rest of a load that leaves after so many crossings. The hero
    /// is named only in a plot, and only if no other of its kind is aboard.
    pub fn split_off_the_hero(&self, mut load: Load, place: usize) -> (Option<Message>, Load) {
        let (Some((hero, _)), Some(kind)) = (self.plot(), self.hero_kind) else {
            return (None, load);
        };
        if load.0[kind] != 1 || self.hero_at_the_boat.binary_search(&place).is_err() {
            return (None, load);
        }
        load.0[kind] = 0;
        (Some(hero.as_member(any_of(&self.route.puzzle.kinds[kind]))), load)
    }

    /// Gives a sentence a load that leaves after so many crossings, and how many are in it.
    pub fn with_load(&self, sentence: Message, load: Load, place: usize) -> Message {
        let (crossing, (hero, others)) = (&self.route.puzzle, self.split_off_the_hero(load, place));
        let aboard = hero.into_iter().chain(members(&crossing.kinds, &crossing.counts_in(others)));
        sentence.with("load", Arg::all_of(aboard)).count(load.size())
    }

    pub fn episode(&self, episode: Episode, number: usize) -> Passage {
        let (mut passage, voyage) = if episode.is_folded() {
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
        let sentence = self.dice.draw_nth(key, number / ROUND_TRIP);
        let sentence = self.with_load(sentence, self.route.moves[trip], trip);
        let mut words = vec![sentence.with("to", crossing.bank_name(to))];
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
        let again = self.dice.draw_nth("crossing-again", number).with("length", episode.length);
        let loads = [0, 1].map(|i| crossing.counts_in(self.route.moves[episode.start + i]));
        let after = self.route.state_after(episode.end());
        let left = crossing.counts_on(after, Side::Left);
        (sentences([again.count(episode.times)]), Voyage::Shuttle { loads, left, boat: after.boat })
    }
}
