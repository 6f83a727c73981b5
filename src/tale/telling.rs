//! A whole tale: its beginning and end are kept, and its middle is made as it is needed.

use super::language;
use super::passage::{Block, Passage, words};
use super::plot::Plot;
use super::story::{Ending, Story, Verdict};
use crate::search::Outcome;

/// Where a tale is taken up, and how it is told.
pub struct Telling<S> {
    pub state: S,
    /// The moves that a visitor has already made.
    pub played: usize,
    pub verdict: Verdict,
    pub every_move: bool,
}

impl<S> Telling<S> {
    /// The best way, from the start.
    pub fn whole(state: S, every_move: bool) -> Self {
        Self { state, played: 0, verdict: Verdict::Best, every_move }
    }
}

pub struct Tale {
    beginning: [Passage; 2],
    episodes: usize,
    episode: Box<dyn Fn(usize) -> Passage>,
    ending: [Passage; 2],
}

impl Tale {
    pub fn new<P: Story>(
        puzzle: &P,
        outcome: Outcome<P::Move>,
        telling: &Telling<P::State>,
    ) -> Self {
        let mut opening = match telling.played {
            0 => puzzle.opening(),
            played => words([language::taken_up(played)]),
        };
        opening.push(Block::Scene(puzzle.scene(telling.state)));
        let (moves, failure) = match outcome {
            Outcome::Solved(moves) => (moves, None),
            Outcome::Impossible => (Vec::new(), Some(puzzle.unhappy_ending())),
            Outcome::BudgetReached => (Vec::new(), Some(language::gave_up())),
        };
        let length = moves.len();
        let plot = Plot::new(puzzle.clone(), telling.state, moves, telling.every_move);
        let ending = failure.unwrap_or_else(|| {
            let (state, moves) = (plot.state_after(length), telling.played + length);
            puzzle.ending(&Ending { state, moves, verdict: telling.verdict })
        });
        Self {
            beginning: [vec![puzzle.title()], opening],
            episodes: plot.episodes(),
            episode: Box::new(move |number| plot.passage(number)),
            ending,
        }
    }

    /// The number of the last passage, which is the finale.
    pub fn last(&self) -> usize {
        self.beginning.len() + self.episodes + self.ending.len() - 1
    }

    /// Empty past the last.
    pub fn passage(&self, number: usize) -> Passage {
        match number.checked_sub(self.beginning.len()) {
            None => self.beginning[number].clone(),
            Some(episode) if episode < self.episodes => (self.episode)(episode),
            Some(later) => self.ending.get(later - self.episodes).cloned().unwrap_or_default(),
        }
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        (0..=self.last()).map(|number| self.passage(number))
    }
}
