//! Any puzzle behind one interface, which is all that the engine sees of it.

use super::playable::{Playable, Replay};
use crate::puzzle::{SEARCH_BUDGET, Solution, Solver};
use crate::search::any::Limit;
use crate::search::{Algorithm, Counters, Puzzle};
use crate::story::thought::Thought;
use crate::view::{
    Alarm, Block, Figure, Land, Party, Passage, Pieces, Refused, Scene, Tale, TaleOptions, Target,
    compare_with_best,
};
use crate::words::{Message, Words};

/// A puzzle and the moves made so far. A move is its place in the puzzle's list of moves.
///
/// The methods that [`Playable`] has too mean the same here, for the present state.
pub trait Game {
    fn duplicate(&self) -> Box<dyn Game>;

    /// Plays it in this land from now on, whoever its cast are.
    fn set_in(&mut self, land: Land);

    fn moves_made(&self) -> usize;

    /// Whether the moves have led back to an earlier position.
    fn has_been_here(&self) -> bool;

    /// The same puzzle, with no move made.
    fn at_its_start(&self) -> Box<dyn Game>;

    /// The moves made, in their order.
    fn history(&self) -> Vec<usize>;

    /// The cost of the moves made, and of some more.
    fn cost_with(&self, more: &[usize]) -> usize;

    fn has_costs(&self) -> bool;

    /// Whether a search promises the least cost here.
    fn is_trusted(&self, algorithm: Algorithm) -> bool;

    fn is_solved(&self) -> bool;

    fn moves_repeat(&self) -> bool;

    /// The moves that make sense now, with their names.
    fn choices(&self) -> Vec<(usize, Message)>;

    /// Makes a move, or says why it is not allowed. A number that is no move gets an empty passage.
    fn play(&mut self, step: usize) -> Result<(), Passage>;

    /// Takes so many of each kind across, or says why they may not go.
    fn carry(&mut self, load: &[u32]) -> Result<(), Refused>;

    fn load_of(&self, step: usize) -> Vec<u32>;

    fn undo(&mut self);

    /// Takes back all but the first so many moves.
    fn rewind(&mut self, kept: usize) {
        for _ in kept..self.moves_made() {
            self.undo();
        }
    }

    /// How many of the moves made, from the first, are those of a way from the start.
    fn moves_along(&self, way: &[usize]) -> usize {
        self.history().iter().zip(way).take_while(|(made, planned)| made == planned).count()
    }

    fn poster(&self) -> Vec<Figure>;

    fn pieces(&self) -> Pieces;

    fn scene(&self) -> Scene;

    /// The last move made, acted.
    fn move_scene(&self) -> Option<Scene>;

    fn rule_pages(&self, is_brief: bool) -> Vec<Passage>;

    fn about(&self, target: Target) -> Option<Message>;

    fn party(&self, best: usize) -> Option<Party>;

    fn emblem(&self) -> Figure;

    fn score(&self, cost: usize) -> Message;

    fn points(&self, cost: usize) -> usize;

    /// The moves made, against the least cost.
    fn compare_with_best(&self, best: usize) -> Message;

    fn solver(&self) -> Box<dyn Solver<usize>>;

    /// One runner of a race.
    fn search(&self, algorithm: Algorithm) -> Box<dyn Solver<usize>>;

    fn tale(&self, solution: Solution<usize>, options: TaleOptions, words: &Words) -> Tale;

    fn thought(&self, best: Solution<usize>) -> Option<Thought>;

    fn has_proof(&self) -> bool;

    fn proof(&self, best: Solution<usize>) -> Vec<Passage>;

    fn replay(&self) -> Option<Replay>;
}

/// A game at the puzzle's start.
pub fn new_game<P: Playable>(puzzle: P) -> Box<dyn Game> {
    Box::new(GameOf { state: puzzle.start(), puzzle, history: Vec::new(), land: None })
}

#[derive(Clone)]
struct GameOf<P: Playable> {
    puzzle: P,
    state: P::State,
    /// The number of each move made, with the state before it.
    history: Vec<(P::State, usize)>,
    land: Option<Land>,
}

impl<P: Playable> GameOf<P> {
    fn in_its_land(&self, mut scene: Scene) -> Scene {
        scene.scenery.land = self.land.unwrap_or(scene.scenery.land);
        scene
    }

    fn page_in_its_land(&self, page: Passage) -> Passage {
        let placed = |block| match block {
            Block::Scene(scene) => Block::Scene(self.in_its_land(scene)),
            other => other,
        };
        page.into_iter().map(placed).collect()
    }

    fn numbered(&self, solver: Box<dyn Solver<P::Move>>) -> Box<dyn Solver<usize>> {
        Box::new(Numbered { solver, moves: self.puzzle.moves().to_vec() })
    }
}

impl<P: Playable> Game for GameOf<P> {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn moves_made(&self) -> usize {
        self.history.len()
    }

    fn set_in(&mut self, land: Land) {
        self.land = Some(land);
    }

    fn has_been_here(&self) -> bool {
        self.history.iter().any(|(before, _)| *before == self.state)
    }

    fn at_its_start(&self) -> Box<dyn Game> {
        let puzzle = self.puzzle.clone();
        Box::new(Self { state: puzzle.start(), puzzle, history: Vec::new(), land: self.land })
    }

    fn history(&self) -> Vec<usize> {
        self.history.iter().map(|&(_, number)| number).collect()
    }

