//! The farmer's ferry as a story.

use super::language::{self, ferry as say};
use super::passage::{Block, Figure, Passage, Scene, words};
use super::story::{Ending, Episode, Story};
use crate::puzzle::ferry::{Ferry, Items, Refusal, Shores};
use crate::search::Puzzle;

impl Story for Ferry {
    const BEAT: usize = 2;

    fn title(&self) -> Block {
        Block::Title(say::TITLE, self.names(self.start().near).take(3).map(say::figure).collect())
    }

    fn opening(&self) -> Passage {
        words(say::opening(self))
    }

    fn scene(&self, shores: Shores) -> Scene {
        let names = |items| self.names(items).map(str::to_owned).collect();
        let (near, far) = (names(shores.near), names(self.far(shores)));
        Scene::Ferry { near, far, farmer_across: shores.farmer_across }
    }

    fn episode(&self, episode: &Episode<'_, Self>) -> Passage {
        let told = episode.moves.iter().enumerate().map(|(i, &load)| {
            say::crossing(self, episode, i, load, episode.before.farmer_across == (i % 2 == 0))
        });
        words(told.chain(language::repeated_crossings(episode.moves.len(), episode.times)))
    }

    fn ending(&self, ending: &Ending<Shores>) -> [Passage; 2] {
        language::landed(self, ending, say::arrival(ending.moves), Figure::Boat)
    }

    fn unhappy_ending(&self) -> [Passage; 2] {
        say::stranded(self.seats(), self.smallest_seats())
    }

    fn choice(&self, shores: Shores, load: Items) -> Option<String> {
        (self.apply(shores, load) != Err(Refusal::NotHere)).then(|| say::choice(self, load))
    }

    fn refusal(&self, refusal: Refusal) -> String {
        say::refusal(self, refusal)
    }

    fn score(&self, moves: usize) -> String {
        language::crossings(moves)
    }
}
