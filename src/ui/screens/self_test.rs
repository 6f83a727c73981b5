//! A border that shows whether the whole panel works, and each button live.

use crate::tale::language::screen as say;
use crate::ui::draw::{At, Canvas, Font, WIDTH, sprites};
use crate::ui::gesture::{Button, Gesture};
use crate::ui::screen::{Context, Go, Screen};

#[derive(Default)]
pub struct SelfTest {
    seen: [bool; 4],
    /// Back leads out only as it is released, so that it can be seen to work too.
    leaving: bool,
}

impl Screen for SelfTest {
    fn name(&self) -> &'static str {
        "self-test"
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut Context) -> Go {
        self.leaving |= gesture == Gesture::Back;
        Go::Stay
    }

    fn held_changed(&mut self, context: &Context) -> Go {
        self.seen = [0, 1, 2, 3].map(|i| self.seen[i] || context.held[i]);
        if self.leaving && !context.held[Button::Back as usize] { Go::Back } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let bottom = canvas.height() - 1;
        canvas.outline((0, 0), (WIDTH - 1, bottom));
        for y in [2, bottom - 2] {
            canvas.dots((2, y), (WIDTH - 3, y), 2);
        }
        let y = if canvas.is_tall() { 24 } else { 5 };
        if canvas.is_tall() {
            canvas.text(Font::Body, say::PRESS_EACH, At::MIDDLE, 6);
        }
        let icons = [sprites::UP, sprites::DOWN, sprites::SELECT, sprites::BACK];
        for (i, x) in [17, 46, 78, 110].into_iter().enumerate() {
            canvas.sprite(icons[i], At::Centre(x - 4), y + 6 - icons[i].height() / 2);
            if self.seen[i] {
                canvas.sprite(sprites::TICK, At::Centre(x + 5), y + 3);
            }
            if context.held[i] {
                canvas.highlight((x - 11, y), (x + 11, y + 12));
            } else {
                canvas.outline((x - 11, y), (x + 11, y + 12));
            }
            canvas.letters(Font::Small, say::BUTTONS[i], At::Centre(x), y + 14);
            canvas.caption(&say::button_state(say::BUTTONS[i], context.held[i], self.seen[i]), y);
        }
    }
}
