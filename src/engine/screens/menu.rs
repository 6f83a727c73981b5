//! A list of screens to open.

use crate::engine::cursor;
use crate::engine::description::{Description, Variant};
use crate::engine::gesture::Gesture;
use crate::engine::screen::{Context, Go, Screen};
use crate::vocabulary::{Hints, List, Message, View};

type Open = dyn Fn(&mut Context) -> Box<dyn Screen>;

pub struct Entry {
    pub label: Message,
    pub open: Box<Open>,
    /// What is open after that. The default is for a screen that has nothing to do with puzzles.
    pub leads_to: Description,
}

impl Entry {
    pub fn new(label: Message, open: impl Fn(&mut Context) -> Box<dyn Screen> + 'static) -> Self {
        Self { label, open: Box::new(open), leads_to: Description::default() }
    }

    pub fn leading_to(self, leads_to: Description) -> Self {
        Self { leads_to, ..self }
    }
}

pub struct Menu {
    name: &'static str,
    title: Message,
    entries: Vec<Entry>,
    selected: usize,
}

impl Menu {
    pub fn new(name: &'static str, title: Message, entries: Vec<Entry>) -> Self {
        Self { name, title, entries, selected: 0 }
    }

    /// Adds an entry at the top, where it is in sight and not selected.
    pub fn prepend(&mut self, entry: Entry) {
        self.entries.insert(0, entry);
        self.selected += 1;
    }

    pub fn open_selected(&self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.entries.get(self.selected).map(|entry| (entry.open)(context))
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
                self.open_selected(context).map_or(Go::Stay, Go::Open)
            }
        }
    }

    fn describe(&self, description: &mut Description, is_covered: bool, _: &Context) {
        let Some(Entry { leads_to, .. }) = self.entries.get(self.selected) else { return };
        if is_covered {
            description.clone_from(leads_to);
        } else if let Variant::Preset(_) = leads_to.variant {
            // The selected preset is like the counts on the dials: chosen, but not yet started.
            description.variant = leads_to.variant.clone();
        }
    }

    fn point_at(&mut self, entry: &Description) -> bool {
        let place = self.entries.iter().position(|own| own.leads_to == *entry);
        self.selected = place.unwrap_or(self.selected);
        place.is_some()
    }

    fn view(&self, _: &Context) -> View {
        let labels = self.entries.iter().map(|entry| entry.label.clone()).collect();
        list_view(self.title.clone(), labels, self.selected)
    }
}

pub fn list_view(title: Message, labels: Vec<Message>, selected: usize) -> View {
    let hints =
        Hints::default().back("hint-back").up_down(Message::new("hint-pick")).select("hint-go");
    View::Menu { title, list: List { labels, selected }, hints }
}
