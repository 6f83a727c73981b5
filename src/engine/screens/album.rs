//! The animals that a player has won. Each has a tale to tell.

use super::making::Making;
use super::tale::TaleScreen;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::levels;
use crate::levels::album::ALBUM;
use crate::view::{Field, GameView, Hints, List, TaleOptions, View};

pub struct Album {
    /// How many it has.
    size: usize,
    selected: usize,
}

impl Album {
    /// At the newest animal.
    pub fn open(context: &mut Context) -> Box<dyn Screen> {
        let size = context.player().album();
        Box::new(Self { size, selected: size - 1 })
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
                Go::Stay
            }
            Gesture::Select | Gesture::Hold { .. } => {
                let level = levels::starring(self.selected, context.tellings);
                Go::Open(Making::open(&level, context, |game, context| {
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
        let kinds = ALBUM[..self.size].iter().map(|animal| animal.kind());
        let (animals, labels) = kinds.map(|kind| (kind.figure, kind.noun)).unzip();
        View::Game(GameView {
            field: Field::Album { animals, all: ALBUM.len() },
            list: List { labels, selected: self.selected },
            icons: Vec::new(),
            heading: None,
            remarks: Vec::new(),
            hints: Hints::picking(),
        })
    }
}
