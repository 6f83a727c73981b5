//! A colour display as half blocks that fit a terminal.

use std::fmt::Write;

use crossterm::style::{Color, Colors, ResetColor, SetColors};

use super::glyphs::KEYS;
use super::image::Image;

/// The room for the words beside the picture.
const WORDS_WIDTH: usize = 32;

/// The picture is shrunk until it fits. Its type may then be too small, so its words stand beside it.
pub fn lines(image: &Image, words: &[String], columns: usize, rows: usize) -> Vec<String> {
    let across = image.width.div_ceil(columns.saturating_sub(WORDS_WIDTH).max(1));
    let shrink = across.max(image.height.div_ceil(2 * rows.saturating_sub(KEYS.len()).max(1)));
    let mean = |x: usize, y: usize| {
        let block = (0..shrink * shrink).map(|i| image.pixel(x + i % shrink, y + i / shrink));
        let [r, g, b] = [0, 1, 2].map(|channel| {
            let sum: usize = block.clone().map(|pixel| usize::from(pixel[channel])).sum();
            u8::try_from(sum / (shrink * shrink)).unwrap_or(u8::MAX)
        });
        Color::Rgb { r, g, b }
    };
    let (mut lines, mut words) = (Vec::new(), words.iter());
    for y in (0..image.height).step_by(2 * shrink) {
        let mut line = String::new();
        // Writing to a string cannot fail.
        for x in (0..image.width).step_by(shrink) {
            write!(line, "{}▀", SetColors(Colors::new(mean(x, y), mean(x, y + shrink)))).ok();
        }
        write!(
            line,
            "{ResetColor}  {:1$.1$}",
            words.next().map_or("", String::as_str),
            WORDS_WIDTH - 2
        )
        .ok();
        lines.push(line);
    }
    lines.extend(KEYS.map(|keys| format!(" {keys}")));
    lines
}
