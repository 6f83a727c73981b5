//! A list of screens to open.

use crate::engine::bookmark::{Bookmark, Variant};
use crate::engine::cursor;
use crate::engine::gesture::Gesture;
use crate::engine::record::State;
use crate::engine::screen::{Context, Go, Screen};
use crate::view::{Figure, Hints, List, View};
use crate::words::Message;

type Open = dyn Fn(&mut Context) -> Box<dyn Screen>;

pub struct Entry {
    pub label: Message,
    pub poster: Vec<Figure>,
    pub open: Box<Open>,
    /// What is open after that. The default is for a screen that has nothing to do with puzzles.
    pub leads_to: Bookmark,
}

impl Entry {
    pub fn new(
        label: Message,
        poster: Vec<Figure>,
        open: impl Fn(&mut Context) -> Box<dyn Screen> + 'static,
    ) -> Self {
        Self { label, poster, open: Box::new(open), leads_to: Bookmark::default() }
    }

    pub fn leading_to(self, leads_to: Bookmark) -> Self {
        Self { leads_to, ..self }
    }
}

pub struct Menu {
    name: &'static str,
    title: Message,
    entries: Vec<Entry>,
    selected: usize,
    /// The entry that was opened last.
    opened: usize,
    /// The entry that the box starts on, and the one that is selected when the visitor comes back from it.
    home: (usize, usize),
}

impl Menu {
    pub fn new(name: &'static str, title: Message, entries: Vec<Entry>) -> Self {
        Self { name, title, entries, selected: 0, opened: 0, home: (0, 0) }
    }

    /// Starts on this entry, while the menu itself still shows its first.
    pub fn starting_on(self, entry: usize) -> Self {
        Self { home: (entry, 0), ..self }
    }

    pub fn select(&mut self, entry: usize) {
        (self.opened, self.selected) =
            (entry, if entry == self.home.0 { self.home.1 } else { entry });
    }

    /// Adds an entry at the top, where it is in sight and not selected.
    pub fn prepend(&mut self, entry: Entry) {
        self.entries.insert(0, entry);
        self.selected += 1;
        self.home = (self.home.0 + 1, self.home.1 + 1);
    }

    pub fn open_home(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.open(self.home.0, context)
    }

    /// Opens the entry that was opened, or pointed at, last.
    pub fn open_again(&mut self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.open(self.opened, context)
    }

    fn open(&mut self, entry: usize, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.select(entry);
        self.entries.get(entry).map(|entry| (entry.open)(context))
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Step { up, repeats } => {
                self.selected = cursor::step(self.selected, self.entries.len(), up, repeats);
                Go::Stay
            }
            Gesture::Back => Go::Back,
            Gesture::Select | Gesture::Hold { .. } => {
                self.open(self.selected, context).map_or(Go::Stay, Go::Open)
            }
        }
    }

    fn describe(&self, bookmark: &mut Bookmark, is_covered: bool, _: &Context) {
        let entry = if is_covered { self.opened } else { self.selected };
        let Some(Entry { leads_to, .. }) = self.entries.get(entry) else { return };
        if is_covered {
            bookmark.clone_from(leads_to);
        } else if let Variant::Preset(_) = leads_to.variant {
            // The selected preset is like the counts on the dials: chosen, but not yet started.
            bookmark.variant = leads_to.variant.clone();
        }
    }

    fn point_at(&mut self, entry: &Bookmark) -> bool {
        let place = self.entries.iter().position(|own| own.leads_to == *entry);
        place.inspect(|&place| self.select(place)).is_some()
    }

    fn touch(&mut self, entry: usize, _: &mut Context) -> bool {
        cursor::touch(&mut self.selected, entry, self.entries.len())
    }

    fn state(&self, is_covered: bool) -> State {
        State::Cursor(if is_covered { self.opened } else { self.selected })
    }

    fn restore(&mut self, state: &State, _: &mut Context) -> Go {
        if let State::Cursor(place) = *state {
            cursor::touch(&mut self.selected, place, self.entries.len());
        }
        Go::Stay
    }

    fn view(&self, _: &Context) -> View {
        let labels = self.entries.iter().map(|entry| entry.label.clone()).collect();
        let poster = self.entries.get(self.selected).map(|entry| entry.poster.clone());
        list_view(
            self.title.clone(),
            List { labels, selected: self.selected },
            poster.unwrap_or_default(),
        )
    }
}

pub fn list_view(title: Message, list: List, poster: Vec<Figure>) -> View {
    View::Menu { title, list, poster, hints: Hints::picking() }
}
