//! The choice of the second player.

use super::menu::list_view;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::path;
use crate::engine::progress::PLAYERS;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{List, View};
use crate::words::Message;

pub struct Partner {
    /// The other players, and then nobody.
    choices: Vec<Option<usize>>,
    selected: usize,
}

impl Partner {
    /// Two who play together are offered to part.
    pub fn open(context: &mut Context) -> Box<dyn Screen> {
        let others = (0..PLAYERS).filter(|&it| it != context.place.player).map(Some);
        let choices: Vec<_> = others.chain([None]).collect();
        let selected = context.place.partner.map_or(0, |_| choices.len() - 1);
        Box::new(Self { choices, selected })
    }
}

impl Screen for Partner {
    fn name(&self) -> &'static str {
        "partner"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.choices.len(), up, repeats);
                return Go::Stay;
            }
            Gesture::Select | Gesture::Hold { .. } => {
                context.place.partner = self.choices[self.selected];
            }
            Gesture::Back => {}
        }
        Go::Back
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        cursor::touch(&mut self.selected, entry, self.choices.len())
    }

    fn state(&self, _: bool) -> State {
        State::Cursor(self.selected)
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let Some(place) = state.cursor() {
            cursor::touch(&mut self.selected, place, self.choices.len());
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let label = |choice: &Option<usize>| {
            choice.map_or_else(
                || Message::new("together-alone"),
                |it| path::name(it, &context.settings),
            )
        };
        let list =
            List { labels: self.choices.iter().map(label).collect(), selected: self.selected };
        let players = [context.place.player].into_iter().chain(self.choices[self.selected]);
        list_view(
            Message::new("together-question"),
            list,
            players.map(|it| path::animal(it).figure).collect(),
        )
    }
}
