//! The ideas that a player has found, and the animals that she has won. Each of those has a tale to tell.

use super::making::Making;
use super::pages::Pages;
use super::tale::TaleScreen;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::ideas::{self, IDEAS};
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::levels;
use crate::levels::album::ALBUM;
use crate::view::{Effect, Field, Figure, GameView, Hints, Land, List, TaleOptions, View};

pub struct Album {
    ideas: Vec<&'static str>,
    /// How many ideas and animals it has.
    size: usize,
    selected: usize,
}

impl Album {
    /// At the newest animal.
    pub fn open(context: &mut Context) -> Box<dyn Screen> {
        let ideas: Vec<_> = IDEAS.into_iter().filter(|it| context.player().has_found(it)).collect();
        let size = ideas.len() + context.player().album();
        Box::new(Self { ideas, size, selected: size - 1 })
    }
}

impl Screen for Album {
    fn name(&self) -> &'static str {
        "album"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Back => Go::Back,
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.size, up, repeats);
                let animal = self.selected.checked_sub(self.ideas.len()).filter(|_| repeats == 0);
                if let Some(call) = animal.and_then(|it| ALBUM[it].kind().figure.call()) {
                    context.narrator.play(Effect::Call(call));
                }
                Go::Stay
            }
            Gesture::Select | Gesture::Hold { .. } => {
                if let Some(reason) = self.ideas.get(self.selected) {
                    let page = ideas::page(reason, None, Land::MEADOW);
                    return Go::Open(Pages::open("idea", vec![page], context));
                }
                let level = levels::starring(self.selected - self.ideas.len(), context.tellings);
                Go::Open(Making::open(level, context, |_, game, context| {
                    TaleScreen::solve_and_open(game, TaleOptions::default(), context)
                }))
            }
        }
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        cursor::touch(&mut self.selected, entry, self.size)
    }

    fn state(&self, _: bool) -> State {
        State::Cursor(self.selected)
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let State::Cursor(place) = *state {
            cursor::touch(&mut self.selected, place, self.size);
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let kinds = ALBUM[..self.size - self.ideas.len()].iter().map(|animal| animal.kind());
        let (animals, nouns): (_, Vec<_>) = kinds.map(|kind| (kind.figure, kind.noun)).unzip();
        let labels = self.ideas.iter().map(|it| ideas::name(it)).chain(nouns).collect();
        let ideas = self.ideas.iter().map(|&it| Figure(it)).collect();
        View::Game(GameView {
            field: Field::Album { ideas, animals, all: ALBUM.len() },
            list: List { labels, selected: self.selected },
            icons: Vec::new(),
            heading: None,
            remarks: Vec::new(),
            spoken: None,
            hints: Hints::picking(),
        })
    }
}
