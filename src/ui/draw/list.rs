//! Rows to choose from, with a highlight and a scroll bar.

use super::canvas::{At, Canvas, WIDTH, px};
use super::font::Font;

#[derive(Default)]
pub struct List {
    pub cursor: usize,
}

impl List {
    pub const ROW: i32 = 12;

    /// A fresh press goes round the end, and a hold stops there.
    pub fn step(&mut self, up: bool, repeats: u32, length: usize) {
        let last = length.saturating_sub(1);
        self.cursor = match (up, repeats) {
            (true, 0) if self.cursor == 0 => last,
            (false, 0) if self.cursor == last => 0,
            (true, _) => self.cursor.saturating_sub(1),
            (false, _) => last.min(self.cursor + 1),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas, labels: &[impl AsRef<str>], top: i32, rows: usize) {
        let first = self.cursor.saturating_sub(rows / 2).min(labels.len().saturating_sub(rows));
        for (i, label) in labels.iter().enumerate().skip(first).take(rows) {
            let y = top + px(i - first) * Self::ROW;
            canvas.text(Font::Body, label.as_ref(), At::Left(3), y + 1);
            if i == self.cursor {
                canvas.highlight((0, y), (WIDTH - 6, y + Self::ROW - 1));
            }
        }
        if labels.len() > rows {
            let travel = px(rows) * Self::ROW - 4;
            let thumb = top + travel * px(self.cursor) / px(labels.len() - 1);
            canvas.dots((WIDTH - 2, top), (WIDTH - 2, top + travel + 3), 2);
            canvas.fill((WIDTH - 3, thumb), (WIDTH - 1, thumb + 3));
        }
    }
}
