//! A solution cut into episodes, each of which gets a passage.
//!
//! A place in the solution is the number of moves made up to there. Everything here works on whole
//! runs, so its cost does not grow with their length.

use super::fold::fold;

/// `length` moves from `start` on, made `times` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Episode {
    pub start: usize,
    pub length: usize,
    pub times: usize,
    /// Whether these are the moves that came just before, again. Otherwise each is told, once.
    pub is_repeat: bool,
}

impl Episode {
    pub fn told(start: usize, length: usize) -> Self {
        Self { start, length, times: 1, is_repeat: false }
    }

    pub fn end(self) -> usize {
        self.after(self.times)
    }

    /// The place after so many of its cycles.
    fn after(self, cycles: usize) -> usize {
        self.start + self.length * cycles
    }
}

pub struct Plot {
    pub episodes: Vec<Episode>,
}

impl Plot {
    /// Each run is told once and then repeated. A cycle's length is a multiple of `period`.
    pub fn new<M: Eq>(moves: &[M], period: usize) -> Self {
        let mut episodes = Vec::new();
        for run in fold(moves, period) {
            let told = Episode::told(run.start, run.length);
            episodes.push(told);
            if run.times > 1 {
                episodes.push(Episode {
                    start: told.end(),
                    times: run.times - 1,
                    is_repeat: true,
                    ..told
                });
            }
        }
        Self { episodes }
    }

    /// Gives every move that is told an episode of its own.
    pub fn separate_moves(&mut self) {
        let mut separate = Vec::new();
        for &episode in &self.episodes {
            if episode.is_repeat {
                separate.push(episode);
            } else {
                separate
                    .extend((episode.start..episode.end()).map(|start| Episode::told(start, 1)));
            }
        }
        self.episodes = separate;
    }

    /// The first place after `from` where a fact holds, of those that a tale can stop at: after a
    /// move that is told, or after a whole cycle of a repeat. Each cycle changes the counts by the
    /// same amounts, so a comparison of counts changes at most once in a repeat.
    pub fn first_place(&self, from: usize, holds: impl Fn(usize) -> bool) -> Option<usize> {
        for &episode in self.episodes.iter().filter(|episode| episode.end() > from) {
            if !episode.is_repeat {
                let found =
                    (episode.start.max(from) + 1..=episode.end()).find(|&place| holds(place));
                if found.is_some() {
                    return found;
                }
            } else if holds(episode.end()) {
                let (mut too_few, mut enough) =
                    (from.saturating_sub(episode.start) / episode.length, episode.times);
                while too_few + 1 < enough {
                    let cycles = too_few.midpoint(enough);
                    if holds(episode.after(cycles)) { enough = cycles } else { too_few = cycles }
                }
                return Some(episode.after(enough));
            }
        }
        None
    }

    /// Whether a place lies inside a repeat, where nothing can be said without a cut.
    pub fn is_inside_repeat(&self, place: usize) -> bool {
        self.repeat_around(place).is_some()
    }

    /// Makes two repeats of the one around a place that [`first_place`](Self::first_place) gave.
    pub fn cut(&mut self, place: usize) {
        if let Some(i) = self.repeat_around(place) {
            let whole = self.episodes[i];
            let before = (place - whole.start) / whole.length;
            self.episodes[i].times = before;
            self.episodes
                .insert(i + 1, Episode { start: place, times: whole.times - before, ..whole });
        }
    }

    /// Tells the last cycle by itself, if it is a repeat.
    pub fn tell_last_cycle(&mut self) {
        if let Some(&last) = self.episodes.last() {
            self.cut(last.end() - last.length);
        }
        if let Some(last) = self.episodes.last_mut() {
            last.is_repeat = false;
        }
    }

    fn repeat_around(&self, place: usize) -> Option<usize> {
        self.episodes.iter().position(|it| it.is_repeat && it.start < place && place < it.end())
    }
}

/// The episodes that a tale tells: the plot's, or one for each of so many moves.
pub enum Episodes {
    Folded(Vec<Episode>),
    EveryMove(usize),
}

impl Episodes {
    pub fn new(plot: Plot, every_move: bool) -> Self {
        if every_move {
            Self::EveryMove(plot.episodes.last().map_or(0, |last| last.end()))
        } else {
            Self::Folded(plot.episodes)
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Folded(episodes) => episodes.len(),
            Self::EveryMove(moves) => *moves,
        }
    }

    pub fn get(&self, number: usize) -> Episode {
        match self {
            Self::Folded(episodes) => episodes[number],
            Self::EveryMove(_) => Episode::told(number, 1),
        }
    }
}
