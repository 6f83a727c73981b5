//! Chickens and wolves as a story.

use super::language::{self, river as say};
use super::passage::{Block, Figure, Passage, Scene, words};
use super::story::{Ending, Episode, Story};
use crate::puzzle::river::{Animals, Banks, Refusal, River, Side};
use crate::search::Puzzle;

impl Story for River {
    const BEAT: usize = 2;

    fn title(&self) -> Block {
        Block::Title(say::TITLE, vec![Figure::Chicken, Figure::Boat, Figure::Wolf])
    }

    fn opening(&self) -> Passage {
        words(say::opening(self))
    }

    fn scene(&self, banks: Banks) -> Scene {
        Scene::River { left: banks.left, right: self.bank(banks, Side::Right), boat: banks.boat }
    }

    fn episode(&self, episode: &Episode<'_, Self>) -> Passage {
        let banks = [episode.before.boat.opposite(), episode.before.boat].into_iter().cycle();
        let trips = episode.moves.iter().zip(banks).enumerate();
        let told = trips.map(|(i, (&load, to))| say::crossing(episode, i, load, to));
        words(told.chain(language::repeated_crossings(episode.moves.len(), episode.times)))
    }

    fn ending(&self, ending: &Ending<Banks>) -> [Passage; 2] {
        let figure = if self.everyone().chickens > 0 { Figure::Chicken } else { Figure::Wolf };
        language::landed(self, ending, say::arrival(self, ending.moves), figure)
    }

    fn unhappy_ending(&self) -> [Passage; 2] {
        say::stranded(self)
    }

    fn choice(&self, banks: Banks, load: Animals) -> Option<String> {
        (self.apply(banks, load) != Err(Refusal::NotHere)).then(|| say::choice(load))
    }

    fn refusal(&self, refusal: Refusal) -> String {
        say::refusal(refusal)
    }

    fn score(&self, moves: usize) -> String {
        language::crossings(moves)
    }
}
