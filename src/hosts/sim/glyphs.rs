//! A display of one colour as lines of text that fit a terminal.

use super::image::Image;

pub const KEYS: [&str; 2] = [
    "Up, Down   Enter: Select   Esc: Back   q: quit",
    "Holds: End (Select), Home (Back), Page Up, Page Down",
];

/// A border above and below, and the keys.
const EXTRA_ROWS: usize = 2 + KEYS.len();

/// Blocks where the window has room for them, and Braille dots at half the size where it has not.
pub fn lines(image: &Image, columns: usize, rows: usize) -> Vec<String> {
    let needs = |(across, down)| {
        (image.width.div_ceil(across) + 2, image.height.div_ceil(down) + EXTRA_ROWS)
    };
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
    let cell = |x, y| if across == 1 { block(image, x, y) } else { braille(image, x, y) };
    let rule = "─".repeat(image.width.div_ceil(across));
    let mut lines = vec![format!("╭{rule}╮")];
    for y in (0..image.height).step_by(down) {
        lines.push(format!(
            "│{}│",
            (0..image.width).step_by(across).map(|x| cell(x, y)).collect::<String>()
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

/// A dot of an OLED or a character LCD has much more green than its background.
fn is_lit(image: &Image, x: usize, y: usize) -> bool {
    image.pixel(x, y)[1] > 0x60
}

fn block(image: &Image, x: usize, y: usize) -> char {
    [' ', '▀', '▄', '█']
        [usize::from(is_lit(image, x, y)) + 2 * usize::from(is_lit(image, x, y + 1))]
}

fn braille(image: &Image, x: usize, y: usize) -> char {
    let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
    let bits = dots
        .iter()
        .rev()
        .fold(0, |bits, (dx, dy)| bits << 1 | u32::from(is_lit(image, x + dx, y + dy)));
    char::from_u32(0x2800 + bits).filter(|_| bits != 0).unwrap_or(' ')
}
