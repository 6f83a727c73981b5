//! What any puzzle's command does: it solves, and prints a tale, the steps, a verdict or JSON.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use super::check::{self, Check};
use super::flags::{AnswerArgs, Method, SearchName};
use super::graph::Graph;
use super::json::{self, Idea, Stats};
use super::notation::Notation;
use super::searching::{self, Found};
use super::{audio, prose, steps};
use crate::console::failure::Failure;
use crate::console::output;
use crate::search::any::Watcher;
use crate::search::{Algorithm, Expansion, Puzzle, rounded};
use crate::words::Words;

/// What a puzzle supplies in order to have a command.
pub trait Answerable: Notation {
    /// How its best answer is usually found.
    const USUAL_METHOD: Method = Method::Search(SearchName::Astar);

    /// Solves it without the searches, or says why that cannot be done.
    fn solve(
        &self,
        method: Method,
        _budget: Option<u64>,
        _trace: bool,
    ) -> Result<Found<Self>, Failure> {
        let name = if matches!(method, Method::Bounded) { "bounded" } else { "frontier" };
        Err(Failure::bad(format!(
            "--search {name} is for a puzzle of meals: use astar, or leave it out"
        )))
    }

    /// Fills in the endings, if the puzzle has several. It may take as long as solving did.
    fn add_endings(&self, _found: &mut Found<Self>) {}

    /// The sums that no move changes, which come with its proof.
    fn invariants_in_json(&self) -> impl Serialize {}

    /// The fields of its JSON that are its own.
    fn json(&self, found: &Found<Self>) -> impl Serialize;
}

/// A user's own heuristic, and what has been found out about it.
pub struct Heuristic<'a, S> {
    pub estimate: &'a dyn Fn(S) -> f64,
    pub is_admissible: Option<bool>,
    pub in_words: String,
    pub in_json: Value,
}

/// What a puzzle's own flags ask for.
pub struct Request<'a, S> {
    pub method: Method,
    /// Whether the proof follows the tale.
    pub why: bool,
    pub heuristic: Option<Heuristic<'a, S>>,
}

impl<S> Request<'_, S> {
    pub fn with(method: Method) -> Self {
        Self { method, why: false, heuristic: None }
    }
}

#[derive(Serialize)]
struct Answer<'a, T, I> {
    outcome: &'static str,
    search: &'a str,
    guaranteed_best: bool,
    #[serde(flatten)]
    own: T,
    idea: Option<Idea>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invariants: Option<I>,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<&'a Check>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<&'a Value>,
    stats: Stats,
}

pub fn answer<P: Answerable>(
    puzzle: &P,
    request: &Request<'_, P::State>,
    args: &AnswerArgs,
) -> Result<(), Failure> {
    let path = args.check.as_deref().map(|file| check::read(puzzle, file)).transpose()?;
    let mut graph = args.graph.as_deref().map(|file| Graph::explore(puzzle, file)).transpose()?;
    let mut found = solve(puzzle, request, args, graph.as_mut())?;
    if args.json || args.audio.is_some() || !args.steps && path.is_none() {
        puzzle.add_endings(&mut found);
    }
    graph.map_or(Ok(()), |graph| graph.save(puzzle, &found))?;
    let needs_the_best = path.is_some() || request.why;
    let better = match P::USUAL_METHOD {
        _ if found.is_best || !needs_the_best => None,
        Method::Search(name) => Some(searching::run(puzzle, name, args.budget, None, None)),
        method => Some(puzzle.solve(method, args.budget, false)?),
    };
    let best = better.as_ref().unwrap_or(&found);
    let check = path.map(|path| check::judge(puzzle, path, &best.solution));
    let why = if request.why { puzzle.proof(&best.solution) } else { Vec::new() };
    let words = args.words()?;
    let tale = || {
        puzzle.tale(
            puzzle.start(),
            found.solution.clone(),
            args.tale_options(found.is_best),
            &words,
        )
    };
    if let Some(path) = &args.audio {
        audio::save(path, &tale(), &why, &words, &args.voice)?;
    }
    output::print(args.output.as_deref(), |out| {
        if args.json {
            let idea = found.is_best.then(|| puzzle.idea(&found.solution)).flatten();
            let answer = Answer {
                outcome: json::outcome(found.solution.status),
                search: &found.search,
                guaranteed_best: found.is_best && found.solution.moves().is_some(),
                own: puzzle.json(&found),
                idea: idea.map(Idea::from),
                why: words.said(&why.concat()),
                invariants: request.why.then(|| puzzle.invariants_in_json()),
                check: check.as_ref(),
                heuristic: request.heuristic.as_ref().map(|heuristic| &heuristic.in_json),
                stats: found.stats,
            };
            return json::write(out, &answer);
        }
        if args.steps {
            steps::write(out, puzzle, &found)?;
        } else if check.is_none() {
            prose::tell(out, &words, &tale(), &why)?;
        }
        check.iter().try_for_each(|check| write!(out, "{check}"))?;
        request.heuristic.iter().try_for_each(|heuristic| write!(out, "\n{}", heuristic.in_words))
    })?;
    match check {
        Some(check) if check.reaches_the_goal() => Ok(()),
        Some(_) => Err(Failure::AlreadyReported(1)),
        None => found.status(),
    }
}

fn solve<P: Answerable>(
    puzzle: &P,
    request: &Request<'_, P::State>,
    args: &AnswerArgs,
    mut graph: Option<&mut Graph<'_, P::State>>,
) -> Result<Found<P>, Failure> {
    let Method::Search(name) = request.method else {
        return puzzle.solve(request.method, args.budget, args.trace);
    };
    let is_informed = matches!(name.algorithm(), Algorithm::AStar | Algorithm::Greedy);
    let heuristic = request.heuristic.as_ref().filter(|_| is_informed);
    let mut trace = args.trace.then(|| (BufWriter::new(io::stderr()), Words::english()));
    let is_watched = args.trace || graph.is_some();
    let mut watch = |Expansion { state, cost, frontier, .. }| {
        if let Some(graph) = &mut graph {
            graph.shade(state);
        }
        let Some((out, words)) = &mut trace else { return };
        let h = match heuristic {
            Some(heuristic) => (heuristic.estimate)(state).max(0.0),
            None if is_informed => puzzle.estimate(state).into(),
            None => 0.0,
        };
        let (g, h, f) = (cost, rounded(h), rounded(f64::from(cost) + h));
        let scene =
            puzzle.scene(state).caption.map(|caption| words.text(&caption)).unwrap_or_default();
        // A trace that cannot be written ends there, and the search goes on.
        if writeln!(out, "g={g} h={h} f={f} frontier={frontier}  {scene}").is_err() {
            trace = None;
        }
    };
    let watcher = is_watched.then_some(&mut watch as Watcher<'_, _>);
    let estimate = heuristic.map(|heuristic| heuristic.estimate);
    let found = searching::run(puzzle, name, args.budget, estimate, watcher);
    let is_admissible = heuristic.is_none_or(|heuristic| heuristic.is_admissible == Some(true));
    Ok(Found { is_best: found.is_best && is_admissible, ..found })
}
