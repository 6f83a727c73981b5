//! Which pins a board's buttons are on. A board is data: to add one, add a line to [`BOARDS`].

/// The BCM numbers of Up, Down, Select and Back. Several pins may serve one button.
pub type Board = [&'static [u8]; 4];

pub const BOARDS: &[(&str, Board)] = &[
    ("breadboard", [&[17], &[22], &[23], &[27]]),
    // Select is the stick pushed right or in, or B. Back is the stick pushed left, or A.
    ("adafruit-bonnet", [&[17], &[22], &[23, 4, 6], &[27, 5]]),
];
