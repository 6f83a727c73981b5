//! Where each part of each kind of view goes.

pub mod cards;
pub mod chart;
pub mod diagram;
pub mod dials;
pub mod door;
pub mod lists;
pub mod notices;
pub mod reading;
pub mod self_test;

use super::canvas::Canvas;
use crate::words::Message;

/// The rows that a tall display keeps for its heading. They are the yellow ones of a two-colour OLED.
const HEADING_HEIGHT: i32 = 16;

fn heading(canvas: &mut Canvas<'_>, title: &Message) {
    canvas.heading(title, 0);
}

/// A count in seven characters at most.
fn brief(n: u64) -> Message {
    const MILLION: u64 = 1_000_000;
    const BILLION: u64 = 1000 * MILLION;
    match n {
        0..MILLION => Message::new("brief-plain").count(n),
        MILLION..BILLION => Message::new("brief-millions")
            .with("whole", n / MILLION)
            .with("tenths", n % MILLION / (MILLION / 10)),
        _ => Message::new("brief-billions").count(n / BILLION),
    }
}
