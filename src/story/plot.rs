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
                    manner: Manner::Again,
                    ..told
                });
            }
        }
        Self { episodes }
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
        Self { episodes }
    }

    /// Tells a run of one move as that move, and then the same again.
    pub fn lead_into_runs<M: Eq>(&mut self, moves: &[M]) {
        let mut episodes: Vec<Episode> = Vec::new();
        for &episode in &self.episodes {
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
        self.episodes = episodes;
    }

    /// Keeps so many runs, and only counts the moves of the later ones.
    pub fn keep_runs(&mut self, mut most: usize) {
        let mut episodes: Vec<Episode> = Vec::new();
        for &episode in &self.episodes {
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
        self.episodes = episodes;
    }

    /// The places before the moves that are told.
    pub fn told_places(&self) -> impl Iterator<Item = usize> {
        self.episodes.iter().filter(|it| !it.is_folded()).flat_map(|it| it.start..it.end())
    }

    /// Gives every move that is told an episode of its own.
    pub fn separate_moves(&mut self) {
        let mut separate = Vec::new();
        for &episode in &self.episodes {
            if episode.is_folded() {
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
            if !episode.is_folded() {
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
            let (times, manner) = (whole.times - before, Manner::Again);
            self.episodes.insert(i + 1, Episode { start: place, times, manner, ..whole });
        }
    }

    /// Tells the last cycle by itself, if it is a repeat.
    pub fn tell_last_cycle(&mut self) {
        if let Some(&last) = self.episodes.last() {
            self.cut(last.end() - last.length);
        }
        if let Some(last) = self.episodes.last_mut() {
            last.manner = Manner::Told;
        }
    }

    fn repeat_around(&self, place: usize) -> Option<usize> {
        self.episodes.iter().position(|it| it.is_folded() && it.start < place && place < it.end())
    }
}