    fn cost_with(&self, more: &[usize]) -> usize {
        let numbers = self.history.iter().map(|(_, number)| number).chain(more);
        numbers.map(|&number| self.puzzle.cost(self.puzzle.moves()[number]) as usize).sum()
    }

    fn has_costs(&self) -> bool {
        self.puzzle.has_costs()
    }

    fn is_trusted(&self, algorithm: Algorithm) -> bool {
        algorithm.finds_best(self.puzzle.has_costs())
    }

    fn is_solved(&self) -> bool {
        self.puzzle.is_goal(self.state)
    }

    fn moves_repeat(&self) -> bool {
        P::MOVES_REPEAT
    }

    fn choices(&self) -> Vec<(usize, Message)> {
        let mut choices = Vec::new();
        for (number, &step) in self.puzzle.moves().iter().enumerate() {
            if let Some(name) = self.puzzle.choice(self.state, step) {
                choices.push((number, name));
            }
        }
        choices
    }

    fn play(&mut self, number: usize) -> Result<(), Passage> {
        let Some(&step) = self.puzzle.moves().get(number) else { return Err(Passage::new()) };
        let next = self.puzzle.apply(self.state, step);
        let next =
            next.map_err(|refusal| self.page_in_its_land(self.puzzle.refusal(step, refusal)))?;
        self.history.push((self.state, number));
        self.state = next;
        Ok(())
    }

    fn carry(&mut self, load: &[u32]) -> Result<(), Refused> {
        let unexplained = |why| Refused { why, alarm: Alarm::default() };
        let step = self.puzzle.move_with(load).ok_or_else(|| unexplained(Passage::new()))?;
        if let Err(refusal) = self.puzzle.apply(self.state, step) {
            let alarm = self.puzzle.alarm(&refusal);
            return Err(Refused {
                why: self.page_in_its_land(self.puzzle.refusal(step, refusal)),
                alarm,
            });
        }
        let number = self.puzzle.moves().iter().position(|&known| known == step);
        self.play(number.unwrap_or(usize::MAX)).map_err(unexplained)
    }

    fn load_of(&self, number: usize) -> Vec<u32> {
        self.puzzle.moves().get(number).map(|&step| self.puzzle.load_of(step)).unwrap_or_default()
    }

    fn poster(&self) -> Vec<Figure> {
        self.puzzle.poster()
    }

    fn pieces(&self) -> Pieces {
        self.puzzle.pieces()
    }

    fn undo(&mut self) {
        self.state = self.history.pop().map_or(self.state, |(before, _)| before);
    }

    fn scene(&self) -> Scene {
        self.in_its_land(self.puzzle.scene(self.state))
    }

    fn move_scene(&self) -> Option<Scene> {
        let &(before, number) = self.history.last()?;
        Some(self.in_its_land(self.puzzle.move_scene(before, self.puzzle.moves()[number])))
    }

    fn rule_pages(&self, is_brief: bool) -> Vec<Passage> {
        self.puzzle
            .rule_pages(is_brief)
            .into_iter()
            .map(|page| self.page_in_its_land(page))
            .collect()
    }

    fn about(&self, target: Target) -> Option<Message> {
        self.puzzle.about(target)
    }

    fn party(&self, best: usize) -> Option<Party> {
        self.puzzle.party(self.state, best)
    }

    fn emblem(&self) -> Figure {
        self.puzzle.emblem(self.state)
    }

    fn score(&self, cost: usize) -> Message {
        self.puzzle.score(cost)
    }

    fn points(&self, cost: usize) -> usize {
        self.puzzle.points(cost)
    }

    fn compare_with_best(&self, best: usize) -> Message {
        compare_with_best(self.cost_with(&[]), best, |cost| self.score(cost))
    }

    fn solver(&self) -> Box<dyn Solver<usize>> {
        self.numbered(self.puzzle.solver(self.state))
    }

    fn search(&self, algorithm: Algorithm) -> Box<dyn Solver<usize>> {
        self.numbered(Box::new(self.puzzle.search(
            self.state,
            algorithm,
            Limit::Small(SEARCH_BUDGET),
        )))
    }

    fn tale(&self, solution: Solution<usize>, options: TaleOptions, words: &Words) -> Tale {
        let solution = solution.map(|number| self.puzzle.moves()[number]);
        let (played, spent) = (self.moves_made(), self.cost_with(&[]));
        self.puzzle.tale(self.state, solution, TaleOptions { played, spent, ..options }, words)
    }

    fn thought(&self, best: Solution<usize>) -> Option<Thought> {
        self.puzzle.thought(self.state, &best.map(|number| self.puzzle.moves()[number]))
    }

    fn has_proof(&self) -> bool {
        P::HAS_PROOF
    }

    fn proof(&self, best: Solution<usize>) -> Vec<Passage> {
        self.puzzle.proof(&best.map(|number| self.puzzle.moves()[number]))
    }

    fn replay(&self) -> Option<Replay> {
        self.puzzle.replay()
    }
}

/// A solver that gives each move as its place among `moves`.
struct Numbered<M> {
    solver: Box<dyn Solver<M>>,
    moves: Vec<M>,
}

impl<M: Eq> Solver<usize> for Numbered<M> {
    fn advance(&mut self, moves: u64) -> Option<Solution<usize>> {
        let number = |step| self.moves.iter().position(|known| *known == step).unwrap_or(0);
        Some(self.solver.advance(moves)?.map(number))
    }

    fn counters(&self) -> Counters {
        self.solver.counters()
    }
}
