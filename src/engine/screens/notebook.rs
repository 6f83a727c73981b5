//! The guesses so far, from which a child can find the rule.

use std::rc::Rc;

use super::pages::Pages;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::{Note, State};
use crate::engine::screen::{Context, Go, Screen};
use crate::library::{Dial, DialSet};
use crate::view::{Effect, Field, GameView, Group, Guessed, Hints, List, Passage, View};
use crate::words::{Arg, Message};

/// After so many right guesses running, the box asks whether the secret has been found.
const STREAK: u32 = 5;

const MOST_GUESSES: usize = 100;

pub struct Notebook {
    set: Rc<DialSet>,
    selected: usize,
    /// Of the latest guess.
    proof: Vec<Passage>,
    is_asking: bool,
}

fn streak(context: &Context) -> u32 {
    context.notebook.iter().take_while(|note| note.was_right).map(|_| 1).sum()
}

pub fn enter(note: Note, context: &mut Context) {
    context.narrator.play(if note.was_right { Effect::Ending } else { Effect::Refusal });
    context.notebook.insert(0, note);
    context.notebook.truncate(MOST_GUESSES);
}

pub fn herds(set: &DialSet, counts: &[u32]) -> Vec<Group> {
    set.dials
        .iter()
        .zip(counts)
        .map(|(dial, &count)| Group { figure: dial.figure, count })
        .collect()
}

pub fn name_of(dial: &Dial) -> Message {
    Message::new("dial-name").with("noun", dial.noun.clone())
}

impl Notebook {
    /// At the latest guess.
    pub fn open(set: Rc<DialSet>, proof: Vec<Passage>) -> Box<dyn Screen> {
        Box::new(Self { set, selected: 0, proof, is_asking: false })
    }

    /// A note in pictures, and in words. `None` if it does not fit the dials.
    fn line(&self, note: &Note) -> Option<(Guessed, Message)> {
        let left = self.set.dials.get(note.left).filter(|_| self.set.allows(&note.counts))?;
        let counted =
            self.set.dials.iter().zip(&note.counts).map(|(it, &n)| it.noun.clone().count(n));
        let words = Message::new("guess-entry")
            .with("herds", Arg::series(counted))
            .with("left", name_of(left));
        let herds = herds(&self.set, &note.counts);
        Some((Guessed { herds, left: left.figure, was_right: note.was_right }, words))
    }

    fn show_the_secret(&self, context: &mut Context) -> Go {
        Go::Replace(Pages::open("why", self.proof.clone(), context))
    }
}

impl Screen for Notebook {
    fn name(&self) -> &'static str {
        if self.is_asking { "secret" } else { "notebook" }
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        let streak = streak(context);
        match gesture {
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, context.notebook.len(), up, repeats);
                Go::Stay
            }
            Gesture::Back if self.is_asking => Go::Back,
            _ if self.is_asking => self.show_the_secret(context),
            _ if streak > 0 && streak.is_multiple_of(STREAK) => {
                self.is_asking = true;
                Go::Mute
            }
            _ => Go::Back,
        }
    }

    fn state(&self, _: bool) -> State {
        State::Notebook { selected: self.selected, is_asking: self.is_asking }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        match *state {
            State::Notebook { selected, is_asking } => {
                cursor::touch(&mut self.selected, selected, context.notebook.len());
                self.is_asking = is_asking;
            }
            State::Pages { .. } => return self.show_the_secret(context),
            _ => {}
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        if self.is_asking {
            let hints = Hints::default().back("hint-not-yet").select("hint-show-me");
            return View::Question { text: Message::new("guess-secret"), detail: None, hints };
        }
        let (guesses, labels) = context.notebook.iter().filter_map(|note| self.line(note)).unzip();
        let streak = streak(context);
        View::Game(GameView {
            field: Field::Notebook { guesses, streak: (streak.min(STREAK), STREAK) },
            list: List { labels, selected: self.selected },
            icons: Vec::new(),
            heading: Some(Message::new(if streak > 0 { "guess-right" } else { "guess-wrong" })),
            spoken: None,
            remarks: Vec::new(),
            hints: Hints::default()
                .back("hint-back")
                .up_down(Message::new("hint-scroll"))
                .select("hint-next"),
        })
    }
}
