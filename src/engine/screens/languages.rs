//! A visitor chooses a language, from a list in which each names itself.

use super::menu::list_view;
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Language, Screen};
use crate::view::{Figure, List, View};
use crate::words::Message;

pub struct Languages {
    selected: usize,
}

impl Languages {
    pub fn are_several(context: &Context) -> bool {
        offered(context).count() > 1
    }

    /// At the language in use, if that is on offer.
    pub fn open(context: &Context) -> Self {
        Self {
            selected: if context.language < offered(context).count() {
                context.language
            } else {
                0
            },
        }
    }
}

fn offered(context: &Context) -> impl Iterator<Item = &Language> {
    context.languages.iter().filter(|language| language.is_offered)
}

impl Screen for Languages {
    fn name(&self) -> &'static str {
        "languages"
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, offered(context).count(), up, repeats);
                Go::Stay
            }
            Gesture::Back => Go::Back,
            Gesture::Select | Gesture::Hold { .. } => {
                context.language = self.selected;
                Go::Home
            }
        }
    }

    fn touch(&mut self, entry: usize, context: &mut Context) -> bool {
        cursor::touch(&mut self.selected, entry, offered(context).count())
    }

    fn state(&self, _: bool) -> State {
        State::Cursor(self.selected)
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        if let State::Cursor(place) = *state {
            cursor::touch(&mut self.selected, place, offered(context).count());
        }
        Go::Stay
    }

    fn view(&self, context: &Context) -> View {
        let names = offered(context).map(|language| Message::verbatim(&language.name));
        let list = List { labels: names.collect(), selected: self.selected };
        let code = context.languages[self.selected].code.chars().take(2);
        let poster = [Figure("speech")].into_iter().chain(code.filter_map(Figure::badge));
        list_view(Message::new("languages-title"), list, poster.collect())
    }
}
