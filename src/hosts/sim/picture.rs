//! What the display shows, as a PNG or a GIF.

use std::io::{self, Write};
use std::time::Duration;

use super::headless::Simulator;
use super::image::{BLACK, DIMMED, Image, LIT};
use super::script::Script;

/// Browsers slow a shorter frame down, so shorter ones are skipped.
const SHORTEST_FRAME: u128 = 2;

pub const LONGEST_GIF: Duration = Duration::from_hours(1);

/// The place in a GIF's palette of the pixels that stay as they were.
const UNCHANGED: u8 = 0;

/// An image enlarged to about 500 pixels across, with a palette.
struct Indexed {
    width: u16,
    height: u16,
    palette: Vec<u8>,
    pixels: Vec<u8>,
}

impl Indexed {
    fn of(image: &Image) -> Self {
        let scale = if image.width.max(image.height) < 240 { 4 } else { 2 };
        let (mut palette, mut pixels) = (vec![BLACK, LIT, DIMMED], Vec::new());
        for row in image.pixels.chunks(image.width) {
            let start = pixels.len();
            for run in row.chunk_by(PartialEq::eq) {
                let known = palette.iter().position(|&colour| colour == run[0]);
                let index = known.unwrap_or_else(|| {
                    palette.push(run[0]);
                    palette.len() - 1
                });
                pixels.resize(pixels.len() + scale * run.len(), u8::try_from(index).unwrap_or(0));
            }
            let end = pixels.len();
            for _ in 1..scale {
                pixels.extend_from_within(start..end);
            }
        }
        // The box draws with far fewer colours than this.
        palette.truncate(255);
        let [width, height] =
            [image.width, image.height].map(|side| u16::try_from(side * scale).unwrap_or(0));
        Self { width, height, palette: palette.concat(), pixels }
    }

    fn colour(&self, pixel: usize) -> Option<&[u8]> {
        self.palette.chunks(3).nth(self.pixels[pixel].into())
    }
}

pub fn png(simulator: &Simulator, mut file: impl Write) -> io::Result<()> {
    let image = Indexed::of(&simulator.view());
    // The encoder hides the kind of an I/O error, which the caller needs.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(image.palette);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.pixels)?;
    writer.finish()?;
    file.write_all(&bytes)
}

/// Plays the script and films it.
pub fn gif(simulator: &mut Simulator, script: &Script, file: impl Write) -> io::Result<()> {
    match film(simulator, script, file) {
        Ok(mut file) => file.flush(),
        Err(gif::EncodingError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn film<W: Write>(
    simulator: &mut Simulator,
    script: &Script,
    file: W,
) -> Result<W, gif::EncodingError> {
    let Indexed { width, height, .. } = Indexed::of(&simulator.view());
    let mut encoder = gif::Encoder::new(file, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before: Option<Indexed> = None;
    let mut write = |image: &Image, hundredths: u128| {
        let image = Indexed::of(image);
        let mut pixels: Vec<_> = image.pixels.iter().map(|it| it.saturating_add(1)).collect();
        if let Some(before) = &before {
            for (i, pixel) in pixels.iter_mut().enumerate() {
                if image.colour(i) == before.colour(i) {
                    *pixel = UNCHANGED;
                }
            }
        }
        let palette = [&BLACK, &image.palette[..]].concat();
        before = Some(image);
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: u16::try_from(hundredths).unwrap_or(u16::MAX),
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: pixels.into(),
            ..Default::default()
        })
    };
    // The picture in sight, with the hundredth of a second at which it appeared.
    let mut shown: Option<(Image, u128)> = None;
    let (mut end, mut written) = (0, Ok(()));
    simulator.play(script, |now, module| {
        let view = module.view();
        end = now.as_millis() / 10;
        match &mut shown {
            Some((last, _)) if *last == view => {}
            Some((last, since)) if end < *since + SHORTEST_FRAME => *last = view,
            _ => {
                if let (Some((last, since)), Ok(())) = (shown.replace((view, end)), &written) {
                    written = write(&last, end - since);
                }
            }
        }
    });
    written?;
    if let Some((last, since)) = shown {
        write(&last, end + SHORTEST_FRAME - since)?;
    }
    encoder.into_inner()
}
