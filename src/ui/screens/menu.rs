//! A list of screens to open.

use crate::tale::language::screen as say;
use crate::ui::draw::{At, Canvas, Font, Hints, List, WIDTH};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

type Open = Box<dyn Fn(&mut Context) -> Box<dyn Screen>>;

pub struct Entry {
    label: &'static str,
    open: Open,
}

impl Entry {
    pub fn new(
        label: &'static str,
        open: impl Fn(&mut Context) -> Box<dyn Screen> + 'static,
    ) -> Self {
        Self { label, open: Box::new(open) }
    }
}

pub struct Menu {
    name: &'static str,
    title: &'static str,
    entries: Vec<Entry>,
    list: List,
}

impl Menu {
    pub fn new(name: &'static str, title: &'static str, entries: Vec<Entry>) -> Self {
        Self { name, title, entries, list: List::default() }
    }

    pub fn open_selected(&self, context: &mut Context) -> Option<Box<dyn Screen>> {
        self.entries.get(self.list.cursor).map(|entry| (entry.open)(context))
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        match gesture {
            Gesture::Step { up, repeats } => self.list.step(up, repeats, self.entries.len()),
            Gesture::Back => return Go::Back,
            Gesture::Select | Gesture::Hold { .. } => {
                return self.open_selected(context).map_or(Go::Stay, Go::Open);
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let labels: Vec<_> = self.entries.iter().map(|entry| entry.label).collect();
        if canvas.is_tall() {
            canvas.text(Font::Bold, self.title, At::MIDDLE, 0);
            canvas.dots((0, 14), (WIDTH - 1, 14), 2);
            self.list.draw(canvas, &labels, 17, 3);
        } else {
            self.list.draw(canvas, &labels, 0, 2);
        }
        Hints { back: say::BACK, up_down: say::PICK, select: say::GO }.draw(canvas);
    }
}
