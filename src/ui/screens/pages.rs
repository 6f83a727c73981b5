//! A few pages of words, turned by hand: a proof, a hint, a result.

use crate::display::oled::Height;
use crate::tale::language::screen as say;
use crate::tale::{Passage, words};
use crate::ui::draw::{At, Canvas, Hints, Layout, WIDTH, sprites};
use crate::ui::gesture::Gesture;
use crate::ui::screen::{Context, Go, Screen};

pub struct Pages {
    name: &'static str,
    layouts: Vec<Layout>,
    /// For each page, its layout and how far down that it begins.
    places: Vec<(usize, i32)>,
    current: usize,
}

/// A page's width and height. The short panel has its hints in a gutter, to make room for a third line.
fn size(panel: Height) -> (i32, i32) {
    match panel {
        Height::Rows64 => (WIDTH, 54),
        Height::Rows32 => (WIDTH - 8, 32),
    }
}

impl Pages {
    /// Each passage begins a page.
    pub fn open(name: &'static str, passages: Vec<Passage>, context: &Context) -> Box<dyn Screen> {
        let (width, height) = size(context.height);
        let layouts: Vec<_> = passages
            .into_iter()
            .map(|passage| Layout::flowing(passage, context.height, width).paged(height))
            .collect();
        let tops = |(i, layout): (usize, &Layout)| {
            (0..layout.height / height).map(move |page| (i, page * height))
        };
        let places = layouts.iter().enumerate().flat_map(tops).collect();
        Box::new(Self { name, layouts, places, current: 0 })
    }

    pub fn notice(
        name: &'static str,
        sentence: impl Into<String>,
        context: &Context,
    ) -> Box<dyn Screen> {
        Self::open(name, vec![words([sentence])], context)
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(&(layout, top)) = self.places.get(self.current) {
            canvas.above(size(context.height).1, |canvas| self.layouts[layout].draw(canvas, -top));
        }
        if canvas.is_tall() {
            let place = if self.places.len() > 1 {
                format!("{}/{}", self.current + 1, self.places.len())
            } else {
                String::new()
            };
            let select = if self.is_last() { say::DONE } else { say::NEXT };
            Hints { back: say::BACK, up_down: &place, select }.draw(canvas);
        } else {
            if self.current > 0 {
                canvas.sprite(sprites::UP, At::Right(WIDTH), 1);
            }
            canvas.sprite(
                if self.is_last() { sprites::SELECT } else { sprites::DOWN },
                At::Right(WIDTH),
                27,
            );
        }
    }
}
