//! What the panel shows, as a PNG or a GIF.

use std::io::{self, Write};
use std::time::Duration;

use super::headless::Simulator;
use super::module::View;
use super::script::Script;

const SCALE: u16 = 4;
const WIDTH: u16 = 128 * SCALE;

/// Dark, lit and dimmed.
const PALETTE: [u8; 9] = [0, 0, 0, 0xE0, 0xF4, 0xFF, 0x60, 0x70, 0x80];

/// Browsers slow a shorter frame down, so shorter ones are skipped.
const SHORTEST_FRAME: u128 = 2;

pub const LONGEST_GIF: Duration = Duration::from_hours(1);

fn height(view: &View) -> u16 {
    view.frame.height as u16 * SCALE
}

fn pixels(view: &View) -> Vec<u8> {
    let ink = 1 + u8::from(view.is_dim);
    let places = (0..height(view)).flat_map(|y| (0..WIDTH).map(move |x| (x / SCALE, y / SCALE)));
    places.map(|(x, y)| ink * u8::from(view.frame.is_lit(x.into(), y.into()))).collect()
}

pub fn png(simulator: &Simulator, mut file: impl Write) -> io::Result<()> {
    let view = simulator.view();
    // The encoder hides the kind of an I/O error, which the caller needs.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH.into(), height(&view).into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&PALETTE);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels(&view))?;
    writer.finish()?;
    file.write_all(&bytes)
}

/// Plays the script and films it.
pub fn gif(simulator: &mut Simulator, script: &Script, file: impl Write) -> io::Result<()> {
    // Each picture with the hundredth of a second at which it appeared.
    let mut shots: Vec<(View, u128)> = Vec::new();
    let mut end = 0;
    simulator.play(script, |now, module| {
        let view = module.view();
        end = now.as_millis() / 10;
        match shots.last_mut() {
            Some((last, _)) if *last == view => {}
            Some((last, since)) if end < *since + SHORTEST_FRAME => *last = view,
            _ => shots.push((view, end)),
        }
    });
    let height = height(&simulator.view());
    let ends = shots.iter().skip(1).map(|&(_, since)| since).chain([end + SHORTEST_FRAME]);
    let encode = || {
        let mut encoder = gif::Encoder::new(file, WIDTH, height, &PALETTE)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for ((view, since), until) in shots.iter().zip(ends) {
            let delay = u16::try_from(until - since).unwrap_or(u16::MAX);
            encoder.write_frame(&gif::Frame {
                width: WIDTH,
                height,
                delay,
                buffer: pixels(view).into(),
                ..Default::default()
            })?;
        }
        encoder.into_inner()
    };
    match encode() {
        Ok(mut file) => file.flush(),
        Err(gif::EncodingError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}
