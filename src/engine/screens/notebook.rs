//! The guesses so far, from which a child can find the rule.

use super::pages::Pages;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::vocabulary::{Effect, Field, GameView, Guessed, Hints, List, Message, Passage, View};

/// After so many right guesses running, the box asks whether the secret has been found.
const STREAK: u32 = 5;

const MOST_GUESSES: usize = 100;

pub struct Notebook {
    selected: usize,
    /// Of the latest guess.
    proof: Vec<Passage>,
    is_asking: bool,
}

fn streak(context: &Context) -> u32 {
    context.notebook.iter().take_while(|(guessed, _)| guessed.was_right).map(|_| 1).sum()
}

impl Notebook {
    /// Enters a guess, and opens at it.
    pub fn open_with(
        guessed: Guessed,
        words: Message,
        proof: Vec<Passage>,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        context.narrator.play(if guessed.was_right { Effect::Ending } else { Effect::Refusal });
        context.notebook.insert(0, (guessed, words));
        context.notebook.truncate(MOST_GUESSES);
        Box::new(Self { selected: 0, proof, is_asking: false })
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
            _ if self.is_asking => Go::Replace(Pages::open("why", self.proof.clone(), context)),
            _ if streak > 0 && streak.is_multiple_of(STREAK) => {
                self.is_asking = true;
                Go::Mute
            }
            _ => Go::Back,
        }
    }

    fn view(&self, context: &Context) -> View {
        if self.is_asking {
            let hints = Hints::default().back("hint-not-yet").select("hint-show-me");
            return View::Question { text: Message::new("guess-secret"), detail: None, hints };
        }
        let (guesses, labels) = context.notebook.iter().cloned().unzip();
        let streak = streak(context);
        View::Game(GameView {
            field: Field::Notebook { guesses, streak: (streak.min(STREAK), STREAK) },
            list: List { labels, selected: self.selected },
            icons: Vec::new(),
            heading: Some(Message::new(if streak > 0 { "guess-right" } else { "guess-wrong" })),
            remarks: Vec::new(),
            hints: Hints::default()
                .back("hint-back")
                .up_down(Message::new("hint-scroll"))
                .select("hint-next"),
        })
    }
}
