//! Three counts, each under its picture, set with Up and Down or digit by digit.

use std::ops::RangeInclusive;

use crate::tale::Figure;
use crate::tale::language::screen::{self as say, Dial};
use crate::ui::draw::{At, Canvas, Font, Hints, WIDTH, px, sprites};
use crate::ui::gesture::{Gesture, stride};
use crate::ui::screen::{Context, Go, Screen};
use crate::ui::settings::Counts;

/// What one puzzle's dials count.
pub struct Face {
    screen: &'static str,
    figures: [Figure; 3],
    words: [Dial; 3],
    ranges: [RangeInclusive<u32>; 3],
    counts: fn(&mut Counts) -> &mut [u32; 3],
}

pub static FOREST_DIALS: Face = Face {
    screen: "counts",
    figures: [Figure::Goat, Figure::Wolf, Figure::Lion],
    words: say::FOREST_DIALS,
    ranges: Counts::FOREST,
    counts: |counts| &mut counts.forest,
};

pub static RIVER_DIALS: Face = Face {
    screen: "river-counts",
    figures: [Figure::Chicken, Figure::Wolf, Figure::Boat],
    words: say::RIVER_DIALS,
    ranges: Counts::RIVER,
    counts: |counts| &mut counts.river,
};

/// The screen that three counts lead to, or why they make no puzzle.
type Start = Box<dyn Fn([u32; 3], &mut Context) -> Result<Box<dyn Screen>, &'static str>>;

pub struct Dials {
    face: &'static Face,
    start: Start,
    selected: usize,
    /// The power of ten of the digit being edited.
    digit: Option<u32>,
    objection: Option<&'static str>,
}

impl Dials {
    pub fn new(
        face: &'static Face,
        start: impl Fn([u32; 3], &mut Context) -> Result<Box<dyn Screen>, &'static str> + 'static,
    ) -> Self {
        Self { face, start: Box::new(start), selected: 0, digit: None, objection: None }
    }

    fn top_digit(&self) -> u32 {
        self.face.ranges[self.selected].end().ilog10()
    }

    fn turn(&self, count: u32, up: bool, repeats: u32) -> u32 {
        let turned = if let Some(digit) = self.digit {
            let unit = 10_u32.pow(digit);
            let old = count / unit % 10;
            count - old * unit + (old + if up { 1 } else { 9 }) % 10 * unit
        } else {
            // Long strides land on round numbers.
            let by = stride(repeats);
            if up { (count / by + 1) * by } else { count.saturating_sub(1) / by * by }
        };
        let range = &self.face.ranges[self.selected];
        turned.clamp(*range.start(), *range.end())
    }

    /// One dial's number, and under the selected one a bar.
    fn draw_count(
        &self,
        canvas: &mut Canvas,
        i: usize,
        count: u32,
        font: Font,
        at: At,
        y: i32,
    ) -> (i32, i32) {
        let editing = self.digit.filter(|_| i == self.selected);
        let places = editing.map_or(1, |_| self.top_digit() as usize + 1);
        let shown = format!("{count:0places$}");
        let width = font.width(&shown);
        let left = at.left(width);
        canvas.letters(font, &shown, at, y);
        canvas.caption(&self.face.words[i].reading(count), y);
        let pitch = font.width("0") + 1;
        editing.map_or((left, left + width - 1), |digit| {
            let right = left + width - 1 - pitch * px(digit);
            (right - pitch + 2, right)
        })
    }

    fn draw_tall(&self, canvas: &mut Canvas, counts: [u32; 3]) {
        // Every question starts at one column, so that only its last word is sent again.
        let widest = self.face.words.iter().map(|dial| Font::Body.width(&dial.question())).max();
        let at = At::Left(At::MIDDLE.left(widest.unwrap_or(0)));
        canvas.text(Font::Body, &self.face.words[self.selected].question(), at, 0);
        canvas.dots((0, 13), (WIDTH - 1, 13), 2);
        for (i, x) in [20, 63, 106].into_iter().enumerate() {
            canvas.sprite(sprites::large(self.face.figures[i]), At::Centre(x), 16);
            let (left, right) =
                self.draw_count(canvas, i, counts[i], Font::Bold, At::Centre(x), 38);
            if i == self.selected {
                let (left, right) =
                    if self.digit.is_some() { (left, right) } else { (x - 14, x + 14) };
                canvas.fill((left, 51), (right, 52));
            }
        }
    }

    fn draw_short(&self, canvas: &mut Canvas, counts: [u32; 3]) {
        for (i, x) in [0, 44, 88].into_iter().enumerate() {
            canvas.sprite(sprites::small(self.face.figures[i]), At::Left(x), 0);
            let (left, right) =
                self.draw_count(canvas, i, counts[i], Font::Body, At::Left(x + 17), 4);
            if i == self.selected {
                canvas.fill((if self.digit.is_some() { left } else { x }, 18), (right, 19));
            }
        }
    }
}

impl Screen for Dials {
    fn name(&self) -> &'static str {
        self.face.screen
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Go {
        if let Gesture::Hold { repeats: 1.. } = gesture {
            return Go::Stay;
        }
        if self.objection.take().is_some() && !matches!(gesture, Gesture::Step { .. }) {
            return Go::Stay;
        }
        let counts = (self.face.counts)(&mut context.dials);
        match (gesture, self.digit) {
            (Gesture::Step { up, repeats }, _) => {
                counts[self.selected] = self.turn(counts[self.selected], up, repeats);
            }
            (Gesture::Hold { .. }, None) => self.digit = Some(self.top_digit()),
            (Gesture::Select | Gesture::Hold { .. }, Some(digit)) => {
                self.digit = digit.checked_sub(1);
            }
            (Gesture::Back, Some(digit)) => {
                self.digit = (digit < self.top_digit()).then_some(digit + 1);
            }
            (Gesture::Back, None) if self.selected == 0 => return Go::Back,
            (Gesture::Back, None) => self.selected -= 1,
            (Gesture::Select, None) if self.selected < 2 => self.selected += 1,
            (Gesture::Select, None) => {
                self.selected = 0;
                match (self.start)(*counts, context) {
                    Ok(screen) => return Go::Open(screen),
                    Err(objection) => self.objection = Some(objection),
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let counts = *(self.face.counts)(&mut context.dials.clone());
        if canvas.is_tall() {
            self.draw_tall(canvas, counts);
        } else {
            self.draw_short(canvas, counts);
        }
        if let Some(objection) = self.objection {
            return canvas.text(
                Font::Small,
                objection,
                At::MIDDLE,
                canvas.height() - Hints::HEIGHT,
            );
        }
        let editing = self.digit.is_some();
        Hints {
            back: if self.selected == 0 && !editing && context.is_next_to_menu {
                say::MENU
            } else {
                say::BACK
            },
            up_down: match (editing, canvas.is_tall()) {
                (true, _) => say::DIGIT,
                (false, true) => say::CHANGE,
                (false, false) => self.face.words[self.selected].name(),
            },
            select: if self.selected == 2 && !editing { say::GO } else { say::NEXT },
        }
        .draw(canvas);
    }
}
