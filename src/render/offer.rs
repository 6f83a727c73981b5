//! The marker, and the frame of a hint.

use super::canvas::Canvas;
use super::ink::Ink;

/// How something that can be picked is shown.
#[derive(Clone, Copy, Default)]
pub struct Offer {
    /// Its place in the view's list.
    pub entry: Option<usize>,
    pub is_picked: bool,
    pub is_hinted: bool,
}

impl Offer {
    /// The marker is a bright plate behind what is picked, and so covers nothing. A hint is a dotted frame.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        from: (i32, i32),
        to: (i32, i32),
        contents: impl FnOnce(&mut Canvas<'_>),
    ) {
        if let Some(entry) = self.entry {
            canvas.touchable(entry, from, to);
        }
        if self.is_picked && canvas.is_colour() {
            canvas.scenery(None, |canvas| {
                canvas.plate(Ink::named("k"), (from.0 - 1, from.1 - 1), (to.0 + 1, to.1 + 1));
                canvas.plate(Ink::ACCENT, from, to);
            });
        } else if self.is_picked {
            canvas.fill(from, to);
        }
        if self.is_hinted {
            let corners = [
                (from.0 - 1, from.1 - 1),
                (to.0 + 1, from.1 - 1),
                (to.0 + 1, to.1 + 1),
                (from.0 - 1, to.1 + 1),
            ];
            canvas.behind("W", |canvas| {
                (0..4).for_each(|i| canvas.dots(corners[i], corners[(i + 1) % 4], 2));
            });
        }
        if self.is_picked { canvas.inverted(contents) } else { contents(canvas) }
    }
}
