//! A graph that is ready to be written.

use crate::cli::notation::Place;

pub struct Node {
    pub places: Vec<Place>,
    /// The fewest moves from the start.
    pub depth: usize,
    pub is_goal: bool,
    pub is_expanded: bool,
    pub is_on_path: bool,
}

pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Whether a move leads back too.
    pub is_two_way: bool,
    /// For a move of the solution, its number and what it is.
    pub label: Option<String>,
}

/// The start is node 0.
pub struct Picture {
    pub caption: String,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}
