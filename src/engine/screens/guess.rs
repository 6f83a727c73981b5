//! The child picks who will be left, and then sees it happen.

use std::rc::Rc;
use std::time::Duration;

use super::notebook::{self, Notebook};
use super::solving::SLICE;
use crate::engine::acting::Acting;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::{Note, State};
use crate::engine::screen::{Context, Go, Screen};
use crate::game::Game;
use crate::library::{DialSet, Winners};
use crate::view::{Block, Board, Field, GameView, Hints, List, Target, View};
use crate::words::Message;

pub struct Guess {
    game: Box<dyn Game>,
    set: Rc<DialSet>,
    counts: Vec<u32>,
    winners: Winners,
    selected: usize,
    /// Once the guess is made: the herd that will be left, and the moves that are still to be shown.
    showing: Option<(usize, std::vec::IntoIter<usize>)>,
    /// The name of the move that is being acted.
    label: Option<Message>,
    acting: Acting,
}

impl Guess {
    pub fn new(game: Box<dyn Game>, set: Rc<DialSet>, counts: Vec<u32>, winners: Winners) -> Self {
        Self {
            game,
            set,
            counts,
            winners,
            selected: 0,
            showing: None,
            label: None,
            acting: Acting::default(),
        }
    }

    /// Acts the next move, or opens the notebook if there is none or `is_skipping`.
    fn show_next(&mut self, is_skipping: bool, context: &mut Context) -> Go {
        let Some((left, moves)) = &mut self.showing else { return Go::Stay };
        if let Some(step) = moves.next().filter(|_| context.settings.animate && !is_skipping) {
            self.label = self.game.choices().into_iter().find(|it| it.0 == step).map(|it| it.1);
            if self.game.play(step).is_ok() {
                self.acting = Acting::begin(
                    &Vec::from_iter(self.game.move_scene().map(Block::Scene)),
                    context,
                );
                return Go::Stay;
            }
        }
        let note =
            Note { counts: self.counts.clone(), left: *left, was_right: *left == self.selected };
        notebook::enter(note, context);
        self.open_the_notebook()
    }

    fn open_the_notebook(&self) -> Go {
        let game = self.game.at_its_start();
        let proof = game.solver().advance(SLICE).map(|best| game.proof(best));
        Go::Replace(Notebook::open(Rc::clone(&self.set), proof.unwrap_or_default()))
    }

    fn board(&self) -> Option<Board> {
        Some(Board {
            scene: self.game.move_scene()?,
            frame: Some(self.acting.frame()),
            alarm: None,
            pieces: self.game.pieces(),
            load: Vec::new(),
            targets: vec![Target::Move(*self.game.history().last()?)],
            hinted: Vec::new(),
            points: self.game.points(self.game.moves_made()),
            aim: None,
            has_chairs: false,
            is_gentle: false,
            turn: None,
        })
    }
}

impl Screen for Guess {
    fn name(&self) -> &'static str {
        "guess"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Hold { repeats: 1.. } => Go::Stay,
            _ if self.showing.is_some() => self.show_next(true, context),
            Gesture::Back => Go::Back,
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.counts.len(), up, repeats);
                Go::Stay
            }
            // Where two herds tie, a guess of either is right, and its own way is shown.
            Gesture::Select | Gesture::Hold { .. } => {
                let guessed = self.winners.iter().find(|(herd, _)| *herd == self.selected);
                self.showing = guessed
                    .or(self.winners.first())
                    .map(|(herd, moves)| (*herd, moves.clone().into_iter()));
                self.show_next(false, context)
            }
        }
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        self.showing.is_some() || cursor::touch(&mut self.selected, entry, self.counts.len())
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.acting.advance(context.now);
        if self.acting.is_running() { Go::Stay } else { self.show_next(false, context) }
    }

    fn state(&self, _: bool) -> State {
        State::Guess { selected: self.selected, is_showing: self.showing.is_some() }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        let State::Guess { selected, is_showing } = *state else { return self.open_the_notebook() };
        cursor::touch(&mut self.selected, selected, self.counts.len());
        if is_showing { self.gesture(Gesture::Select, context) } else { Go::Stay }
    }

    fn view(&self, _: &Context) -> View {
        View::Game(match self.board() {
            Some(board) => GameView {
                field: Field::Board(Box::new(board)),
                list: List { labels: self.label.iter().cloned().collect(), selected: 0 },
                icons: Vec::new(),
                heading: None,
                spoken: None,
                remarks: Vec::new(),
                hints: Hints::default().select("hint-next"),
            },
            None => GameView {
                field: Field::Herds(notebook::herds(&self.set, &self.counts)),
                list: List {
                    labels: self.set.dials.iter().map(notebook::name_of).collect(),
                    selected: self.selected,
                },
                icons: self.set.dials.iter().map(|dial| dial.figure).collect(),
                heading: Some(Message::new("guess-question")),
                spoken: None,
                remarks: Vec::new(),
                hints: Hints::picking(),
            },
        })
    }
}
