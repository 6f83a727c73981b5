//! What a search tells its caller.

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// These moves lead from the start to a goal.
    Solved(Vec<M>),
    /// No goal can be reached.
    Impossible,
    /// The search tried as many moves, or kept as many states, as it was allowed or had memory for.
    BudgetReached,
}

impl<M> Outcome<M> {
    /// The moves, if the puzzle was solved.
    #[must_use]
    pub fn moves(&self) -> Option<&[M]> {
        match self {
            Self::Solved(moves) => Some(moves),
            Self::Impossible | Self::BudgetReached => None,
        }
    }

    /// The same outcome, with each move converted.
    pub(crate) fn map<N>(self, convert: impl FnMut(M) -> N) -> Outcome<N> {
        match self {
            Self::Solved(moves) => Outcome::Solved(moves.into_iter().map(convert).collect()),
            Self::Impossible => Outcome::Impossible,
            Self::BudgetReached => Outcome::BudgetReached,
        }
    }
}

/// The work done so far. IDDFS adds up all its iterations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// States whose successors were generated. The goal is not counted.
    pub expanded: u64,
    /// Successors produced, repeats included.
    pub generated: u64,
    /// The most states that waited at once.
    pub peak_frontier: usize,
    /// Moves tried, refused ones included. This is what a budget limits.
    pub tried: u64,
}

/// A state that is about to be expanded.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Expansion<S> {
    /// The state itself.
    pub state: S,
    /// The moves that led to it.
    pub depth: u32,
    /// Their cost, which is g. A search that takes no notice of costs counts each move as one.
    pub cost: u32,
    /// The states that still wait.
    pub frontier: usize,
}
