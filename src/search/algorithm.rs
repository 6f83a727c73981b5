//! The searches by name, and what each promises.

/// Which search to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Iterative deepening depth-first search.
    Iddfs,
    /// A* with the puzzle's estimate.
    AStar,
    /// Uniform cost search.
    Ucs,
    /// Greedy best-first search, by the estimate alone.
    Greedy,
}

impl Algorithm {
    /// The searches of a race, in its order.
    pub const ALL: &[Self] = &[Self::Bfs, Self::Dfs, Self::Iddfs, Self::AStar];

    /// Whether the path that it finds is always a shortest one, where all moves cost the same.
    #[must_use]
    pub fn finds_shortest(self) -> bool {
        !matches!(self, Self::Dfs | Self::Greedy)
    }

    /// Whether the path that it finds always costs the least, in a puzzle whose moves differ in cost or not.
    pub(crate) fn finds_best(self, has_costs: bool) -> bool {
        matches!(self, Self::AStar | Self::Ucs) || self.finds_shortest() && !has_costs
    }

    /// As textbooks spell it, in every language.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Bfs => "BFS",
            Self::Dfs => "DFS",
            Self::Iddfs => "IDDFS",
            Self::AStar => "A*",
            Self::Ucs => "UCS",
            Self::Greedy => "Greedy",
        }
    }
}
