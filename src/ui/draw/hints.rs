//! The line that says what the buttons do: Back on the left, Select on the right.

use super::canvas::{At, Canvas, WIDTH};
use super::font::Font;
use super::sprites::{self, Sprite};

/// An empty hint is left out, with its icon.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub back: &'a str,
    pub up_down: &'a str,
    pub select: &'a str,
}

impl Hints<'_> {
    pub const HEIGHT: i32 = 8;

    pub fn draw(self, canvas: &mut Canvas) {
        self.draw_at(canvas, canvas.height() - Self::HEIGHT);
    }

    pub fn draw_at(self, canvas: &mut Canvas, y: i32) {
        hint(canvas, sprites::BACK, self.back, At::Left(0), y);
        hint(canvas, sprites::UP_DOWN, self.up_down, At::MIDDLE, y);
        hint(canvas, sprites::SELECT, self.select, At::Right(WIDTH), y);
    }
}

fn hint(canvas: &mut Canvas, icon: Sprite, word: &str, at: At, y: i32) {
    if !word.is_empty() {
        let indent = icon.width() + 2;
        let left = at.left(indent + Font::Small.width(word));
        canvas.sprite(icon, At::Left(left), y + 8 - icon.height() - i32::from(icon.height() < 7));
        canvas.text(Font::Small, word, At::Left(left + indent), y);
    }
}
