//! `--graph`: the reachable states, with the solution marked and the expanded ones shaded.

mod dot;
mod layers;
mod picture;
mod svg;

use std::ffi::OsStr;
use std::hash::Hash;
use std::io::{self, Write};
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::json::{self, Stats};
use super::notation::Notation;
use super::searching::Found;
use crate::console::failure::Failure;
use crate::console::output;
use crate::search::Puzzle;
use picture::{Edge, Node, Picture};

const MOST_STATES: usize = 2000;
const MOST_MOVES: usize = 50_000;

type Writer = fn(&mut dyn Write, &Picture) -> io::Result<()>;

pub struct Graph<'a, S> {
    path: &'a Path,
    write: Writer,
    numbers: FxHashMap<S, usize>,
    nodes: Vec<Node>,
    moves: Vec<(usize, usize)>,
}

impl<'a, S: Copy + Eq + Hash> Graph<'a, S> {
    /// Finds every state, and refuses a graph that could not be drawn before any search is run.
    pub fn explore(puzzle: &impl Notation<State = S>, path: &'a Path) -> Result<Self, Failure> {
        let write: Writer = match path.extension().map(OsStr::to_ascii_lowercase) {
            Some(ending) if ending == "svg" => svg::write,
            Some(ending) if ending == "dot" || ending == "gv" => dot::write,
            _ => return Err(Failure::bad("--graph needs a file name that ends in .svg or .dot")),
        };
        let too_many = |what| {
            Failure::bad(format!(
                "the graph has more than {what}, which is too many to draw: choose a smaller puzzle"
            ))
        };
        let mut states = vec![(puzzle.start(), 0)];
        let mut graph = Self {
            path,
            write,
            numbers: [(puzzle.start(), 0)].into_iter().collect(),
            nodes: Vec::new(),
            moves: Vec::new(),
        };
        while let Some(&(state, depth)) = states.get(graph.nodes.len()) {
            let from = graph.nodes.len();
            let (places, is_goal) = (puzzle.places(state), puzzle.is_goal(state));
            graph.nodes.push(Node {
                places,
                depth,
                is_goal,
                is_expanded: false,
                is_on_path: false,
            });
            for next in puzzle.moves().iter().filter_map(|&step| puzzle.apply(state, step).ok()) {
                let to = *graph.numbers.entry(next).or_insert_with(|| {
                    states.push((next, depth + 1));
                    states.len() - 1
                });
                graph.moves.push((from, to));
            }
            if states.len() > MOST_STATES || !puzzle.lists_every_move() {
                return Err(too_many("2,000 states"));
            } else if graph.moves.len() > 2 * MOST_MOVES {
                return Err(too_many("50,000 moves"));
            }
        }
        Ok(graph)
    }

    pub fn shade(&mut self, state: S) {
        if let Some(&number) = self.numbers.get(&state) {
            self.nodes[number].is_expanded = true;
        }
    }

    pub fn save<P: Notation<State = S>>(
        mut self,
        puzzle: &P,
        found: &Found<P>,
    ) -> Result<(), Failure> {
        let solution = &found.solution.strategy;
        let (mut state, mut from, mut edges) = (puzzle.start(), 0, Vec::new());
        self.nodes[0].is_on_path = found.solution.moves().is_some();
        for (number, &step) in (1..).zip(solution) {
            state = puzzle.apply(state, step).unwrap_or(state);
            let to = self.numbers.get(&state).copied().unwrap_or(from);
            let label = Some(format!("{number}. {}", puzzle.write_move(step)));
            edges.push(Edge { from, to, is_two_way: false, label });
            (self.nodes[to].is_on_path, from) = (true, to);
        }
        let all: FxHashSet<_> = self.moves.iter().copied().collect();
        let mut drawn: FxHashSet<_> = edges.iter().map(|edge| (edge.from, edge.to)).collect();
        for &(from, to) in &self.moves {
            if !drawn.contains(&(to, from)) && drawn.insert((from, to)) {
                edges.push(Edge { from, to, is_two_way: all.contains(&(to, from)), label: None });
            }
        }
        // A frontier expands whole levels, and the nodes are in the order of their levels.
        if let Stats::Frontier { expanded, .. } = found.stats {
            for (number, node) in (0..).zip(&mut self.nodes) {
                node.is_expanded = number < expanded;
            }
        }
        let expanded = self.nodes.iter().filter(|node| node.is_expanded).count();
        let result = match found.solution.moves() {
            Some(moves) => format!("a solution of length {}", moves.len()),
            None => json::outcome(found.solution.status).replace('-', " "),
        };
        let caption = format!(
            "{}: {expanded} of {} states expanded (shaded), {result}",
            found.search,
            self.nodes.len()
        );
        let picture = Picture { caption, nodes: self.nodes, edges };
        output::save(self.path, |out| (self.write)(out, &picture))
    }
}
