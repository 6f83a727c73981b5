//! The panel as lines of text that fit a terminal.

use crate::display::oled::{Frame, WIDTH};

const KEYS: [&str; 2] =
    ["Up, Down   Enter: Select   Esc: Back   q: quit", "Holds: End (Select), Page Up, Page Down"];

/// A border above and below, and the keys.
const EXTRA_ROWS: usize = 2 + KEYS.len();

/// Blocks where the window has room for them, and Braille dots at half the size where it has not.
pub fn lines(frame: &Frame, columns: usize, rows: usize) -> Vec<String> {
    let needs = |(across, down)| (WIDTH / across + 2, frame.height as usize / down + EXTRA_ROWS);
    let Some((across, down)) = [(1, 2), (2, 4)]
        .into_iter()
        .find(|&cell| needs(cell).0 <= columns && needs(cell).1 <= rows)
    else {
        let (least_columns, least_rows) = needs((2, 4));
        return vec![
            "Window too small.".into(),
            format!("It is {columns}x{rows}."),
            format!("Make it {least_columns}x{least_rows},"),
            "or q to quit.".into(),
        ];
    };
    let cell = |x, y| if across == 1 { block(frame, x, y) } else { braille(frame, x, y) };
    let rule = "─".repeat(WIDTH / across);
    let mut lines = vec![format!("╭{rule}╮")];
    for y in (0..frame.height as usize).step_by(down) {
        lines.push(format!(
            "│{}│",
            (0..WIDTH).step_by(across).map(|x| cell(x, y)).collect::<String>()
        ));
    }
    lines.push(format!("╰{rule}╯"));
    lines.extend(KEYS.map(|keys| format!(" {keys}")));
    if across > 1 && rows > lines.len() {
        let (columns, rows) = needs((1, 2));
        lines.push(format!(" A window of {columns}x{rows} shows a sharper picture."));
    }
    lines
}

fn block(frame: &Frame, x: usize, y: usize) -> char {
    [' ', '▀', '▄', '█'][usize::from(frame.is_lit(x, y)) + 2 * usize::from(frame.is_lit(x, y + 1))]
}

fn braille(frame: &Frame, x: usize, y: usize) -> char {
    let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
    let bits = dots
        .iter()
        .rev()
        .fold(0, |bits, (dx, dy)| bits << 1 | u32::from(frame.is_lit(x + dx, y + dy)));
    char::from_u32(0x2800 + bits).filter(|_| bits != 0).unwrap_or(' ')
}
