//! A few pages, turned by hand: rules, a proof, a hint, a result.

use std::rc::Rc;
use std::time::Duration;

use crate::engine::acting::Acting;
use crate::engine::bookmark::Bookmark;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{Hints, Page, PageKind, Passage, View, sentences};
use crate::words::Message;

#[derive(Default)]
struct Place {
    passage: Rc<Passage>,
    /// The page's number within its passage.
    number: usize,
    page: Page,
}

pub struct Pages {
    name: &'static str,
    /// Never empty.
    places: Vec<Place>,
    current: usize,
    acting: Acting,
    /// The screen that follows the last page. Without one, that page leads back.
    sequel: Option<Box<dyn Screen>>,
    /// Called when the last page is left for the screen below.
    at_the_end: fn(&mut Context),
}

impl Pages {
    /// Each passage begins a page.
    pub fn open(
        name: &'static str,
        passages: Vec<Passage>,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        Self::open_before(name, passages, None, context)
    }

    pub fn open_before(
        name: &'static str,
        passages: Vec<Passage>,
        sequel: Option<Box<dyn Screen>>,
        context: &mut Context,
    ) -> Box<dyn Screen> {
        Box::new(Self { sequel, ..Self::new(name, passages, context) })
    }

    pub fn open_until(
        name: &'static str,
        passages: Vec<Passage>,
        at_the_end: fn(&mut Context),
        context: &mut Context,
    ) -> Box<dyn Screen> {
        Box::new(Self { at_the_end, ..Self::new(name, passages, context) })
    }

    fn new(name: &'static str, passages: Vec<Passage>, context: &mut Context) -> Self {
        let mut places = Vec::new();
        for passage in passages.into_iter().map(Rc::new) {
            for (number, page) in
                context.ruler().pages(&passage, PageKind::WithHints).into_iter().enumerate()
            {
                places.push(Place { passage: Rc::clone(&passage), number, page });
            }
        }
        if places.is_empty() {
            places.push(Place::default());
        }
        let mut pages = Self {
            name,
            places,
            current: 0,
            acting: Acting::default(),
            sequel: None,
            at_the_end: |_| (),
        };
        pages.turn_to(0, context);
        pages
    }

    pub fn notice(name: &'static str, sentence: Message, context: &mut Context) -> Box<dyn Screen> {
        Self::open(name, vec![sentences([sentence])], context)
    }

    fn is_last(&self) -> bool {
        self.current + 1 >= self.places.len()
    }

    fn turn_to(&mut self, place: usize, context: &mut Context) {
        self.current = place;
        let Place { passage, page, .. } = &self.places[place];
        self.acting = Acting::begin(if page.is_acted { passage } else { &[] }, context);
    }

    fn leave(&mut self) -> Go {
        self.sequel.take().map_or(Go::Back, Go::Replace)
    }
}

impl Screen for Pages {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        self.acting.cut_short();
        match gesture {
            Gesture::Back => return Go::Back,
            Gesture::Hold { .. } if self.sequel.is_some() => return self.leave(),
            Gesture::Step { up: true, .. } if self.current > 0 => {
                self.turn_to(self.current - 1, context);
            }
            Gesture::Hold { repeats: 1.. } | Gesture::Step { up: true, .. } => {}
            _ if !self.is_last() => self.turn_to(self.current + 1, context),
            Gesture::Step { .. } => {}
            Gesture::Select | Gesture::Hold { .. } => {
                (self.at_the_end)(context);
                return self.leave();
            }
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Duration> {
        self.acting.deadline()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.acting.advance(context.now);
        Go::Stay
    }

    fn describe(&self, bookmark: &mut Bookmark, _: bool, context: &Context) {
        if let Some(sequel) = &self.sequel {
            sequel.describe(bookmark, false, context);
        }
    }

    fn state(&self, _: bool) -> State {
        let sequel = self.sequel.as_ref().map(|sequel| Box::new(sequel.state(false)));
        State::Pages { page: self.current, sequel }
    }

    fn restore(&mut self, state: &State, context: &mut Context) -> Go {
        match state {
            State::Pages { page, .. } => self.turn_to((*page).min(self.places.len() - 1), context),
            State::Waiting => {}
            _ => return self.leave(),
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let (number, count) = (self.current, self.places.len());
        let mut hints = Hints::default().back("hint-back").select(match self.sequel {
            _ if !self.is_last() => "hint-next",
            Some(_) => "hint-go",
            None => "hint-done",
        });
        if count > 1 {
            hints = hints
                .up_down(Message::new("hint-page").with("page", number + 1).with("pages", count));
        }
        let place = &self.places[number];
        let (passage, page, frame) = (Rc::clone(&place.passage), place.number, self.acting.frame());
        View::Page { passage, page, frame, number, count, hints }
    }
}
