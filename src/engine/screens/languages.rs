//! A visitor chooses a language, from a list in which each names itself.

use super::menu::list_view;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::vocabulary::{Message, View};

pub struct Languages {
    pub selected: usize,
}

impl Screen for Languages {
    fn name(&self) -> &'static str {
        "languages"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, context.languages.len(), up, repeats);
                Go::Stay
            }
            Gesture::Back => Go::Back,
            Gesture::Select | Gesture::Hold { .. } => {
                context.language = self.selected;
                Go::Home
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        let names = context.languages.iter().map(|language| Message::verbatim(&language.name));
        list_view(Message::new("languages-title"), names.collect(), self.selected)
    }
}
