//! The middle of a tale: its episodes, and the plot's passages between them.

use std::cmp::Ordering;

use super::episodes::{Episode, Episodes};
use crate::view::{Passage, Tale};

/// The episodes that a tale tells: the folded ones, or one for each of so many moves.
enum Told {
    Folded(Vec<Episode>),
    EveryMove(usize),
}

pub struct Middle {
    episodes: Told,
    /// Each with the number of the episode that it comes before, in the order of the tale.
    interludes: Vec<(usize, Passage)>,
}

impl Middle {
    pub fn new(episodes: Episodes, every_move: bool) -> Self {
        let episodes = if every_move {
            Told::EveryMove(episodes.list.last().map_or(0, |last| last.end()))
        } else {
            Told::Folded(episodes.list)
        };
        Self { episodes, interludes: Vec::new() }
    }

    /// Puts passages before the move at a place, and after any others that are there already.
    /// An episode must begin at that place.
    pub fn interrupt(&mut self, place: usize, passages: Vec<Passage>) {
        let number = match &self.episodes {
            Told::Folded(episodes) => episodes.partition_point(|it| it.start < place),
            Told::EveryMove(_) => place,
        };
        let at = self.interludes.partition_point(|&(other, _)| other <= number);
        self.interludes.splice(at..at, passages.into_iter().map(|passage| (number, passage)));
    }

    /// `tell` makes the passage of an episode, given its number.
    pub fn between(
        self,
        beginning: Vec<Passage>,
        ending: Vec<Passage>,
        tell: impl Fn(Episode, usize) -> Passage + 'static,
    ) -> Tale {
        let episodes = match &self.episodes {
            Told::Folded(episodes) => episodes.len(),
            Told::EveryMove(moves) => *moves,
        };
        let middle_length = episodes + self.interludes.len();
        let middle = Box::new(move |number| self.passage(number, &tell));
        Tale { beginning, middle_length, middle, ending, outline: None }
    }

    fn passage(&self, mut number: usize, tell: impl Fn(Episode, usize) -> Passage) -> Passage {
        for (before, interlude) in &self.interludes {
            match number.cmp(before) {
                Ordering::Less => break,
                Ordering::Equal => return interlude.clone(),
                Ordering::Greater => number -= 1,
            }
        }
        let episode = match &self.episodes {
            Told::Folded(episodes) => episodes[number],
            Told::EveryMove(_) => Episode::told(number, 1),
        };
        tell(episode, number)
    }
}
