//! A solution cut into episodes, each of which gets a passage.
//!
//! A place in the solution is the number of moves made up to there. Everything here works on whole
//! runs, so its cost does not grow with their length.

use crate::puzzle::fold::{Run, fold};

/// `length` moves from `start` on, made `times` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Episode {
    pub start: usize,
    pub length: usize,
    pub times: usize,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Each move is told, once.
    Told,
    /// These are the moves that came just before, again.
    Again,
    /// One sentence names the moves, and says how often they were made.
    Run,
    /// The tale has no room for these moves, and only says how many they are.
    Counted,
}

impl Episode {
    pub fn told(start: usize, length: usize) -> Self {
        Self { start, length, times: 1, manner: Manner::Told }
    }

    pub fn is_folded(self) -> bool {
        self.manner != Manner::Told
    }

    pub fn end(self) -> usize {
        self.start + self.length * self.times
    }
}

pub struct Episodes {
    pub list: Vec<Episode>,
}

impl Episodes {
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
                    manner: Manner::Again,
                    ..told
                });
            }
        }
        Self { list: episodes }
    }

    /// Each run is one episode, and each move at a place in `alone` is told by itself.
    pub fn in_runs<M: Eq>(moves: &[M], alone: &[usize]) -> Self {
        let (mut episodes, mut from) = (Vec::new(), 0);
        for &place in alone.iter().chain([&moves.len()]) {
            for Run { start, length, times } in fold(&moves[from..place], 1) {
                episodes.push(Episode { start: from + start, length, times, manner: Manner::Run });
            }
            episodes.extend((place < moves.len()).then_some(Episode::told(place, 1)));
            from = place + 1;
        }
        Self { list: episodes }
    }

    /// Tells a run of one move as that move, and then the same again.
    pub fn lead_into_runs<M: Eq>(&mut self, moves: &[M]) {
        let mut episodes: Vec<Episode> = Vec::new();
        for &episode in &self.list {
            let Episode { start, times, .. } = episode;
            if episode.manner != Manner::Run || episode.length > 1 {
                episodes.push(episode);
            } else if start > 0 && moves[start - 1] == moves[start] {
                episodes.push(Episode { manner: Manner::Again, ..episode });
            } else {
                episodes.push(Episode::told(start, 1));
                let again = Episode { start: start + 1, times: times - 1, ..episode };
                episodes.extend((times > 1).then_some(Episode { manner: Manner::Again, ..again }));
            }
        }
        self.list = episodes;
    }

    /// Keeps so many runs, and only counts the moves of the later ones.
    pub fn keep_runs(&mut self, mut most: usize) {
        let mut episodes: Vec<Episode> = Vec::new();
        for &episode in &self.list {
            let moves = episode.end() - episode.start;
            match episodes.last_mut() {
                _ if !episode.is_folded() => episodes.push(episode),
                _ if most > 0 => {
                    most -= 1;
                    episodes.push(episode);
                }
                Some(last) if last.manner == Manner::Counted => last.length += moves,
                _ => episodes.push(Episode {
                    manner: Manner::Counted,
                    ..Episode::told(episode.start, moves)
                }),
            }
        }
        self.list = episodes;
    }

    /// Tells the last cycle by itself, if it is a repeat.
    pub fn tell_last_cycle(&mut self) {
        if let Some(last) = self.list.pop() {
            self.list.extend((last.times > 1).then_some(Episode { times: last.times - 1, ..last }));
            self.list.push(Episode::told(last.end() - last.length, last.length));
        }
    }

    /// The places at which a tale can stop before an episode. "Again" must follow what it repeats.
    pub fn starts(&self) -> Vec<usize> {
        self.list
            .iter()
            .filter(|episode| episode.manner != Manner::Again)
            .map(|episode| episode.start)
            .collect()
    }

    /// Gives every move that is told an episode of its own.
    pub fn separate_moves(&mut self) {
        let mut separate = Vec::new();
        for &episode in &self.list {
            if episode.is_folded() {
                separate.push(episode);
            } else {
                separate
                    .extend((episode.start..episode.end()).map(|start| Episode::told(start, 1)));
            }
        }
        self.list = separate;
    }
}
