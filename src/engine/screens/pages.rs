//! A few pages of words, turned by hand: a proof, a hint, a result.

use std::rc::Rc;

use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::vocabulary::{Hints, Message, PageKind, Passage, View, sentences};

pub struct Pages {
    name: &'static str,
    /// For each page, its passage and its number within that.
    places: Vec<(Rc<Passage>, usize)>,
    current: usize,
}

impl Pages {
    /// Each passage begins a page.
    pub fn open(name: &'static str, passages: Vec<Passage>, context: &Context) -> Box<dyn Screen> {
        let mut places = Vec::new();
        for passage in passages.into_iter().map(Rc::new) {
            let count = context.ruler().pages(&passage, PageKind::WithHints).len();
            places.extend((0..count).map(|page| (Rc::clone(&passage), page)));
        }
        Box::new(Self { name, places, current: 0 })
    }

    pub fn notice(name: &'static str, sentence: Message, context: &Context) -> Box<dyn Screen> {
        Self::open(name, vec![sentences([sentence])], context)
    }

    fn is_last(&self) -> bool {
        self.current + 1 >= self.places.len()
    }
}

impl Screen for Pages {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        match gesture {
            Gesture::Back => return Go::Back,
            Gesture::Hold { repeats: 1.. } => {}
            Gesture::Step { up: true, .. } => self.current = self.current.saturating_sub(1),
            _ if !self.is_last() => self.current += 1,
            Gesture::Step { .. } => {}
            Gesture::Select | Gesture::Hold { .. } => return Go::Back,
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let (passage, page) = self.places.get(self.current).cloned().unwrap_or_default();
        let (number, count) = (self.current, self.places.len());
        let mut hints = Hints::default().back("hint-back").select(if self.is_last() {
            "hint-done"
        } else {
            "hint-next"
        });
        if count > 1 {
            hints = hints
                .up_down(Message::new("hint-page").with("page", number + 1).with("pages", count));
        }
        View::Page { passage, page, number, count, hints }
    }
}
