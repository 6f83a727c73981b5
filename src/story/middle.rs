//! The middle of a tale: its episodes, and the plot's passages between them.

use std::cmp::Ordering;

use super::plot::{Episode, Plot};
use crate::view::{Block, Passage, Tale};
use crate::words::Message;

/// A tale of every move has its refrain after every so many.
const MOVES_TO_A_REFRAIN: usize = 4;

/// The episodes that a tale tells: the plot's, or one for each of so many moves.
enum Episodes {
    Folded(Vec<Episode>),
    EveryMove(usize),
}

pub struct Middle {
    episodes: Episodes,
    /// Each with the number of the episode that it comes before, in the order of the tale.
    interludes: Vec<(usize, Passage)>,
    /// The refrain, and the places at which it is said, in order.
    refrain: Option<(Message, Vec<usize>)>,
}

impl Middle {
    pub fn new(plot: Plot, every_move: bool) -> Self {
        let episodes = if every_move {
            Episodes::EveryMove(plot.episodes.last().map_or(0, |last| last.end()))
        } else {
            Episodes::Folded(plot.episodes)
        };
        Self { episodes, interludes: Vec::new(), refrain: None }
    }

    /// Puts a passage before the move at a place, and after any others that are there already.
    /// An episode must begin at that place.
    pub fn interrupt(&mut self, place: usize, passage: Passage) {
        let number = match &self.episodes {
            Episodes::Folded(episodes) => episodes.partition_point(|it| it.start < place),
            Episodes::EveryMove(_) => place,
        };
        let at = self.interludes.partition_point(|&(other, _)| other <= number);
        self.interludes.insert(at, (number, passage));
    }

    /// Says a refrain in the episodes that end at some places.
    pub fn set_refrain(&mut self, refrain: Message, places: Vec<usize>) {
        self.refrain = Some((refrain, places));
    }

    /// `tell` makes the passage of an episode, given its number. The passage ends with its scene.
    pub fn between(
        self,
        beginning: Vec<Passage>,
        ending: Vec<Passage>,
        tell: impl Fn(Episode, usize) -> Passage + 'static,
    ) -> Tale {
        let episodes = match &self.episodes {
            Episodes::Folded(episodes) => episodes.len(),
            Episodes::EveryMove(moves) => *moves,
        };
        let middle_length = episodes + self.interludes.len();
        let middle = Box::new(move |number| self.passage(number, &tell));
        Tale { beginning, middle_length, middle, ending, is_in_space: false }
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
            Episodes::Folded(episodes) => episodes[number],
            Episodes::EveryMove(_) => Episode::told(number, 1),
        };
        let mut passage = tell(episode, number);
        if let Some(refrain) = self.refrain_at(episode.end()) {
            passage.insert(passage.len().saturating_sub(1), Block::Words(refrain.clone()));
        }
        passage
    }

    fn refrain_at(&self, place: usize) -> Option<&Message> {
        let (refrain, places) = self.refrain.as_ref()?;
        let is_due = match self.episodes {
            Episodes::EveryMove(moves) if moves > 2 * MOVES_TO_A_REFRAIN => {
                place.is_multiple_of(MOVES_TO_A_REFRAIN)
            }
            _ => places.binary_search(&place).is_ok(),
        };
        is_due.then_some(refrain)
    }
}
