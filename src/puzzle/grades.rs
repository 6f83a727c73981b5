//! Measures a puzzle by all of its best solutions, and not by one that a search happens to find.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::search::Puzzle;

pub struct Grades<'a, P: Puzzle> {
    pub puzzle: &'a P,
    /// The least cost to the goal, for each state that a best solution may pass through. Every move
    /// must cost something.
    pub cost_to_the_goal: &'a dyn Fn(P::State) -> Option<u32>,
}

impl<P: Puzzle> Grades<'_, P> {
    fn legal_moves(&self, state: P::State) -> impl Iterator<Item = (P::Move, P::State)> {
        let moves = self.puzzle.moves().iter();
        moves.filter_map(move |&step| Some((step, self.puzzle.apply(state, step).ok()?)))
    }

    /// The moves that begin a best solution, each with the state that it leads to.
    pub fn best_moves(&self, state: P::State) -> impl Iterator<Item = (P::Move, P::State)> {
        let least = (self.cost_to_the_goal)(state);
        self.legal_moves(state).filter(move |&(step, next)| {
            (self.cost_to_the_goal)(next)
                .is_some_and(|rest| Some(rest + self.puzzle.cost(step)) == least)
        })
    }

    /// The chance that random legal moves play a best solution. Every best path is counted, with
    /// the chance of taking it. `known` keeps the luck of the states that have been met.
    pub fn luck(&self, state: P::State, known: &mut FxHashMap<P::State, f64>) -> f64 {
        if let Some(&luck) = known.get(&state) {
            return luck;
        }
        let mut luck = 1.0;
        if !self.puzzle.is_goal(state) {
            let choices: f64 = self.legal_moves(state).map(|_| 1.0).sum();
            let best: f64 = self.best_moves(state).map(|(_, next)| self.luck(next, known)).sum();
            luck = best / choices;
        }
        known.insert(state, luck);
        luck
    }

    /// Whether every best solution from `start` has a move of some sort. `is_of_the_sort` is given
    /// the state before the move, the move, and the state after it.
    pub fn is_needed(
        &self,
        start: P::State,
        is_of_the_sort: impl Fn(P::State, P::Move, P::State) -> bool,
    ) -> bool {
        let (mut waiting, mut seen) = (vec![start], FxHashSet::default());
        while let Some(state) = waiting.pop() {
            if self.puzzle.is_goal(state) {
                return false;
            }
            for (step, next) in self.best_moves(state) {
                if !is_of_the_sort(state, step, next) && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        true
    }

    /// The most moves that a best solution has.
    pub fn longest(&self, start: P::State) -> u32 {
        let (mut states, mut moves) = (FxHashSet::from_iter([start]), 0);
        loop {
            let onward = states.into_iter().flat_map(|state| self.best_moves(state));
            states = onward.map(|(_, next)| next).collect();
            if states.is_empty() {
                return moves;
            }
            moves += 1;
        }
    }
}
